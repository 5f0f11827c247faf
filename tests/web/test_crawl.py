"""No link is dead, no page empty, and no list cut without a word."""

import re

import pytest

from benchmarks.crawler import Crawler
from semroles.kg import stats
from support.varied_hub import LONG

_STARTS = [
    *("/", "/?all=1", "/search?q=Cause", "/search?q=d", "/show?id=vn:role.Agent"),
    *("/show?id=ri:Agent", "/show?id=gn:l5", "/show?id=pb-pt:pagar.01", "/show?id=vn:give-13.1-1"),
    *(f"/document?id={LONG}&all=1", "/show?id=pb:damage.01&all=1"),
    *(f"/stats?name={name}" for name in stats.TABLES),
]


def test_the_crawl_of_a_varied_hub_finds_nothing(varied, varied_hub):
    crawler = Crawler(varied, varied_hub, each=1)
    assert crawler.crawl(_STARTS, depth=20) == []
    views = {"/show", "/statements", "/map", "/path", "/examples", "/document", "/findings"}
    assert crawler.fetched.keys() >= views
    assert crawler.fetched.total() > 300


class _Spoilt:
    """A client from whose pages something has been taken, or in which it has been changed."""

    def __init__(self, client, pattern, replacement):
        self._client, self._change = client, (pattern, replacement)

    def get(self, address):
        response = self._client.get(address)
        text = re.sub(*self._change, response.text, flags=re.DOTALL)
        return type(response)(response.status_code, headers=response.headers, text=text)


@pytest.mark.parametrize(
    ("start", "pattern", "replacement", "kind"),
    [
        ("/search?q=Giving", "id=fn:Giving", "id=fn:Nothing", "dead link"),
        (f"/document?id={LONG}", ' id="s[0-9]+"', "", "dead link"),
        ("/roles", '<div class="forest.*</main>', "</main>", "empty page"),
        ("/show?id=vn:role.Agent", "<details.*</details>", "", "cut list"),
        ("/search?q=Cause", "<details.*?</details>", "", "cut list"),
        ("/findings", '<nav class="pager.*?</nav>', "", "cut list"),
        ("/examples?id=pagar.1", '<a rel="next".*?</a>', "", "cut list"),
    ],
)
def test_the_crawler_sees_a_planted_fault(varied, varied_hub, start, pattern, replacement, kind):
    crawler = Crawler(_Spoilt(varied, pattern, replacement), varied_hub, each=1)
    faults = crawler.crawl([start], depth=int(kind == "dead link"))
    assert kind in {fault.kind for fault in faults}
