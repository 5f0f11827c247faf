"""Patterns that hang together, and can be planned as one part of their group.

One pattern at a time shows neither that a chain of them ends in a selective filter, nor that two
halves of a query are best found apart and then joined.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .scoping import Task
from .tree import NONE, Expression, Filter, Group, Scope, Union, Variables
from .triples import Triple


class Bundle(NamedTuple):
    """Triple patterns that new variables connect, with the filters that need nothing else."""

    numbers: frozenset[int]
    part: Union
    equal: tuple[Expression, Expression] | None
    """What a filter wants to be equal: a value of the solutions so far, and one of the bundle's."""


class Bundler:
    """Finds the bundles of one group. The same tasks give the same part, which is planned once."""

    def __init__(self) -> None:
        self._parts: dict[frozenset[int], Union] = {}

    def bundles(self, ready: list[Task], waiting: list[Task], so_far: Scope) -> Iterator[Bundle]:
        """The bundles among the tasks that are ready, with filters that are waiting for them."""
        filters = {task.number: task.part for task in waiting if isinstance(task.part, Filter)}
        patterns = {task.number: task.part for task in ready if isinstance(task.part, Triple)}
        for triples in _connected(patterns, so_far.possible):
            variables = NONE.union(*(triple.variables for triple in triples.values()))
            inner_filters = {
                number: condition
                for number, condition in filters.items()
                if _reads(condition.expression, variables)
            }
            equal = _equal(filters.values(), so_far.certain, variables - so_far.possible)
            numbers = frozenset([*triples, *inner_filters])
            if len(numbers) > 1 or equal:
                group = Group(tuple(triples.values()), tuple(inner_filters.values()))
                yield Bundle(numbers, self._parts.setdefault(numbers, Union((group,))), equal)


def _connected(patterns: dict[int, Triple], bound: Variables) -> Iterator[dict[int, Triple]]:
    """The sets of patterns that have variables in common, apart from those that are bound."""
    left = dict(patterns)
    while left:
        connected, reached = {}, [min(left)]
        while reached:
            connected.update({number: left.pop(number) for number in reached})
            new = NONE.union(*(triple.variables for triple in connected.values())) - bound
            reached = [number for number, triple in left.items() if triple.variables & new]
        yield dict(sorted(connected.items()))


def _reads(expression: Expression, variables: Variables) -> bool:
    """Whether an expression reads some of these variables, and nothing else."""
    return not expression.patterns and NONE < expression.mentioned <= variables


def _equal(
    filters: Iterable[Filter], left: Variables, right: Variables
) -> tuple[Expression, Expression] | None:
    """The sides of a filter `a = b` that compares left with right variables, in that order."""
    for condition in filters:
        if not condition.sides:
            continue
        first, second = condition.sides
        if _reads(first, left) and _reads(second, right):
            return first, second
        if _reads(second, left) and _reads(first, right):
            return second, first
    return None
