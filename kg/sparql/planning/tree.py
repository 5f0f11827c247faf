"""The parts of a query, with the variables that each mentions and binds.

A term is its text: a variable as `?name`, and a constant as the user wrote it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from .triples import Triple, Values, is_variable

Variables: TypeAlias = frozenset[str]
NONE: Variables = frozenset()


class NotUnderstoodError(Exception):
    """The query has something that planning might change the meaning of, so it runs as written."""


class Scope(NamedTuple):
    """The variables of a part of a query."""

    mentioned: Variables = NONE
    possible: Variables = NONE
    """Those that some solution may bind."""
    certain: Variables = NONE
    """Those that every solution binds."""


def joined(scopes: Iterable[Scope]) -> Scope:
    """The scope of parts that stand in one group."""
    return Scope(*(NONE.union(*sets) for sets in zip(*scopes, strict=True)))


@dataclass(frozen=True, eq=False)
class Expression:
    """An expression or a clause, word by word. The pattern of an EXISTS is one word."""

    words: tuple["str | Group", ...]

    @cached_property
    def mentioned(self) -> Variables:
        variables = (word for word in self.words if isinstance(word, str) and is_variable(word))
        return NONE.union(variables, *(group.scope.mentioned for group in self.patterns))

    @property
    def patterns(self) -> list["Group"]:
        return [word for word in self.words if isinstance(word, Group)]


@dataclass(frozen=True, eq=False)
class Filter:
    """One condition. `FILTER (a && b)` is two."""

    expression: Expression
    exists: "Group | None" = None
    """The pattern, if the whole condition is EXISTS or NOT EXISTS."""
    negated: bool = False
    choices: Values | None = None
    """The terms, if the condition only says that a variable is one of them."""
    sides: tuple[Expression, Expression] | None = None
    """`a` and `b`, if the condition is `a = b`."""


@dataclass(frozen=True, eq=False)
class Group:
    """What stands between braces. Filters hold for the whole group, wherever they were written."""

    elements: tuple["GroupElement", ...]
    filters: tuple[Filter, ...] = ()

    @cached_property
    def scope(self) -> Scope:
        of_filters = (Scope(condition.expression.mentioned) for condition in self.filters)
        return joined([*map(scope_of, self.elements), *of_filters])

    def with_scope_before(self) -> Iterator[tuple["GroupElement", Scope]]:
        """Each element, with the scope of those that were written before it."""
        before = Scope()
        for element in self.elements:
            yield element, before
            before = joined([before, scope_of(element)])


@dataclass(frozen=True, eq=False)
class Union:
    """Alternatives. A group that merely stands inside another is a union of one."""

    branches: tuple[Group, ...]


@dataclass(frozen=True, eq=False)
class Optional:
    group: Group


@dataclass(frozen=True, eq=False)
class Minus:
    group: Group


@dataclass(frozen=True, eq=False)
class Bind:
    expression: Expression
    variable: str


class SortKey(NamedTuple):
    direction: str
    expression: Expression


@dataclass(frozen=True, eq=False)
class Query:
    """A query of any form, or a subquery."""

    head: Expression
    """All before WHERE."""
    where: Group
    selected: Variables = NONE
    """The variables that are selected as they are."""
    computed: Variables = NONE
    """Those after an AS."""
    distinct: bool = False
    keys: Variables | None = None
    """The plain variables of GROUP BY. `None` if the query neither groups nor aggregates."""
    grouping: Expression = Expression(())
    """GROUP BY and HAVING."""
    order: tuple[SortKey, ...] = ()
    limit: int | None = None
    offset: int = 0

    @property
    def is_sliced(self) -> bool:
        return self.limit is not None or self.offset > 0


Join: TypeAlias = Triple | Values | Union | Query
"""The elements that can change places with each other freely."""
GroupElement: TypeAlias = Join | Optional | Minus | Bind


def scope_of(element: GroupElement) -> Scope:
    """The variables of an element, as the group around it sees them."""
    match element:
        case Triple():
            return Scope(element.variables, element.variables, element.variables)
        case Values():
            variables = frozenset(element.variables)
            return Scope(variables, variables, variables - element.undefined)
        case Union(branches=branches):
            scopes = [branch.scope for branch in branches]
            everywhere = frozenset.intersection(*(scope.certain for scope in scopes))
            return joined(scopes)._replace(certain=everywhere)
        case Optional(group=group):
            return group.scope._replace(certain=NONE)
        case Minus(group=group):
            return Scope(group.scope.mentioned)
        case Bind(expression=expression, variable=variable):
            return Scope(expression.mentioned | {variable}, frozenset({variable}))
        case Query():
            projected = element.selected | element.computed
            return Scope(projected, projected, element.selected & element.where.scope.certain)
