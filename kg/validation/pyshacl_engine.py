"""pySHACL: the reference engine, and the one for shapes that have no translation."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

import pyoxigraph as ox
import pyshacl
import rdflib
from pyshacl.entrypoints import meta_validate
from pyshacl.errors import ReportableRuntimeError
from rdflib.namespace import SH
from rdflib.plugins.sparql import prepareQuery

from ..errors import SemrolesError
from ..model import ids
from .shapes import Result, Rule, Shapes, Term, fill, severity

MAX_TRIPLES = 5_000_000
"""rdflib takes more than a kilobyte for each."""
_REFUSED = {"sh:js", "sh:jsFunctionName", "sh:rule", "sh:entailment"}
_prepared = cache(prepareQuery)


class Data(rdflib.Graph):
    """An rdflib graph that remembers the queries it has parsed."""

    def query(self, query_object: Any, *arguments: Any, **options: Any) -> Any:
        """Run a query, which pySHACL asks again for each focus node."""
        return super().query(_prepared(query_object), *arguments, **options)


def run(store: ox.Store, shapes: Shapes, rules: Sequence[Rule]) -> list[Result]:
    """Validate a copy in rdflib, so that the two engines share nothing but the triples."""
    if len(store) > MAX_TRIPLES:
        raise SemrolesError(
            f"pySHACL cannot take more than {MAX_TRIPLES:,} triples here, as "
            f"{rules[0].info['id']} would need; give some files as paths instead"
        )
    data, graph = _copy(store), _without_targets(shapes)
    results: list[Result] = []
    for rule in rules:  # one at a time: a result does not say from which target it comes
        triples = [_triple(rule.shape, name, target) for name, target in shapes.targets(rule.shape)]
        graph += triples
        results += _results(rule, shapes, _report(rule, data, graph))
        graph -= triples
    return results


def refuse_malformed(shapes: Sequence[ox.Quad]) -> None:
    """Raise for what is not proper SHACL. An engine would pass over a mistyped sh:minCont."""
    for name in sorted({ids.compact(quad.predicate.value) for quad in shapes}):
        if name in _REFUSED:
            raise SemrolesError(f"the shapes use {name}, which is not run")
        if name.startswith("sh:") and ids.expand(name) not in SH:
            raise SemrolesError(f"the shapes use {name}, which is not a term of SHACL")
    conforms, _, text = meta_validate(_copy(shapes), inference="none")
    if not conforms:
        raise SemrolesError(f"the shapes are not well-formed SHACL:\n{text.strip()}")


def _without_targets(shapes: Shapes) -> rdflib.Graph:
    graph = rdflib.Graph()
    for subject, properties in shapes.nodes.items():
        targets = shapes.targets(subject)
        for name, values in properties.items():
            for value in values:
                if (name, value) not in targets:
                    graph.add(_triple(subject, name, value))
    return graph


def _copy(quads: Iterable[ox.Quad]) -> Data:
    graph, convert = Data(), cache(_to_rdflib)
    graph.addN((convert(s), convert(p), convert(o), graph) for s, p, o, _ in quads)
    return graph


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
    def term(result: Any, property: rdflib.URIRef) -> Term:
        return _from_rdflib(report.value(result, property))

    for result in report.objects(None, SH.result):
        focus, value = term(result, SH.focusNode), term(result, SH.value)
        shape = term(result, SH.sourceShape)
        component = term(result, SH.sourceConstraintComponent).value
        if term(result, SH.sourceConstraint) or not component.startswith(str(SH)):
            # The message may name any variable of a query, and only pySHACL has their values.
            message = min(map(str, report.objects(result, SH.resultMessage)), default="")
        else:
            message = fill(shapes.text(shape, "sh:message"), {"this": focus, "value": value})
        yield Result(
            rule=rule.info["id"],
            severity=severity(term(result, SH.resultSeverity)),
            focus=focus,
            value=value,
            shape=shape,
            component=component,
            message=message,
        )


def _triple(subject: Term, property: str, value: Term) -> tuple[Any, Any, Any]:
    return _to_rdflib(subject), rdflib.URIRef(ids.iri(property)), _to_rdflib(value)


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
