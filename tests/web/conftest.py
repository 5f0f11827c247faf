"""Clients for the workbench, and a hub whose text is full of markup."""

import json
import shutil
from xml.sax.saxutils import escape, quoteattr

import pytest
from fastapi.testclient import TestClient
from lxml import html

from semroles import Hub
from semroles.api.http.app import create_app
from support import SAMPLE
from support.varied_hub import build_varied_hub

MARKUP = """<img src=x onerror="alert(1)"></textarea><script>alert('x')</script>&amp;{{7*7}}"""


class Client(TestClient):
    def __init__(self, hub, settings=None, **options):
        headers = {"Accept": "text/html"}
        super().__init__(create_app(hub, settings), "http://localhost", headers=headers, **options)

    def request(self, *arguments, **options):
        """As a browser, it reloads a page that asks for that."""
        while "Refresh" in (response := super().request(*arguments, **options)).headers:
            pass
        return response

    def page(self, url, status=200, **parameters):
        response = self.get(url, params=parameters or None)
        assert response.status_code == status, url
        return self.parse(response)

    def parse(self, response):
        return html.fromstring(response.text)

    def twin(self, url, **parameters):
        return self.get(url, params={**parameters, "format": "json"}).json()


@pytest.fixture(scope="session")
def client():
    return Client


@pytest.fixture(scope="session")
def web(sample):
    with Client(sample) as made:
        yield made


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def odd_hub(tmp_path_factory, own_folders):
    """Part of the sample, with markup in its text, corrections, and a model's suggestions."""
    folder = tmp_path_factory.mktemp("odd")
    text = quoteattr(MARKUP)
    (folder / "mark.xml").write_text(
        f"""<frameset><predicate lemma="mark"><roleset id="mark.01" name={text}>
        <aliases><alias pos="v">mark{escape(MARKUP)}</alias></aliases>
        <roles><role n="0" descr={text}><rolelinks>
          <rolelink class={text} resource="VerbNet" version="verbnet3.4">agent</rolelink>
        </rolelinks></role></roles><note>{escape(MARKUP)}</note>
        <example name={text}><text>{escape(MARKUP)} marks</text></example>
        </roleset></predicate></frameset>""",
        "utf-8",
    )
    story = (SAMPLE / "corpus-es" / "granizo.tbf.xml").read_text("utf-8")
    (folder / "granizo.tbf.xml").write_text(story, "utf-8")
    marked = story.replace('wd="granizo"', f"wd={text}").replace('wd="escuela"', f"wd={text}")
    (folder / "a'&b.tbf.xml").write_text(marked, "utf-8")
    (folder / "fixes.sssom.tsv").write_text(
        "subject_id\tpredicate_id\tpredicate_modifier\tobject_id\tmapping_tool\tconfidence\tcomment\n"
        "pb:give.01:ARG0\tsr:mapsTo\tNot\tfn:Giving:Donor\t\t\tnot so\n"
        "pb:mark.01:ARG0\tsr:mapsTo\t\tfn:Giving:Theme\tranker\t0.25\t\n"
        f"pb:mark.01\tsr:mapsTo\t\tfn:Giving\t\t\t{MARKUP}\n",
        "utf-8",
    )
    rows = _proposals(Hub.sample().document("doc:granizo"))
    (folder / "linked.jsonl").write_text("\n".join(map(json.dumps, rows)), "utf-8")
    own = [folder / name for name in ("mark.xml", "granizo.tbf.xml", "a'&b.tbf.xml")]
    lexicons = [SAMPLE / name for name in ("propbank", "framenet", "verbnet", "ancora")]
    sources = [*lexicons, *own, folder / "linked.jsonl"]
    return Hub.build(sources, folder / "hub", corrections=[folder / "fixes.sssom.tsv"])


def _proposals(document):
    """That the first words of the text are arg2 of the noun in its second sentence."""
    first, second, *_ = sentences = document["sentences"]
    noun = second["instances"][1]
    ((start, end),) = noun["target"]
    yield {"proposalsFor": "granizo", "language": "es", "scheme": "ancora"}
    yield from ({"sentence": n, "text": s["text"]} for n, s in enumerate(sentences, 1))
    yield {
        "predicate": {"sentence": 2, "start": start, "end": end, "text": second["text"][start:end]},
        "sense": noun["sense"],
        "label": "arg2",
        "rank": 1,
        "modelScore": 0.37,
        "antecedent": {"sentence": 1, "start": 0, "end": 10, "text": first["text"][:10]},
    }


@pytest.fixture(scope="session")
def odd(odd_hub):
    with Client(odd_hub) as made:
        yield made


@pytest.fixture(scope="session")
def varied_hub(tmp_path_factory, own_folders):
    return build_varied_hub(tmp_path_factory.mktemp("varied"))


@pytest.fixture(scope="session")
def varied(varied_hub):
    with Client(varied_hub) as made:
        yield made


@pytest.fixture(scope="session")
def unedited(tmp_path_factory, own_folders):
    """The sample's lexicons and a tool's suggestion, as a hub of which tests edit copies."""
    folder = tmp_path_factory.mktemp("unedited")
    (folder / "guess.tsv").write_text(
        "subject_id\tobject_id\tmapping_tool\n"
        "pb:give.01\tfn:Commerce_pay\ta tool\n"
        "pb:give.01:ARG0\tfn:Commerce_pay:Buyer\ta tool\n"
        "pb:damage.01\tfn:Giving\ta tool\n"
    )
    names = ("propbank", "framenet", "verbnet", "ancora", "corpus-conll")
    return Hub.build([*(SAMPLE / name for name in names), folder / "guess.tsv"], folder / "hub")


@pytest.fixture
def editable(unedited, tmp_path):
    return Hub(shutil.copytree(unedited.path, tmp_path / "hub"))
