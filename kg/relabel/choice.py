"""One frame or class for each use of a predicate, and in it one label for each argument."""

from collections.abc import Sequence
from typing import NamedTuple

from ..lookup.graph import Graph
from ..lookup.modifiers import FreeRoles
from ..model import ids
from ..model.corpus import Argument, Instance
from ..model.families import RI, is_core
from ..model.statuses import holds_for
from .targets import Finder, Target, Targets, thematic_role

_NONE = Target()


class Use(NamedTuple):
    """An instance in the wanted lexicon: all its targets, and the one choice among them."""

    sense: Targets
    roles: list[Targets]
    best_sense: Target
    best_roles: list[Target]


class Chooser:
    """Instances with the same sense and the same arguments are decided once."""

    def __init__(self, graph: Graph, to: str, suggested: bool) -> None:
        self._to = to
        self._finder, self._free_roles = Finder(graph, to, suggested), FreeRoles(graph)
        self._uses: dict[tuple[object, ...], Use] = {}

    def prepare(self, instances: Sequence[Instance]) -> None:
        """Ask at once for all that is new in these."""
        self._finder.prepare(instances)
        with_modifiers = {
            (instance.sense, self._finder.sense(instance))
            for instance in instances
            if not all(is_core(argument.label) for argument in instance.arguments)
        }
        self._free_roles.prepare(
            (sense, target) for sense, targets in with_modifiers for target in targets.ids
        )

    def use(self, scheme: str, instance: Instance) -> Use:
        arguments = [(one.role, one.label, thematic_role(one)) for one in instance.arguments]
        key = scheme, instance.sense, self._finder.is_contradicted(instance), *arguments
        if key not in self._uses:
            self._uses[key] = self._decide(scheme, instance)
        return self._uses[key]

    def _decide(self, scheme: str, instance: Instance) -> Use:
        sense = self._finder.sense(instance)
        roles = [self._finder.role(scheme, instance, argument) for argument in instance.arguments]
        if self._to == RI.reference:  # which has no predicates
            return Use(sense, roles, _NONE, [next(iter(role.all), _NONE) for role in roles])
        chosen = _choose(sense.all, instance.arguments, roles)
        best_roles = [
            _role_in(chosen, targets) or self._modifier(instance.sense, argument, chosen)
            for argument, targets in zip(instance.arguments, roles, strict=True)
        ]
        return Use(sense, roles, chosen, best_roles)

    def _modifier(self, sense: str, argument: Argument, chosen: Target) -> Target:
        """The chosen predicate's role of a modifier's kind, such as Time for ARGM-TMP."""
        if not chosen.id or is_core(argument.label):
            return _NONE
        label = argument.label.removeprefix("R-")
        if thematic := thematic_role(argument):
            label += f"-{thematic}"
        if chosen.id == sense:
            return Target(ids.child(sense, label), chosen.status)
        role = self._free_roles.counterpart(label, sense, chosen.id)
        status = "suggested" if chosen.status == "suggested" else "derived"
        return Target(role, status, model_labelled=True) if role else _NONE


def _choose(
    candidates: Sequence[Target], arguments: Sequence[Argument], roles: Sequence[Targets]
) -> Target:
    """The first candidate whose condition the arguments meet, and that has a role for one."""
    present = {ids.name(argument.role) or argument.label for argument in arguments}
    holding = [one for one in candidates if holds_for(one.when, present)] or list(candidates)
    core = [role for role, one in zip(roles, arguments, strict=True) if is_core(one.label)]
    for candidate in holding:
        if any(_role_in(candidate, role) for role in core):
            return candidate
    return holding[0] if holding else _NONE


def _role_in(predicate: Target, role: Targets) -> Target | None:
    """The first of a role's targets that belongs to the predicate."""
    for target in role.all:
        if ids.owner(target.id) == predicate.id:
            return target
    return None
