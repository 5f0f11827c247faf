"""Why an id has no counterpart in a framework. Where no source says anything, nothing is stored."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..model import ids
from ..model.statuses import CORE, no_link
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .synsets import is_identity

_THROUGH_PROPBANK = ("ancora:", "nb:")


class Gap(NamedTuple):
    framework: str
    code: str
    reason: str


def find(
    claims: Iterable[Claim],
    displaced: dict[str, Claim],
    refused: dict[str, Claim],
    lexicon: PredicateIndex,
    mappings: Mappings,
) -> Iterator[tuple[str, Gap]]:
    finder = _Finder(claims, displaced, lexicon, mappings)
    for predicate in lexicon.predicates.values():
        own = ids.prefix(predicate.id)
        frameworks = [f for f in CORE if f in lexicon.frameworks and f != own]
        for id in (predicate.id, *lexicon.roles(predicate.id)) if own != "ri" else ():
            reached = finder.reached(id)
            for framework in frameworks:
                if framework not in reached and (gap := finder.gap(id, framework)):
                    yield id, gap
    for id, row in refused.items():
        yield id, Gap("ri", row.outcome, row.note)


class _Finder:
    def __init__(
        self,
        claims: Iterable[Claim],
        displaced: dict[str, Claim],
        lexicon: PredicateIndex,
        mappings: Mappings,
    ) -> None:
        self._lexicon, self._mappings = lexicon, mappings
        self._reached: dict[str, dict[str, list[str]]] = {}
        self._stated: dict[tuple[str, str], Gap] = {}
        for claim in claims:
            if claim.statement.says == "synset":
                self._note_synset(claim)
            elif claim.outcome:
                framework = ids.prefix(claim.target)
                gap = Gap(framework, claim.outcome, claim.note)
                self._stated.setdefault((claim.ends[0], framework), gap)
                if not claim.predicates_hold and not claim.statement.verb:
                    self._stated.setdefault((claim.subject, framework), gap)
        for id, claim in displaced.items():
            where = f"{claim.statement.source}, line {claim.statement.line}"
            reason = f"{claim.target_role} is given to {ids.name(claim.subject_role)} ({where})"
            self._stated.setdefault((id, "pb"), Gap("pb", "number-taken", reason))
        for mapping in mappings.all():
            if mapping.status == "rejected":
                for one, other in (mapping.a, mapping.b), (mapping.b, mapping.a):
                    gap = Gap(
                        ids.prefix(other), "rejected", f"a correction denies its link to {other}"
                    )
                    self._stated[one, gap.framework] = gap

    def _note_synset(self, claim: Claim) -> None:
        if claim.subject.startswith(("gn:", "wn:")) and not is_identity(claim):
            relation = (claim.statement.details or {}).get("relation")
            reason = f"its index record says {relation}, and only a synonym leads on"
            code, reason = (claim.outcome, claim.note) if claim.outcome else ("no-synonym", reason)
            for framework in CORE:
                self._stated.setdefault((claim.subject, framework), Gap(framework, code, reason))

    def reached(self, id: str) -> dict[str, list[str]]:
        """Its counterparts in default answers, by framework."""
        if id not in self._reached:
            found = self._reached[id] = {}
            for other in self._mappings.defaults(id, ""):
                found.setdefault(ids.prefix(other), []).append(other)
        return self._reached[id]

    def gap(self, id: str, framework: str) -> Gap | None:
        if stated := self._stated.get((id, framework)):
            return stated
        owner = ids.owner(id)
        if id.startswith(_THROUGH_PROPBANK) and framework in ("vn", "fn"):
            if rolesets := self.reached(id).get("pb"):
                if any(framework in self.reached(roleset) for roleset in rolesets):
                    reason = "a correction denies the link that it would follow from"
                    return Gap(framework, "rejected", reason)
                gaps = [
                    self.gap(r, framework) or Gap(framework, "no-link", no_link(r, framework))
                    for r in rolesets
                ]
                return gaps[0]._replace(reason="; ".join(dict.fromkeys(g.reason for g in gaps[:3])))
            if gap := self.gap(id, "pb"):
                return gap._replace(framework=framework)
        if id.startswith("ancora:") and framework == "pb":
            # A noun has its verb's rolesets, and a verb sense its frames'.
            is_verb = id.startswith(ids.ANCORA_VERBS)
            behind = self._lexicon.children.get(id) if is_verb else self.reached(id).get("ancora")
            if gap := next(filter(None, (self.gap(other, "pb") for other in behind or ())), None):
                return gap
            if not is_verb and not behind and (gap := self._stated.get((id, "ancora"))):
                return gap._replace(framework=framework)
        if id == owner:
            return None
        if linked := self.reached(owner).get(framework):
            names = ", ".join(linked[:2]) + (f" and {len(linked) - 2} more" if linked[2:] else "")
            if framework == "fn":
                reason = f"{owner} names {names}, but no element for this role"
            else:
                reason = f"{owner} is linked to {names}, but this role to none of the roles there"
            return Gap(framework, "no-role-link", reason)
        return self.gap(owner, framework)
