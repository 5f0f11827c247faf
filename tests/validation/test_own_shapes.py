"""A team's own shapes: translated where possible, else given to pySHACL, and never ignored."""

import logging

import pytest
import rdflib

from semroles import Hub
from semroles.kg.errors import SemrolesError
from semroles.kg.model.lexicons import BUILT_IN
from semroles.kg.triples.turtle import header
from semroles.kg.validation import ENGINES, formats
from support import mock_store

PREFIXES = header(BUILT_IN) + "@prefix : <urn:test:> .\n"
DATA = """
:Sub rdfs:subClassOf :Thing .
:a a :Thing ; :name "ann" ; :size 3 ; :next :b ; :other :b .
:b a :Sub ; :name "Bo", "Bea"@es ; :size 12 ; :next :c .
:c a :Thing ; :size "big" ; :next :nowhere, "text" .
"""
SELECT = 'sh:sparql [ sh:message "has {?value}" ; sh:select "%s" ]'
TRANSLATED = [
    "sh:path :name ; sh:minCount 1",
    "sh:path :name ; sh:maxCount 1",
    "sh:path :name ; sh:maxCount 0",
    "sh:path :name ; sh:datatype xsd:string",
    "sh:path :size ; sh:datatype xsd:integer",
    'sh:path :name ; sh:pattern "^b" ; sh:flags "i"',
    'sh:path :name ; sh:pattern "^(?!B)"',
    "sh:path :size ; sh:datatype xsd:decimal",
    "sh:path :name ; sh:minLength 3",
    "sh:path :name ; sh:maxLength 2",
    'sh:path :name ; sh:in ("ann" "Bea")',
    'sh:path :name ; sh:hasValue "Bo"',
    "sh:path :size ; sh:minExclusive 3 ; sh:maxInclusive 11",
    "sh:path :next ; sh:class :Thing",
    "sh:path :next ; sh:nodeKind sh:BlankNodeOrIRI",
    "sh:path (:next :next) ; sh:class :Thing",
    "sh:path [ sh:inversePath :next ] ; sh:minCount 1",
    "sh:path :next ; sh:node [ sh:property [ sh:path :name ; sh:minCount 1 ] ]",
    "sh:property [ sh:path :name ; sh:minCount 1 ; sh:severity sh:Info ]",
    "sh:property [ sh:path :name ; sh:minCount 1 ; sh:deactivated true ] ; sh:class :Sub",
    "sh:not [ sh:class :Sub ]",
    "sh:hasValue :a",
    "sh:or ([ sh:class :Sub ] [ sh:path :size ; sh:maxInclusive 5 ])",
    "sh:and ([ sh:path :name ; sh:minCount 1 ] [ sh:path :size ; sh:maxInclusive 5 ])",
    SELECT % "SELECT $this ?value WHERE { $this <urn:test:name> ?value }",
    SELECT % "SELECT $this WHERE { FILTER NOT EXISTS { $this <urn:test:name> ?name } }",
]
DELEGATED = [
    "sh:path :name ; sh:minCount 2",
    "sh:path :next ; sh:equals :other",
    "sh:path [ sh:oneOrMorePath :next ] ; sh:class :Thing",
    "sh:closed true ; sh:property [ sh:path :name ]",
    "sh:xone ([ sh:class :Sub ] [ sh:class :Thing ])",
    "sh:path :name ; " + SELECT % "SELECT $this ?value WHERE { $this $PATH ?value }",
]


@pytest.fixture
def check(tmp_path, caplog):
    caplog.set_level(logging.INFO, "semroles")
    (tmp_path / "data.ttl").write_text(PREFIXES + DATA)

    def check(shape, target="sh:targetClass :Thing ;", **options):
        (tmp_path / "ours.ttl").write_text(f"{PREFIXES}:ours {target} {shape} .", "utf-8")
        options |= {"shapes": tmp_path / "ours.ttl", "rules": "ours"}
        found = Hub().validate(tmp_path / "data.ttl", no_hub=True, **options)["findings"]
        return [(f["focus"], f["severity"], f["message"], f["shacl"]["value"]) for f in found]

    return check


@pytest.mark.parametrize("shape", TRANSLATED)
def test_a_translated_shape_gives_pyshacls_findings(check, shape, caplog):
    assert check(shape) == check(shape, engine="pyshacl") != []
    assert "goes to pySHACL" not in caplog.text


@pytest.mark.parametrize("target", ["SubjectsOf :name", "ObjectsOf :next", "Node :a, :absent"])
def test_each_kind_of_target_does_too(check, target):
    shape = "sh:class :Sub", f"sh:target{target} ;"
    assert check(*shape) == check(*shape, engine="pyshacl") != []


@pytest.mark.parametrize("shape", DELEGATED)
def test_any_other_shape_goes_to_pyshacl(check, shape, caplog):
    assert check(shape)
    assert "ours goes to pySHACL" in caplog.text


@pytest.mark.parametrize(
    ("shape", "error"),
    [
        ("sh:path :name ; sh:minCont 1", "sh:minCont, which is not a term of SHACL"),
        ("sh:js [ sh:jsFunctionName 'f' ]", "which is not run"),
        (SELECT % "SELECT $this oops", "the rule ours cannot be run"),
        (SELECT % "SELECT oops", "must select .this"),
        (SELECT % "SELECT $this { { SELECT (COUNT($this) AS ?n) {} } }", "must select .this"),
        ("sh:path :name ; sh:in :list . :list rdf:first 1 ; rdf:rest :list", "not well-formed"),
        ("sh:minCount 1", "not well-formed"),
        ("sh:path :name ; sh:in 'ann'", "not well-formed"),
        ("sh:path :name ; sh:minLength 'two'", "not well-formed"),
        ("sh:class :Sub . :typo sh:targetClas :Thing", "sh:targetClas, which is not a term"),
        ("sh:class :Sub . rule:odd-value sh:severity sh:Info", "changes the bundled rule"),
        ("sh:path ;", r"ours.ttl:\d+: not Turtle"),
        ("sh:class :Sub . :duplicate-id sh:targetNode :a", "called duplicate-id already"),
    ],
)
def test_a_shape_that_cannot_be_run_is_refused(check, shape, error):
    with pytest.raises(SemrolesError, match=error):
        check(shape)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("values", "constraint", "failing"),
    [
        ('"4"^^xsd:positiveInteger, 5', "sh:datatype xsd:positiveInteger", ["5"]),
        ('"4"^^xsd:short, 5, "x"^^xsd:integer', "sh:datatype xsd:integer", ["4", "x"]),
        ("2.50, 2.5", 'sh:pattern "0$"', ["2.5"]),
        ('"04"^^xsd:integer, 4', "sh:in (4)", ["04"]),
        ('"e", "k", "K"', 'sh:pattern "^[a-z-[aeiou]]$"', ["K", "e"]),
        ('"e", "k", "ke"', 'sh:pattern "^[a-z-[aeiou]$"', ["ke"]),
        ('"É", "é"', r'sh:pattern "^\\p{Lu}$"', ["é"]),
        ('"a.b", "a-b"', 'sh:pattern "A.B" ; sh:flags "qi"', ["a-b"]),
        (r'"a\nb", "ab"', 'sh:pattern "a . b" ; sh:flags "sx"', ["ab"]),
    ],
)
def test_values_are_judged_as_written(check, tmp_path, caplog, engine, values, constraint, failing):
    (tmp_path / "data.ttl").write_text(f"{PREFIXES} :a a :Thing ; :v {values} .", "utf-8")
    found = check(f"sh:path :v ; {constraint}", engine=engine)
    assert sorted(value.split('"')[1] for *_, value in found) == failing
    assert "Traceback" not in caplog.text


def test_a_rewritten_literal_sends_only_the_rules_that_read_it_to_pyshacl(check, tmp_path, caplog):
    (tmp_path / "data.ttl").write_text(PREFIXES + DATA + '[] a :Thing ; :v 1.0, 1.00 ; :name "x" .')
    assert check("sh:path :name ; sh:minCount 1")
    assert check(SELECT % "SELECT $this ?value { $this <urn:test:name> ?value }")
    assert "goes to pySHACL" not in caplog.text
    assert len(check("sh:path :v ; sh:maxCount 1")) == 1
    found = check(SELECT % "SELECT $this ?value { $this ?p ?value FILTER (STR(?value) = '1.00') }")
    assert [message for _, _, message, _ in found] == ["has 1.00"]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("select", "message"),
    [
        ("$this ?message { BIND ('its own' AS ?message) }", "its own"),
        ("$this ?message ?value { $this t:name ?value }", "has ann"),
        (r"$this ?value { BIND ('\\\\d' AS ?value) }", r"has \d"),
        ("$this (?oldValues AS ?value) { $this t:size ?oldValues }", "has 3"),
        ("* { { SELECT $this (COUNT(*) AS ?value) { $this t:next ?o } GROUP BY $this } }", "has 1"),
    ],
)
def test_a_query_has_imported_prefixes_and_may_word_its_message(check, engine, select, message):
    shape = f"""sh:message "the shape's" ; sh:sparql [ sh:prefixes :mine ;
        sh:select "SELECT {select}" ;
        sh:message "has {{?value}}"@en, "hat {{?value}}"@de ] .
        :mine owl:imports :theirs . :theirs owl:imports :mine ;
            sh:declare [ sh:prefix "t" ; sh:namespace "urn:test:"^^xsd:anyURI ]"""
    found = check(shape, "sh:targetNode :a ;", engine=engine)
    assert [text for _, _, text, _ in found] == [message]


def test_a_keyword_inside_a_name_or_a_text_is_none(check, caplog):
    query = "SELECT $this ?values { $this <urn:test:name> ?values FILTER ('MINUS service') }"
    assert check(SELECT % query)
    assert "goes to pySHACL" not in caplog.text


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("rest", ["FROM <%s> {}", "{ BIND (<%s> AS ?x) SERVICE?x{ ?a ?b ?c } }"])
def test_a_query_fetches_nothing(check, engine, rest):
    with mock_store.serving() as store, pytest.raises(SemrolesError, match="is not allowed"):
        check(SELECT % f"SELECT $this {rest % store.url}", engine=engine)
    assert not store.requests


def test_a_severity_of_ones_own_fails_and_is_kept_in_the_report_graph(tmp_path):
    (tmp_path / "data.ttl").write_text(PREFIXES + DATA)
    (tmp_path / "ours.ttl").write_text(
        f"{PREFIXES}:ours sh:targetNode :a ; sh:class :Sub ; sh:severity :Advice ."
    )
    report = Hub(tmp_path / "none").validate(
        tmp_path / "data.ttl", shapes=tmp_path / "ours.ttl", no_hub=True
    )
    graph = rdflib.Graph().parse(data="\n".join(formats.turtle(report)))
    assert report["failed"]
    assert list(map(str, graph.objects(None, rdflib.SH.resultSeverity))) == ["urn:test:Advice"]


def test_long_lists_are_taken(check, caplog):
    words = " ".join(f'"word{n}"' for n in range(12_000))
    found = check(f'sh:path :name ; sh:in ({words} "Bo" "anna" "Bea"@es)')
    assert [message.partition("; ")[2] for _, _, message, _ in found] == ["did you mean anna?"]
    nodes = ", ".join(f":n{n}" for n in range(3000))
    assert len(check("sh:path :name ; sh:minLength 9", f"sh:targetNode :a, {nodes} ;")) == 1
    assert "goes to pySHACL" not in caplog.text


def test_a_class_with_thousands_below_it_is_taken(check, tmp_path):
    below = "".join(f":Sub{n} rdfs:subClassOf :Sub ." for n in range(6000))
    (tmp_path / "data.ttl").write_text(f"{PREFIXES}{DATA}{below} :c a :Sub5999 .")
    assert [focus for focus, *_ in check("sh:class :Sub")] == ["urn:test:a"]


def test_shapes_without_a_target_are_refused(check):
    with pytest.raises(SemrolesError, match="no shape with a target"):
        check("sh:class :Sub", target="")


def test_own_shapes_run_on_a_hub_beside_the_bundled_ones(faulty, tmp_path):
    (path := tmp_path / "ours.ttl").write_text(
        f"{PREFIXES}:events sh:targetClass sr:AnCoraNounSense ; sh:severity sh:Info ;"
        'sh:path sr:denotation ; sh:in ("event") ; sh:message "{$this} denotes a {?value}" .'
    )
    found = faulty.validate(shapes=[path])["findings"]
    assert found[: faulty.findings()["total"]] == faulty.validate()["findings"]
    assert "ancora:noun.pago.1 denotes a result; use event" in [f["message"] for f in found]
