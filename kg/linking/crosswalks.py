"""Roles to RI-II, by the nearest crosswalk. Nothing is ever chained onward from there."""

from collections.abc import Iterable

from ..model import ids
from ..model.families import ANCORA, FAMILIES, RI, VERBNET
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .outline import Statement

THEMATIC_ROLES = (f"{VERBNET.reference}:role.", f"{ANCORA.reference}:role.")


def is_crosswalk(statement: Statement) -> bool:
    """Whether it is about a thematic role as such, and not about one predicate's."""
    return statement.subject.startswith(THEMATIC_ROLES)


def resolve(statements: Iterable[Statement], index: PredicateIndex) -> list[Claim]:
    """A claim for each row of a crosswalk. One that names no role of RI-II is set aside."""
    claims = []
    for statement in statements:
        claim = Claim(statement, statement.subject, statement.target)
        if statement.says == "no-counterpart" or statement.status == "rejected":
            reason = (statement.details or {}).get("note", "no reason is given")
            name = ids.name(statement.subject).removeprefix("role.")
            claim.set_aside("no-counterpart", f"{name} has no counterpart in RI-II: {reason}")
        elif ids.prefix(statement.target) != RI.reference or statement.target not in index:
            claim.set_aside("dangling", f"{statement.target} is not a role of RI-II")
        claims.append(claim)
    return claims


def link(claims: Iterable[Claim], index: PredicateIndex, mappings: Mappings) -> dict[str, Claim]:
    """Link every role that has a thematic role, then the others along their family's routes.

    Returns, for each role whose nearest crosswalk gives no counterpart, the row that says so.
    """
    refused = _link_thematic_roles(claims, index, mappings)
    for lexicon in index.lexicons.values():
        routes = [FAMILIES[name].reference for name in lexicon.family.to_ri]
        routes = [prefix for prefix in routes if prefix != lexicon.prefix]
        for predicate in index.of(lexicon.prefix):
            for role in index.roles(predicate.id):
                for prefix in routes:
                    if role in refused or mappings.has_default(role, RI.reference):
                        break
                    _follow(role, prefix, refused, mappings)
    return refused


def _link_thematic_roles(
    claims: Iterable[Claim], index: PredicateIndex, mappings: Mappings
) -> dict[str, Claim]:
    rows = {claim.subject: claim for claim in claims}  # a user's row comes after ours, and wins
    refused = {}
    for predicate in index.in_family(VERBNET, ANCORA):
        for id, role in index.roles(predicate.id).items():
            row = rows.get(role.thematic_role)
            if row and row.outcome:
                refused[id] = row
            elif row and not mappings.has_default(id, RI.reference):
                mappings.add(id, row.target, "derived", [row], "crosswalk")
    return refused


def _follow(id: str, prefix: str, refused: dict[str, Claim], mappings: Mappings) -> None:
    """Chain a role to RI-II through its nearest counterparts in one lexicon."""
    near = mappings.of(id, prefix)
    steps = {via: mapping.steps for via, mapping in near.items() if mapping.default}
    fewest = min(steps.values(), default=0)
    for via in near:
        if steps.get(via, fewest) == fewest:
            for role, mapping in mappings.of(via, RI.reference).items():
                if id not in mapping.via:
                    mappings.chain(id, via, role)
    refusals = [refused[via] for via in steps if via in refused]
    if refusals and not mappings.has_default(id, RI.reference):
        refused[id] = refusals[0]
