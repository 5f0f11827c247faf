"""Which changes leave a query's solutions as they are. Nothing here knows about cost.

SPARQL evaluates each part by itself and joins the results. `LATERAL` and `EXISTS` instead hand a
part the variables that are bound outside it. Both give the same unless something in the part can
tell the difference, as `FILTER (!BOUND(?x))` can.
"""

from collections.abc import Iterable
from typing import NamedTuple

from .tree import (
    NONE,
    Expression,
    Filter,
    Group,
    GroupElement,
    Join,
    Optional,
    Query,
    Scope,
    Union,
    Variables,
    scope_of,
)
from .triples import Triple, Values


def takes_bindings(element: Join, outer: Variables) -> bool:
    """Whether handing an element the outer variables is the same as joining with it."""
    match element:
        case Triple():
            return True
        case Values():  # the engine refuses LATERAL around what would bind a variable again
            return outer.isdisjoint(element.variables)
        case Union():
            return all(group_takes_bindings(branch, outer) for branch in element.branches)
        case Query():
            handed = outer & scope_of(element).possible
            if element.is_sliced or not handed <= scope_of(element).certain:
                return False
            if element.keys is not None and not (handed and handed <= element.keys):
                return False
            return group_takes_bindings(element.where, handed)


def group_takes_bindings(group: Group, outer: Variables) -> bool:
    """Whether handing a group the outer variables is the same as joining with it."""
    return elements_take_bindings(group, outer) and not reading_outside(group, outer)


def elements_take_bindings(group: Group, outer: Variables) -> bool:
    """Whether a group takes bindings, its filters apart.

    The filters of OPTIONAL and EXISTS are meant to see the outer variables.
    """
    for element, before in group.with_scope_before():
        if isinstance(element, Join):
            if not takes_bindings(element, outer):
                return False
        elif not outer & scope_of(element).mentioned <= before.certain:
            return False
    return True


def reading_outside(group: Group, outer: Variables) -> list[Filter]:
    """The filters that would see an outer variable which the group itself may leave unbound."""
    unsure = outer - group.scope.certain
    return [condition for condition in group.filters if condition.expression.mentioned & unsure]


def engine_may_differ(group: Group, is_outermost: bool) -> bool:
    """Whether Oxigraph's answer to the group may depend on its own order of joins.

    It may hand a group the bindings of a neighbour without looking into the group's OPTIONALs. So
    where one of those can tell, no plan is sure to give what the query gives as it is written.
    """
    for n, (element, before) in enumerate(group.with_scope_before()):
        if isinstance(element, Optional):
            is_joined = any(isinstance(later, Join) for later in group.elements[n:])
            can_tell = not elements_take_bindings(element.group, before.certain)
            if can_tell and (is_joined or not is_outermost):
                return True
    return False


def minus_is_not_exists(left: Scope, right: Group, outer: Variables) -> bool:
    """Whether MINUS and NOT EXISTS remove the same. MINUS needs a variable on both sides."""
    is_shared = bool(left.certain & right.scope.certain)
    return is_shared and group_takes_bindings(right, outer | left.possible)


def as_join(condition: Filter, group: Group, outer: Variables) -> Join | None:
    """An element that keeps the same solutions as a filter of the group, and can come first."""
    bound_here = group.scope.certain - outer
    if condition.choices and bound_here.issuperset(condition.choices.variables):
        if len(condition.choices.rows) == 1:
            return condition.choices
        return _distinct(frozenset(condition.choices.variables), Group((condition.choices,)))
    if condition.exists and not condition.negated:
        pattern, visible = condition.exists, outer | group.scope.possible
        shared = pattern.scope.possible & visible
        is_certain = shared and shared <= bound_here & pattern.scope.certain
        if is_certain and group_takes_bindings(pattern, visible):
            return _distinct(shared, pattern)
    return None


def _distinct(variables: Variables, pattern: Group) -> Query:
    head = Expression(("SELECT DISTINCT", *sorted(variables)))
    return Query(head, pattern, selected=variables, distinct=True)


class Task(NamedTuple):
    """An element or filter of a group, with what must come before it."""

    number: int
    """The same for a filter and for the join that can stand in for it."""
    part: GroupElement | Filter
    scope: Scope
    after: frozenset[int] = frozenset()
    needs: Variables = NONE
    """Variables that must be bound for certain, by whichever element."""
    also: frozenset[int] = frozenset()
    """Other tasks that are done with this one."""


def tasks(group: Group, outer: Variables) -> list[Task]:
    """What is to be done in a group. Any order that respects `after` and `needs` is right.

    OPTIONAL, MINUS, BIND and FILTER depend only on the variables that they mention. Where one is
    bound for certain, it does not matter what bound it. For any other, each element that may bind
    it stays on its side.
    """
    all_tasks: list[Task] = []
    unsure: dict[int, Variables] = {}

    def add(number: int, part: GroupElement | Filter, scope: Scope, before: Scope) -> None:
        binds = scope.possible
        if isinstance(part, Join):
            needs = maybe_unbound = NONE
        else:
            needs = scope.mentioned & before.certain
            maybe_unbound, binds = scope.mentioned - needs, binds - needs
        after = {n for n, variables in unsure.items() if variables & binds}
        after.update(_binding(maybe_unbound, all_tasks[: len(group.elements)]))
        all_tasks.append(Task(number, part, scope, frozenset(after), needs))
        if not isinstance(part, Filter | Join):
            unsure[number] = maybe_unbound

    for number, (element, before) in enumerate(group.with_scope_before()):
        add(number, element, scope_of(element), before)
    for number, condition in enumerate(group.filters, len(group.elements)):
        add(number, condition, Scope(condition.expression.mentioned), group.scope)
        if join := as_join(condition, group, outer):
            add(number, join, scope_of(join), group.scope)
    return all_tasks


def _binding(variables: Variables, earlier: Iterable[Task]) -> list[int]:
    return [task.number for task in earlier if task.scope.possible & variables]
