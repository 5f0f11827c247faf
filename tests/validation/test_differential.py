"""On random shapes and data, both engines report what pySHACL alone does on the same files."""

import logging
import os
from decimal import InvalidOperation

import pyshacl
import pytest
import rdflib
from rdflib.namespace import SH

from semroles import Hub
from semroles.kg.validation.literals import ill_formed_allowed
from support.random_shacl import RULES, Case

FIELDS = "focusNode", "value", "resultPath", "resultSeverity", "sourceConstraintComponent"


def as_written(path):
    """A file's graph. By default, rdflib would make "7" of "07"^^xsd:integer."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rdflib, "NORMALIZE_LITERALS", False)
        return rdflib.Graph().parse(path)


def spelt(term):
    """A term as findings give it, but any blank node alike."""
    if isinstance(term, rdflib.Literal):
        text = term.replace("\\", "\\\\").replace("\n", "\\n")
        if term.language:
            return f'"{text}"@{term.language.lower()}'
        return f'"{text}"^^<{term.datatype}>' if term.datatype else f'"{text}"'
    return "" if term is None or isinstance(term, rdflib.BNode) else term.n3()


def by_pyshacl(data, shapes):
    with ill_formed_allowed():
        _, report, _ = pyshacl.validate(as_written(data), shacl_graph=as_written(shapes))
    results = report.objects(None, SH.result)
    return {tuple(spelt(report.value(result, SH[field])) for field in FIELDS) for result in results}


def by_semroles(data, shapes, engine):
    options = {"shapes": shapes, "rules": "rule-*", "engine": engine}
    findings = Hub(data.parent / "none").validate(data, no_hub=True, **options)["findings"]
    terms = ([finding["shacl"][field] for field in FIELDS] for finding in findings)
    return {tuple("" if term.startswith("_:") else term for term in each) for each in terms}


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEMROLES_SEEDS", "4"))))
def test_both_engines_agree_with_plain_pyshacl(seed, tmp_path, caplog):
    caplog.set_level(logging.INFO, "semroles")
    case, data, shapes = Case(seed), tmp_path / "data.ttl", tmp_path / "shapes.ttl"
    data.write_text(case.data, "utf-8")
    shapes.write_text(case.shapes, "utf-8")
    try:
        expected = by_pyshacl(data, shapes)
    except InvalidOperation:
        pytest.skip("pySHACL fails when it compares NaN with a decimal")
    assert expected
    assert by_semroles(data, shapes, "fast") == expected
    assert caplog.text.count("goes to pySHACL") < RULES
    assert by_semroles(data, shapes, "pyshacl") == expected
