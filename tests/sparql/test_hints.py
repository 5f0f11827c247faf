"""A query that finds nothing says why."""
# ruff: noqa: E501

import logging
import threading

import pytest

from semroles.kg.errors import QueryError
from semroles.kg.hub import sparql as hub_sparql
from semroles.kg.sparql import clauses
from semroles.kg.sparql.limits import Limits
from semroles.kg.sparql.text import significant
from support import hostile

SHIPPED_SECONDS_FOR_HINTS = hub_sparql._SECONDS_FOR_HINTS
"""As it is before `conftest.py` gives the tests more."""


def offers(sample, query):
    """For each mistake, the text that it is about and the first thing offered in its place."""
    hints = [hint for hint in sample.query(query).hints if hint["kind"] != "pattern"]
    return [(query[hint["start"] : hint["end"]], *hint["instead"][:1]) for hint in hints]


@pytest.mark.parametrize(
    ("pattern", "wrong", "right"),
    [
        ("pb:give.01 sr:mapTo ?x", "sr:mapTo", "sr:mapsTo"),
        ("pb:give.01 sr:semRole ?x", "sr:semRole", "pmo:semRole"),
        ("?x a sr:Frame", "sr:Frame", "pmofn:Frame"),
        ("?x a <http://premon.fbk.eu/ontology/fn#frame>", "<http://premon.fbk.eu/ontology/fn#frame>", "pmofn:Frame"),
        ("?x a sr:Argument", "sr:Argument", "sr:ExplicitArgument"),
        ("pb:giv.01 ?p ?x", "pb:giv.01", "pb:give.01"),
        ("pb:give.01:Arg2 ?p ?x", "pb:give.01:Arg2", "pb:give.01:ARG2"),
        ("fn:Gviing:Donor ?p ?x", "fn:Gviing:Donor", "fn:Giving:Donor"),
        ("?x sr:Source ?y", "sr:Source", "sr:source"),
        ("?x sr:thematicRole vn:role.Agent", "sr:thematicRole", "pmovn:thematicRole"),
        ("fn:Comerce_pay ?p ?x", "fn:Comerce_pay", "fn:Commerce_pay"),
        ("ancora:pagar.1 ?p ?x", "ancora:pagar.1", "ancora:verb.pagar.1"),
        ("?x pmovn:thematicRole vn:Agent", "vn:Agent", "vn:role.Agent"),
        ('?x pmovn:thematicRole "Agent"', '"Agent"', "vn:role.Agent"),
        ('?x a ontolex:LexicalEntry ; rdfs:label "dar"', '"dar"', '"dar"@es'),
        ('VALUES ?l { "dar" } ?x rdfs:label ?l ; ontolex:evokes ?y', '"dar"', '"dar"@es'),
        ('FILTER (?l = "give") ?x rdfs:label ?l ; ontolex:evokes ?y', '"give"', '"give"@en'),
        ('?x rdfs:label "ARG0"@en', '"ARG0"@en', '"ARG0"'),
        ('pb:give.01 pmo:semRole ?x . ?x rdfs:label "arg0"', '"arg0"', '"ARG0"'),
        ('?x sr:lemmaKey "daño"', '"daño"', '"dano"'),
        ('?x rdfs:label "dano"@es', '"dano"@es', '"daño"@es'),
        ('?x sr:lemma "pagra"', '"pagra"', '"pagar"'),
        ('?x sr:mapsTo "pb:give.01"', '"pb:give.01"', "pb:give.01"),
        ('?x sr:sentenceDistance "-1"', '"-1"', "-1"),
        ('?x sr:status "derivd"', '"derivd"', '"derived"'),
        ("fn:Giving ontolex:evokes ?x", "fn:Giving ontolex:evokes ?x", "?x ontolex:evokes fn:Giving"),
        ("?x a pmofn:Frame ; ontolex:evokes ?y", "ontolex:evokes ?y", "^ontolex:evokes ?y"),
        ("ancora:verb.pagar.1 pmo:semRole ?x", "pmo:semRole", "^sr:parent/pmo:semRole"),
        ('?e rdfs:label "dar"@es ; ontolex:evokes ?s . ?s pmo:semRole ?x', "pmo:semRole", "^sr:parent/pmo:semRole"),
        ('?x rdfs:label ?label FILTER (?lable = "ARG0")', "?lable", "?label"),
        ("{ SELECT ?x { ?x a pmofn:Frame ; sr:mapTo ?y } }", "sr:mapTo", "sr:mapsTo"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_with_a_remedy(sample, pattern, wrong, right):
    query = f"SELECT * {{ {pattern} }}"
    assert offers(sample, query) == [(wrong, right)]
    assert len(sample.query(query.replace(wrong, right, 1))) > 0


@pytest.mark.parametrize(
    "query",
    [
        "SELECT (COUNT(*) AS ?n) { ?x sr:mapTo ?y }",
        "ASK { ?x sr:mapTo ?y }",
        "CONSTRUCT { ?x <urn:mine> ?y } { ?x sr:mapTo ?y }",
        "CONSTRUCT WHERE { ?x sr:mapTo ?y }",
        "DESCRIBE ?x { ?x sr:mapTo ?y }",
        "SELECT * { ?x sr:mapTo ?y FILTER (xsd:integer(?y) > '1'^^xsd:integer) }",
    ],
)
def test_every_form_gets_help_and_only_what_it_looks_for_is_checked(sample, query):
    assert offers(sample, query) == [("sr:mapTo", "sr:mapsTo")]


@pytest.mark.parametrize("form", ["ASK", "SELECT (COUNT(*) AS ?n)"])
def test_a_false_answer_or_a_count_of_0_without_a_mistake_gets_no_hint(sample, form):
    assert sample.query(form + " { pb:give.01 sr:mapsTo fn:Commerce_pay }").hints == []


@pytest.mark.parametrize(
    ("query", "line", "words"),
    [
        ("SELECT * {\n?x a pmofn:Frame .\npb:give.01 sr:parent ?y .\n?y sr:role ?z }", 3, "is the first pattern"),
        ("SELECT * { ?x a pmofn:Frame ;\n sr:line 0.5 }", 2, "?x sr:line 0.5 is the first"),
        ("SELECT * { ?x a pmofn:Frame ;\n sr:diathesis ?y }", 2, "none that fits the patterns before"),
        ("SELECT * {\nFILTER (?n < 0)\n?x sr:line ?n }", 2, "No match is left after FILTER"),
        ("SELECT * { ?x a pmofn:Frame\nMINUS { ?x sr:line ?n } }", 2, "No match is left after MINUS"),
        ("SELECT ?x { ?x a pmofn:Frame } GROUP BY ?x HAVING (COUNT(*) > 1)", 1, "The pattern has matches"),
        ("PREFIX sr: <urn:other#>\nSELECT * { ?x sr:mapsTo ?y }", 2, "Leave out the query's own PREFIX"),
        ("SELECT * { ?x a sr:Proposal }", 1, "is in the ontology, but nothing has it"),
    ],
)  # fmt: skip
def test_the_first_hint_says_where_the_matches_end(sample, query, line, words):
    first = sample.query(query).hints[0]
    assert words in first["message"]
    assert first["line"] == line


def test_what_the_hub_has_in_that_place_is_listed(sample):
    last = sample.query("SELECT * { ancora:verb.pagar.1 sr:diathesis ?name }").hints[-1]
    assert last["message"].startswith("In the place of sr:diathesis, the hub has rdf:type, ")


def test_group_concat_over_ids_is_explained(sample):
    query = """SELECT ?r (GROUP_CONCAT(DISTINCT ?x; separator=",") AS ?all)
        { pb:give.01 pmo:semRole ?r . ?r sr:mapsTo ?x } GROUP BY ?r"""
    ((wrong, right),) = offers(sample, query)
    mended = sample.query(query.replace(wrong, right, 1))
    assert mended.hints == []
    assert any("Giving:Donor" in row.all for row in mended)


def test_python_logs_mistakes_as_warnings_unless_it_is_told_not_to(sample, caplog):
    query = "SELECT * { ?x sr:mapTo ?y }"
    with caplog.at_level(logging.WARNING, "semroles"):
        assert "Try sr:mapsTo" in sample.query(query)._repr_html_()
        assert not sample.query(query, hints=False).hints
        assert sample.query("SELECT * { pb:give.01 sr:parent ?y }").hints
    assert caplog.messages == ["line 1, column 15: sr:mapTo is not in this hub. Try sr:mapsTo"]


@pytest.mark.parametrize("format", ["table", "csv", "json", "tsv", "xml"])
def test_the_command_gives_hints_on_standard_error(cli, sample, format):
    query = "SELECT (COUNT(*) AS ?n) { ?x a pmopb:RoleSet }"
    done = cli("query", "--hub", sample.path, "-f", format, query)
    assert done.stderr.endswith("pmopb:RoleSet is not in this hub. Try pmopb:Roleset\n")
    assert "Roleset" not in done.stdout


@pytest.mark.parametrize("format", ["turtle", "ntriples", "json", "xml", "tsv", "spreadsheet"])
def test_an_empty_graph_is_seen_in_every_format(sample, format):
    sparql = sample.sparql(Limits())
    for pattern, rows in ("pb:give.01 sr:line ?n", 1), ("pb:give.01 sr:parent ?n", 0):
        query = f"CONSTRUCT WHERE {{ {pattern} }}"
        assert len(sparql.as_rows(query, format, sparql.run(query, format))) == 1 + rows
    sparql.close()


def test_a_query_that_finds_something_asks_nothing_more(sample):
    def stream(*arguments):
        raise AssertionError("the hub was asked")

    for query, table in [
        ("SELECT ?x { ?x sr:mapTo|sr:mapsTo ?y }", [("x",), ("pb:a",), ("pb:b",)]),
        ("SELECT ?n { ?x nif:beginIndex ?n } LIMIT 1", [("n",), (0,)]),
        ("SELECT (COUNT(*) AS ?n) { ?x ?p ?y }", [("n",), (7,)]),
        ("ASK { ?x ?p ?y }", [("answer",), ("true",)]),
    ]:
        assert hub_sparql._hints(stream, Limits(), query, table) == []


@pytest.mark.parametrize(("timeout", "seconds"), [(1, 1), (30, 3), (0, 3)])
def test_help_gets_three_seconds_or_the_lower_limit_of_queries(monkeypatch, timeout, seconds):
    monkeypatch.setattr(hub_sparql, "_SECONDS_FOR_HINTS", SHIPPED_SECONDS_FOR_HINTS)
    given = []

    def stream(text, format, limits):
        given.append(limits.timeout)
        yield from ()

    hub_sparql._hints(stream, Limits(timeout=timeout), "SELECT ?n { ?n ?p ?o }", [("n",)])
    assert given == [seconds]


def test_help_keeps_to_the_time_limit_and_keeps_what_it_has_found(sample):
    sparql = sample.sparql(Limits(timeout=5))
    slow = f"SELECT * {{ {{ {hostile.ENDLESS} }} ?x sr:mapTo ?y }}"
    first, last = sparql.hints(slow, [("n",)])
    sparql.close()
    assert first["instead"] == ["sr:mapsTo"]
    assert "cut short" in last["message"]


def test_a_query_is_stopped_from_another_thread(sample):
    sparql, stop = sample.sparql(Limits(timeout=0, query_workers=1)), threading.Event()
    assert sparql.run("ASK {}", "csv", stop) == b"true"
    (worker,) = sparql._pool._idle
    threading.Timer(0.1, stop.set).start()
    with pytest.raises(QueryError, match="was stopped"):
        sparql.run(hostile.ENDLESS, "csv", stop)
    assert worker.process.returncode is not None
    assert sparql.run("ASK {}", "csv") == b"true"
    sparql.close()


def test_a_pattern_is_split_where_its_clauses_end():
    query = """SELECT (EXISTS { ?no ?no ?no } AS ?e) WHERE { VALUES (?a ?b) { (1 2.5) }
        ?a sr:x [ sr:y 1 ; sr:z 2 ] ; sr:w "a . b"@es , ?c ; . [] sr:u 1 ; sr:v 2
        FILTER NOT EXISTS { ?a ?b ?c } { ?a ?b 1 } UNION { ?a ?b 2 } OPTIONAL { ?a ?b ?d }. }"""
    group = clauses.clauses(clauses.pattern(list(significant(query))))
    assert [clause.text() for clause in group] == [
        "VALUES (?a ?b) { (1 2.5) }",
        "?a sr:x [ sr:y 1 ; sr:z 2 ]",
        '?a sr:w "a . b"@es , ?c',
        "[] sr:u 1 ; sr:v 2",
        "FILTER NOT EXISTS { ?a ?b ?c }",
        "{ ?a ?b 1 } UNION { ?a ?b 2 }",
        "OPTIONAL { ?a ?b ?d }",
    ]
