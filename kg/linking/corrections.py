"""Rows of SSSOM files: which one wins, and that a user's rows name things that exist."""

from collections.abc import Iterable

from ..model import ids
from .mappings import Claim, Mappings
from .outline import Statement

_ORDER = ("gn", "wn", "ancora:noun", "ancora:ca.noun", "ancora", "nb", "pb", "vn", "fn", "ri")


def oriented(statement: Statement) -> Statement:
    """A row turned, if need be, to run the way that the resources' own links do."""

    def rank(id: str) -> int:
        return next((n for n, start in enumerate(_ORDER) if id.startswith(start)), len(_ORDER))

    if rank(statement.subject) <= rank(statement.target):
        return statement
    return statement._replace(
        subject=statement.target,
        subject_role=statement.target_role,
        target=statement.subject,
        target_role=statement.subject_role,
    )


def apply(claims: Iterable[Claim], mappings: Mappings) -> None:
    """Register the denials. Of two files that speak of one pair, the later wins."""
    latest: dict[tuple[str, str], Claim] = {}
    for claim in claims:
        to_ri = claim.target.startswith("ri:")
        if claim.outcome or claim.statement.status == "suggested":
            continue
        if bool(claim.subject_role) != (bool(claim.target_role) or to_ri):
            _refuse(claim, "a role can be mapped only to a role, and a predicate to a predicate")
        elif claim.subject == claim.target:
            _refuse(claim, f"both ends belong to {claim.subject}")
        elif (old := latest.get(claim.ends)) and old.statement.status != claim.statement.status:
            if old.statement[:2] == claim.statement[:2]:
                _refuse(claim, f"line {old.statement.line} says the opposite")
            else:
                _override(old, claim)
        if not claim.outcome:
            latest[claim.ends] = claim
    for claim in list(latest.values()):
        denial = latest.get((claim.subject, claim.target))
        added = claim.statement.status == "curated" and claim.subject_role
        if added and denial and denial.statement.status == "rejected":
            if denial.statement.source == claim.statement.source:
                _refuse(claim, f"line {denial.statement.line} denies the link of their predicates")
            elif list(latest).index(denial.ends) < list(latest).index(claim.ends):
                _override(denial, claim)
    for claim in latest.values():
        if claim.statement.status == "rejected" and not claim.outcome:
            mappings.deny(claim)


def _refuse(claim: Claim, note: str) -> None:
    claim.predicates_hold = False
    claim.set_aside("invalid", note)


def _override(old: Claim, new: Claim) -> None:
    old.predicates_hold = False
    where = f"{ids.name(new.statement.file)}, line {new.statement.line}"
    old.set_aside("overridden", f"{where} says the opposite")
