"""Why an id has no counterpart in a lexicon. Where no source says anything, nothing is stored."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..model import ids
from ..model.families import ANCORA, FRAMENET, PROPBANK, RI, VERBNET, WORDNET
from ..model.statuses import no_link
from ..model.wording import first_few
from .index import PredicateIndex
from .mappings import Claim, Mappings, because
from .readings import Readings
from .synsets import is_identity

_MOST_NAMED = 2
_MOST_REASONS = 3


class GapReason(NamedTuple):
    framework: str
    code: str
    reason: str


def find(
    claims: Iterable[Claim],
    displaced: dict[str, Claim],
    refused: dict[str, Claim],
    readings: Readings,
    index: PredicateIndex,
    mappings: Mappings,
) -> Iterator[tuple[str, GapReason]]:
    """Each id with each of its gaps.

    `displaced` are the roles whose number an exception took, and `refused` those that a crosswalk
    gives no counterpart, each with the link that says so.
    """
    explainer = _Explainer(readings, index, mappings)
    explainer.note_claims(claims)
    explainer.note_displaced(displaced)
    explainer.note_denials()
    expected = [prefix for prefix in index.lexicons.expected if prefix in index.frameworks]
    for predicate in index.explained():
        own = ids.prefix(predicate.id)
        if own == RI.reference:
            continue
        for id in index.with_roles(predicate.id):
            for framework in expected:
                lacking = framework != own and not mappings.has_default(id, framework)
                if lacking and (gap := explainer.gap(id, framework)):
                    yield id, gap
    for id, row in refused.items():
        yield id, GapReason(RI.reference, row.outcome, row.note)


class _Explainer:
    def __init__(self, readings: Readings, index: PredicateIndex, mappings: Mappings) -> None:
        self._readings, self._index, self._mappings = readings, index, mappings
        self._lexicons = index.lexicons
        self._reached: dict[tuple[str, str], list[str]] = {}
        self._stated: dict[tuple[str, str], GapReason] = {}
        """What a source or a correction says of an id and a lexicon."""

    def note_claims(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            if claim.statement.says == "synset":
                self._note_synset(claim)
            elif claim.outcome:
                gap = GapReason(ids.prefix(claim.target), claim.outcome, claim.note)
                self._stated.setdefault((claim.subject_role or claim.subject, gap.framework), gap)
                if not claim.predicates_hold and not claim.statement.verb:
                    self._stated.setdefault((claim.subject, gap.framework), gap)

    def _note_synset(self, claim: Claim) -> None:
        if self._lexicons.family(claim.subject) is not WORDNET or is_identity(claim):
            return
        code, reason = claim.outcome, claim.note
        if not code:
            relation = (claim.statement.details or {}).get("relation")
            code = "no-synonym"
            reason = f"its index record says {relation}, and only a synonym leads on"
        for framework in self._lexicons.expected:
            self._stated.setdefault((claim.subject, framework), GapReason(framework, code, reason))

    def note_displaced(self, displaced: dict[str, Claim]) -> None:
        for id, claim in displaced.items():
            where = f"{claim.statement.source}, line {claim.statement.line}"
            reason = f"{claim.target_role} is given to {ids.name(claim.subject_role)} ({where})"
            gap = GapReason(ids.prefix(claim.target), "number-taken", reason)
            self._stated.setdefault((id, gap.framework), gap)

    def note_denials(self) -> None:
        """Of several denials, name the user's before a reading's, and the last by its ids."""
        rejected = [mapping for mapping in self._mappings.all() if mapping.status == "rejected"]
        rejected.sort(
            key=lambda one: (one.first_evidence.statement.says != "reading", one.a, one.b)
        )
        for mapping in rejected:
            denial = mapping.first_evidence
            for id, other in (mapping.a, mapping.b), (mapping.b, mapping.a):
                reason = f"a correction denies its link to {other}"
                if denial.statement.says == "reading":
                    reason = f"a model-labelled reading denies its link to {other}{because(denial)}"
                self._stated[id, ids.prefix(other)] = GapReason(
                    ids.prefix(other), "rejected", reason
                )

    def reached(self, id: str, framework: str) -> list[str]:
        """Its counterparts in default answers in one lexicon, best first."""
        others = self._reached.get((id, framework))
        if others is None:
            others = self._reached[id, framework] = list(self._mappings.defaults(id, framework))
            if len(others) > 1:
                others.sort(key=lambda other: self._mappings.ranks.get((id, other), 1))
        return others

    def gap(self, id: str, framework: str) -> GapReason | None:
        """The reason nearest to the id itself: its own, its gateway's, or its predicate's."""
        gap = (
            self._by_reading(id, framework)
            or self._stated.get((id, framework))
            or self._at_gateway(id, framework)
            or self._behind_ancora(id, framework)
        )
        if gap or not ids.is_role(id):
            return gap
        return self._without_role(id, framework) or self.gap(ids.owner(id), framework)

    def _by_reading(self, id: str, framework: str) -> GapReason | None:
        """A reading that finds nothing to fit, or that leaves a role without a counterpart."""
        owner, family = ids.owner(id), self._lexicons[framework].family
        fits = self._readings.fits(owner, framework)
        stated = self._stated.get((id, framework))
        if fits is None or (fits and (id == owner or (stated and stated.code == "rejected"))):
            return None
        if not fits:
            reason = f"a model-labelled reading finds no {family.predicate} that fits {owner}"
            return GapReason(framework, "none-fits", reason)
        if not self.reached(owner, framework):
            return None
        names = first_few(self.reached(owner, framework), _MOST_NAMED)
        reason = f"a model-labelled reading gives this role no {family.role} of {names}"
        return GapReason(framework, "no-role-link", reason)

    def _at_gateway(self, id: str, framework: str) -> GapReason | None:
        """For a lexicon that reaches the others through a reference: where its chain stops."""
        lexicon = self._lexicons[ids.prefix(id)]
        gateway = PROPBANK.reference if lexicon.family is ANCORA else lexicon.family.reference
        if gateway in (lexicon.prefix, framework) or lexicon.family is WORDNET:
            return None
        counterparts = self.reached(id, gateway)
        if not counterparts:
            gap = self.gap(id, gateway)
            return gap._replace(framework=framework) if gap else None
        onward = [end for one in counterparts for end in self.reached(one, framework)]
        was_read = any(self._readings.fits(ids.owner(one), framework) for one in counterparts)
        if onward and was_read and not any(self._mappings.denial(id, end) for end in onward):
            names = first_few(onward, _MOST_NAMED)
            reason = f"its counterpart has {names}, but only in another use of the word"
            return GapReason(framework, "other-use", reason)
        if onward:
            reason = "a correction denies the link that it would follow from"
            return GapReason(framework, "rejected", reason)
        gaps = [self._gap_or_silence(one, framework) for one in counterparts[:_MOST_REASONS]]
        return gaps[0]._replace(reason="; ".join(dict.fromkeys(gap.reason for gap in gaps)))

    def _gap_or_silence(self, id: str, framework: str) -> GapReason:
        gap = self.gap(id, framework)
        return gap or GapReason(framework, "no-link", no_link(id, framework, self._lexicons))

    def _behind_ancora(self, id: str, framework: str) -> GapReason | None:
        """A verb sense lacks a roleset for its frames' reason, and a noun for its verb's."""
        if self._lexicons.family(id) is not ANCORA or framework != PROPBANK.reference:
            return None
        is_verb = ANCORA.is_verb(id)
        frames = self._index.children.get(id, [])
        behind = frames
        if not is_verb and all(self._readings.fits(frame, framework) is None for frame in frames):
            behind = self.reached(id, ANCORA.reference)
        for other in behind:
            if gap := self.gap(other, framework):
                return gap
        origin = self._stated.get((id, ANCORA.reference))
        if origin and not is_verb and not behind:
            return origin._replace(framework=framework)
        return None

    def _without_role(self, id: str, framework: str) -> GapReason | None:
        """For a role whose predicate has counterparts: why it has none among their roles."""
        owner = ids.owner(id)
        linked = self.reached(owner, framework)
        if not linked:
            return None
        best, names = linked[0], first_few(linked, _MOST_NAMED)
        link = self._mappings.between(owner, best)
        assert link
        if link.via and ids.prefix(link.via[0]) == VERBNET.reference:
            verb_class = link.via[0]
            reason = f"{owner} reaches {best} through {verb_class}, {self._stop(id, verb_class)}"
        elif framework == FRAMENET.reference and link.status == "stated":
            reason = f"{owner} names {names}, but no element for this role"
        else:
            reason = f"{owner} is linked to {names}, but this role to none of the roles there"
        return GapReason(framework, "no-role-link", reason)

    def _stop(self, id: str, verb_class: str) -> str:
        """Where the chain from a role through a class ends."""
        for role in self.reached(id, VERBNET.reference):
            if ids.owner(role) == verb_class:
                return f"but no link leads on from its role {ids.name(role)}"
        return "where this role has no counterpart"
