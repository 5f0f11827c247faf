"""What linking produces: claims (statements as understood), and the mappings they yield."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..model import ids
from ..model.statuses import STRENGTH, Status
from .index import PredicateIndex
from .outline import Statement

_ON_REQUEST = STRENGTH["suggested"]
_TIERS = {"curated": 0, "stated": 0, "rejected": 0, "attested": 1, "derived": 2, "suggested": 3}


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

    def set_aside(self, outcome: str, note: str) -> None:
        self.outcome, self.note = outcome, note

    def repaired(self, *rules: str) -> None:
        self.rules = tuple(dict.fromkeys(rule for rule in (*self.rules, *rules) if rule))


@dataclass(slots=True, eq=False)
class Mapping:
    """Two counterparts. It rests on `evidence`, or else is a chain through each of `via`."""

    a: str
    b: str
    status: Status
    sources: frozenset[str]
    evidence: list[Claim] = field(default_factory=list)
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

    @property
    def default(self) -> bool:
        return STRENGTH[self.status] < _ON_REQUEST and not self.weak

    def contradict(self, claim: Claim) -> None:
        if claim not in self.against:
            self.against += (claim,)
        self.disputed = True


class Mappings:
    """All mappings, by either end. A denied pair is kept as rejected, and no chain uses it."""

    def __init__(self, lexicon: PredicateIndex) -> None:
        self._lexicon = lexicon
        self._by_end: dict[str, dict[str, Mapping]] = {}
        self._denials: dict[str, dict[str, Claim]] = {}
        self._sources: dict[frozenset[str], frozenset[str]] = {}

    def all(self) -> Iterable[Mapping]:
        return (m for end, found in self._by_end.items() for m in found.values() if m.a == end)

    def between(self, a: str, b: str) -> Mapping | None:
        return self._by_end.get(a, {}).get(b)

    def usable(self, a: str, b: str) -> bool:
        """Whether a chain may step from one to the other."""
        mapping = self.between(a, b)
        return mapping is not None and mapping.status != "rejected"

    def of(self, id: str, *prefixes: str) -> dict[str, Mapping]:
        """The mappings of an id that a chain may use, by their other end. Prefixes end in ":"."""
        found = self._by_end.get(id)
        if not found:
            return {}
        return {
            other: mapping
            for other, mapping in found.items()
            if other.startswith(prefixes) and mapping.status != "rejected"
        }

    def defaults(self, id: str, *prefixes: str) -> dict[str, Mapping]:
        return {other: m for other, m in self.of(id, *prefixes).items() if m.default}

    def deny(self, claim: Claim) -> None:
        a, b = claim.ends
        self._denials.setdefault(a, {})[b] = self._denials.setdefault(b, {})[a] = claim
        self.add(a, b, "rejected", [])

    def denial(self, a: str, b: str) -> Claim | None:
        """The correction that denies the pair, their predicates, or their frames' senses."""
        for one in self._lineage(a) if self._denials else ():
            if denied := self._denials.get(one):
                for other in self._lineage(b):
                    if other in denied:
                        return denied[other]
        return None

    def add(
        self, a: str, b: str, status: Status, evidence: Sequence[Claim], rule: str = ""
    ) -> None:
        """A mapping of one step."""
        old = self.between(a, b)
        if denial := self.denial(a, b):
            status, evidence = "rejected", [denial, *evidence]
        if old is None or _outranks(status, old.status):
            old = self._put(Mapping(a, b, status, frozenset(), rule=rule))
        elif _outranks(old.status, status):
            return
        old.status = min(old.status, status, key=STRENGTH.__getitem__)
        old.evidence += [claim for claim in dict.fromkeys(evidence) if claim not in old.evidence]
        old.sources = self._shared(frozenset(c.statement.source for c in old.evidence))

    def state(self, claim: Claim) -> None:
        """What a claim says. A link between two roles implies that between their predicates."""
        status = claim.statement.status
        if claim.subject_role and not claim.target.startswith("ri:"):
            self.imply(claim.subject, claim.target, status, [claim])
        if not claim.outcome:
            self.add(*claim.ends, status, [claim])
            if denial := self.denial(*claim.ends):
                claim.set_aside("rejected", f"a correction denies it{_because(denial)}")

    def imply(
        self, a: str, b: str, status: Status, evidence: Sequence[Claim], rule: str = ""
    ) -> None:
        """Link two predicates because their roles are, unless they are linked as firmly already."""
        old = self.between(a, b)
        if old is None or _outranks(status, old.status):
            self.add(a, b, status, evidence, rule)

    def attest(self, claim: Claim, weak: bool) -> None:
        """Add what a corpus shows. It comes after all chains, and never displaces a better link."""
        a, b = claim.ends
        old, status = self.between(a, b), claim.statement.status
        weak = weak and status == "attested"
        if old is None or (status == "attested" and not weak and not old.default):
            parent = self.between(claim.subject, claim.target)
            self.add(a, b, status, [claim])
            orphan = bool(claim.subject_role) and not (parent and parent.default)
            self._by_end[a][b].weak = weak or (orphan and status == "attested")
        elif status == "attested" and old.status != "rejected" and old.default:
            old.evidence.append(claim)
            old.sources = self._shared(old.sources | {claim.statement.source})
            if not weak and old.status == "derived":
                old.status = "attested"

    def chain(
        self,
        a: str,
        via: str,
        b: str,
        conditions: Sequence[Claim] = (),
        suggested: bool = False,
    ) -> None:
        """A mapping from two that meet at `via`. A link of one step makes it needless."""
        first, second = self._by_end[via][a], self._by_end[via][b]
        status: Status = "derived"
        if suggested or not (first.default and second.default):
            status = "suggested"
        old = self.between(a, b)
        if self.denial(a, b):
            self.add(a, b, "rejected", [])
            return
        sources = first.sources | second.sources
        if conditions and b.startswith("fn:"):
            # Of the class's link to the frame, only this verb's part counts.
            sources = first.sources
        sources = sources.union([claim.statement.source for claim in conditions])
        steps, disputed = first.steps + second.steps, first.disputed or second.disputed
        if old is None or (status == "derived" and not old.default):
            old = self._put(Mapping(a, b, status, frozenset(), steps=steps))
        elif not old.via or old.status != status:
            return
        old.via += (via,) if via not in old.via else ()
        old.conditions += tuple(claim for claim in conditions if claim not in old.conditions)
        old.sources = self._shared(old.sources | sources)
        old.steps, old.disputed = min(old.steps, steps), old.disputed or disputed
        old.suspect = old.suspect or first.suspect or second.suspect

    def _put(self, mapping: Mapping) -> Mapping:
        # A suggestion that gives way leaves no trace, not even in the order in which gaps name ids.
        if (old := self.between(mapping.a, mapping.b)) and old.status == "suggested":
            del self._by_end[old.a][old.b], self._by_end[old.b][old.a]
        self._by_end.setdefault(mapping.a, {})[mapping.b] = mapping
        self._by_end.setdefault(mapping.b, {})[mapping.a] = mapping
        return mapping

    def _shared(self, sources: frozenset[str]) -> frozenset[str]:
        return self._sources.setdefault(sources, sources)

    def _lineage(self, id: str) -> tuple[str, ...]:
        owner = ids.owner(id)
        if id.startswith("ancora:") and (predicate := self._lexicon.predicates.get(owner)):
            return id, owner, predicate.parent
        return id, owner


def _outranks(status: Status, other: Status) -> bool:
    """Whether evidence of this status replaces that of the other, rather than adding to it."""
    return _TIERS[status] < _TIERS[other]


def _because(denial: Claim) -> str:
    note = (denial.statement.details or {}).get("note")
    return f": {note}" if note else ""
