"""pySHACL: the reference engine, and the one for shapes that have no translation."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import pyoxigraph as ox
import pyshacl
import rdflib
from pyshacl.entrypoints import meta_validate
from pyshacl.errors import ReportableRuntimeError
from rdflib.namespace import SH
from rdflib.plugins.sparql import prepareQuery
from rdflib.plugins.sparql.algebra import traverse
from rdflib.plugins.sparql.parser import parseQuery

from ..errors import SemrolesError
from ..model import ids
from .literals import Rewritten, from_rdflib, ill_formed_allowed, to_rdflib
from .own_queries import loses_this
from .shapes import Result, Rule, Shapes, Term, fill, node, severity, sparql_message
from .value_tests import for_python

MAX_TRIPLES = 5_000_000
"""rdflib takes more than a kilobyte for each."""
_REFUSED = {"sh:js", "sh:jsFunctionName", "sh:rule", "sh:entailment"}
_DEPTH = 100
"""pySHACL's own limit is too low for it to check a path inside an sh:or."""
_FETCHING = {"ServiceGraphPattern": "SERVICE", "DatasetClause": "FROM"}
_MARK = "\n# constraint "
"""Ends each constraint's query, with its node. pySHACL does not say for which one it asks."""
_SPARQL, _SELECT = node("sh:sparql"), node("sh:select")
_IN, _FIRST, _REST, _NIL = map(node, ("sh:in", "rdf:first", "rdf:rest", "rdf:nil"))


class Data(rdflib.Graph):
    """An rdflib graph that remembers the solutions of the SPARQL constraints, for their messages.

    pySHACL's own messages ignore ?message, and fail on a value with a backslash.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.solutions: dict[tuple[str, Term], list[dict[str, Term]]] = defaultdict(list)
        """By constraint and focus node."""

    def query(
        self,
        query_object: Any,
        processor: Any = "sparql",
        result: Any = "sparql",
        initNs: Any = None,
        initBindings: Any = None,
        *others: Any,
        **options: Any,
    ) -> Any:
        """Run a query, which pySHACL asks again for each focus node."""
        answer = super().query(
            _prepared(query_object), processor, result, initNs, initBindings, *others, **options
        )
        _, mark, constraint = query_object.rpartition(_MARK)
        if mark:
            for row in answer.bindings:
                solution = {str(name): from_rdflib(term) for name, term in row.items()}
                solution.setdefault("this", from_rdflib(initBindings.get("this")))
                self.solutions[constraint, solution["this"]].append(solution)
        return answer


def run(
    store: ox.Store, shapes: Shapes, rules: Sequence[Rule], rewritten: Rewritten
) -> list[Result]:
    """Validate a copy in rdflib, so that the two engines share nothing but the triples."""
    if len(store) > MAX_TRIPLES:
        raise SemrolesError(
            f"pySHACL cannot take more than {MAX_TRIPLES:,} triples here, as "
            f"{rules[0].info['id']} would need; give some files as paths instead"
        )
    data, graph = _copy(rewritten.restored(store)), _without_targets(shapes)
    results: list[Result] = []
    for rule in rules:  # one at a time: a result does not say from which target it comes
        triples = [_triple(rule.shape, name, target) for name, target in shapes.targets(rule.shape)]
        graph += triples
        results += _results(rule, shapes, data, _report(rule, data, graph))
        graph -= triples
    return results


def refuse_malformed(shapes: Sequence[ox.Quad]) -> None:
    """Raise for what is not proper SHACL. An engine would pass over a mistyped sh:minCont."""
    for name in sorted({ids.compact(quad.predicate.value) for quad in shapes}):
        if name in _REFUSED:
            raise SemrolesError(f"the shapes use {name}, which is not run")
        if name.startswith("sh:") and ids.expand(name) not in SH:
            raise SemrolesError(f"the shapes use {name}, which is not a term of SHACL")
    constraints = {quad.object for quad in shapes if quad.predicate == _SPARQL}
    for subject, property, value, _ in shapes:
        if property == _SELECT and subject in constraints and loses_this(value.value):
            raise SemrolesError(f"each SELECT of a constraint must select $this:\n{value.value}")
    try:
        with ill_formed_allowed():
            graph = _copy(_without_members(shapes))
            conforms, _, text = meta_validate(graph, inference="none", max_validation_depth=_DEPTH)
    except (ReportableRuntimeError, RecursionError) as error:
        cause = str(error).partition("\n")[0]
        raise SemrolesError(f"pySHACL cannot check the shapes: {cause}") from None
    if not conforms:
        raise SemrolesError(f"the shapes are not well-formed SHACL:\n{text.strip()}")


def _without_members(shapes: Sequence[ox.Quad]) -> Iterator[ox.Quad]:
    """The shapes, with each well-formed list of `sh:in` empty. pySHACL takes minutes over one."""
    values = defaultdict(list)
    for quad in shapes:
        values[quad.subject, quad.predicate].append(quad.object)

    def is_list(head: Term) -> bool:
        for _ in shapes:  # a longer one runs in a circle
            if len(values[head, _FIRST]) != 1 or len(values[head, _REST]) != 1:
                break
            (head,) = values[head, _REST]
        return bool(head == _NIL)

    for quad in shapes:
        is_only_list = quad.predicate == _IN and len(values[quad.subject, _IN]) == 1
        yield ox.Quad(quad.subject, _IN, _NIL) if is_only_list and is_list(quad.object) else quad


@cache
def _prepared(query: str) -> Any:
    """Parse a query. Raises for one that would make rdflib fetch something."""

    def refuse_fetching(part: Any) -> None:
        keyword = _FETCHING.get(getattr(part, "name", ""))
        if keyword:
            raise SemrolesError(f"{keyword} is not allowed in a query")

    if re.search(r"(?i)service|from|\\u", query):
        traverse(parseQuery(query), refuse_fetching)
    return prepareQuery(query)


def _without_targets(shapes: Shapes) -> rdflib.Graph:
    graph = rdflib.Graph()
    constraints = {each for shape in shapes.nodes for each in shapes.all(shape, "sh:sparql")}
    for subject, properties in shapes.nodes.items():
        targets = set(shapes.targets(subject))
        for name, values in properties.items():
            for value in values:
                if (name, value) not in targets:
                    graph += _as_pyshacl_needs(shapes, constraints, subject, name, value)
    return graph


def _as_pyshacl_needs(
    shapes: Shapes, constraints: Collection[Term], subject: Term, name: str, value: Term
) -> list[Any]:
    """The triples by which pySHACL takes one triple of the shapes as SHACL means it."""
    if name == "sh:message" and (subject in constraints or shapes.all(subject, "sh:sparql")):
        return []
    if name == "sh:select" and subject in constraints:
        value = ox.Literal(f"{value.value}{_MARK}{subject}")
    elif name == "sh:pattern":
        with suppress(re.error):  # pySHACL reports it, if it has to run this shape
            value = ox.Literal(for_python(value.value, shapes.text(subject, "sh:flags")))
    triples = [_triple(subject, name, value)]
    if name == "sh:prefixes":  # it does not follow owl:imports
        triples += [_triple(value, "sh:declare", each) for each in shapes.declarations(value)]
    return triples


def _copy(quads: Iterable[ox.Quad]) -> Data:
    graph, convert = Data(), cache(to_rdflib)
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


def _results(rule: Rule, shapes: Shapes, data: Data, report: rdflib.Graph) -> Iterator[Result]:
    def term(result: Any, property: rdflib.URIRef) -> Term:
        return from_rdflib(report.value(result, property))

    for result in report.objects(None, SH.result):
        focus, value = term(result, SH.focusNode), term(result, SH.value)
        shape, constraint = term(result, SH.sourceShape), term(result, SH.sourceConstraint)
        component = term(result, SH.sourceConstraintComponent).value
        template = shapes.text(shape, "sh:message")
        if component == str(SH.SPARQLConstraintComponent):
            template = shapes.text(constraint, "sh:message") or template
            messages = {
                sparql_message(template, solution | {"value": value})
                for solution in data.solutions[str(constraint), focus]
                if solution.get("value", value) == value
            }
        elif component.startswith(str(SH)):
            messages = {fill(template, {"this": focus, "value": value})}
        else:  # a team's own component, whose message may name its parameters
            messages = {min(map(str, report.objects(result, SH.resultMessage)), default="")}
        path = term(result, SH.resultPath)
        for message in messages or [template]:
            yield Result(
                rule=rule.info["id"],
                severity=severity(term(result, SH.resultSeverity)),
                focus=focus,
                value=value,
                shape=shape,
                component=component,
                message=message,
                path=path if isinstance(path, ox.NamedNode) else None,
            )


def _triple(subject: Term, property: str, value: Term) -> tuple[Any, Any, Any]:
    return to_rdflib(subject), rdflib.URIRef(ids.iri(property)), to_rdflib(value)
