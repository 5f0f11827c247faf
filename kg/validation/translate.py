"""A shape as SPARQL: each constraint is one query that finds all its results at once.

The queries are for Oxigraph, whose LATERAL evaluates a pattern for each solution before it.
What only a team's own shapes need is imported late, since it brings rdflib and pySHACL.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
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
_LENGTHS = {"sh:minLength": ">=", "sh:maxLength": "<="}
_OPERATORS = {"sh:and": " && ", "sh:or": " || "}
_KINDS = {"IRI": "isIRI", "BlankNode": "isBlank", "Literal": "isLiteral"}
_DEFAULT_PREFIXES = {prefix: ids.PREFIXES[prefix] for prefix in ("rdf", "rdfs", "owl")}
"""pySHACL declares these for every query."""
_MOST_ALTERNATIVES = 100
"""Oxigraph is slow to plan a query with many more, and thousands overflow its stack."""
_MOST_DEPTH = 12
"""Of shapes inside shapes, and of the steps of a path."""
_TRUE, _FALSE = ox.Literal(True), ox.Literal(False)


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
    functions: dict[Term, Callable[[Term], Term]]
    """The Python functions that the query may call."""


class _Focus(NamedTuple):
    """Two ways to hold ?this to a rule's focus nodes."""

    bind: str
    """A pattern that comes first, and binds it to each."""
    test: str
    """A pattern that comes last, and drops any other node."""


class Translator:
    """Translates the rules of one shapes graph. `subclasses` gives a class with all below it.

    A team's rule is not translated if it reads a property in `rewritten`, since the store does not
    have those values as they were written.
    """

    def __init__(
        self,
        shapes: Shapes,
        subclasses: Callable[[Term], list[Term]],
        rewritten: Collection[Term] = (),
    ) -> None:
        self._shapes, self._subclasses, self._rewritten = shapes, subclasses, rewritten
        self._is_team_rule = False
        """Whether the rule that is being translated is a team's."""
        self._functions: dict[Term, Callable[[Term], Term]] = {}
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
        self._open, self._functions, self._is_team_rule = [], {}, not rule.bundled
        checks = list(self._checks(rule, rule.shape))
        if self._deactivated(rule.shape):
            return checks
        is_property_shape = self._shapes.value(rule.shape, "sh:path")
        for shape in self._shapes.all(rule.shape, "sh:property"):
            if is_property_shape or self._shapes.all(shape, "sh:property"):
                raise UnsupportedError("a property shape inside a property shape")
            checks += self._checks(rule, shape)
        return checks

    def _targets(self, shape: Term) -> Iterator[str]:
        """Yield patterns that between them bind ?this to each focus node."""
        nodes = []
        for kind, target in self._shapes.targets(shape):
            if kind == "sh:targetClass":
                yield from (f"{{ ?this a {c} }}" for c in self._classes(target))
            elif kind == "sh:targetSubjectsOf":
                yield f"{{ ?this {target} [] }}"
            elif kind == "sh:targetObjectsOf":
                yield f"{{ [] {self._property(target)} ?this }}"
            elif kind == "sh:targetNode":
                nodes.append(_constant(target))
            else:
                raise UnsupportedError("an implicit or custom target")
        if nodes:
            yield f"{{ VALUES ?this {{ {' '.join(nodes)} }} }}"

    def _checks(self, rule: Rule, shape: Term) -> Iterator[Check]:
        """Yield a check for each constraint of one shape: the rule's own, or a property shape."""
        id, message = rule.info["id"], self._shapes.text(shape, "sh:message")
        focus = self._focus(rule.shape)
        for name, value in self._constraints(shape):
            if name == "sh:sparql":
                if not self._deactivated(value):
                    query = self._sparql_query(value, focus)
                    constraint_message = self._shapes.text(value, "sh:message")
                    yield Check(id, query, shape, "SPARQL", constraint_message or message, {})
            elif name != "sh:property":
                pattern = self._violations(shape, name, value, focus)
                query = f"SELECT DISTINCT ?this ?value {{ {pattern} }}"
                term = name.removeprefix("sh:")
                yield Check(id, query, shape, term[0].upper() + term[1:], message, self._functions)

    def _focus(self, shape: Term) -> _Focus:
        targets = _joined(" UNION ", list(self._targets(shape)))
        # DISTINCT remembers every focus node, and the members of a class come once anyway.
        only_classes = all(kind == "sh:targetClass" for kind, _ in self._shapes.targets(shape))
        select = "SELECT" if only_classes else "SELECT DISTINCT"
        bind = f"{{ {select} ?this {{ {targets} }} }}"
        if self._shapes.all(shape, "sh:targetNode"):  # a list would be searched for each node
            return _Focus(bind, test=bind)
        return _Focus(bind, test=f"LATERAL {{ FILTER EXISTS {{ {targets} }} }}")

    def _sparql_query(self, constraint: Term, focus: _Focus) -> str:
        shapes, prefixes = self._shapes, dict(_DEFAULT_PREFIXES)
        for holder in shapes.all(constraint, "sh:prefixes"):
            for each in shapes.declarations(holder):
                prefixes[shapes.text(each, "sh:prefix")] = shapes.text(each, "sh:namespace")
        declared = "".join(f"PREFIX {prefix}: <{iri}> " for prefix, iri in prefixes.items())
        select = shapes.text(constraint, "sh:select")
        if (
            not self._is_team_rule
        ):  # ours bind $this themselves, so the store may start from any pattern
            return f"{declared} SELECT * {{ {{ {select}\n}} {focus.test} }}"
        from . import own_queries

        whole = declared + select
        obstacle = own_queries.obstacle(whole)
        if obstacle:
            raise UnsupportedError(obstacle)
        if self._rewritten and own_queries.may_read(whole, self._rewritten):
            raise UnsupportedError("literals that the store does not keep as they are written")
        declared, select = own_queries.split(whole)
        return f"{declared} SELECT * {{ {focus.bind} LATERAL {{ {select}\n}} }}"

    def _violations(self, shape: Term, name: str, value: Term, focus: _Focus) -> str:
        """A pattern that matches where a constraint of SHACL's core is not met."""
        path = self._shapes.value(shape, "sh:path")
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
        return self._shapes.text(shape, "sh:deactivated") in ("true", "1")

    def _conforms(self, shape: Term, focus: str) -> str:
        """An expression that is true if the node conforms to the shape, and else false."""
        if shape in self._open:
            raise UnsupportedError("a recursive shape")
        if len(self._open) > _MOST_DEPTH:
            raise UnsupportedError("shapes that are nested so deeply")
        self._open.append(shape)
        path, tests = self._shapes.value(shape, "sh:path"), []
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
        return f"({_joined(' && ', tests) or 'true'})"

    def _of_all_values(self, name: str, value: Term, path: Term, focus: str) -> str:
        """The test for a constraint on the values as a whole; "" for any other constraint."""
        first, second = self._variable(), self._variable()
        if name == "sh:hasValue":
            if not path:
                return f"sameTerm({focus}, {_constant(value)})"
            return f"(EXISTS {{ {self._path(focus, path, _constant(value))} }})"
        match name, path and value.value:
            case "sh:minCount", "1":
                return f"(EXISTS {{ {self._path(focus, path, first)} }})"
            case "sh:maxCount", "0":
                return f"(NOT EXISTS {{ {self._path(focus, path, first)} }})"
            case "sh:maxCount", "1":
                to_first = self._path(focus, path, first)
                two = f"{to_first} LATERAL {{ {self._path(focus, path, second)} }}"
                return f"(NOT EXISTS {{ {two} FILTER (!sameTerm({first}, {second})) }})"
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
            return f"({_joined(_OPERATORS[name], tests)})"
        if name == "sh:class":
            test = _joined(" || ", [f"EXISTS {{ {variable} a {c} }}" for c in self._classes(value)])
        elif name == "sh:in":
            test = self._of_list(members, variable)
        elif name == "sh:pattern":
            test = self._of_pattern(value.value, self._shapes.text(shape, "sh:flags"), variable)
        else:
            test = self._of_term(name, value, variable)
        return f"COALESCE({test}, false)"  # in SHACL, what cannot be compared does not conform

    def _of_list(self, members: Sequence[Term], variable: str) -> str:
        if self._is_team_rule:
            return self._call(frozenset(members).__contains__, variable)
        return _joined(" || ", [f"sameTerm({variable}, {member})" for member in members])

    def _of_pattern(self, pattern: str, flags: str, variable: str) -> str:
        if self._is_team_rule:
            from . import value_tests

            with suppress(re.error):  # Oxigraph also knows scripts, such as \p{Han}
                return self._call(value_tests.matching(pattern, flags), variable)
        # A pattern that Oxigraph cannot compile would fail every value.
        arguments = f"{ox.Literal(pattern)}, {ox.Literal(flags)}"
        if not ox.Store().query(f'ASK {{ BIND (REGEX("", {arguments}) AS ?x) FILTER BOUND(?x) }}'):
            raise UnsupportedError(f"the pattern {pattern}")
        return f"REGEX(STR({variable}), {arguments})"

    def _of_term(self, name: str, value: Term, variable: str) -> str:
        """The test for a constraint on a value's kind, length, datatype or size."""
        if name == "sh:nodeKind":
            kinds = value.value.rpartition("#")[2].split("Or")
            return " || ".join(f"{_KINDS[kind]}({variable})" for kind in kinds)
        if name in _LENGTHS:
            if name == "sh:minLength" and int(value.value) == 0:
                return "true"  # for pySHACL, even of a blank node
            return f"STRLEN(STR({variable})) {_LENGTHS[name]} {value}"
        from . import value_tests

        if name == "sh:datatype":
            return self._call(value_tests.of_datatype(value), variable)
        if name in value_tests.BOUNDS:
            return self._call(value_tests.within(name, value), variable)
        raise UnsupportedError(name)

    def _call(self, test: Callable[[Term], bool], variable: str) -> str:
        """An expression that puts the variable to a test in Python."""
        name = ox.NamedNode(f"urn:semroles:test:{next(self._numbers)}")
        self._functions[name] = lru_cache(1 << 16)(lambda term: _TRUE if test(term) else _FALSE)
        return f"{name}({variable})"

    def _classes(self, top: Term) -> list[str]:
        return [_constant(each) for each in self._subclasses(top)]

    def _property(self, property: Term) -> Term:
        if self._is_team_rule and property in self._rewritten:
            name = ids.compact(property.value)
            raise UnsupportedError(f"values of {name} that the store does not keep as written")
        return property

    def _path(self, start: str, path: Term, end: str) -> str:
        """The pattern that leads along a path from `start` to `end`."""
        if isinstance(path, ox.NamedNode):
            return f"{start} {self._property(path)} {end}"
        inverse = self._shapes.value(path, "sh:inversePath")
        if isinstance(inverse, ox.NamedNode):
            return f"{end} {self._property(inverse)} {start}"
        steps = list(self._shapes.items(path))
        if not 2 <= len(steps) <= _MOST_DEPTH or path in steps:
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


def _joined(operator: str, parts: Sequence[str]) -> str:
    if len(parts) > _MOST_ALTERNATIVES:
        raise UnsupportedError(f"more than {_MOST_ALTERNATIVES} classes, targets or shapes in one")
    return operator.join(parts)


def _constant(term: Term) -> str:
    """A term in a query, where it must stand for itself and no other."""
    if isinstance(term, ox.BlankNode):
        raise UnsupportedError("a blank node as a value")
    if isinstance(term, ox.Literal) and term.datatype != node("xsd:string"):
        from .literals import is_rewritten

        if is_rewritten(term):
            raise UnsupportedError(f"the literal {term}, which the store does not keep as written")
    return str(term)
