"""One frame or class for each use of a predicate, and in it one label for each argument."""

from collections.abc import Sequence
from typing import NamedTuple

from ..lookup.graph import Graph
from ..lookup.modifiers import FreeRoles, Modifier
from ..model import ids, modifiers
from ..model.corpus import Argument, Instance
from ..model.families import ANCORA, FRAMENET, RI, is_core
from ..model.statuses import holds_for
from .targets import Target, TargetFinder, Targets, thematic_role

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
    """Chooses the labels of instances. Those with the same sense and arguments share a choice."""

    def __init__(self, graph: Graph, to: str, suggested: bool) -> None:
        self._graph, self._to = graph, to
        self._finder, self._free_roles = TargetFinder(graph, to, suggested), FreeRoles(graph)
        self._uses: dict[tuple[object, ...], Use] = {}
        self._core_types: dict[str, str] = {}
        """Of the frame elements that have the name of a kind of modifier, such as Time."""
        self._modifying: set[tuple[str, str]] = set()
        """The label and the sense of each modifier that has been prepared."""

    def prepare(self, instances: Sequence[Instance]) -> None:
        """Look up at once all that is new in these instances."""
        self._finder.prepare(instances)
        self._prepare_core_types(instances)
        self._prepare_modifiers(instances)

    def _prepare_core_types(self, instances: Sequence[Instance]) -> None:
        roles = {argument.role for instance in instances for argument in instance.arguments}
        new = [
            role
            for role in roles - self._core_types.keys()
            if self._graph.lexicons.family(role) is FRAMENET and modifiers.is_kind(ids.name(role))
        ]
        self._core_types |= dict.fromkeys(new, "Core")
        self._core_types |= dict(self._graph.run_for("relabel/core-types", new))

    def _prepare_modifiers(self, instances: Sequence[Instance]) -> None:
        modifying = {
            (_modifier_label(argument), instance.sense)
            for instance in instances
            for argument in instance.arguments
            if not self._is_core(argument)
        }
        self._free_roles.prepare(
            Modifier(label, sense, target)
            for label, sense in modifying - self._modifying
            for target in self._finder.of_sense(sense).ids
        )
        self._modifying |= modifying

    def use(self, scheme: str, instance: Instance, among: frozenset[str] | None = None) -> Use:
        """Return a prepared instance's use. With `among`, its predicate is one of those."""
        arguments = [(one.role, one.label, thematic_role(one)) for one in instance.arguments]
        contradicted = self._finder.is_contradicted(instance)
        key = scheme, instance.sense, instance.pos, contradicted, among, *arguments
        use = self._uses.get(key)
        if use is None:
            if len(self._uses) == _USES_KEPT:
                self._uses.clear()
            use = self._uses[key] = self._decide(scheme, instance, among)
        return use

    def _decide(self, scheme: str, instance: Instance, among: frozenset[str] | None) -> Use:
        sense = self._finder.sense(instance)
        roles = [self._finder.role(scheme, instance, argument) for argument in instance.arguments]
        if self._to == RI.reference:  # which has no predicates
            best_sense = _NONE
            best_roles = [next(iter(role.all), _NONE) for role in roles]
        else:
            candidates = [one for one in sense.all if among is None or one.id in among]
            best_sense = _choose(_of_its_kind(candidates, instance), instance.arguments, roles)
            best_roles = []
            for argument, targets in zip(instance.arguments, roles, strict=True):
                role = targets.first_in.get(best_sense.id)
                best_roles.append(role or self._modifier(instance.sense, argument, best_sense))
        labels = [self._finder.full_label(role) for role in best_roles]
        return Use(sense, roles, best_sense, best_roles, labels)

    def _is_core(self, argument: Argument) -> bool:
        return is_core(argument.label, self._core_types.get(argument.role, ""))

    def _modifier(self, sense: str, argument: Argument, chosen: Target) -> Target:
        """The chosen predicate's role of a modifier's kind: Time for ARGM-TMP, and the reverse."""
        if not chosen.id or self._is_core(argument):
            return _NONE
        label = _modifier_label(argument)
        if chosen.id == sense:
            return Target(ids.child(sense, label), chosen.status)
        role = self._free_roles.counterpart(Modifier(label, sense, chosen.id))
        status = "suggested" if chosen.status == "suggested" else "derived"
        return Target(role, status, model_labelled=True) if role else _NONE


def _modifier_label(argument: Argument) -> str:
    """Return a label such as ARGM-TMP, or AnCora's argM-tmp."""
    label, thematic = argument.label.removeprefix("R-"), thematic_role(argument)
    return f"{label}-{thematic}" if thematic else label


def _of_its_kind(candidates: Sequence[Target], instance: Instance) -> Sequence[Target]:
    """The nouns among AnCora's candidates for a noun, and else the verbs; all, if there is none."""
    is_noun = instance.pos == "noun"
    alike = [one for one in candidates if ANCORA.is_noun(one.id) == is_noun]
    return alike or candidates


def _choose(
    candidates: Sequence[Target], arguments: Sequence[Argument], roles: Sequence[Targets]
) -> Target:
    """The first candidate whose condition the arguments meet, and that has a role for one."""
    if len(candidates) < 2:
        return candidates[0] if candidates else _NONE
    present = {ids.name(argument.role) or argument.label for argument in arguments}
    holding = [one for one in candidates if holds_for(one.when, present)] or list(candidates)
    core = [role for role, one in zip(roles, arguments, strict=True) if is_core(one.label)]
    for candidate in holding:
        if any(candidate.id in role.first_in for role in core):
            return candidate
    return holding[0]
