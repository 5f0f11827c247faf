"""One frame or class for each use of a predicate, and in it one label for each argument."""

from collections.abc import Sequence
from typing import NamedTuple

from ..lookup.graph import Graph
from ..lookup.modifiers import FreeRoles
from ..model import ids, modifiers
from ..model.corpus import Argument, Instance
from ..model.families import FRAMENET, RI, is_core
from ..model.statuses import holds_for
from .targets import Finder, Target, Targets, thematic_role

_NONE = Target()
_USES_KEPT = 100_000


class Use(NamedTuple):
    """An instance in the wanted lexicon: all its targets, and the one choice among them."""

    sense: Targets
    roles: list[Targets]
    best_sense: Target
    best_roles: list[Target]
    labels: list[str]
    """Those of `best_roles` as a corpus writes them; "" where there is none."""


class Chooser:
    """Instances with the same sense and the same arguments are decided once."""

    def __init__(self, graph: Graph, to: str, suggested: bool) -> None:
        self._graph, self._to = graph, to
        self._finder, self._free_roles = Finder(graph, to, suggested), FreeRoles(graph)
        self._uses: dict[tuple[object, ...], Use] = {}
        self._core_types: dict[str, str] = {}
        """Of the frame elements that have the name of a kind of modifier, such as Time."""

    def prepare(self, instances: Sequence[Instance]) -> None:
        """Ask at once for all that is new in these."""
        self._finder.prepare(instances)
        roles = {argument.role for instance in instances for argument in instance.arguments}
        new = [
            role
            for role in roles - self._core_types.keys()
            if self._graph.lexicons.family(role) is FRAMENET and modifiers.is_kind(ids.name(role))
        ]
        self._core_types |= dict.fromkeys(new, "Core")
        self._core_types |= dict(self._graph.run_for("relabel/core-types", new))
        with_modifiers = {
            (instance.sense, self._finder.sense(instance))
            for instance in instances
            if not all(map(self._is_core, instance.arguments))
        }
        self._free_roles.prepare(
            (sense, target) for sense, targets in with_modifiers for target in targets.ids
        )

    def use(self, scheme: str, instance: Instance, among: frozenset[str] | None = None) -> Use:
        """Return a prepared instance's use. With `among`, its predicate is one of those."""
        arguments = [(one.role, one.label, thematic_role(one)) for one in instance.arguments]
        contradicted = self._finder.is_contradicted(instance)
        key = scheme, instance.sense, instance.pos, contradicted, among, *arguments
        if key not in self._uses:
            if len(self._uses) == _USES_KEPT:
                self._uses.clear()
            self._uses[key] = self._decide(scheme, instance, among)
        return self._uses[key]

    def _decide(self, scheme: str, instance: Instance, among: frozenset[str] | None) -> Use:
        sense = self._finder.sense(instance)
        roles = [self._finder.role(scheme, instance, argument) for argument in instance.arguments]
        if self._to == RI.reference:  # which has no predicates
            chosen, best = _NONE, [next(iter(role.all), _NONE) for role in roles]
        else:
            candidates = [one for one in sense.all if among is None or one.id in among]
            chosen = _choose(_of_its_kind(candidates, instance), instance.arguments, roles)
            best = [
                _role_in(chosen, targets) or self._modifier(instance.sense, argument, chosen)
                for argument, targets in zip(instance.arguments, roles, strict=True)
            ]
        return Use(sense, roles, chosen, best, list(map(self._finder.full_label, best)))

    def _is_core(self, argument: Argument) -> bool:
        return is_core(argument.label, self._core_types.get(argument.role, ""))

    def _modifier(self, sense: str, argument: Argument, chosen: Target) -> Target:
        """The chosen predicate's role of a modifier's kind: Time for ARGM-TMP, and the reverse."""
        if not chosen.id or self._is_core(argument):
            return _NONE
        label = argument.label.removeprefix("R-")
        if thematic := thematic_role(argument):
            label += f"-{thematic}"
        if chosen.id == sense:
            return Target(ids.child(sense, label), chosen.status)
        role = self._free_roles.counterpart(label, sense, chosen.id)
        status = "suggested" if chosen.status == "suggested" else "derived"
        return Target(role, status, model_labelled=True) if role else _NONE


def _of_its_kind(candidates: Sequence[Target], instance: Instance) -> Sequence[Target]:
    """AnCora has nouns beside its verbs. Return those of the instance's own kind, if any is."""
    is_noun = instance.pos == "noun"
    alike = [one for one in candidates if one.id.startswith(ids.ANCORA_NOUNS) == is_noun]
    return alike or candidates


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
