"""A query's tree, by way of rdflib's parser. Importing that takes longer than most queries do."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pyparsing import ParseBaseException
from rdflib import BNode, Variable
from rdflib.plugins.sparql.parser import parseQuery
from rdflib.plugins.sparql.parserutils import CompValue

from ..text import significant
from .expressions import Expressions
from .masking import Masked
from .names import Names
from .scoping import engine_may_differ
from .tree import (
    Bind,
    Expression,
    Filter,
    Group,
    GroupElement,
    Join,
    Minus,
    NotUnderstoodError,
    Optional,
    Query,
    SortKey,
    Union,
)
from .triples import Triple, Values


def parse(text: str, names: Names) -> Query:
    """The tree of a query without its prologue. The engine must have accepted the text."""
    masked = Masked(text)
    try:
        _, node = parseQuery(masked.text)
    except ParseBaseException as error:  # such as LATERAL, or SPARQL 1.2
        raise NotUnderstoodError(str(error)) from None
    return _Reader(text, masked, names).query(node)


class _Reader:
    def __init__(self, text: str, masked: Masked, names: Names) -> None:
        self._text, self._masked, self._names = text, masked, names
        self._expressions = Expressions(masked, self._group)
        self._blank_nodes: dict[BNode, str] = defaultdict(names.new)

    def query(self, node: CompValue) -> Query:
        if node.datasetClause or node.where is None:
            raise NotUnderstoodError("the query names graphs, or has no pattern")
        where = self._group(node.where, is_outermost=node.name != "SubSelect")
        aggregates_before = self._expressions.aggregates
        if node.valuesClause is not None:
            where = _checked(where, is_outermost=False)
            where = _flattened([Union((where,)), self._values(node.valuesClause)], [])
        query = self._with_modifiers(self._with_head(node, where), node)
        if query.keys is None and self._expressions.aggregates > aggregates_before:
            query = replace(query, keys=frozenset())
        if node.valuesClause is not None and (query.keys is not None or node.having):
            raise NotUnderstoodError("VALUES after groups")
        return query

    def _with_head(self, node: CompValue, where: Group) -> Query:
        if node.name == "AskQuery":
            return Query(Expression(("ASK",)), where)
        if node.name == "ConstructQuery":  # the first braces, in the short form too
            braces = (token for token in significant(self._text) if token[0] in ("{", "}"))
            template = self._text[next(braces).start() : next(braces).end()]
            return Query(Expression(("CONSTRUCT", template)), where)
        if node.name == "DescribeQuery":
            if not node.var:
                raise NotUnderstoodError("DESCRIBE *")
            return Query(Expression(("DESCRIBE", *map(self._term, node.var))), where)
        return self._select(node, where)

    def _select(self, node: CompValue, where: Group) -> Query:
        words: list[str | Group] = [f"SELECT {node.modifier or ''}".strip()]
        selected, computed = [], []
        for column in node.projection or ():
            if column.var is not None:
                selected.append(self._term(column.var))
                words.append(selected[-1])
            else:
                computed.append(self._term(column.evar))
                words += ["(", *self._expressions.words(column.expr), "AS", computed[-1], ")"]
        if not node.projection:  # the engine sorts the columns of SELECT *
            selected = sorted(filter(self._names.is_users, where.scope.possible))
            words += selected
        if not selected and not computed:
            raise NotUnderstoodError("SELECT * without variables")
        return Query(
            head=Expression(tuple(words)),
            where=where,
            selected=frozenset(selected),
            computed=frozenset(computed),
            distinct=bool(node.modifier),
        )

    def _with_modifiers(self, query: Query, node: CompValue) -> Query:
        words: list[str | Group] = []
        if node.groupby:
            words.append("GROUP BY")
            for key in node.groupby.condition:
                words += self._group_key(key, query.where)
            keys = (key for key in node.groupby.condition if isinstance(key, Variable))
            query = replace(query, keys=frozenset(map(self._term, keys)))
        if node.having:
            words.append("HAVING")
            for condition in node.having.condition:
                words += ["(", *self._expressions.words(condition), ")"]
        if node.orderby:
            read = self._expressions.read
            order = (SortKey(key.order or "ASC", read(key.expr)) for key in node.orderby.condition)
            query = replace(query, order=tuple(order))
        if node.limitoffset:
            sizes = {key: int(self._term(size)) for key, size in node.limitoffset.items()}
            query = replace(query, limit=sizes.get("limit"), offset=sizes.get("offset", 0))
        return replace(query, grouping=Expression(tuple(words)))

    def _group_key(self, key: Any, where: Group) -> list[str | Group]:
        if not isinstance(key, CompValue) or key.name != "GroupAs":
            return list(self._expressions.words(key))
        name = [] if key.var is None else ["AS", self._term(key.var)]
        if where.scope.possible.intersection(name):
            raise NotUnderstoodError("GROUP BY binds a variable again")
        return ["(", *self._expressions.words(key.expr), *name, ")"]

    def _group(self, node: CompValue, is_outermost: bool = False) -> Group:
        aggregates = self._expressions.aggregates
        elements: list[GroupElement] = []
        filters: list[Filter] = []
        if node.name == "SubSelect":
            elements.append(self.query(node))
        for part in node.part or ():
            if part.name == "Filter":
                filters += self._expressions.filters(part.expr)
            elif part.name == "TriplesBlock":
                terms = [term for statement in part.triples for term in statement]
                for n in range(0, len(terms), 3):
                    subject, verb, object = terms[n : n + 3]
                    elements += self._triples(self._term(subject), verb, self._term(object))
            else:
                elements.append(self._element(part))
        self._expressions.aggregates = aggregates  # a subquery's are its own
        return _checked(_flattened(elements, filters), is_outermost)

    def _element(self, node: CompValue) -> GroupElement:
        match node.name:
            case "OptionalGraphPattern":
                return Optional(self._group(node.graph))
            case "MinusGraphPattern":
                return Minus(self._group(node.graph))
            case "GroupOrUnionGraphPattern":
                return Union(tuple(map(self._group, node.graph)))
            case "InlineData":
                return self._values(node)
            case "Bind":
                if constant := self._expressions.constant(node.expr):
                    return Values((self._term(node.var),), ((constant,),))
                return Bind(self._expressions.read(node.expr), self._term(node.var))
        raise NotUnderstoodError(node.name)

    def _values(self, node: CompValue) -> Values:
        if not node.var:
            raise NotUnderstoodError("VALUES without variables")
        rows = []
        for row in node.value or ():
            is_term = isinstance(row, str | CompValue)
            rows.append(tuple(map(self._term, [row] if is_term else row)))
        return Values(tuple(map(self._term, node.var)), tuple(rows))

    def _term(self, node: Any) -> str:
        if isinstance(node, Variable):
            return f"?{node}"
        if isinstance(node, BNode):
            return self._blank_nodes[node]
        return "UNDEF" if node == "UNDEF" else self._masked.written(node)

    def _triples(self, subject: str, verb: Any, object: str) -> Iterator[Triple]:
        """The triples of a pattern, with sequences and inverses taken apart as the engine does."""
        if not isinstance(verb, CompValue):
            yield Triple(subject, self._term(verb), object)
        elif verb.name == "PathEltOrInverse":
            yield from self._triples(object, verb.part, subject)
        elif verb.name == "PathElt" and not verb.mod:
            yield from self._triples(subject, verb.part, object)
        elif _is_sequence(verb):
            stops = [subject, *(self._names.new() for _ in verb.part[1:]), object]
            for n, step in enumerate(verb.part):
                yield from self._triples(stops[n], step, stops[n + 1])
        else:
            yield Triple(subject, self._path(verb), object, is_path=True)

    def _path(self, node: Any) -> str:
        if not isinstance(node, CompValue):
            return self._term(node)
        if node.name == "PathElt":
            return self._path(node.part) + (node.mod or "")
        if node.name == "PathEltOrInverse":
            return "^" + self._path(node.part)
        if node.name == "PathSequence":
            return "/".join(map(self._path, node.part))
        if node.name == "PathAlternative":
            return f"({'|'.join(map(self._path, node.part))})"
        # How often the engine finds a pair by !p depends on which of its ends is bound first.
        raise NotUnderstoodError(node.name)


def _is_sequence(path: CompValue) -> bool:
    """Whether a path is a series of steps. rdflib wraps each in a choice of one alternative."""
    if path.name == "PathAlternative":
        return len(path.part) == 1
    return path.name == "PathSequence"


def _checked(group: Group, is_outermost: bool) -> Group:
    if engine_may_differ(group, is_outermost):
        raise NotUnderstoodError("an OPTIONAL that is not well designed may be joined")
    return group


def _flattened(elements: list[GroupElement], filters: list[Filter]) -> Group:
    """A group, with the content of each inner group whose braces change nothing."""
    flat: list[GroupElement] = []
    for element in elements:
        if isinstance(element, Union) and len(element.branches) == 1:
            inner = element.branches[0]
            read = (condition.expression.mentioned for condition in inner.filters)
            only_joins = all(isinstance(part, Join) for part in inner.elements)
            if only_joins and all(variables <= inner.scope.certain for variables in read):
                flat += inner.elements
                filters = [*filters, *inner.filters]
                continue
        flat.append(element)
    return Group(tuple(flat), tuple(filters))
