"""A shape as SPARQL: each constraint is one query that finds all its results at once.

The queries are for Oxigraph, whose LATERAL evaluates a pattern for each solution before it.
"""

import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import pyoxigraph as ox

from ..model import ids
from .shapes import TARGETS, Rule, Shapes, Term, node

_NO_CONSTRAINT = {
    *TARGETS,
    *("sh:path", "sh:severity", "sh:message", "sh:flags", "sh:deactivated", "sh:declare"),
    *("sh:name", "sh:description", "sh:order", "sh:group", "sh:defaultValue"),
}
_BOUNDS = {
    "sh:minInclusive": ">=",
    "sh:minExclusive": ">",
    "sh:maxInclusive": "<=",
    "sh:maxExclusive": "<",
}
_KINDS = {"IRI": "isIRI", "BlankNode": "isBlank", "Literal": "isLiteral"}
# What pre-binding gives a meaning of its own, or SHACL forbids.
_SPECIAL = re.compile(r"[$?](PATH|shapesGraph|currentShape|failure)\b|(?i:service|minus|values)")
_XSD_STRING = node("xsd:string")


class UnsupportedError(Exception):
    """The shape uses something that has no translation. The text names it."""


class Check(NamedTuple):
    query: str
    """Its solutions bind ?this, and may bind ?value and whatever the message names."""
    shape: Term
    component: str
    message: str


class Translator:
    def __init__(self, shapes: Shapes, subclasses: Callable[[Term], list[Term]]) -> None:
        self._shapes, self._subclasses = shapes, subclasses
        self._numbers = count()
        self._open: list[Term] = []
        self._parameters = {
            ids.compact(path.value)
            for component in shapes.nodes
            for parameter in shapes.all(component, "sh:parameter")
            for path in shapes.all(parameter, "sh:path")
        }

    def checks(self, rule: Rule) -> list[Check]:
        self._open = []
        found = list(self._checks(rule, rule.shape))
        shapes, on_path = self._shapes, self._shapes.one(rule.shape, "sh:path")
        for shape in () if self._deactivated(rule.shape) else shapes.all(rule.shape, "sh:property"):
            if on_path or shapes.all(shape, "sh:property"):
                raise UnsupportedError("a property shape inside a property shape")
            found += self._checks(rule, shape)
        return found

    def _targets(self, shape: Term) -> Iterator[str]:
        for kind, target in self._shapes.targets(shape):
            if kind == "sh:targetClass":
                yield from (f"{{ ?this a {c} }}" for c in self._subclasses(target))
            elif kind == "sh:targetSubjectsOf":
                yield f"{{ ?this {target} [] }}"
            elif kind == "sh:targetObjectsOf":
                yield f"{{ [] {target} ?this }}"
            elif kind == "sh:targetNode" and not isinstance(target, ox.BlankNode):
                yield f"{{ VALUES ?this {{ {target} }} }}"
            else:
                raise UnsupportedError("an implicit or custom target")

    def _checks(self, rule: Rule, shape: Term) -> Iterator[Check]:
        targets = " UNION ".join(self._targets(rule.shape))
        path, message = self._shapes.one(shape, "sh:path"), self._shapes.text(shape, "sh:message")
        # DISTINCT remembers every focus node, and the members of a class come once anyway.
        of_classes = all(kind == "sh:targetClass" for kind, _ in self._shapes.targets(rule.shape))
        each = f"{{ SELECT {'' if of_classes else 'DISTINCT'} ?this {{ {targets} }} }}"
        for name, value in self._constraints(shape):
            if name == "sh:property":
                continue
            if name == "sh:sparql":
                if not self._deactivated(value):
                    prefixes, select = self._select(value)
                    # Ours bind $this themselves, so the store may start from any pattern.
                    body = f"{{ {select}\n}} LATERAL {{ FILTER EXISTS {{ {targets} }} }}"
                    body = body if rule.bundled else f"{each} LATERAL {{ {select}\n}}"
                    own = self._shapes.text(value, "sh:message") or message
                    yield Check(f"{prefixes} SELECT * {{ {body} }}", shape, "SPARQL", own)
                continue
            if test := self._of_all_values(name, value, path, "?this"):
                body = f"{each} FILTER (!{test})"
            elif path:
                test = self._of_value(shape, name, value, "?value")
                values = f"{{ {self._path('?this', path, '?value')} FILTER (!{test}) }}"
                body = f"{values} LATERAL {{ FILTER EXISTS {{ {targets} }} }}"
            else:
                test = self._of_value(shape, name, value, "?this")
                body = f"{each} FILTER (!{test}) BIND (?this AS ?value)"
            component = name[3].upper() + name[4:]
            yield Check(f"SELECT DISTINCT ?this ?value {{ {body} }}", shape, component, message)

    def _constraints(self, shape: Term) -> Iterator[tuple[str, Term]]:
        if not self._deactivated(shape):
            for name, values in self._shapes.nodes.get(shape, {}).items():
                if name in self._parameters or (name[:3] == "sh:" and name not in _NO_CONSTRAINT):
                    yield from ((name, value) for value in values)

    def _deactivated(self, shape: Term) -> bool:
        return self._shapes.text(shape, "sh:deactivated") == "true"

    def _select(self, constraint: Term) -> tuple[str, str]:
        shapes = self._shapes
        select = shapes.text(constraint, "sh:select")
        if special := _SPECIAL.search(select):
            raise UnsupportedError(f"{special[0]} in a query")
        prefixes = {
            f"PREFIX {shapes.text(d, 'sh:prefix')}: <{shapes.text(d, 'sh:namespace')}>"
            for holder in shapes.all(constraint, "sh:prefixes")
            for d in shapes.all(holder, "sh:declare")
        }
        start = re.match(r"(?i)(\s*PREFIX\s+\S*\s*<[^>]*>)*", select)
        assert start
        return " ".join([*sorted(prefixes), start[0]]), select[start.end() :]

    def _conforms(self, shape: Term, focus: str) -> str:
        """An expression that is true if the node conforms to the shape, and else false."""
        if shape in self._open:
            raise UnsupportedError("a recursive shape")
        self._open.append(shape)
        path, tests = self._shapes.one(shape, "sh:path"), []
        for name, value in self._constraints(shape):
            if test := self._of_all_values(name, value, path, focus):
                tests.append(test)
            elif path:
                each = self._variable()
                test = self._of_value(shape, name, value, each)
                tests.append(f"NOT EXISTS {{ {self._path(focus, path, each)} FILTER (!{test}) }}")
            else:
                tests.append(self._of_value(shape, name, value, focus))
        self._open.pop()
        return f"({' && '.join(tests) or 'true'})"

    def _of_all_values(self, name: str, value: Term, path: Term, focus: str) -> str:
        """The test for a constraint on the values as a whole; "" for any other constraint."""
        one, other = self._variable(), self._variable()
        if name == "sh:hasValue":
            if not path:
                return f"sameTerm({focus}, {_constant(value)})"
            return f"(EXISTS {{ {self._path(focus, path, _constant(value))} }})"
        match name, path and value.value:
            case "sh:minCount", "1":
                return f"(EXISTS {{ {self._path(focus, path, one)} }})"
            case "sh:maxCount", "0":
                return f"(NOT EXISTS {{ {self._path(focus, path, one)} }})"
            case "sh:maxCount", "1":
                two = (
                    f"{self._path(focus, path, one)} LATERAL {{ {self._path(focus, path, other)} }}"
                )
                return f"(NOT EXISTS {{ {two} FILTER (!sameTerm({one}, {other})) }})"
        return ""

    def _of_value(self, shape: Term, name: str, value: Term, v: str) -> str:
        members = list(self._shapes.items(value))
        match name:
            case "sh:class":
                test = " || ".join(f"EXISTS {{ {v} a {c} }}" for c in self._subclasses(value))
            case "sh:in":
                test = " || ".join(f"sameTerm({v}, {_constant(m)})" for m in members) or "false"
            case "sh:pattern":
                flags = ox.Literal(self._shapes.text(shape, "sh:flags"))
                test = f"REGEX(STR({v}), {_regex(value, flags)})"
            case "sh:datatype" if value in (_XSD_STRING, node("rdf:langString")):
                test = f"DATATYPE({v}) = {value}"
            case "sh:datatype" if value == node("xsd:integer"):
                test = f"DATATYPE({v}) = {value} && isNumeric({v})"
            case "sh:nodeKind" if set(kinds := value.value.split("#")[-1].split("Or")) <= {*_KINDS}:
                test = " || ".join(f"{_KINDS[kind]}({v})" for kind in kinds)
            case "sh:minLength" | "sh:maxLength":
                test = f"STRLEN(STR({v})) {'>=' if name == 'sh:minLength' else '<='} {value}"
            case _ if name in _BOUNDS:
                test = f"{v} {_BOUNDS[name]} {_constant(value)}"
            case "sh:node" | "sh:property":
                return self._conforms(value, v)
            case "sh:not":
                return f"(!{self._conforms(value, v)})"
            case "sh:and" | "sh:or" if members:
                operator = " && " if name == "sh:and" else " || "
                return f"({operator.join(self._conforms(member, v) for member in members)})"
            case _:
                raise UnsupportedError(name)
        return f"COALESCE({test}, false)"  # in SHACL, what cannot be compared does not conform

    def _path(self, start: str, path: Term, end: str) -> str:
        if isinstance(path, ox.NamedNode):
            return f"{start} {path} {end}"
        if isinstance(inverse := self._shapes.one(path, "sh:inversePath"), ox.NamedNode):
            return f"{end} {inverse} {start}"
        steps = list(self._shapes.items(path))
        if len(steps) < 2 or path in steps:
            raise UnsupportedError("a path that is not a sequence of properties")
        stops = [start, *(self._variable() for _ in steps[1:]), end]
        first, *rest = (self._path(*each) for each in zip(stops, steps, stops[1:], strict=False))
        return first + "".join(f" LATERAL {{ {step} }}" for step in rest)

    def _variable(self) -> str:
        return f"?v{next(self._numbers)}"


def _constant(term: Term) -> str:
    if isinstance(term, ox.BlankNode):
        raise UnsupportedError("a blank node as a value")
    return str(term)


def _regex(pattern: Term, flags: Term) -> str:
    """The arguments of REGEX. A pattern that Oxigraph cannot compile would fail every value."""
    arguments = f"{_constant(pattern)}, {flags}"
    if not ox.Store().query(f'ASK {{ BIND (REGEX("", {arguments}) AS ?x) FILTER BOUND(?x) }}'):
        raise UnsupportedError(f"the pattern {pattern.value}")
    return arguments
