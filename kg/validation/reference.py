"""pySHACL: the reference engine, and the one for shapes that have no translation."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import pyoxigraph as ox
import pyshacl
import rdflib
from pyshacl.errors import ReportableRuntimeError
from rdflib.namespace import SH
from rdflib.plugins.sparql import prepareQuery

from .. import ids
from ..errors import SemrolesError
from .engine import fill
from .shapes import Result, Rule, Shapes, Term, node, severity

MAX_TRIPLES = 5_000_000
"""rdflib takes more than a kilobyte for each."""
_REFUSED = {"sh:js", "sh:jsFunctionName", "sh:rule", "sh:entailment"}
_prepared = cache(prepareQuery)


class _Data(rdflib.Graph):
    def query(self, query_object: Any, *arguments: Any, **options: Any) -> Any:
        """pySHACL asks the same query for each focus node. Parsing it once is ten times as fast."""
        return super().query(_prepared(query_object), *arguments, **options)


def run(store: ox.Store, shapes: Shapes, rules: Sequence[Rule]) -> list[Result]:
    """Validate a copy in rdflib, so that nothing but the triples is shared with the other engine."""
    _refuse_unknown(shapes)
    if len(store) > MAX_TRIPLES:
        raise SemrolesError(
            f"pySHACL cannot take more than {MAX_TRIPLES:,} triples here, as "
            f"{rules[0].info['id']} would need; give some files as paths instead"
        )
    data = _Data()
    convert = cache(_to_rdflib)
    data.addN((convert(s), convert(p), convert(o), data) for s, p, o, _ in store)
    graph = rdflib.Graph()
    for subject, properties in shapes.nodes.items():
        targets = shapes.targets(subject)
        for name, values in properties.items():
            for value in (value for value in values if (name, value) not in targets):
                graph.add((convert(subject), convert(node(name)), convert(value)))

    found: list[Result] = []
    for rule in rules:  # one at a time: a result does not say from which target it comes
        triples = [
            (convert(rule.shape), convert(node(name)), convert(target))
            for name, target in shapes.targets(rule.shape)
        ]
        graph += triples
        found += _results(rule, shapes, _report(rule, data, graph))
        graph -= triples
    return found


def _refuse_unknown(shapes: Shapes) -> None:
    """pySHACL passes over what it does not know, such as a mistyped sh:minCont."""
    for name in {name for properties in shapes.nodes.values() for name in properties}:
        if name in _REFUSED:
            raise SemrolesError(f"the shapes use {name}, which is not run")
        if name.startswith("sh:") and ids.expand(name) not in SH:
            raise SemrolesError(f"the shapes use {name}, which is not a term of SHACL")


def _report(rule: Rule, data: rdflib.Graph, shapes: rdflib.Graph) -> rdflib.Graph:
    try:
        _, report, _ = pyshacl.validate(
            data, shacl_graph=shapes, inference="none", advanced=not rule.bundled, inplace=True
        )
    except Exception as error:  # rdflib raises bare exceptions for a malformed query
        report = error
    if not isinstance(report, rdflib.Graph):
        cause = report.message if isinstance(report, ReportableRuntimeError) else report
        raise SemrolesError(f"the rule {rule.info['id']} cannot be run: {cause}")
    return report


def _results(rule: Rule, shapes: Shapes, report: rdflib.Graph) -> Iterator[Result]:
    for result in report.objects(None, SH.result):
        focus, value, shape, grade, component, constraint = (
            _from_rdflib(report.value(result, property))
            for property in (
                *(SH.focusNode, SH.value, SH.sourceShape, SH.resultSeverity),
                *(SH.sourceConstraintComponent, SH.sourceConstraint),
            )
        )
        message = fill(shapes.text(shape, "sh:message"), {"this": focus, "value": value})
        if constraint or ids.prefix(ids.compact(component.value)) != "sh":
            message = min(map(str, report.objects(result, SH.resultMessage)), default="")
        yield Result(
            rule.info["id"], severity(grade), focus, value, shape, component.value, message
        )


def _to_rdflib(term: Term) -> Any:
    if isinstance(term, ox.NamedNode):
        return rdflib.URIRef(term.value)
    if isinstance(term, ox.BlankNode):
        return rdflib.BNode(term.value)
    plain = term.language or term.datatype.value == str(rdflib.XSD.string)
    datatype = None if plain else term.datatype.value
    return rdflib.Literal(term.value, term.language, datatype, normalize=False)


def _from_rdflib(term: Any) -> Term:
    if isinstance(term, rdflib.Literal):
        datatype = ox.NamedNode(term.datatype) if term.datatype else None
        return ox.Literal(str(term), language=term.language, datatype=datatype)
    if isinstance(term, rdflib.BNode):
        return ox.BlankNode(str(term))
    return None if term is None else ox.NamedNode(str(term))
