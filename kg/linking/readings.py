"""The bundled readings: which predicates fit an entry, best first, and which links are wrong.

A reading of an entry in a lexicon is its whole answer there, so no chain or rule adds to it. A link
that the reader cannot have seen, such as a user's or a new release's, still counts.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..model import ids
from ..model.families import VERBNET
from ..model.readings import DENIED, NONE_FITS, PlacedReading, entry_mark, role_pairs
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .outline import Statement

_FURTHER_ROLE = 0.1
"""What each place after a role's first counterpart adds to its misfit."""


@dataclass(slots=True)
class Fit:
    """A predicate that fits an entry."""

    claim: Claim
    misfit: float
    when: str
    roles: list[tuple[str, list[str]]]
    """The name of each role of the entry that has counterparts, with their names, best first."""

    def confirms(self, subject_role: str, target_role: str) -> bool:
        """Whether the reading pairs these two roles."""
        ours, theirs = ids.name(subject_role), ids.name(target_role)
        return any(role == ours and theirs in names for role, names in self.roles)


class Readings:
    def __init__(self, rows: Iterable[PlacedReading], index: PredicateIndex) -> None:
        self._index = index
        self.claims: list[Claim] = []
        self.commonness: dict[str, int] = {}
        """How common each entry is, on a scale where 2 more is twice as common."""
        self._fits: dict[tuple[str, str], dict[str, Fit]] = {}
        self._denials: list[tuple[str, str, Claim]] = []
        marks: dict[str, str] = {}
        outdated: dict[str, None] = {}
        for row in rows:
            subject = row.reading.subject
            if subject not in marks:
                roles = index.predicates[subject].roles
                marks[subject] = entry_mark((role.name, role.description) for role in roles)
            if marks[subject] != row.reading.entry:
                outdated[subject] = None
            elif ids.prefix(row.reading.target) in index.frameworks:
                self._add_row(row)
        self.outdated = list(outdated)

    def fits(self, subject: str, prefix: str) -> dict[str, Fit] | None:
        """The predicates of a lexicon that fit an entry; `None` if it was not read for that."""
        return self._fits.get((subject, prefix))

    def fit(self, subject: str, target: str) -> Fit | None:
        """What the reading of an entry says of one predicate, if it says that it fits."""
        return (self.fits(subject, ids.prefix(target)) or {}).get(target)

    def deny(self, corrections: Iterable[Claim], mappings: Mappings) -> None:
        """Register the denials, but for the links that the user adds."""
        added = set()
        for claim in corrections:
            if claim.statement.status == "curated" and not claim.outcome:
                added |= {claim.ends, (claim.subject, claim.target)}
                frames = self._index.children.get(claim.subject, ())
                added |= {(frame, claim.target) for frame in frames}
        for a, b, claim in self._denials:
            if (a, b) not in added:
                mappings.deny(a, b, claim)
            elif a == claim.subject:
                claim.discard("overridden", "a correction says the opposite")

    def add_fits(self, mappings: Mappings) -> None:
        """Add each fit as a mapping, or as more evidence for a published one."""
        for fits in self._fits.values():
            for fit in fits.values():
                subject, target = fit.claim.ends
                mapping = mappings.add(
                    subject, target, "model-labelled", [fit.claim], "", fit.misfit
                )
                if mapping.status == "rejected":
                    fit.claim.set_aside("rejected", "a correction denies it")
                else:
                    mapping.when = fit.when
                    self.add_roles(fit, subject, mappings)

    def add_roles(self, fit: Fit, subject: str, mappings: Mappings) -> None:
        """Add a fit's pairs of roles, for the entry that was read or for a subclass of it."""
        claim, inherited = fit.claim, subject != fit.claim.subject
        ours, theirs = self._index.roles(subject), self._index.roles(claim.target)
        for name, counterparts in fit.roles:
            role = ids.child(subject, name)
            for place, counterpart in enumerate(counterparts):
                other = ids.child(claim.target, counterpart)
                misfit = fit.misfit + place * _FURTHER_ROLE
                if role not in ours or other not in theirs:
                    continue
                if inherited:
                    mappings.add(role, other, "derived", [claim], "class-family", misfit)
                else:
                    mappings.add(role, other, "model-labelled", [claim], "", misfit)

    def _add_row(self, row: PlacedReading) -> None:
        """Record a row as a fit, as a denial, or as the finding that nothing fits."""
        reading = row.reading
        subject, target, prefix = reading.subject, reading.target, ids.prefix(reading.target)
        self.commonness[subject] = int(reading.use or 0)
        if reading.decision == NONE_FITS:
            self._fits[subject, prefix] = {}
            return
        claim = _claim(row)
        self.claims.append(claim)
        if target not in self._index.predicates:
            _discard_as_dangling(claim, target)
            return
        family = [subject]
        if self._index.lexicons.family(subject) is VERBNET:
            family = list(self._index.below(subject))
        if reading.decision == DENIED:
            self._denials += [(predicate, target, claim) for predicate in family]
            return
        fit = Fit(claim, int(reading.decision) - 1, reading.when, role_pairs(reading.roles))
        self._fits.setdefault((subject, prefix), {})[target] = fit
        self.claims += self._to_missing_roles(fit)
        for role, counterparts in role_pairs(reading.denied):
            for name in counterparts:
                self._denials.append((ids.child(subject, role), ids.child(target, name), claim))

    def _to_missing_roles(self, fit: Fit) -> Iterator[Claim]:
        """A claim for each pair of roles that this release lacks, so that validation reports it."""
        claim, present = fit.claim, self._index.roles(fit.claim.target)
        for role, counterparts in fit.roles:
            for name in counterparts:
                if ids.child(claim.target, name) not in present:
                    statement = claim.statement._replace(subject_role=role, target_role=name)
                    missing = Claim(statement, claim.subject, claim.target)
                    missing.subject_role = ids.child(claim.subject, role)
                    missing.target_role = ids.child(claim.target, name)
                    _discard_as_dangling(missing, missing.target_role)
                    yield missing


def _discard_as_dangling(claim: Claim, target: str) -> None:
    claim.outdated = True
    claim.discard("dangling", f"{target} is not in this release")


def _claim(row: PlacedReading) -> Claim:
    reading = row.reading
    statement = Statement(
        source=row.source,
        file=row.file,
        owner="",
        line=row.line,
        subject=reading.subject,
        subject_role="",
        target=reading.target,
        target_role="",
        says="reading",
        status="rejected" if reading.decision == DENIED else "model-labelled",
        details={"note": reading.reason} if reading.reason else None,
    )
    return Claim(statement, reading.subject, reading.target, predicates_hold=True)
