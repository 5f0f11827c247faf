"""What linking produces: claims (statements as understood), and the mappings they yield."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from ..model import ids
from ..model.families import ANCORA, RI
from ..model.statuses import STRENGTH, Status
from .index import PredicateIndex
from .outline import Statement

CHOSEN, UNREAD = -1.0, 5.0
"""The `Mapping.misfit` of a link that the user added, and of one that no reading ranks."""
_PREFERRED, _PER_DECISION = 3 * CHOSEN, 1e-6
"""A preferred link's misfit, and by how much a later decision's is lower. Chains inherit it."""

_ON_REQUEST = STRENGTH["suggested"]
_TIERS = {
    "curated": 0,
    "stated": 0,
    "model-labelled": 0,
    "rejected": 0,
    "attested": 1,
    "derived": 2,
    "suggested": 3,
}
"""Evidence of one tier adds up. That of a lower tier replaces that of a higher one."""


@dataclass(slots=True, eq=False)
class Claim:
    """A statement, with what its two ends are in this hub."""

    statement: Statement
    subject: str
    target: str
    """Both predicates, as resolved so far."""
    subject_role: str = ""
    target_role: str = ""
    """Both ids; as written, if they could not be resolved."""
    rules: tuple[str, ...] = ()
    """The rules that repaired it."""
    outcome: str = ""
    """Why it yields no mapping; "" if it does."""
    note: str = ""
    code: str = ""
    """Which case of its outcome it is, where validation's rules tell several apart."""
    predicates_hold: bool = False
    """Whether the two predicates were found, even if a role was not."""
    unlisted: bool = False
    """Whether it counts although its class does not list the verb, as only a current link does."""
    outdated: bool = False
    """Whether it was written for another VerbNet release than the hub's."""

    @property
    def ends(self) -> tuple[str, str]:
        return self.subject_role or self.subject, self.target_role or self.target

    @property
    def holds(self) -> bool:
        """Whether it links its two predicates, whatever becomes of its roles."""
        return self.predicates_hold and self.statement.status != "rejected"

    def set_aside(self, outcome: str, note: str) -> None:
        """Record why it yields no mapping. Its predicates may still be linked."""
        self.outcome, self.note = outcome, note

    def reinstate(self) -> None:
        self.outcome = self.note = ""

    def discard(self, outcome: str, note: str) -> None:
        """Set it aside, so that it does not even link its predicates."""
        self.predicates_hold = False
        self.set_aside(outcome, note)

    def repaired(self, *rules: str) -> None:
        """Record that these rules repaired it. Empty and repeated names are left out."""
        self.rules = tuple(dict.fromkeys(rule for rule in (*self.rules, *rules) if rule))


@dataclass(slots=True, eq=False)
class Mapping:
    """Two counterparts. It rests on `evidence`, or else is a chain through each of `via`."""

    a: str
    b: str
    status: Status
    sources: frozenset[str] = frozenset()
    evidence: dict[Claim, None] = field(default_factory=dict)
    """An ordered set."""
    rule: str = ""
    via: tuple[str, ...] = ()
    conditions: tuple[Claim, ...] = ()
    """The verb's own links, without which a chain through its class would not count."""
    against: tuple[Claim, ...] = ()
    steps: int = 1
    disputed: bool = False
    """Whether a source contradicts it, or one of its steps."""
    suspicion: str = ""
    suspect: bool = False
    """Whether it looks swapped, or one of its steps does."""
    weak: bool = False
    """Attested, but below the threshold for default answers."""
    model_labelled: bool = True
    """Whether it would not hold without a model-labelled link."""
    misfit: float = UNREAD
    """How poorly it fits: 0 for a reading's first choice, 1 for its second, and so on."""
    when: str = ""
    """The roles that a use must have for it to hold, and after ! those that it must lack."""
    preferred: int = 0
    """The number of the latest decision that prefers it."""

    @property
    def default(self) -> bool:
        """Whether it is among the answers that are given without `--all`."""
        return STRENGTH[self.status] < _ON_REQUEST and not self.weak

    @property
    def status_onward(self) -> Status:
        """The status of what a rule derives from it."""
        return "derived" if self.default else "suggested"

    @property
    def first_evidence(self) -> Claim:
        return next(iter(self.evidence))

    def contradict(self, claim: Claim) -> None:
        """Record a claim that says otherwise."""
        if claim not in self.against:
            self.against += (claim,)
        self.disputed = True


class Mappings:
    """All mappings, by either end. A denied pair is kept as rejected, and no chain uses it."""

    def __init__(self, index: PredicateIndex) -> None:
        self._index, self.lexicons = index, index.lexicons
        self._by_end: dict[str, dict[str, dict[str, Mapping]]] = {}
        """By one end, the other end's prefix, and the other end."""
        self._denials: dict[str, dict[str, Claim]] = {}
        self._lineages: dict[str, tuple[str, ...]] = {}
        self._source_sets: dict[frozenset[str], frozenset[str]] = {}
        self.ranks: dict[tuple[str, str], int] = {}
        """The place of the second id among the first's counterparts in its lexicon, if not 1.

        An RI-II role has thousands, so there it is a key that sorts them: see `is_keyed`.
        """
        self.best: set[tuple[str, str]] = set()
        """Each id with its best counterpart in a lexicon."""

    @staticmethod
    def is_keyed(id: str) -> bool:
        """Whether an id's counterparts each have a sort key, so that none depends on another."""
        return ids.prefix(id) == RI.reference

    def all(self) -> Iterator[Mapping]:
        for end, by_prefix in self._by_end.items():
            for group in by_prefix.values():
                for mapping in group.values():
                    if mapping.a == end:
                        yield mapping

    def groups(self) -> Iterator[tuple[str, str, dict[str, Mapping]]]:
        """Each id and prefix, with the id's mappings to that lexicon by their other end."""
        for end, by_prefix in self._by_end.items():
            for prefix, group in by_prefix.items():
                yield end, prefix, group

    def between(self, a: str, b: str) -> Mapping | None:
        """The mapping of two ids, in either order, even if it is rejected."""
        by_prefix = self._by_end.get(a)
        group = by_prefix.get(b.partition(":")[0]) if by_prefix else None
        return group.get(b) if group else None

    def usable(self, a: str, b: str) -> bool:
        """Whether a chain may step from one to the other."""
        mapping = self.between(a, b)
        return mapping is not None and mapping.status != "rejected"

    def of(self, id: str, *prefixes: str) -> dict[str, Mapping]:
        """The mappings that a chain may use from an id to these lexicons, or to any, by end."""
        by_prefix = self._by_end.get(id, {})
        usable = {}
        for prefix in prefixes or by_prefix:
            for other, mapping in by_prefix.get(prefix, {}).items():
                if mapping.status != "rejected":
                    usable[other] = mapping
        return usable

    def defaults(self, id: str, *prefixes: str) -> dict[str, Mapping]:
        """As `of`, but only those in default answers."""
        by_prefix = self._by_end.get(id, {})
        shown = {}
        for prefix in prefixes or by_prefix:
            for other, mapping in by_prefix.get(prefix, {}).items():
                if mapping.default:
                    shown[other] = mapping
        return shown

    def has_default(self, id: str, prefix: str) -> bool:
        """Whether an id has a counterpart in this lexicon's default answers."""
        group = self._by_end.get(id, {}).get(prefix)
        return any(mapping.default for mapping in group.values()) if group else False

    def links_behind(self, mapping: Mapping) -> list[Claim]:
        """One link for each step of a mapping's first path."""
        if not mapping.via:
            return [mapping.first_evidence]
        via = mapping.via[0]
        halves = self.between(mapping.a, via), self.between(via, mapping.b)
        return [claim for half in halves if half for claim in self.links_behind(half)]

    def deny(self, a: str, b: str, claim: Claim) -> None:
        """Reject a pair from now on. It shows as rejected once something links it."""
        self._denials.setdefault(a, {})[b] = claim
        self._denials.setdefault(b, {})[a] = claim

    def denial(self, a: str, b: str) -> Claim | None:
        """The correction that denies the pair, their predicates, or their frames' senses."""
        if not self._denials:
            return None
        for one in self._lineage(a):
            denied = self._denials.get(one)
            if denied:
                for other in self._lineage(b):
                    if other in denied:
                        return denied[other]
        return None

    def add(
        self,
        a: str,
        b: str,
        status: Status,
        evidence: Collection[Claim],
        rule: str = "",
        misfit: float = UNREAD,
    ) -> Mapping:
        """Add a mapping of one step, or more evidence for it, and return it."""
        if denial := self.denial(a, b):
            status, evidence = "rejected", [denial, *evidence]
        if status == "curated":
            misfit = _curated_misfit(evidence)
        mapping = self.between(a, b)
        if mapping is None or _outranks(status, mapping.status):
            mapping = self._store(Mapping(a, b, status, rule=rule, misfit=misfit))
        elif _outranks(mapping.status, status):
            return mapping
        else:
            mapping.status = min(mapping.status, status, key=STRENGTH.__getitem__)
            mapping.misfit = min(mapping.misfit, misfit)
        self._add_evidence(mapping, evidence)
        return mapping

    def derive(self, a: str, b: str, link: Mapping, rule: str) -> Mapping:
        """Add what a named rule makes of another mapping, with that mapping's evidence and fit."""
        return self.add(a, b, link.status_onward, link.evidence, rule, link.misfit)

    def state(self, claim: Claim) -> None:
        """Add what a claim says. A link between two roles implies that between their predicates."""
        status = claim.statement.status
        if claim.subject_role and ids.prefix(claim.target) != RI.reference:
            self.imply(claim.subject, claim.target, status, [claim])
        if not claim.outcome:
            self.add(*claim.ends, status, [claim])
            if denial := self.denial(*claim.ends):
                claim.set_aside("rejected", f"a correction denies it{because(denial)}")
            elif claim.statement.says == "decision":
                self._prefer(claim)

    def _prefer(self, claim: Claim) -> None:
        """Put a preferred link before all others. A role's best follows its predicate's."""
        if not (claim.statement.details or {}).get("preferred"):
            return
        for ends in claim.ends, (claim.subject, claim.target):
            if mapping := self.between(*ends):
                mapping.preferred = max(mapping.preferred, claim.statement.line)
                mapping.misfit = _PREFERRED - mapping.preferred * _PER_DECISION

    def imply(
        self, a: str, b: str, status: Status, evidence: Collection[Claim], rule: str = ""
    ) -> None:
        """Link two predicates because their roles are, unless they are linked as firmly already."""
        old = self.between(a, b)
        confirmed = old and old.status == "model-labelled" and status in ("curated", "stated")
        if old is None or confirmed or _outranks(status, old.status):
            self.add(a, b, status, evidence, rule)
        elif status == "curated":
            old.misfit = min(old.misfit, _curated_misfit(evidence))

    def attest(self, claim: Claim, weak: bool) -> None:
        """Add what a corpus shows. It comes after all chains, and never displaces a better link."""
        a, b = claim.ends
        old, by_people = self.between(a, b), claim.statement.status == "attested"
        if old is None or (by_people and not weak and not old.default):
            parent = self.between(claim.subject, claim.target)
            orphan = bool(claim.subject_role) and not (parent and parent.default)
            mapping = self.add(a, b, claim.statement.status, [claim])
            mapping.weak = by_people and (weak or orphan)
        elif by_people and old.default:
            was_model_labelled = old.model_labelled
            self._add_evidence(old, [claim])
            old.model_labelled = was_model_labelled and (weak or old.status == "model-labelled")
            if not weak and old.status == "derived":
                old.status = "attested"

    def chain(
        self, a: str, via: str, b: str, conditions: Sequence[Claim] = (), suggested: bool = False
    ) -> Mapping | None:
        """Add a mapping from two that meet at `via`, and return it.

        Returns `None` if it is denied, or if a firmer link makes it needless.
        """
        first, second = self.between(via, a), self.between(via, b)
        assert first and second
        if self.denial(a, b):
            self.add(a, b, "rejected", [])
            return None
        firm = first.default and second.default and not suggested
        status: Status = "derived" if firm else "suggested"
        steps = first.steps + second.steps
        misfit = first.misfit + second.misfit / 2  # the first step counts most
        mapping = self.between(a, b)
        if mapping is None or (firm and not mapping.default):
            mapping = self._store(Mapping(a, b, status, steps=steps, misfit=misfit))
        elif not mapping.via or mapping.status != status:
            return None

        if via not in mapping.via:
            mapping.via += (via,)
        sources = first.sources
        if not _are_about(conditions, b):  # else only this verb's part of the class's link counts
            sources |= second.sources
        for claim in conditions:
            sources |= {claim.statement.source}
            if claim not in mapping.conditions:
                mapping.conditions += (claim,)
        self._add_sources(mapping, sources)
        mapping.steps = min(mapping.steps, steps)
        mapping.misfit = min(mapping.misfit, misfit)
        mapping.disputed |= first.disputed or second.disputed
        mapping.suspect |= first.suspect or second.suspect
        mapping.model_labelled &= first.model_labelled or second.model_labelled
        return mapping

    def _store(self, mapping: Mapping) -> Mapping:
        """File a mapping under both its ends, in the place of any other between them."""
        for end, other in (mapping.a, mapping.b), (mapping.b, mapping.a):
            by_prefix = self._by_end.setdefault(end, {})
            group = by_prefix.setdefault(other.partition(":")[0], {})
            # A suggestion that gives way leaves no trace, not even in the order of the others.
            if other in group and group[other].status == "suggested":
                del group[other]
            group[other] = mapping
        return mapping

    def _add_evidence(self, mapping: Mapping, evidence: Iterable[Claim]) -> None:
        for claim in evidence:
            mapping.evidence[claim] = None
            mapping.model_labelled &= claim.statement.status == "model-labelled"
            if claim.statement.source not in mapping.sources:
                self._add_sources(mapping, {claim.statement.source})

    def _add_sources(self, mapping: Mapping, sources: Iterable[str]) -> None:
        """Add to a mapping's sources. Half a million mappings share a few dozen such sets."""
        union = mapping.sources.union(sources)
        mapping.sources = self._source_sets.setdefault(union, union)

    def _lineage(self, id: str) -> tuple[str, ...]:
        """The id, its predicate, and the sense above that if it is an AnCora frame."""
        if id not in self._lineages:
            owner = ids.owner(id)
            lineage = [id]
            if id != owner:
                lineage.append(owner)
            predicate = self._index.predicates.get(owner)
            if predicate and predicate.parent and self.lexicons.family(id) is ANCORA:
                lineage.append(predicate.parent)
            self._lineages[id] = tuple(lineage)
        return self._lineages[id]


def because(denial: Claim) -> str:
    """The reason that a denial gives, to follow a sentence; "" if it gives none."""
    note = (denial.statement.details or {}).get("note")
    return f": {note}" if note else ""


def _curated_misfit(evidence: Iterable[Claim]) -> float:
    """The misfit of a user's link.

    An added link fits best. Confirming one says nothing of its fit, which others then give.
    """
    only_confirmed = all((claim.statement.details or {}).get("keepsPlace") for claim in evidence)
    return UNREAD + 1 if only_confirmed else CHOSEN


def _outranks(status: Status, other: Status) -> bool:
    """Whether evidence of this status replaces that of the other, rather than adding to it."""
    return _TIERS[status] < _TIERS[other]


def _are_about(conditions: Sequence[Claim], target: str) -> bool:
    return bool(conditions) and conditions[0].target == target
