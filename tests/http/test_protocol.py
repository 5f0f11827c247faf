"""/sparql, and the linked data."""

import io
import shutil
import subprocess

import pytest
from rdflib import RDF, RDFS, VOID, Dataset, Graph, Literal, Namespace, URIRef
from rdflib.compare import isomorphic
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from rdflib.query import Result
from SPARQLWrapper import JSON, POST, POSTDIRECTLY, SPARQLWrapper

from semroles.kg.model import ids
from semroles.kg.sparql.formats import GRAPHS, SOLUTIONS

SD = Namespace("http://www.w3.org/ns/sparql-service-description#")
CELL = 'SELECT ("=1+ñ" AS ?x) {}'
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
DIRECT = {"Content-Type": "application/sparql-query"}


def iri(id):
    return URIRef(ids.expand(id))


def get(server, query, accept="*/*"):
    return server.get("/sparql", params={"query": query}, headers={"Accept": accept})


def media_type(response):
    return response.headers["Content-Type"].partition(";")[0]


def graph(response):
    assert response.status_code == 200, response.text
    return Graph().parse(data=response.content, format=media_type(response))


def test_get_and_both_kinds_of_post_give_one_answer(server):
    answers = [
        get(server, CELL),
        server.post("/sparql", data={"query": CELL, "default-graph-uri": ""}),
        server.post("/sparql", content=f"\ufeff{CELL}".encode(), headers=DIRECT),
    ]
    assert [a.json()["results"]["bindings"][0]["x"]["value"] for a in answers] == ["=1+ñ"] * 3


@pytest.mark.parametrize("format", SOLUTIONS)
def test_solutions_are_exact_in_each_format(server, format):
    response = get(server, CELL, SOLUTIONS[format])
    assert (media_type(response), response.headers["Vary"]) == (SOLUTIONS[format], "Accept")
    assert list(Result.parse(io.BytesIO(response.content), format)) == [(Literal("=1+ñ"),)]


@pytest.mark.parametrize("accept", GRAPHS.values())
def test_a_graph_is_the_same_in_each_format(server, sample, accept):
    query = "DESCRIBE ancora:noun.crítica.1"
    response = get(server, query, accept)
    assert media_type(response) == accept
    assert len(graph(response)) > 5
    assert isomorphic(graph(response), sample.query(query).graph)


@pytest.mark.parametrize(
    ("accept", "format"),
    [
        ("", "json"),
        ("text/csv;q=0.5, application/sparql-results+xml;q=0.9", "xml"),
        ("text/*", "csv"),
        ("text/*, text/csv;q=0", "tsv"),
        ("*/*;q=0.1, TEXT/CSV", "csv"),
        ("application/json", "json"),
        ("text/html, application/xml;q=0.9, */*;q=0.8", "xml"),
        ("text/html, *; q=.2", "json"),
    ],
)
def test_q_values_decide(server, accept, format):
    assert media_type(get(server, CELL, accept)) == SOLUTIONS[format]


@pytest.mark.parametrize("accept", ["text/turtle", "*/*;q=0", "junk"])
def test_what_is_not_offered_is_not_acceptable(server, accept):
    response = get(server, CELL, accept)
    assert response.status_code == 406
    assert "text/csv" in response.json()["detail"]


@pytest.mark.parametrize(
    ("headers", "body", "status", "detail"),
    [
        (FORM, b"", 400, "exactly one query"),
        (FORM, b"query=ASK{}&query=ASK{}", 400, "exactly one query"),
        (FORM, b"query=", 400, "is empty"),
        (FORM, b"query=ASK{?a ?b '%F1'}", 400, "not UTF-8"),
        (FORM, b"query=ASK{}&default-graph-uri=urn:x", 400, "one default graph"),
        (FORM, b"update=CLEAR ALL", 400, "updates are not offered"),
        (DIRECT, b"CLEAR ALL", 400, "updates are not offered"),
        ({"Content-Type": "application/sparql-update"}, b"CLEAR ALL", 400, "updates are not"),
        ({"Content-Type": "text/plain"}, b"ASK {}", 415, "application/sparql-query"),
    ],
)
def test_a_wrong_request_is_told_why(server, headers, body, status, detail):
    response = server.post("/sparql", content=body, headers=headers)
    assert (response.status_code, media_type(response)) == (status, "application/problem+json")
    assert detail in response.json()["detail"]


def test_a_syntax_error_has_its_place_whatever_was_asked_for(server):
    problem = get(server, "\n  SELCT * {}", "text/turtle").json()
    assert (problem["status"], problem["line"], problem["column"]) == (400, 2, 3)


def test_sparqlwrapper(server):
    client = SPARQLWrapper(f"{server.base_url}sparql")
    client.setQuery("DESCRIBE vn:give-13.1-1")
    assert (iri("vn:give-13.1-1"), RDF.type, iri("pmovn:VerbClass")) in client.queryAndConvert()
    client.setQuery(CELL)
    client.setReturnFormat(JSON)
    client.setMethod(POST)
    client.setRequestMethod(POSTDIRECTLY)
    assert client.queryAndConvert()["results"]["bindings"][0]["x"]["value"] == "=1+ñ"


@pytest.mark.parametrize("method", ["GET", "POST", "POST_FORM"])
def test_rdflibs_store(server, method):
    remote = Graph(SPARQLStore(f"{server.base_url}sparql", method=method))
    assert iri("fn:Giving:Recipient") in remote.objects(iri("pb:give.01:ARG2"), iri("sr:mapsTo"))
    assert (iri("pb:give.01"), RDF.type, iri("pmopb:Roleset")) in remote


@pytest.mark.parametrize("method", ["GET", "POST", "POST_FORM"])
def test_rdflibs_dataset(server, method):
    remote = Dataset(SPARQLStore(f"{server.base_url}sparql", method=method))
    assert remote.query(f"ASK {{ <{iri('pb:give.01')}> ?p ?o }}").askAnswer


@pytest.mark.parametrize(
    "rest", ["FROM <urn:x> { ?s ?p ?o }", "from named src:a {}", "{ GRAPH src:a { ?s ?p ?o } }"]
)
def test_a_graph_that_the_hub_lacks_is_not_taken_for_empty(server, rest):
    problem = get(server, f"SELECT *\n{rest}").json()
    assert (problem["status"], problem["line"]) == (400, 2)
    assert "one default graph" in problem["detail"]


def test_from_and_graph_may_be_names_and_text(server):
    query = "ASK { { ?graph sr:from ?from } UNION { GRAPH ?g {} } FILTER ('FROM <a>') } # FROM b"
    assert get(server, query).json()["boolean"]


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_curl(server):
    options = ["--noproxy", "*", "-H", "Accept: text/csv", "--data-urlencode", f"query={CELL}"]
    output = subprocess.check_output(["curl", "-s", *options, f"{server.base_url}sparql"])
    assert output.decode() == "x\r\n=1+ñ\r\n"


def test_a_browser_is_led_from_the_endpoint_to_the_editor(server):
    response = server.get("/sparql", headers={"Accept": "text/html,*/*;q=0.8"})
    assert (response.status_code, response.headers["Location"]) == (303, "/query")


def test_the_service_and_the_dataset_describe_themselves(server, sample):
    endpoint = URIRef(f"{server.base_url}sparql")
    service = graph(server.get("/sparql"))
    assert service.value(endpoint, SD.endpoint) == endpoint
    assert len(list(service.objects(endpoint, SD.resultFormat))) == 8
    void = graph(server.get("/.well-known/void", headers={"Accept": "application/ld+json"}))
    hub = void.value(None, VOID.sparqlEndpoint, endpoint)
    ((count,),) = sample.query("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    assert void.value(hub, VOID.triples) == count
    assert len(list(void.objects(hub, VOID.subset))) == len(sample.sources())


@pytest.mark.parametrize("id", ["pb:give.01:ARG2", "ancora:noun.crítica.1", "ri:Topic"])
def test_a_resource_is_at_its_iris_path(server, sample, id):
    path = ids.expand(id).removeprefix(ids.BASE)
    assert len(graph(server.get(path))) > 3
    assert isomorphic(graph(server.get(path)), sample.query(f"DESCRIBE {id}").graph)
    page = server.get(path, headers={"Accept": "text/html"})
    assert (page.status_code, media_type(page), page.headers["Vary"]) == (
        200,
        "text/html",
        "Accept",
    )
    assert ids.name(id) in page.text


@pytest.mark.parametrize(
    "path", ["/pb/none.01", "/pb/", "/pb/a%3E%20%7B%00%FF", "/pb%2Fa", "/none"]
)
@pytest.mark.parametrize("accept", ["*/*", "text/html"])
def test_what_is_not_there_is_a_problem_or_a_page(server, path, accept):
    response = server.get(path, headers={"Accept": accept})
    assert response.status_code == 404
    assert media_type(response) == ("application/problem+json" if accept == "*/*" else accept)


def test_the_ontology_is_rdf_and_a_page(server):
    assert graph(server.get("/ontology")).value(iri("sr:mapsTo"), RDFS.label).language == "en"
    assert 'id="mapsTo"' in server.get("/ontology", headers={"Accept": "text/html"}).text
