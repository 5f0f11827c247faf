"""What the senses and roles of a corpus are in another framework. Each is looked up once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from ..lookup.graph import Graph
from ..model import ids
from ..model.corpus import Argument, Instance
from ..model.ids import Ref
from ..model.statuses import STRENGTH, no_link

SAME = "same"
"""The status of a label that is in the wanted framework already."""
_BATCH = 200
"""Ids in one query, which names each twice. Remote stores refuse long ones."""


class Targets(NamedTuple):
    """All counterparts, strongest first, or else why there is none."""

    ids: tuple[str, ...] = ()
    statuses: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    """Their different names: roles of several classes often have one."""
    via: tuple[str, ...] = ()
    """What stood in for a role that the lexicon does not have as the corpus has it."""
    code: str = ""
    reason: str = ""

    @classmethod
    def of(cls, statuses: dict[str, str], via: Iterable[str] = ()) -> "Targets":
        found = sorted(statuses, key=lambda id: (STRENGTH.get(statuses[id], 0), id))
        labels = dict.fromkeys(ids.name(id).partition("--")[0] for id in found)
        return cls(tuple(found), tuple(map(statuses.__getitem__, found)), (*labels,), (*via,))

    @property
    def outcome(self) -> str:
        if self.ids:
            return "several" if self.ids[1:] else "mapped"
        return "modifier" if self.code == "modifier" else "none"


_MODIFIER = Targets(code="modifier", reason="it is a modifier, not a role of its predicate")
_NO_SENSE = Targets(code="no-sense", reason="the corpus names no predicate of a lexicon")


class Finder:
    def __init__(self, graph: Graph, to: str, suggested: bool) -> None:
        self._graph, self._to, self._suggested = graph, to, suggested
        self._found: dict[str, Targets | None] = {}
        """`None` for an id that the hub lacks."""
        self._thematic_roles: dict[str, str | None] = {}
        self._answers: dict[tuple[object, ...], Targets] = {}

    def prepare(self, instances: Sequence[Instance]) -> None:
        """Ask at once for all that is new in these."""
        roles = {a.role for instance in instances for a in instance.arguments}
        self._fetch(roles | {instance.sense for instance in instances})
        lacking = (role for role in roles if role and self._found[role] is None)
        self._fetch({verb_role for role in lacking for verb_role in self._verb_roles(role)})

    def sense(self, instance: Instance) -> Targets:
        if not instance.sense:
            return _NO_SENSE
        return self._found[instance.sense] or self._unknown(instance.sense)

    def role(self, scheme: str, instance: Instance, argument: Argument) -> Targets:
        thematic = str(argument.details.get("thematicRole", ""))
        key = argument.role, argument.label, thematic, scheme, bool(instance.sense)
        if key not in self._answers:
            found = self._role(scheme, instance, argument, thematic)
            modifier = argument.label.upper().removeprefix("R-").startswith("ARGM")
            self._answers[key] = _MODIFIER if modifier and not found.ids else found
        return self._answers[key]

    def _role(self, scheme: str, instance: Instance, argument: Argument, thematic: str) -> Targets:
        role = argument.role
        if self._to == "ri" and scheme == "ri":
            own = ids.make("ri", argument.label.removeprefix("R-"))
            self._fetch({own})
            return self._found[own] or Targets(code="unknown-role", reason=f"RI-II has no {own}")
        if self._to == "ri" and thematic and thematic != self._thematic_roles.get(role):
            own = ids.make("ancora", f"role.{thematic}")
            return self._crosswalk.get(own) or self._unknown(own)
        if not instance.sense:
            return _NO_SENSE
        if self._found[instance.sense] is None:
            return self._unknown(instance.sense)
        if found := self._found.get(role) or self._through_verb(role):
            return found
        reason = f"{instance.sense} has no role {ids.name(role) or argument.label}"
        if scheme == "ri":
            reason += ": a German unit has only the roles that the hub's own corpora attest"
        return Targets(code="unknown-role", reason=reason)

    def _through_verb(self, role: str) -> Targets | None:
        """AnCora-Nom lists only the arguments that it found said. The others are the verb's."""
        found = {id: targets for id in self._verb_roles(role) if (targets := self._found[id])}
        statuses = {
            id: max(status, "derived", key=STRENGTH.__getitem__)
            for targets in found.values()
            for id, status in zip(targets.ids, targets.statuses, strict=True)
        }
        if statuses:
            return Targets.of(statuses, found)
        return next((targets._replace(via=(id,)) for id, targets in found.items()), None)

    def _verb_roles(self, role: str) -> list[str]:
        frame, _, name = role.rpartition(":")
        frames = self._verb_frames.get(frame, ()) if frame.startswith("ancora:") else ()
        return [f"{verb}:{name}" for verb in frames]

    def _unknown(self, id: str) -> Targets:
        if ids.prefix(id) in self._graph.frameworks:
            return Targets(code="unknown-sense", reason=f"{id} is not in this hub")
        name = ids.FRAMEWORKS[ids.prefix(id)]
        return Targets(code="not-in-hub", reason=f"{name} is not in this hub")

    def _fetch(self, wanted: set[str]) -> None:
        new = [Ref(id) for id in wanted if id and id not in self._found]
        self._found |= dict.fromkeys(new)
        for n in range(0, len(new), _BATCH):
            self._fetch_batch(new[n : n + _BATCH])

    def _fetch_batch(self, batch: list[Ref]) -> None:
        graph, to, namespace = self._graph, self._to, ids.PREFIXES[self._to]
        rows = graph.run("relabel/targets", ids=batch, namespace=namespace)
        known = {id: thematic for id, target, thematic in rows if not target}
        self._thematic_roles |= known
        found = {id: {id: SAME} if ids.prefix(id) == to else {} for id in known}
        pairs = {ids.mapping(a, b): (a, b) for a, b, _ in rows if b and not found[a]}
        for mapping, status in graph.run_for("relabel/statuses", pairs):
            id, target = pairs[mapping]
            found[id][target] = status
        gaps = {}
        if lacking := [id for id in found if not found[id]]:
            for id, code, reason in graph.run("relabel/gaps", ids=lacking, to=to):
                gaps[id] = Targets(code=code, reason=reason)
        if lacking and self._suggested:
            rows = graph.run("relabel/on-request", ids=lacking, namespace=namespace)
            for id, target, status in rows:
                found[id][target] = status
        for id, statuses in found.items():
            self._found[id] = (
                Targets.of(statuses)
                if statuses
                else gaps.get(id) or Targets(code="no-link", reason=no_link(id, to, graph.lexicons))
            )

    @cached_property
    def _verb_frames(self) -> dict[str, list[str]]:
        frames = defaultdict(list)
        for noun, verb in sorted(self._graph.run("relabel/verb-frames")):
            frames[noun].append(verb)
        return frames

    @cached_property
    def _crosswalk(self) -> dict[str, Targets]:
        """For a thematic role that the corpus gives itself. A user's row wins over the bundled."""
        rows, sources = self._graph.run("relabel/crosswalk"), self._graph.sources
        rows.sort(key=lambda row: sources[ids.name(row[1])]["group"] != "bundled")
        return {
            role: Targets(via=(role,), code=code, reason=reason)
            if code
            else Targets.of({target: "derived"}, [role])
            for role, _, target, code, reason in rows
        }
