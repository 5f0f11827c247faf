"""`Hub.query`."""

import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pyoxigraph as ox
import pytest
from rdflib import Literal, URIRef
from rdflib.query import Result

from semroles import Hub, HubError, QueryError, SemrolesError
from semroles.kg.model import ids
from semroles.kg.sparql.limits import LimitError
from support import hostile


def test_each_form_gives_an_rdflib_result(sample):
    rows = sample.query("SELECT ?role ?none { pb:give.01 pmo:semRole ?role } ORDER BY ?role")
    assert isinstance(rows, Result)
    assert [(row.role, row.none) for row in rows] == [
        (URIRef(ids.expand(f"pb:give.01:ARG{n}")), None) for n in range(3)
    ]
    assert sample.query("ASK { pb:give.01 a pmopb:Roleset }")
    assert not sample.query("ASK { pb:give.01 a pmofn:Frame }")
    made = sample.query('CONSTRUCT { pb:give.01 rdfs:label "dar"@es } {}')
    assert (made.type, list(made.graph.objects())) == ("CONSTRUCT", [Literal("dar", lang="es")])
    assert len(sample.query("describe pb:give.01").graph) > 5


def test_a_byte_order_mark_does_not_hide_the_form(sample):
    plain, marked = (sample.query(f"{mark}DESCRIBE pb:give.01").graph for mark in ("", "\ufeff"))
    assert set(marked) == set(plain) != set()


@pytest.mark.parametrize(
    "id",
    [
        "vn:give-13.1-1:Recipient",
        "ancora:verb.pagar.1.default",
        "ancora:verb.pagar.1.default:arg2",
        r"ancora:verb\.pagar\.1.default",
        "ancora:noun.crítica.1",
        unicodedata.normalize("NFD", "ancora:noun.crítica.1"),
    ],
)
def test_ids_work_as_typed(sample, id):
    assert sample.query(f"\ufeffASK {{\r\n {id} a ?kind . FILTER (?kind != {id}) }}")


def test_the_real_ids_work_as_typed_whatever_they_hold(full):
    kinds = "{ ?id a pmo:SemanticClass } UNION { ?id a ontolex:LexicalEntry }"
    rows = full.query(f"SELECT ?id {{ {kinds} }}")
    typed = " ".join(ids.compact(str(row.id)) for row in rows)
    assert "%" in typed
    assert "vn:get-13.5.1 " in typed + " "
    again = full.query(f"SELECT ?id {{ VALUES ?id {{ {typed} }} }}")
    assert {row.id for row in again} == {row.id for row in rows}


def test_a_users_own_prefix_wins(sample):
    (row,) = sample.query("PREFIX pb: <urn:own:> SELECT (pb:a.b.c AS ?own) (vn:a AS ?ours) {}")
    assert list(map(str, row)) == ["urn:own:a.b.c", ids.expand("vn:a")]


def test_service_is_an_ordinary_word_in_names_strings_and_comments(sample):
    (row,) = sample.query(
        "PREFIX service: <urn:service:> # SERVICE <x> {}\n"
        'SELECT (pb:service.05 AS ?service) ("SERVICE <x> {}" AS ?servqice) (service:a AS ?x) {}'
    )
    assert list(map(str, row)) == [ids.expand("pb:service.05"), "SERVICE <x> {}", "urn:service:a"]


def test_no_service_is_called_however_it_is_disguised(sample):
    with hostile.listener() as (url, seen):
        for query in hostile.SERVICES:
            with pytest.raises(QueryError):
                sample.query(query.replace("URL", url))
        with pytest.raises(QueryError):
            sample.query(f"SELECT * FROM <{url}> {{ ?a ?b ?c }}")
        assert not seen
        with suppress(OSError):  # the listener does notice an engine without the guard
            list(ox.Store().query(hostile.SERVICES[2].replace("URL", url)))
        assert seen


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "the query is empty"),
        ("SELCT * {}", "line 1, column 1: unexpected 'SELCT'"),
        ("SELECT * { vn:a.b.c.d ?b }", "line 1, column 26: unexpected '}'"),
        ("SELECT * {\r\n ancora:ñ.a.b ?b ?c\r\n ?d ?e ?f }", "line 3, column 2: unexpected '?d'"),
        ("SELECT * { ?a ?b ?c FILTER(foo(?a)) }", "column 28: unexpected 'foo'"),
        ("SELECT * { xx:a ?b ?c }", "column 12: the prefix xx: is not declared"),
        ("SELECT * { give.01 ?b ?c }", "column 12: in a query, the id give.01 needs its lexicon's"),
        ("SELECT * { ?a ?b give-13.1:Agent }", "the id give-13.1:Agent needs its lexicon's prefix"),
        ("SELECT * { ?a ?b “pay” }", "column 18: text needs straight quotation marks"),
        ("SELECT * { <a> ?b ?c }", "column 12: <a> is not a full IRI"),
        ('SELECT * { ?a ?b "c }', "column 18: this string is not closed"),
        ('SELECT * { ?a ?b "c\n" }', "line 1, column 18: this string is not closed"),
        ("SELECT * { ?a ?b ?c ", "column 20: the query ends where } is missing"),
        ("SELECT * { ?a ?b ?c BIND(1 AS ?a) }", "column 31: ?a is bound already"),
        ("SELECT ?x { ?a ?b ?c } GROUP BY ?a", "a selected variable must be in GROUP BY"),
        ("SELECT ?a (COUNT(*) AS ?n) { ?a ?b ?c }", "a selected variable must be in GROUP BY"),
        ("SELECT * { ?a ?b ?c } GROUP BY ?a", "SELECT * is not authorized with GROUP BY"),
        ("SELECT ?service { ?service ?b }", "column 31: unexpected '}'"),
        ("SELECT * { ?a ?b 1SERVICE ?x {} }", "column 19: SERVICE is not offered"),
        (
            "PREFIX a: <a:>\ninsert data { a:a a:b a:c }",
            "line 2, column 1: updates are not offered",
        ),
        ("LOAD <urn:x>", "updates are not offered"),
        ("SELECT (<urn:f>(1) AS ?x) {}", "<urn:f> is not supported"),
        ('ASK { ?a ?b "\udce9" }', "column 14: this is not UTF-8"),
        (hostile.NESTED, "nested too deeply"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_an_error_names_the_place_as_typed_and_the_cause(sample, query, message):
    with pytest.raises(QueryError) as caught:
        sample.query(query)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("query", "limit", "value"),
    [
        (hostile.ENDLESS, "timeout", 0.2),
        (hostile.CROSS_PRODUCT, "result_size", 0.5),
        (hostile.GREEDY, "memory", 200),
    ],
    ids=["timeout", "result_size", "memory"],
)
def test_a_limit_is_named_and_the_next_query_is_answered(sample, query, limit, value):
    with pytest.raises(LimitError) as caught:
        sample.query(query, **{limit: value})
    assert caught.value.limit == limit
    assert sample.query("ASK {}")


def test_threads_get_their_own_answers(sample):
    def echo(n):
        return next(iter(sample.query(f"SELECT ({n} AS ?n) {{}}"))).n.value

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(echo, range(60))) == list(range(60))


def test_a_missing_hub_and_a_senseless_limit_are_named(sample, tmp_path):
    with pytest.raises(HubError, match="there is no hub"):
        Hub(tmp_path).query("ASK {}")
    with pytest.raises(SemrolesError, match="--timeout takes 0"):
        sample.query("ASK {}", timeout=float("nan"))
