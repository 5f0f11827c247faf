"""Users' queries on a pushed hub."""

import pytest
from fastapi.testclient import TestClient
from rdflib import Graph
from rdflib.compare import isomorphic

from semroles import Hub, QueryError
from semroles.api.http.app import create_app
from semroles.kg.sparql.limits import LOCAL
from support import hostile, mock_store


@pytest.fixture(scope="module")
def store(sample):
    with mock_store.serving() as store:
        sample.push(f"{store.url}/store", query_url=f"{store.url}/query")
        yield store


@pytest.fixture
def remote(store):
    store.fault = lambda request: None
    return Hub(endpoint=f"{store.url}/query")


def test_the_store_answers_as_the_hub_does(remote, sample):
    select = "PREFIX pb: <urn:> SELECT ?o (pb:a.b.c AS ?own) { ancora:noun.crítica.1 ?p ?o }"
    assert set(remote.query(select)) == set(sample.query(select)) != set()
    assert remote.query("ASK { ancora:verb.pagar.1.default a ?kind }")
    described = sample.query("DESCRIBE vn:give-13.1-1").graph
    assert isomorphic(remote.query("DESCRIBE vn:give-13.1-1").graph, described)
    page = TestClient(create_app(remote), "http://localhost").get("/vn/give-13.1-1")
    assert isomorphic(Graph().parse(data=page.text), described)


def test_hints_and_completions_are_those_of_the_hub(remote, sample):
    for pattern in "pb:giv.01 sr:mapTo ?x", '?x a ontolex:LexicalEntry ; rdfs:label "dar"':
        query = f"SELECT * {{ {pattern} }}"
        assert remote.query(query).hints == sample.query(query).hints != []
    assert remote.sparql(LOCAL).complete("pb:gi") == sample.sparql(LOCAL).complete("pb:gi")


def test_only_plain_queries_reach_the_store(remote, store):
    foreign = [
        "CLEAR GRAPH <URL>",
        "ASK {} ; CLEAR GRAPH <URL>",
        'DEFINE get:soft "soft" SELECT * FROM <URL> { ?a ?b ?c }',
        'SELECT (<bif:length>("URL") AS ?x) {}',
        "SELECT * { # \\u000a SERVICE <URL> {} \n }",
    ]
    with hostile.listener() as (url, seen):
        for query in (query for query in (*hostile.SERVICES, *foreign) if "URL" in query):
            with pytest.raises(QueryError):
                remote.query(query.replace("URL", url))
    assert not seen
    assert not [request for request in store.requests if url in request.query]


def test_an_answer_that_is_cut_short_is_the_stores_fault(remote, store):
    store.fault = lambda request: "?cut" in request.query and (200, mock_store.JSON, b'{"head": {')
    client = TestClient(create_app(remote), "http://localhost")
    response = client.get("/sparql", params={"query": "SELECT ?cut {}"})
    assert response.status_code == 502
    assert "cut its answer short" in response.json()["detail"]
