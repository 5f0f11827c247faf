"""Which queries are planned, and what their plans are. Results: see test_same_results.py."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pyoxigraph as ox
import pytest

from semroles.kg.errors import PlacedError
from semroles.kg.sparql.limits import LOCAL
from semroles.kg.sparql.planning import Planner
from semroles.kg.sparql.planning.matching import Matcher
from semroles.kg.sparql.planning.sampling import START, Sampler
from semroles.kg.sparql.planning.triples import Triple
from semroles.kg.sparql.text import prepare
from semroles.kg.store import counts

PREFIXES = {"": "http://example.org/"}
USES, ROLES = 20_000, 200
WITHOUT_ELEMENT = """SELECT ?role { ?frame a sr:AnCoraVerbFrame ; pmo:semRole ?role
    FILTER NOT EXISTS { ?element a pmofn:FrameElement . ?role sr:mapsTo ?element } }
    ORDER BY ?role"""


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    """Many uses of a few roles, on disk, where the indexes are in the order of a hub's."""
    lines = ["PREFIX : <http://example.org/>"]
    lines += [f':role{n} a :Role ; :label "role {n}" .' for n in range(ROLES)]
    for n in range(USES):
        lines.append(f":use{n} a :Use ; :role :role{n % (ROLES - 1)} ; :text 'text {n}' .")
    store = ox.Store(tmp_path_factory.mktemp("store"))
    store.bulk_load("\n".join(lines), ox.RdfFormat.TURTLE)
    return store


@pytest.fixture(scope="module", params=["with counts", "without"])
def planner(store, request):
    return Planner(store, counts.count(store) if request.param == "with counts" else None)


def plan(planner, query):
    return " ".join(planner.plan(query, PREFIXES).split())


@pytest.mark.parametrize(
    ("pattern", "start"),
    [
        ("?use a :Use ; :text ?text ; :role/:label 'role 7'", "?_1 :label 'role 7' LATERAL"),
        ("?use :text ?text ; :role ?role FILTER (?role = :role7)", "VALUES (?role) { (:role7) }"),
        ("?use :role ?role BIND (:role7 AS ?mine) ?use :role ?mine", "VALUES (?mine)"),
        ("?use a :Use OPTIONAL { ?use :text ?text } ?use :role :role7", "?use :role :role7"),
    ],
)
def test_a_plan_starts_from_what_has_fewest_matches(planner, pattern, start):
    assert plan(planner, f"SELECT ?use {{ {pattern} }}").startswith(f"SELECT ?use WHERE {{ {start}")


@pytest.mark.parametrize("clause", ["OPTIONAL", "FILTER EXISTS", "FILTER NOT EXISTS", "MINUS"])
def test_an_inner_pattern_starts_from_what_is_bound(planner, clause):
    query = f"SELECT * {{ ?role :label 'role 7' {clause} {{ ?use a :Use ; :role ?role }} }}"
    assert "{ ?use :role ?role LATERAL { ?use a :Use } }" in plan(planner, query)


def test_large_joins_are_hashed_unless_the_query_stops_early(planner):
    query = "SELECT * { ?use :role ?role ; :text ?text }"
    assert "{ SELECT * { ?use " in plan(planner, query)
    assert "{ SELECT" not in plan(planner, f"{query} LIMIT 10")


def test_constants_stay_as_they_were_written(planner):
    constants = ["01", "-1.50", "1E3", "'a'@EN", '"""a\n  b"""', '"01"^^:int', "<x>", r":a\.b\.c"]
    query = f"BASE <a:/> SELECT * {{ ?a :p ?b FILTER (?b NOT IN ({', '.join(constants)})) }}"
    assert ", ".join(constants) in planner.plan(query, PREFIXES)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { ?a :role ?b LATERAL { ?a :text ?c } }",
        "SELECT * { ?a :role ?b FILTER (RAND() < 0.5) }",
        "SELECT * { ?a !:role ?b }",
        "SELECT * { GRAPH ?g { ?a :role ?b } }",
        "SELECT * { ?a :role <<( ?b ?c ?d )>> }",
        "SELECT * { ?a :role +1 }",
        "SELECT (COUNT(DISTINCT *) AS ?n) { ?a :role/:label ?b }",
        "SELECT * { ?a :role ?b FILTER EXISTS { ?c :text ?d MINUS { ?e :label ?f } } }",
        "SELECT * { ?a a ?b OPTIONAL { ?b a ?c OPTIONAL { ?c a ?a } } ?a :role ?d }",
        "SELECT * { _:a :role ?b OPTIONAL { _:a :text ?c } }",
        "SELECT * { ?a :role ?b FILTER (:unknown(?b)) }",
        "SELECT * { ?a :role }",
        "SELECT * " + "{" * 400 + " ?a :role ?b . ?a :text ?c " + "}" * 400,
    ],
    ids=lambda query: query[:70],
)
def test_what_is_not_fully_understood_runs_as_written(planner, query):
    assert planner.plan(query, PREFIXES) is None
    assert planner.best(query, PREFIXES) == query


@pytest.mark.parametrize(
    ("pattern", "is_quick"),
    [
        ("{ ?s ?p ?o } LIMIT 10", True),
        ("{ ?use a :Use ; :role/:label ?label } LIMIT 10", True),
        ("{ ?use :role :role7 ; :text ?text OPTIONAL { ?use a ?type } } ORDER BY ?text", True),
        ("{ VALUES ?use { :use1 :use2 } ?use :role [ :label ?label ] FILTER (?label > '') }", True),
        ("{ :use1 :role ?role FILTER NOT EXISTS { ?role a :Use } }", True),
        ("{ ?use a :Use ; :role/:label ?label } ORDER BY ?label LIMIT 10", False),
        ("{ ?use :role :role7 OPTIONAL { ?use :text ?text ; a ?type } }", False),
        ("{ ?role a :Role FILTER NOT EXISTS { ?use a :Use ; :role ?role } }", False),
    ],
)
def test_only_a_query_that_looks_slow_is_planned(planner, pattern, is_quick):
    query = f"SELECT * {pattern}"
    assert (planner.best(query, PREFIXES) == query) == is_quick


def test_a_quick_query_does_not_import_the_parser():
    program = """
import sys, pyoxigraph
from semroles.kg.sparql import worker
worker.Planner(pyoxigraph.Store(), None).best("SELECT * { <a:a> <a:b> ?c . ?c a ?d }", {})
sys.exit("rdflib" in sys.modules)"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_plan_does_not_depend_on_earlier_queries(store, planner):
    query = "SELECT * { ?use a :Use ; :text ?text ; :role ?role . ?role :label ?label }"
    assert planner.plan(query, PREFIXES) == Planner(store, None).plan(query, PREFIXES)


def test_the_shown_query_gives_the_same_answer(sample, cli):
    shown = cli("query", "--sample", "--explain", WITHOUT_ELEMENT).stdout
    assert "LATERAL" in shown
    assert shown.strip() == sample.explain_query(WITHOUT_ELEMENT)
    as_written = sample.sparql(LOCAL, as_written=True)
    assert as_written.explain(WITHOUT_ELEMENT) == WITHOUT_ELEMENT
    answer = as_written.run(WITHOUT_ELEMENT, "csv")
    assert answer.count(b"\n") > 2
    assert (
        sample.sparql(LOCAL).run(WITHOUT_ELEMENT, "csv") == answer == as_written.run(shown, "csv")
    )


def test_a_quick_query_is_shown_as_it_was_typed(sample):
    query = "SELECT * { pb:give.01 pmo:semRole ?role }  # the roles"
    assert sample.explain_query(query) == query


@pytest.mark.parametrize("fault", ["SERVICE <a:b> { ?a ?b ?c }", "?a nope:b ?c"])
def test_a_fault_in_a_slow_query_is_placed_in_the_typed_text(sample, fault):
    query = WITHOUT_ELEMENT.replace("?role sr:mapsTo ?element", f"\n{fault}")
    for ask in sample.query, sample.explain_query:
        with pytest.raises(PlacedError, match="line 3"):
            ask(query)


def test_the_benchmarks_queries_are_understood_and_keep_their_rows(sample):
    graph, namespaces = sample.graph.store.graph, sample.graph.lexicons.namespaces
    planner = Planner(graph, counts.read(sample.graph.build))
    files = sorted((Path(__file__).parents[2] / "benchmarks/queries").glob("*.rq"))
    assert files
    for file in files:
        query = prepare(file.read_text("utf-8"))
        planned = planner.plan(query, namespaces)
        assert planned, file.name
        rows = [len(list(graph.query(text, prefixes=namespaces))) for text in (query, planned)]
        assert rows[0] == rows[1], file.name


def test_the_most_natural_question_ends_on_the_real_hub(full):
    def roles(query):
        return full.sparql(replace(LOCAL, timeout=30)).run(query, "csv")

    by_hand = WITHOUT_ELEMENT.replace("FILTER NOT EXISTS", "MINUS")
    assert roles(WITHOUT_ELEMENT) == full.sparql(LOCAL, as_written=True).run(by_hand, "csv")


def test_a_rare_match_does_not_make_all_that_follows_seem_empty(store):
    """No use has a label; only the roles do, and each role leads on to a hundred uses."""
    sampler = Sampler(Matcher(store, None), "", PREFIXES, width=3)
    typed = sampler.join(START, Triple("?thing", "a", ":Use")).sample
    roles = sampler.join(typed, Triple("?thing", ":label", "?label")).sample
    uses = sampler.join(roles, Triple("?use", ":role", "?thing")).sample
    assert uses.size > 50 * roles.size
