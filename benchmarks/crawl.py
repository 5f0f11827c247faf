"""Dead links, empty pages and cut lists in the workbench: `python benchmarks/crawl.py HUB`.

The hub holds `lexicons corpora`. It reads every page of the findings and of the statistics, and
1,000 random entries and documents, and checks every link on them as crawler.py describes.
"""

import random
import sys
import time
from collections import Counter
from urllib.parse import quote

import httpx

from common import found, table
from crawler import Crawler
from semroles import Hub
from semroles.kg import stats
from serving import serving

RANDOM = {"pmo:SemanticClass": 600, "pmo:SemanticRole": 250, "sr:Document": 150}
EACH_KIND_OF_LINK = 20
FINDINGS_ON_A_PAGE, ROWS_ON_A_PAGE = 50, 100


class PatientClient(httpx.Client):
    def get(self, url):
        while (response := super().get(url)).status_code == 202:
            time.sleep(1)
        return response


def starts(hub):
    total = hub.findings(limit=0)["total"]
    yield from (f"/findings?offset={offset}" for offset in range(0, total, FINDINGS_ON_A_PAGE))
    yield "/stats"
    for name in stats.TABLES:
        for offset in range(0, len(hub.stats(name)["rows"]) or 1, ROWS_ON_A_PAGE):
            yield f"/stats?name={name}&offset={offset}"
    chance = random.Random(0)
    for kind, count in RANDOM.items():
        for id in chance.sample(found(hub, f"?x a {kind}"), count):
            yield f"/show?id={quote(id, safe=':')}"


def main(path):
    hub = Hub(path)
    pages = list(starts(hub))
    options = {"timeout": 300, "headers": {"Accept": "text/html"}}
    with serving(path) as url, PatientClient(base_url=url, **options) as client:
        crawler = Crawler(client, hub, EACH_KIND_OF_LINK)
        faults = crawler.crawl(pages, depth=1)
    for fault in faults:
        print(*fault, sep="\t")
    kinds = Counter(fault.kind for fault in faults)
    figures = [len(pages), crawler.fetched.total(), crawler.looked_up]
    figures += [kinds[kind] for kind in ("dead link", "empty page", "cut list")]
    header = ["Pages to start from", "Pages fetched", "Further links checked against the graph"]
    table([*header, "Dead links", "Empty pages", "Cut lists"], [[f"{n:,}" for n in figures]])
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
