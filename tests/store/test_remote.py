"""A pushed hub answers as the embedded one does, or with an error."""

import json
import time

import httpx
import pytest

from semroles import Hub
from semroles.kg import stats
from semroles.kg.errors import HubError, QueryError, StoreError, UnknownIdError
from semroles.kg.lookup.pairs import all_pairs
from semroles.kg.sparql import relay
from semroles.kg.store import connection
from semroles.kg.store.remote import Remote
from support import mock_store, virtuoso

RESULTS = "application/sparql-results+json"
EVERYTHING = "SELECT ?s ?p ?o { ?s ?p ?o }"
LOOK_UPS = [
    ("sources", [], {}),
    *(
        ("map", [id], {"explain": True, "all": True})
        for id in ("pb:give.01:ARG2", "fn:Commerce_pay", "ancora:noun.crítica.1.default:arg0")
    ),
    ("map", ["pagar:arg2"], {"to": "fn"}),
    ("map", ["gn:l5"], {"to": "ri"}),
    ("map", ["ri:Agent"], {}),
    *(("show", [id], {}) for id in ("pb:pay.01", "vn:13.1-1", "fn:Giving", "daño", "ri:Topic")),
    *(("search", [text], {}) for text in ("abandn", "donacion", "d", "öffnen")),
    *(("search", [text], {}) for text in ("Donor", "Empfänger", "Comerce_pay")),
    ("show", ["doc:granizo:e.entity1"], {}),
    ("examples", ["pb:pay.01:ARG1"], {"follow": True}),
    ("search", ["gave"], {"counts": True}),
    ("table", [["pagar", "give", "fn:Giving", "vn:give-13.1"]], {}),
    ("examples", ["daño"], {"implicit": True}),
    *(("document", [id], {}) for id in ("doc:biblioteca", "doc:library-Anno1.txt")),
    *(("stats", [name], {}) for name in stats.TABLES),
]


@pytest.fixture(scope="module")
def server(sample, tmp_path_factory):
    """Virtuoso with the sample, and with another graph that contradicts it."""
    with virtuoso.running(tmp_path_factory.mktemp("virtuoso")) as url:
        httpx.put(
            f"{url}/sparql-graph-crud-auth",
            params={"graph": "urn:example:other"},
            headers={"Content-Type": "text/turtle"},
            content="""
                <https://w3id.org/semroles/pb/pay.01>
                    a <http://premon.fbk.eu/ontology/core#SemanticClass> ;
                    <http://www.w3.org/2004/02/skos/core#definition> "from elsewhere" .
                <urn:example:source> a <https://w3id.org/semroles/ontology#Source> .""",
            auth=httpx.DigestAuth("dba", "dba"),
        ).raise_for_status()
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(connection.USER, "dba")
            patch.setenv(connection.PASSWORD, "dba")
            sample.push(f"{url}/sparql-graph-crud-auth")
        yield f"{url}/sparql"


@pytest.fixture(scope="module")
def remote(server):
    return Hub(endpoint=server)


@pytest.fixture(scope="module")
def filled(sample):
    with mock_store.serving() as store:
        sample.push(f"{store.url}/store")
        yield store


@pytest.fixture
def mock(filled, monkeypatch):
    monkeypatch.setattr(connection, "PAUSES", (0,))
    filled.row_limit, filled.fault = None, lambda request: None
    return filled


@pytest.mark.parametrize(("method", "arguments", "options"), LOOK_UPS, ids=str)
def test_virtuoso_gives_the_embedded_answer(sample, remote, method, arguments, options):
    here, there = (getattr(hub, method)(*arguments, **options) for hub in (sample, remote))
    assert there == here
    assert json.dumps(there, sort_keys=True) == json.dumps(here, sort_keys=True)  # 1 is not True


@pytest.mark.parametrize(
    "query",
    [
        "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }",
        "SELECT ?p ?o { entry:en.pay.verb ?p ?o }",  # three lexicons state these triples
        "SELECT ?role ?to { ancora:verb.enseñar.1.default pmo:semRole ?role ; sr:mapsTo ?to }",
        "SELECT DISTINCT ?flag { ?basis sr:disputed ?flag }",
        "ASK { pb:pay.01 skos:definition 'from elsewhere' }",
        "CONSTRUCT { ?a sr:mapsTo ?b } WHERE { ?a sr:mapsTo ?b ; sr:key 'danar.1' }",
        "CONSTRUCT WHERE { pb:pay.01 sr:mapsTo ?b }",
    ],
)
def test_a_users_query_gives_the_embedded_answer(sample, remote, query):
    here, there = (sorted(hub.query(query), key=str) for hub in (sample, remote))
    assert there == here != []


def test_an_unknown_id_gets_the_same_offer(sample, remote):
    offers = []
    for hub in sample, remote:
        with pytest.raises(UnknownIdError) as caught:
            hub.map("pb:leave.01")
        offers.append(caught.value.nearest)
    assert offers[0] == offers[1] != []


def test_an_id_that_is_only_cited_is_known(remote):
    held = {"pb:pay.01", "vn:role.Agent"}
    assert remote.pages.known([*held, "pb:pay.77"]) == held


def test_the_command_line_takes_an_endpoint(cli, sample, server):
    there = cli("map", "pagar:arg2", "--explain", "--endpoint", server)
    assert there.stdout == cli("map", "pagar:arg2", "--explain", "--hub", sample.path).stdout


@pytest.mark.parametrize(
    "pattern",
    [
        "pb:giv.01 sr:mapTo ?x . ?x a sr:Proposal",
        '?x a ontolex:LexicalEntry ; rdfs:label "dar"',
        '?x sr:diathesis "passiv"',
    ],
)
def test_virtuoso_gives_the_embedded_hints(sample, remote, pattern):
    here, there = (hub.query(f"SELECT * {{ {pattern} }}").hints for hub in (sample, remote))
    assert there == here != []


def test_our_own_query_is_paged_past_virtuosos_row_limit(sample, remote):
    here, there = (sorted(all_pairs(hub.graph)) for hub in (sample, remote))
    assert there == here
    assert len(there) > 2 * virtuoso.ROW_LIMIT


@pytest.mark.parametrize(
    ("query", "media_type"),
    [(EVERYTHING, RESULTS), ("CONSTRUCT { ?p a <urn:p> } WHERE { ?s ?p ?o }", "text/turtle")],
)
def test_a_users_query_at_virtuosos_row_limit_is_an_error(server, query, media_type):
    with pytest.raises(QueryError, match="row limit"):
        relay.respond(Remote(server), query, media_type)


def test_what_virtuoso_found_before_a_time_out_is_an_error(server):
    endless = "SELECT (MAX(CONCAT(STR(?o), STR(?c))) AS ?n) { ?s ?p ?o . ?a ?b ?c }"
    with pytest.raises(StoreError, match="partial answer"):
        relay.respond(Remote(f"{server}?timeout=1000"), endless, RESULTS)


@pytest.mark.parametrize(
    "rest", ["FROM <urn:example:other> { ?s ?p ?o }", "{ graph<urn:example:other>{ ?s ?p ?o } }"]
)
def test_a_users_query_cannot_name_another_graph(mock, rest):
    store = Remote(f"{mock.url}/query")
    with pytest.raises(QueryError, match="FROM and GRAPH"):
        relay.respond(store, f"SELECT * {rest}", RESULTS)
    answer = relay.respond(store, "SELECT ?from { BIND ('GRAPH' AS ?from) }", "text/csv")
    assert answer.split() == [b"from", b"GRAPH"]


@pytest.mark.parametrize("limit", [50, 100, 102])
def test_a_row_limit_that_nothing_announces_is_found(sample, mock, limit):
    mock.row_limit = limit
    remote = Hub(endpoint=f"{mock.url}/query")
    assert remote.show("pb:pay.01") == sample.show("pb:pay.01")
    with pytest.raises(QueryError, match="row limit"):
        relay.respond(remote.graph.store, f"{EVERYTHING} LIMIT 500", RESULTS)


def test_a_store_may_give_numbers_under_other_types(sample, mock):
    def retyped(request):
        if request.query:
            status, headers, body = mock.query(request.query, request.default_graphs)
            return status, headers, body.replace(b"XMLSchema#integer", b"XMLSchema#int")
        return None

    mock.fault = retyped
    remote = Hub(endpoint=f"{mock.url}/query")
    assert remote.sources() == sample.sources()
    assert remote.show("pb:pay.01") == sample.show("pb:pay.01")


def test_pages_that_overlap_are_an_error(mock):
    def rows(request):
        if "OFFSET" in request.query:
            page = {"head": {"vars": ["s"]}, "results": {"bindings": [{}] * 50}}
            return 200, mock_store.JSON, json.dumps(page).encode()
        return None

    mock.row_limit, mock.fault = 50, rows
    with pytest.raises(StoreError, match="pages do not add up"):
        Remote(f"{mock.url}/query").select("SELECT DISTINCT ?s { ?s ?p ?o } ORDER BY ?s LIMIT 100")


@pytest.mark.parametrize(
    ("response", "message"),
    [
        ((200, mock_store.JSON, b'{"head":{"vars":["s"]},"results":{"bindings":[{}'), "short"),
        ((200, {"Content-Length": "99"}, b"{"), "broke off"),
        ((200, {"X-SQL-State": "S1TAT"}, b"{}"), "partial answer"),
        ((200, {"Content-Type": "text/html"}, b"<p>Welcome"), "as a SPARQL endpoint"),
        ((503, {}, b"too busy"), "503: too busy"),
    ],
)
def test_less_than_a_whole_answer_is_an_error(mock, response, message):
    mock.fault = lambda request: response if "LIMIT 7" in request.query else None
    store = Remote(f"{mock.url}/query")
    with pytest.raises(StoreError, match=message):
        store.select(f"{EVERYTHING} LIMIT 7")
    with pytest.raises(StoreError, match=message):
        relay.respond(store, f"{EVERYTHING} LIMIT 7", RESULTS)


def test_a_store_that_is_busy_once_is_asked_again(mock):
    responses = iter([(503, {}, b"")])
    mock.fault = lambda request: next(responses, None)
    assert len(Remote(f"{mock.url}/query").select(f"{EVERYTHING} LIMIT 7")) == 7


def test_a_silent_store_is_given_up_on(mock):
    mock.fault = lambda request: time.sleep(0.3)
    with pytest.raises(StoreError, match=r"no answer in 0\.05 s"):
        Remote(f"{mock.url}/query", timeout=0.05).select(EVERYTHING)


def test_an_empty_store_and_a_stopped_one_say_what_is_wrong(monkeypatch):
    monkeypatch.setattr(connection, "PAUSES", (0,))
    with mock_store.serving() as store, pytest.raises(HubError, match="semroles push"):
        Hub(endpoint=f"{store.url}/query").sources()
    with pytest.raises(StoreError, match="cannot be reached"):
        Hub(endpoint=f"{store.url}/query").sources()


def test_sources_fails_as_a_look_up_does_on_a_store_without_a_hub(cli):
    with mock_store.serving() as store:
        assert "no hub" in cli("sources", "--endpoint", f"{store.url}/query", status=2).stderr
