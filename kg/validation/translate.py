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
    "sh:path",
    "sh:severity",
    "sh:message",
    "sh:flags",
    "sh:deactivated",
    "sh:declare",
    "sh:name",
    "sh:description",
    "sh:order",
    "sh:group",
    "sh:defaultValue",
}
_BOUNDS = {
    "sh:minInclusive": ">=",
    "sh:minExclusive": ">",
    "sh:maxInclusive": "<=",
    "sh:maxExclusive": "<",
}
_LENGTHS = {"sh:minLength": ">=", "sh:maxLength": "<="}
_OPERATORS = {"sh:and": " && ", "sh:or": " || "}
_KINDS = {"IRI": "isIRI", "BlankNode": "isBlank", "Literal": "isLiteral"}
# What pre-binding gives a meaning of its own, or SHACL forbids.
_SPECIAL = re.compile(r"[$?](PATH|shapesGraph|currentShape|failure)\b|(?i:service|minus|values)")
_XSD_STRING = node("xsd:string")


class UnsupportedError(Exception):
    """The shape uses something that has no translation. The text names it."""


class Check(NamedTuple):
    """One constraint of a rule, as a query."""

    rule: str
    query: str
    """Its solutions bind ?this, and may bind ?value and whatever the message names."""
    shape: Term
    component: str
    message: str


class _Focus(NamedTuple):
    """Two ways to hold ?this to a rule's focus nodes."""

    bind: str
    """A pattern that comes first, and binds it to each."""
    test: str
    """A pattern that comes last, and drops any other node."""


class Translator:
    """Translates the rules of one shapes graph. `subclasses` gives a class with all below it."""

    def __init__(self, shapes: Shapes, subclasses: Callable[[Term], list[Term]]) -> None:
        self._shapes, self._subclasses = shapes, subclasses
        self._numbers = count()
        self._open: list[Term] = []
        """The shapes that are being translated, one inside the other."""
        self._parameters: set[str] = set()
        """The properties that a team's own constraint components take."""
        for component in shapes.nodes:
            for parameter in shapes.all(component, "sh:parameter"):
                paths = shapes.all(parameter, "sh:path")
                self._parameters.update(ids.compact(path.value) for path in paths)

    def checks(self, rule: Rule) -> list[Check]:
        """The checks of a rule and its property shapes. Raises `UnsupportedError`."""
        self._open = []
        checks = list(self._checks(rule, rule.shape))
        if self._deactivated(rule.shape):
            return checks
        is_property_shape = self._shapes.one(rule.shape, "sh:path")
        for shape in self._shapes.all(rule.shape, "sh:property"):
            if is_property_shape or self._shapes.all(shape, "sh:property"):
                raise UnsupportedError("a property shape inside a property shape")
            checks += self._checks(rule, shape)
        return checks

    def _targets(self, shape: Term) -> Iterator[str]:
        """Yield patterns that between them bind ?this to each focus node."""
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
        """Yield a check for each constraint of one shape: the rule's own, or a property shape."""
        id, message = rule.info["id"], self._shapes.text(shape, "sh:message")
        focus = self._focus(rule.shape)
        for name, value in self._constraints(shape):
            if name == "sh:sparql":
                if not self._deactivated(value):
                    query = self._sparql_query(value, focus, rule.bundled)
                    own_message = self._shapes.text(value, "sh:message")
                    yield Check(id, query, shape, "SPARQL", own_message or message)
            elif name != "sh:property":
                pattern = self._violations(shape, name, value, focus)
                query = f"SELECT DISTINCT ?this ?value {{ {pattern} }}"
                term = name.removeprefix("sh:")
                yield Check(id, query, shape, term[0].upper() + term[1:], message)

    def _focus(self, shape: Term) -> _Focus:
        targets = " UNION ".join(self._targets(shape))
        # DISTINCT remembers every focus node, and the members of a class come once anyway.
        only_classes = all(kind == "sh:targetClass" for kind, _ in self._shapes.targets(shape))
        select = "SELECT" if only_classes else "SELECT DISTINCT"
        return _Focus(
            bind=f"{{ {select} ?this {{ {targets} }} }}",
            test=f"LATERAL {{ FILTER EXISTS {{ {targets} }} }}",
        )

    def _sparql_query(self, constraint: Term, focus: _Focus, bundled: bool) -> str:
        prefixes, select = self._select(constraint)
        if bundled:  # ours bind $this themselves, so the store may start from any pattern
            body = f"{{ {select}\n}} {focus.test}"
        else:
            body = f"{focus.bind} LATERAL {{ {select}\n}}"
        return f"{prefixes} SELECT * {{ {body} }}"

    def _violations(self, shape: Term, name: str, value: Term, focus: _Focus) -> str:
        """A pattern that matches where a constraint of SHACL's core is not met."""
        path = self._shapes.one(shape, "sh:path")
        test = self._of_all_values(name, value, path, "?this")
        if test:
            return f"{focus.bind} FILTER (!{test})"
        if path:
            test = self._of_value(shape, name, value, "?value")
            values = self._path("?this", path, "?value")
            if not isinstance(path, ox.NamedNode):
                return f"{{ {values} FILTER (!{test}) }} {focus.test}"
            # A corpus repeats a few dozen values, so each is tested once. With DISTINCT in place
            # of GROUP BY, Oxigraph would move the test before it.
            wrong = f"{{ SELECT ?value {{ [] {path} ?value }} GROUP BY ?value }} FILTER (!{test})"
            return f"{{ {wrong} }} LATERAL {{ {values} }} {focus.test}"
        test = self._of_value(shape, name, value, "?this")
        return f"{focus.bind} FILTER (!{test}) BIND (?this AS ?value)"

    def _constraints(self, shape: Term) -> Iterator[tuple[str, Term]]:
        """Yield the property and value of each of a shape's constraints."""
        if self._deactivated(shape):
            return
        for name, values in self._shapes.nodes.get(shape, {}).items():
            is_of_shacl = name.startswith("sh:") and name not in _NO_CONSTRAINT
            if is_of_shacl or name in self._parameters:
                for value in values:
                    yield name, value

    def _deactivated(self, shape: Term) -> bool:
        return self._shapes.text(shape, "sh:deactivated") == "true"

    def _select(self, constraint: Term) -> tuple[str, str]:
        """A SPARQL constraint's PREFIX declarations, and the rest of its query."""
        shapes = self._shapes
        select = shapes.text(constraint, "sh:select")
        special = _SPECIAL.search(select)
        if special:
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
            test = self._of_all_values(name, value, path, focus)
            if test:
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

    def _of_value(self, shape: Term, name: str, value: Term, variable: str) -> str:
        """The test for a constraint on each value, which is true if the variable meets it."""
        members = list(self._shapes.items(value))
        if name in ("sh:node", "sh:property"):
            return self._conforms(value, variable)
        if name == "sh:not":
            return f"(!{self._conforms(value, variable)})"
        if name in _OPERATORS and members:
            tests = [self._conforms(member, variable) for member in members]
            return f"({_OPERATORS[name].join(tests)})"
        if name == "sh:class":
            classes = self._subclasses(value)
            test = " || ".join(f"EXISTS {{ {variable} a {each} }}" for each in classes)
        elif name == "sh:in":
            tests = [f"sameTerm({variable}, {_constant(member)})" for member in members]
            test = " || ".join(tests) or "false"
        elif name == "sh:pattern":
            flags = ox.Literal(self._shapes.text(shape, "sh:flags"))
            test = f"REGEX(STR({variable}), {_regex(value, flags)})"
        else:
            test = _of_term(name, value, variable)
        return f"COALESCE({test}, false)"  # in SHACL, what cannot be compared does not conform

    def _path(self, start: str, path: Term, end: str) -> str:
        """The pattern that leads along a path from `start` to `end`."""
        if isinstance(path, ox.NamedNode):
            return f"{start} {path} {end}"
        inverse = self._shapes.one(path, "sh:inversePath")
        if isinstance(inverse, ox.NamedNode):
            return f"{end} {inverse} {start}"
        steps = list(self._shapes.items(path))
        if len(steps) < 2 or path in steps:
            raise UnsupportedError("a path that is not a sequence of properties")
        here = self._variable()
        pattern = self._path(start, steps[0], here)
        for step in steps[1:-1]:
            there = self._variable()
            pattern += f" LATERAL {{ {self._path(here, step, there)} }}"
            here = there
        return f"{pattern} LATERAL {{ {self._path(here, steps[-1], end)} }}"

    def _variable(self) -> str:
        return f"?v{next(self._numbers)}"


def _of_term(name: str, value: Term, variable: str) -> str:
    """The test for a constraint on a value's datatype, kind, length or size."""
    if name == "sh:datatype" and value in (_XSD_STRING, node("rdf:langString")):
        return f"DATATYPE({variable}) = {value}"
    if name == "sh:datatype" and value == node("xsd:integer"):
        return f"DATATYPE({variable}) = {value} && isNumeric({variable})"
    if name == "sh:nodeKind":
        kinds = value.value.rpartition("#")[2].split("Or")
        if all(kind in _KINDS for kind in kinds):
            return " || ".join(f"{_KINDS[kind]}({variable})" for kind in kinds)
    if name in _LENGTHS:
        return f"STRLEN(STR({variable})) {_LENGTHS[name]} {value}"
    if name in _BOUNDS:
        return f"{variable} {_BOUNDS[name]} {_constant(value)}"
    raise UnsupportedError(name)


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
