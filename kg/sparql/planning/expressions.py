"""Expressions, from rdflib's parse tree back to words."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from pyparsing import ParseResults
from rdflib import RDF, Literal, URIRef, Variable
from rdflib.plugins.sparql.parserutils import CompValue

from .masking import Masked
from .tree import Expression, Filter, Group, NotUnderstoodError
from .triples import Values

Words: TypeAlias = Iterator[str | Group]

_CONNECTIVES = {"ConditionalOrExpression": "||", "ConditionalAndExpression": "&&"}
_CHAINS = (*_CONNECTIVES, "RelationalExpression", "AdditiveExpression", "MultiplicativeExpression")
_UNARY = {"UnaryNot": "!", "UnaryPlus": "+", "UnaryMinus": "-"}
_EXISTS = {"Builtin_EXISTS": "EXISTS", "Builtin_NOTEXISTS": "NOT EXISTS"}
_VOLATILE = ("Builtin_RAND", "Builtin_UUID", "Builtin_STRUUID", "Builtin_BNODE")
"""What they give depends on how often they are called."""


def _bare(node: Any) -> Any:
    """A node without the levels of the grammar that have one operand."""
    while _name(node) in _CHAINS and node.other is None:
        node = node.expr
    return node


def _name(node: Any) -> str:
    return node.name if isinstance(node, CompValue) else ""


def _listed(node: Any) -> list[Any]:
    if isinstance(node, list | ParseResults):
        return list(node)
    return [] if node is None or node == RDF.nil else [node]


class Expressions:
    """Reads the expressions of one query. `group` reads the pattern of an EXISTS."""

    def __init__(self, masked: Masked, group: Callable[[CompValue], Group]) -> None:
        self._masked, self._group = masked, group
        self.aggregates = 0
        """How many have been read."""

    def read(self, node: Any) -> Expression:
        return Expression(tuple(self.words(node)))

    def filters(self, node: Any) -> Iterator[Filter]:
        """The conditions that must all hold for a FILTER to pass."""
        node = _bare(node)
        if _name(node) == "ConditionalAndExpression":
            for operand in (node.expr, *node.other):
                yield from self.filters(operand)
            return
        expression, is_negation = self.read(node), _name(node) == "UnaryNot"
        test = _name(_bare(node.expr) if is_negation else node)
        if test in _EXISTS:
            negated = is_negation != (test == "Builtin_NOTEXISTS")
            yield Filter(expression, exists=expression.patterns[0], negated=negated)
        elif _name(node) == "RelationalExpression" and node.op == "=":
            sides = self.read(node.expr), self.read(node.other)
            yield Filter(expression, choices=self._choices(node), sides=sides)
        else:
            yield Filter(expression, choices=self._choices(node))

    def constant(self, node: Any) -> str | None:
        """The expression's text if it is an IRI or a string, which are equal only to themselves."""
        node = _bare(node)
        if isinstance(node, URIRef) or (_name(node) == "literal" and not node.datatype):
            return self._masked.written(node)
        return None

    def _choices(self, node: Any) -> Values | None:
        """The terms that `?x = a`, `?x IN (a, b)` or `?x = a || ?x = b` allows."""
        node = _bare(node)
        if _name(node) == "ConditionalOrExpression":
            operands = [self._choices(operand) for operand in (node.expr, *node.other)]
            tables = [table for table in operands if table]
            if len(tables) < len(operands) or len({table.variables for table in tables}) > 1:
                return None
            return Values(tables[0].variables, tuple(row for table in tables for row in table.rows))
        if _name(node) != "RelationalExpression" or node.op not in ("=", "IN"):
            return None
        variable, others = _bare(node.expr), _listed(node.other)
        if node.op == "=" and not isinstance(variable, Variable):
            variable, others = _bare(node.other), [variable]
        rows = tuple((term,) for term in map(self.constant, others) if term)
        if isinstance(variable, Variable) and len(rows) == len(others) > 0:
            return Values((f"?{variable}",), rows)
        return None

    def words(self, node: Any) -> Words:
        node = _bare(node)
        name = _name(node)
        if isinstance(node, Variable):
            yield f"?{node}"
        elif name in ("", "literal"):
            yield self._masked.written(node)
        elif name in _CHAINS:
            yield from ("(", *self._chain(node), ")")
        elif name in _UNARY:
            yield from self._unary(_UNARY[name], node.expr)
        elif name in _EXISTS:
            yield from (_EXISTS[name], self._group(node.graph))
        elif name.startswith("Aggregate_"):
            yield from self._aggregate(node)
        elif name == "Function" and not node.distinct:
            yield from self._call(self._masked.written(node.iri), _listed(node.expr))
        elif name.startswith("Builtin_") and name not in _VOLATILE:
            arguments = [argument for value in node.values() for argument in _listed(value)]
            yield from self._call(name.removeprefix("Builtin_"), arguments)
        else:
            raise NotUnderstoodError(name)

    def _unary(self, operator: str, operand: Any) -> Words:
        if isinstance(operand, Literal):  # to the engine, -1 is one constant
            yield operator + self._masked.written(operand)
        else:
            yield from ("(", operator, *self.words(operand), ")")

    def _chain(self, node: CompValue) -> Words:
        yield from self.words(node.expr)
        if node.op in ("IN", "NOT IN"):
            yield from self._call(f"{node.op} ", _listed(node.other))
            return
        operands = _listed(node.other)
        operators = _listed(node.op) or [_CONNECTIVES[node.name]] * len(operands)
        for operator, operand in zip(operators, operands, strict=True):
            yield from (operator, *self.words(operand))

    def _call(self, function: str, arguments: Iterable[Any]) -> Words:
        yield f"{function}("
        for n, node in enumerate(arguments):
            if n:
                yield ","
            yield from self.words(node)
        yield ")"

    def _aggregate(self, node: CompValue) -> Words:
        self.aggregates += 1
        function = node.name.removeprefix("Aggregate_").replace("GroupConcat", "GROUP_CONCAT")
        yield f"{function.upper()}("
        if node.distinct:
            yield "DISTINCT"
        if node.vars != "*":
            yield from self.words(node.vars)
        elif node.distinct:
            raise NotUnderstoodError("COUNT(DISTINCT *) would see the variables that a plan adds")
        else:
            yield "*"
        if node.separator is not None:
            yield from ("; SEPARATOR =", self._masked.written(node.separator))
        yield ")"
