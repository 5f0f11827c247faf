"""Rows of SSSOM files: which one wins, and that a user's rows make sense."""

from collections.abc import Iterable

from ..model import ids
from ..model.families import RI
from ..model.lexicons import Lexicons
from ..model.statuses import ADDED
from .mappings import Claim, Mappings
from .outline import Statement

_Pair = tuple[str, str]


def oriented(statement: Statement, lexicons: Lexicons) -> Statement:
    """A correction turned, if need be, to run the way that the resources' own links do."""
    if statement.status == "stated" or lexicons.runs_forward(statement.subject, statement.target):
        return statement
    return statement._replace(
        subject=statement.target,
        subject_role=statement.target_role,
        target=statement.subject,
        target_role=statement.subject_role,
    )


def apply(claims: Iterable[Claim], lexicons: Lexicons, mappings: Mappings) -> None:
    """Register the denials. Of two files that speak of one pair, the later wins."""
    latest: dict[_Pair, Claim] = {}
    for claim in claims:
        if not claim.outcome and claim.statement.status != "suggested":
            _check(claim, latest.get(claim.ends), lexicons)
            if not claim.outcome:
                latest.pop(claim.ends, None)  # so that it takes its place among the later rows
                latest[claim.ends] = claim
    _reconcile_roles_with_predicates(latest)
    for claim in latest.values():
        if _denies(claim) and not claim.outcome:
            mappings.deny(*claim.ends, claim)
            mappings.add(*claim.ends, "rejected", [])


def _check(claim: Claim, earlier: Claim | None, lexicons: Lexicons) -> None:
    """Refuse a row that makes no sense, or let it override an earlier file's opposite row."""
    to_a_role = bool(claim.target_role) or lexicons.family(claim.target) is RI
    if bool(claim.subject_role) != to_a_role:
        note = "a role can be mapped only to a role, and a predicate to a predicate"
        claim.discard("invalid", note)
    elif claim.subject == claim.target:
        claim.discard("invalid", f"both ends belong to {claim.subject}")
    elif earlier and _denies(earlier) != _denies(claim):
        if _same_file(earlier, claim):
            claim.discard("invalid", f"line {earlier.statement.line} says the opposite")
        else:
            _override(earlier, claim)


def _reconcile_roles_with_predicates(latest: dict[_Pair, Claim]) -> None:
    """A row that links two roles is at odds with one that denies their predicates."""
    places = {pair: place for place, pair in enumerate(latest)}
    for claim in latest.values():
        denial = latest.get((claim.subject, claim.target))
        links_roles = claim.statement.status in ADDED and claim.subject_role
        if not (links_roles and denial and _denies(denial)):
            continue
        same_source = denial.statement.source == claim.statement.source
        if same_source and claim.statement.says != "decision":
            note = f"line {denial.statement.line} denies the link of their predicates"
            claim.discard("invalid", note)
        elif places[denial.ends] < places[claim.ends]:
            _override(denial, claim)


def _denies(claim: Claim) -> bool:
    return claim.statement.status == "rejected"


def _same_file(one: Claim, other: Claim) -> bool:
    ours, theirs = one.statement, other.statement
    return ours.source == theirs.source and ours.file == theirs.file


def _override(old: Claim, new: Claim) -> None:
    where = f"{ids.name(new.statement.file)}, line {new.statement.line}"
    if new.statement.says == "decision":
        where = new.statement.file
    old.discard("overridden", f"{where} says the opposite")
