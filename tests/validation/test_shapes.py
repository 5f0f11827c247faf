"""The bundled shapes are standard SHACL, and agree with the ontology and the catalogue."""

import re
from itertools import groupby

import pyoxigraph as ox
import pytest
import rdflib
from rdflib.namespace import SH, SKOS

from semroles.kg import validation
from semroles.kg.model import ids
from semroles.kg.validation.pyshacl_engine import refuse_malformed
from support import ROOT

SR, RULE = (rdflib.Namespace(ids.PREFIXES[prefix]) for prefix in ("sr", "rule"))


def test_the_shapes_are_well_formed():
    for path in (ROOT / "shapes").glob("*.ttl"):
        refuse_malformed(list(ox.parse(path=path)))
        assert path.stem in {rule["scheme"] for rule in validation.catalogue()}


@pytest.mark.parametrize(
    ("shape", "property", "count"),
    [
        ("implicit-pairs", SR.implicitPosition, 23),
        ("further-explicit-pairs", SR.explicitPosition, 4),
    ],
)
def test_ancoras_pairs_are_the_ontologys(shape, property, count):
    ontology = rdflib.Graph().parse(ROOT / "ontology/ancora.ttl")
    shapes = rdflib.Graph().parse(ROOT / "shapes/ancora.ttl")
    stated = [
        f"{position}-{ontology.value(role, SKOS.notation)}"
        for role, position in ontology.subject_objects(property)
    ]
    assert list(map(str, shapes.items(shapes.value(RULE[shape], SH["in"])))) == sorted(stated)
    assert len(stated) == count


def test_ancoras_roles_are_the_ontologys():
    ontology = rdflib.Graph().parse(ROOT / "ontology/ancora.ttl")
    shapes = rdflib.Graph().parse(ROOT / "shapes/ancora.ttl")
    roles = sorted(map(str, ontology.objects(None, SKOS.notation)))
    (select,) = shapes.objects(RULE["ancora-unknown-role"], SH.sparql / SH.select)
    (pattern,) = shapes.objects(RULE["unknown-role"], SH["not"] / SH.pattern)
    assert re.findall('"([a-z]+)"', select) == re.findall("[a-z]+", pattern) == roles
    assert len(roles) == 20


def test_the_catalogue_has_every_rule(assert_recorded):
    for scheme, rules in groupby(validation.catalogue(), lambda rule: rule["scheme"]):
        rows = [
            (f"`{rule['id']}`", rule["severity"], "yes" * rule["needs_hub"], rule["description"])
            for rule in rules
        ]
        assert_recorded("rules.md", scheme, ("Rule", "Severity", "Needs a hub", "Finds"), rows)
