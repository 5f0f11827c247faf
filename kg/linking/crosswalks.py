"""Roles to RI-II, by the nearest crosswalk. Nothing is ever chained onward from there."""

from collections.abc import Iterable

from ..model import ids
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .outline import Statement


def is_crosswalk(statement: Statement) -> bool:
    return statement.subject.startswith(("vn:role.", "ancora:role."))


def resolve(statements: Iterable[Statement], lexicon: PredicateIndex) -> list[Claim]:
    claims = []
    for statement in statements:
        claim = Claim(statement, statement.subject, statement.target)
        if statement.says == "no-counterpart" or statement.status == "rejected":
            reason = (statement.details or {}).get("note", "no reason is given")
            name = ids.name(statement.subject).removeprefix("role.")
            claim.set_aside("no-counterpart", f"{name} has no counterpart in RI-II: {reason}")
        elif not statement.target.startswith("ri:") or statement.target not in lexicon:
            claim.set_aside("dangling", f"{statement.target} is not a role of RI-II")
        claims.append(claim)
    return claims


def link(claims: Iterable[Claim], lexicon: PredicateIndex, mappings: Mappings) -> dict[str, Claim]:
    """Returns, for each role whose nearest crosswalk gives no counterpart, the row that says so."""
    rows = {claim.subject: claim for claim in claims}  # a user's row comes after ours, and wins
    refused: dict[str, Claim] = {}
    for predicate in lexicon.of("vn", "ancora"):
        for id, role in lexicon.roles(predicate.id).items():
            row = rows.get(role.thematic_role)
            if row and row.outcome:
                refused[id] = row
            elif row and not mappings.defaults(id, "ri:"):
                mappings.add(id, row.target, "derived", [row], "crosswalk")
    # Each framework's routes, nearest first. VerbNet's roles are what RI-II was made from.
    routes = {
        "pb": ("vn:", "ancora:"),
        "nb": ("vn:", "pb:"),
        "fn": ("vn:", "pb:"),
        "ancora": ("pb:",),
    }
    for framework, prefixes in routes.items():
        for predicate in lexicon.of(framework):
            for id in lexicon.roles(predicate.id):
                for prefix in prefixes:
                    if id in refused or mappings.defaults(id, "ri:"):
                        break
                    _follow(id, prefix, refused, mappings)
    return refused


def _follow(id: str, prefix: str, refused: dict[str, Claim], mappings: Mappings) -> None:
    near = mappings.of(id, prefix)
    steps = {via: mapping.steps for via, mapping in near.items() if mapping.default}
    fewest = min(steps.values(), default=0)
    for via in near:
        if steps.get(via, fewest) == fewest:
            for role, mapping in mappings.of(via, "ri:").items():
                if id not in mapping.via:
                    mappings.chain(id, via, role)
    if not mappings.defaults(id, "ri:") and (
        row := next((refused[v] for v in steps if v in refused), None)
    ):
        refused[id] = row
