"""Every interface follows a hub's own lexicons, of which the source code knows nothing."""

import csv
import io
import json

import pyoxigraph as ox
import pytest
from fastapi.testclient import TestClient
from lxml import html
from sssom.parsers import parse_sssom_table

from semroles import Hub, QueryError, SemrolesError
from semroles.api.http.app import create_app
from semroles.kg.model import ids
from support import SAMPLE, mock_store, roleset

ROLE = "pb-qaa:zóla.01:ARG2"
ROLESET = """<frameset><predicate lemma="zóla"><roleset id="zóla.01" name="to settle a debt">
<aliases><alias pos="v">zóla</alias></aliases>
<roles><role n="0" descr="payer"/><role n="1" descr="money"/><role n="2" descr="payee"/></roles>
</roleset></predicate></frameset>"""
CLASS = """<VNCLASS ID="give-13.1"><MEMBERS><MEMBER name="prêter"/></MEMBERS>
<THEMROLES><THEMROLE type="Agent"/><THEMROLE type="Theme"/></THEMROLES><FRAMES/>
<SUBCLASSES><VNSUBCLASS ID="give-13.1-1"><MEMBERS><MEMBER name="donner"/></MEMBERS>
<THEMROLES/><FRAMES/></VNSUBCLASS></SUBCLASSES></VNCLASS>"""
FRAME = """<frame name="{name}" ID="{id}" xmlns="http://framenet.icsi.berkeley.edu">
<definition>Jemand gibt etwas.</definition><FE name="Donor" coreType="Core" ID="{id}1"/>
<lexUnit name="{verb}.v" POS="V" ID="{id}2"/></frame>"""
RELATIONS = """<frameRelations xmlns="http://framenet.icsi.berkeley.edu">
<frameRelationType name="Inheritance" ID="1">
<frameRelation superFrameName="Giving" subFrameName="Überlassen" supID="1" subID="2" ID="3"/>
</frameRelationType></frameRelations>"""
LINKS = "subject_id\tpredicate_id\tobject_id\npb-qaa:zóla.01\tsr:mapsTo\tpb:pay.01\n"
ENGLISH = [SAMPLE / name for name in ("propbank", "verbnet", "framenet")]


@pytest.fixture(scope="module")
def hub(tmp_path_factory, own_folders):
    """English, a made-up PropBank, a French VerbNet, a German FrameNet, and one with no links."""
    folder = tmp_path_factory.mktemp("lexicons")
    files = {
        "made-up/zola.xml": ROLESET,
        "french/give-13.1.xml": CLASS,
        "german/frame/Giving.xml": FRAME.format(name="Giving", id=1, verb="geben"),
        "german/frame/Ueberlassen.xml": FRAME.format(name="Überlassen", id=2, verb="überlassen"),
        "german/frRelation.xml": RELATIONS,
        "links.sssom.tsv": LINKS,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    roleset(folder / "unlinked" / "mup.xml", "mup.01", "to hum", "hummer")
    languages = {"made-up": "qaa", "french": "fr", "german": "de", "unlinked": "qab"}
    return Hub.build(
        [*ENGLISH, *(folder / name for name in languages)],
        folder / "hub",
        corrections=[folder / "links.sssom.tsv"],
        languages={str(folder / name): tag for name, tag in languages.items()},
        prefixes={str(folder / "unlinked"): "my-service"},
    )


@pytest.fixture(scope="module")
def english(tmp_path_factory, own_folders):
    return Hub.build(ENGLISH, tmp_path_factory.mktemp("english"))


@pytest.fixture(scope="module")
def server(hub):
    with TestClient(create_app(hub), "http://localhost") as client:
        yield client


def page(server, url):
    response = server.get(url, headers={"Accept": "text/html"})
    assert response.status_code == 200, url
    return html.fromstring(response.text)


def test_the_hub_lists_the_lexicons_that_it_holds(hub, server, cli):
    lexicons = {lexicon["prefix"]: lexicon for lexicon in hub.lexicons()}
    assert list(lexicons) == ["pb", "vn", "fn", "my-service", "pb-qaa", "vn-fr", "fn-de", "ri"]
    assert lexicons["vn-fr"] == {
        "prefix": "vn-fr",
        "family": "verbnet",
        "language": "fr",
        "title": "VerbNet (fr)",
        "namespace": "https://w3id.org/semroles/vn-fr/",
        "sources": ["french"],
    }
    assert server.get("/api/lexicons").json() == {"lexicons": hub.lexicons()}
    listed = json.loads(cli("sources", "--hub", hub.path, "-f", "json").stdout)
    assert listed["lexicons"] == hub.lexicons()
    assert "VerbNet (fr)" in cli("sources", "--hub", hub.path).stdout
    assert "vn-fr:" in page(server, "/sources").get_element_by_id("lexicons").text_content()


def test_build_takes_a_prefix_and_says_what_it_made(cli, tmp_path):
    frames = roleset(tmp_path / "frames" / "mup.xml", "mup.01", "to hum", "hummer").parent
    hub = tmp_path / "hub"
    done = cli("build", frames, "--hub", hub, "--language", "qab", "--prefix", f"{frames}=hum")
    assert "has the prefix hum:" in done.stderr
    assert "to hum" in cli("show", "hum:mup.01", "--hub", hub).stdout


def test_a_query_knows_the_prefixes(hub):
    assert hub.query(f"ASK {{ {ROLE} sr:mapsTo pb:pay.01:ARG2 }}").askAnswer
    assert hub.query("ASK { my-service:mup.01 a pmo:SemanticClass }").askAnswer


def test_a_fault_in_a_query_is_not_blamed_on_a_prefix_of_the_hub(hub):
    with pytest.raises(QueryError, match="column 29: unexpected 'oops'"):
        hub.query("ASK { vn-fr:give-13.1 ?p ?o oops }")
    with pytest.raises(QueryError, match="the prefix vn-it: is not declared"):
        hub.query("ASK { vn-it:give-13.1 ?p ?o }")


def test_results_are_written_with_the_prefixes(hub, cli):
    query = "SELECT ?frame { fn-de:Giving sr:mapsTo ?frame . ?frame a pmofn:Frame }"
    assert cli("query", query, "--hub", hub.path).stdout.split() == ["frame", "fn:Giving"]
    turtle = cli("query", "DESCRIBE fn-de:Giving", "--hub", hub.path, "-f", "turtle").stdout
    assert "\nfn-de:Giving " in turtle


def test_rest_maps_to_a_lexicon_and_describes_the_choices(server):
    answer = server.get("/api/map", params={"id": "pb:pay.01:ARG2", "to": "pb-qaa"}).json()
    assert [mapping["target"] for mapping in answer["mappings"]] == [ROLE]
    batch = server.post("/api/map", json={"ids": ["fn:Giving"], "to": "fn-de"}).json()
    assert [mapping["target"] for mapping in batch["mappings"]] == ["fn-de:Giving"]
    description = server.get("/api/openapi.json").json()
    parameters = {p["name"]: p for p in description["paths"]["/api/map"]["get"]["parameters"]}
    assert "pb-qaa" in parameters["to"]["schema"]["enum"]
    assert "pb-qaa" in description["components"]["schemas"]["Batch"]["properties"]["to"]["enum"]


def test_a_wrong_lexicon_is_refused_with_the_choices(hub, server):
    for response in (
        server.get("/api/map", params={"id": "pb:pay.01", "to": "pb-xx"}),
        server.post("/api/map", json={"ids": ["pb:pay.01"], "to": "pb-xx"}),
    ):
        assert response.status_code == 400
        assert "pb-qaa" in response.json()["detail"]
    with pytest.raises(SemrolesError, match=r"'pb-xx' is not a lexicon .*pb-qaa, vn-fr"):
        hub.export(io.BytesIO(), format="csv", from_="pb-xx")


def test_an_iri_leads_to_its_triples_or_its_page(server):
    turtle = server.get("/pb-qaa/zóla.01:ARG2", headers={"Accept": "text/turtle"})
    subjects = {quad.subject.value for quad in ox.parse(turtle.content, ox.RdfFormat.TURTLE)}
    assert subjects == {ids.iri(ROLE)}
    assert page(server, "/pb-qaa/zóla.01").findtext(".//h1").strip() == "zóla.01"
    assert "VerbNet (fr)" in server.get("/vn-fr/", headers={"Accept": "text/turtle"}).text
    assert page(server, "/vn-fr/").findtext(".//h1") == "Sources"
    assert server.get("/pb-xx/zóla.01").status_code == 404
    assert server.post("/pb-qaa/zóla.01").status_code == 405


def test_a_running_server_learns_of_a_new_lexicon(tmp_path):
    frames = roleset(tmp_path / "frames" / "mup.xml", "mup.01", "to hum", "hummer").parent
    hub = Hub.build([frames], tmp_path / "hub")
    with TestClient(create_app(hub), "http://localhost") as server:
        assert server.get("/pb-qab/mup.01").status_code == 404
        assert "pb-qab" not in server.get("/api/openapi.json").text
        Hub.build([frames], hub.path, languages={"": "qab"})
        assert server.get("/pb-qab/mup.01").status_code == 200
        assert "pb-qab" in server.get("/api/openapi.json").text
        assert server.get("/sparql", params={"query": "ASK { pb-qab:mup.01 ?p ?o }"}).json()[
            "boolean"
        ]


def test_a_lexicon_is_a_column_of_the_alignment_table(server):
    headings = page(server, "/show?id=pb:pay.01").xpath("//table[@class='alignment']//thead//th")
    assert "PropBank (qaa)" in [heading.text for heading in headings]
    table = page(server, "/show?id=pb-qaa:zóla.01").xpath("//table[@class='alignment']")[0]
    assert table.findtext(".//th") == "PropBank (qaa)"
    assert "/show?id=pb:pay.01:ARG2" in table.xpath(".//a/@href")


def test_the_search_page_names_the_lexicon_of_a_hit(server):
    (hit,) = page(server, "/search?q=zola").xpath("//tbody/tr")
    assert "PropBank (qaa)" in hit.text_content()


def test_each_verbnet_has_its_own_tree(server):
    english = page(server, "/classes")
    assert "/classes?lexicon=vn-fr" in english.xpath("//a/@href")
    assert not [link for link in english.xpath("//ul[@class='tree']//@href") if "vn-fr" in link]
    french = page(server, "/classes?lexicon=vn-fr")
    assert french.xpath("//ul[@class='tree']//@href") == [
        "/show?id=vn-fr:give-13.1",
        "/show?id=vn-fr:give-13.1-1",
    ]
    assert server.get("/classes?lexicon=fn-de").status_code == 404


def test_a_german_frame_is_listed_and_has_its_relations(server):
    assert page(server, "/frames?lexicon=fn-de").xpath("//h2/@id") == ["G", "U"]
    (relations,) = page(server, "/show?id=fn-de:Giving").xpath("//section[@class='relations']")
    assert relations.xpath(".//a/text()") == ["Überlassen"]


def test_coverage_has_each_lexicon_even_if_nothing_of_it_is_mapped(hub):
    table = hub.stats("coverage")
    records = [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]
    figures = {(r["level"], r["from"], r["to"]): (r["ids"], r["mapped"]) for r in records}
    assert figures["role", "pb-qaa", "pb"] == (3, 3)
    assert figures["predicate", "fn-de", "fn"] == (2, 1)
    assert figures["predicate", "my-service", "pb"] == (1, 0)


def test_a_table_runs_from_or_to_a_lexicon(hub):
    out = io.BytesIO()
    hub.export(out, format="csv", from_="pb", to="pb-qaa")
    rows = csv.DictReader(io.StringIO(out.getvalue().decode()))
    assert ("pb:pay.01:ARG2", ROLE) in [(row["source"], row["target"]) for row in rows]


@pytest.mark.filterwarnings("ignore:The (inplace|copy) keyword")
def test_sssom_py_reads_every_row(hub, tmp_path):
    done = hub.export(tmp_path / "all.sssom.tsv")
    table = parse_sssom_table(tmp_path / "all.sssom.tsv").df
    assert len(table) == done["mappings"]
    assert "vn-fr:give-13.1" in set(table["subject_id"])


@pytest.mark.parametrize("extension", ["ttl", "nt", "nq", "jsonld"])
def test_the_graph_is_exported_whole(hub, tmp_path, extension):
    path = tmp_path / f"hub.{extension}"
    hub.export(path)
    triples = {quad.triple for quad in ox.parse(path=path)}
    assert len(triples) == hub.manifest["triples"]
    assert ids.iri(ROLE) in {triple.subject.value for triple in triples}


def test_diff_shows_what_a_lexicon_adds(hub, english):
    difference = english.diff(hub)
    assert ROLE in difference["roles"]["added"]
    added = {(mapping["source"], mapping["target"]) for mapping in difference["mappings"]["added"]}
    assert ("fn-de:Giving", "fn:Giving") in added
    assert difference["predicates"]["removed"] == difference["predicates"]["changed"] == []


def test_a_pushed_hub_keeps_its_lexicons(hub):
    with mock_store.serving() as store:
        remote = Hub(endpoint=hub.push(f"{store.url}/store")["endpoint"])
        assert remote.lexicons() == hub.lexicons()
        assert remote.map(ROLE) == hub.map(ROLE)
        assert remote.query(f"ASK {{ {ROLE} sr:mapsTo pb:pay.01:ARG2 }}").askAnswer
        assert remote.stats("coverage") == hub.stats("coverage")
