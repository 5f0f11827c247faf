"""All that the senses and roles of a corpus can be in another lexicon. Each is looked up once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..lookup import gaps
from ..lookup.graph import Graph
from ..lookup.pairs import Pair, default_pairs, pairs_of
from ..lookup.uses import contradicts
from ..model import ids
from ..model.corpus import Argument, Instance
from ..model.families import ANCORA, RI, is_core
from ..model.statuses import STRENGTH


class Target(NamedTuple):
    """One counterpart of a sense or role. The empty one stands for none."""

    id: str = ""
    status: str = ""
    """That of its mapping, or "same" for a label that is in the wanted lexicon already."""
    model_labelled: bool = False
    when: str = ""

    @property
    def label(self) -> str:
        return _label(self.id)

    @classmethod
    def of(cls, pair: Pair) -> "Target":
        return cls(pair.target, pair.basis.status, pair.basis.model_labelled, pair.basis.when)


@lru_cache(1 << 16)
def _label(id: str) -> str:
    return ids.original(ids.name(id))


class Targets:
    """All counterparts, best first, or else why there is none."""

    def __init__(
        self, all: Iterable[Target] = (), via: Iterable[str] = (), code: str = "", reason: str = ""
    ) -> None:
        self.all = tuple(all)
        self.ids = tuple(target.id for target in self.all)
        self.statuses = tuple(target.status for target in self.all)
        self.labels = tuple(dict.fromkeys(target.label for target in self.all))
        """Their different names: roles of several classes often have one."""
        self.first_in = {ids.owner(target.id): target for target in reversed(self.all)}
        """The best of them in each predicate."""
        self.via = tuple(via)
        """What stood in for a role that the lexicon does not have as the corpus has it."""
        self.code, self.reason = code, reason
        self.outcome = "modifier" if code == "modifier" else "none"
        if self.all:
            self.outcome = "mapped" if len(self.all) == 1 else "several"


_MODIFIER = Targets(code="modifier", reason="it is a modifier, not a role of its predicate")
_NO_SENSE = Targets(code="no-sense", reason="the corpus names no predicate of a lexicon")
_CONTRADICTED = Targets(
    code="contradicted-sense", reason="the verb's own class is not that of the sense that it names"
)


def thematic_role(argument: Argument) -> str:
    """The one that an AnCora corpus gives beside the label, such as agt; else ""."""
    return str(argument.details.get("thematicRole", ""))


class TargetFinder:
    """Looks up the targets of a batch of instances in `prepare`, and then answers from memory."""

    def __init__(self, graph: Graph, to: str, suggested: bool) -> None:
        self._graph, self._to, self._suggested = graph, to, suggested
        self._by_id: dict[str, Targets | None] = {}
        """`None` for an id that the hub lacks."""
        self._codes: dict[str, str | None] = {}
        """The thematic role of each AnCora argument, and the semantic class of each frame."""

    def prepare(self, instances: Sequence[Instance]) -> None:
        """Look up at once all that is new in these instances."""
        roles = {argument.role for instance in instances for argument in instance.arguments}
        self._fetch(roles | {instance.sense for instance in instances})
        lacking = [role for role in roles if role and self._by_id[role] is None]
        self._fetch({verb_role for role in lacking for verb_role in self._verb_roles(role)})

    def sense(self, instance: Instance) -> Targets:
        return _CONTRADICTED if self.is_contradicted(instance) else self.of_sense(instance.sense)

    def of_sense(self, sense: str) -> Targets:
        """Return a prepared sense's targets, whatever its use is."""
        if not sense:
            return _NO_SENSE
        return self._by_id[sense] or self._unknown(sense)

    def full_label(self, role: Target) -> str:
        """Return a role's label as a corpus writes it: in AnCora, with its thematic role."""
        if not (ANCORA.is_verb(role.id) or ANCORA.is_noun(role.id)) or "-" in role.label:
            return role.label
        self._fetch({role.id})
        return f"{role.label}-{self._codes.get(role.id) or 'null'}"

    def is_contradicted(self, instance: Instance) -> bool:
        return contradicts(instance.details.get("semanticClass"), self._codes.get(instance.sense))

    def role(self, scheme: str, instance: Instance, argument: Argument) -> Targets:
        targets = self._in_ri(scheme, argument) or self._role(scheme, instance, argument)
        return targets if targets.all or is_core(argument.label) else _MODIFIER

    def _in_ri(self, scheme: str, argument: Argument) -> Targets | None:
        """The RI-II role that a corpus's own label gives, whatever the predicate is."""
        if self._to != RI.reference:
            return None
        if scheme == RI.reference:
            own = ids.make(RI.reference, argument.label.removeprefix("R-"))
            self._fetch({own})
            return self._by_id[own] or Targets(code="unknown-role", reason=f"RI-II has no {own}")
        thematic = thematic_role(argument)
        if thematic and thematic != self._codes.get(argument.role):
            own = ids.make(ANCORA.reference, f"role.{thematic}")
            return self._crosswalk.get(own) or self._unknown(own)
        return None

    def _role(self, scheme: str, instance: Instance, argument: Argument) -> Targets:
        if self._by_id.get(instance.sense) is None or self.is_contradicted(instance):
            return self.sense(instance)
        if targets := self._by_id.get(argument.role) or self._through_verb(argument.role):
            return targets
        reason = f"{instance.sense} has no role {ids.name(argument.role) or argument.label}"
        if scheme == RI.reference:
            reason += ": a German unit has only the roles that the hub's own corpora attest"
        return Targets(code="unknown-role", reason=reason)

    def _through_verb(self, role: str) -> Targets | None:
        """The targets of a noun's argument that AnCora-Nom lacks: those of its verb's argument.

        AnCora-Nom lists only the arguments that it found expressed.
        """
        of_verb: dict[str, Targets] = {}
        for id in self._verb_roles(role):
            if targets := self._by_id[id]:
                of_verb[id] = targets
        reached: dict[str, Target] = {}
        for targets in of_verb.values():
            for target in targets.all:
                status = max(target.status, "derived", key=STRENGTH.__getitem__)
                reached.setdefault(target.id, target._replace(status=status))
        if reached:
            return Targets(reached.values(), via=of_verb)
        for id, targets in of_verb.items():
            return Targets(via=[id], code=targets.code, reason=targets.reason)
        return None

    def _verb_roles(self, role: str) -> list[str]:
        """For the argument of an AnCora noun, the same argument of each of its verb's frames."""
        frame, _, name = role.rpartition(":")
        if not ANCORA.is_noun(frame):
            return []
        return [f"{verb}:{name}" for verb in self._verb_frames.get(frame, ())]

    def _unknown(self, id: str) -> Targets:
        if ids.prefix(id) in self._graph.frameworks:
            return Targets(code="unknown-sense", reason=f"{id} is not in this hub")
        reason = gaps.not_in_hub(self._graph, ids.prefix(id))
        return Targets(code=reason.code, reason=reason.text)

    def _fetch(self, wanted: set[str]) -> None:
        """Look up those of these ids that are new."""
        graph, new = self._graph, [id for id in wanted if id and id not in self._by_id]
        if not new:
            return
        self._by_id |= dict.fromkeys(new)
        usable = self._usable([id for id in new if ids.prefix(id) != self._to])
        # An id with a counterpart exists, and only AnCora's have codes.
        unclear = [id for id in new if id not in usable or graph.lexicons.family(id) is ANCORA]
        known: dict[str, str | None] = dict(graph.run_for("codes", unclear))
        self._codes |= known
        lacking = []
        for id in new:
            if id in usable:
                self._by_id[id] = Targets(map(Target.of, usable[id]))
            elif id in known and ids.prefix(id) == self._to:
                self._by_id[id] = Targets([Target(id, "same")])
            elif id in known:
                lacking.append(id)
        reasons = gaps.recorded(graph, lacking, self._to)
        for id in lacking:
            reason = reasons.get(id) or gaps.silence(graph, id, self._to)
            self._by_id[id] = Targets(code=reason.code, reason=reason.text)

    def _usable(self, wanted: list[str]) -> dict[str, list[Pair]]:
        """Each id's default answers; if it has none, and suggestions are wanted, those."""
        pairs = default_pairs(self._graph, wanted, self._to)
        if self._suggested:
            lacking = [id for id in wanted if not pairs.get(id)]
            for id, own in pairs_of(self._graph, lacking, self._to).items():
                pairs[id] = [pair for pair in own if pair.basis.status != "rejected"]
        return {id: own for id, own in pairs.items() if own}

    @cached_property
    def _verb_frames(self) -> dict[str, list[str]]:
        frames = defaultdict(list)
        for noun, verb in sorted(self._graph.run("relabel/verb-frames")):
            frames[noun].append(verb)
        return frames

    @cached_property
    def _crosswalk(self) -> dict[str, Targets]:
        """The RI-II role of each thematic role. A user's row wins over the bundled one."""
        crosswalk = {}
        for role, source, target, code, reason in self._graph.run("relabel/crosswalk"):
            bundled = self._graph.sources[ids.name(source)]["group"] == "bundled"
            if bundled and role in crosswalk:
                continue
            if code:
                crosswalk[role] = Targets(via=[role], code=code, reason=reason)
            else:
                crosswalk[role] = Targets([Target(target, "derived", bundled)], via=[role])
        return crosswalk
