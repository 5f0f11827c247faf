"""A team's own shapes: translated where possible, else given to pySHACL, and never ignored."""

import logging

import pytest

from semroles import Hub
from semroles.kg.errors import SemrolesError
from semroles.kg.model.lexicons import BUILT_IN
from semroles.kg.triples.turtle import header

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
    'sh:path :name ; sh:pattern "^(?!B)"',
    "sh:closed true ; sh:property [ sh:path :name ]",
    "sh:xone ([ sh:class :Sub ] [ sh:class :Thing ])",
    "sh:path :name ; " + SELECT % "SELECT $this ?value WHERE { $this $PATH ?value }",
]


@pytest.fixture
def check(tmp_path, caplog):
    caplog.set_level(logging.INFO, "semroles")
    (tmp_path / "data.ttl").write_text(PREFIXES + DATA)

    def check(shape, target="sh:targetClass :Thing ;", **options):
        (tmp_path / "ours.ttl").write_text(f"{PREFIXES}:ours {target} {shape} .")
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
        (SELECT % "SELECT oops", "the rule ours cannot be run"),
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
