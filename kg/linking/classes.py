"""Rolesets to VerbNet classes. Current links win; older ones corroborate them or fill gaps."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from .drift import Resolver
from .mappings import Claim, Mappings


def link_classes(claims: Iterable[Claim], resolver: Resolver, mappings: Mappings) -> None:
    by_roleset = defaultdict(list)
    for claim in claims:
        by_roleset[claim.subject].append(claim)
    for group in by_roleset.values():
        _link_roleset(group, resolver, mappings)


def seniority(claim: Claim, resolver: Resolver) -> tuple[bool, str, bool]:
    """Sorts weakest first: by release, then a resource's own word before a third party's."""
    statement = claim.statement
    if resolver.is_current(statement):
        return True, "", True
    return False, statement.release.replace("?", "0"), bool(statement.owner)


def _link_roleset(claims: list[Claim], resolver: Resolver, mappings: Mappings) -> None:
    top = resolver.lexicon.top
    current = {
        claim.target: None
        for claim in claims
        if resolver.is_current(claim.statement) and not mappings.denial(claim.subject, claim.target)
    }
    for claim in claims:
        if current and claim.target not in current:
            if kin := next((c for c in current if top(c) == top(claim.target)), ""):
                moved = resolver.move(claim, kin)
                claim.target, claim.target_role, claim.rules = kin, moved.target_role, moved.rules
                claim.set_aside(moved.outcome, moved.note)
            elif not mappings.denial(claim.subject, claim.target):
                claim.predicates_hold = False
                note = f"the current links of {claim.subject} name {', '.join(current)} instead"
                claim.set_aside("superseded", note)

    claims = [claim for claim in claims if claim.predicates_hold]
    for claim in claims:
        if not claim.subject_role:
            mappings.state(claim)
    claims.sort(key=lambda claim: seniority(claim, resolver), reverse=True)
    settled: list[Claim] = []
    for _, tier in groupby(claims, lambda claim: seniority(claim, resolver)):
        accepted = []
        for claim in (claim for claim in tier if claim.subject_role):
            if not claim.outcome and not mappings.denial(*claim.ends):
                _weigh(claim, settled, mappings)
            mappings.state(claim)
            if not claim.outcome:
                accepted.append(claim)
        settled += accepted


def _weigh(claim: Claim, settled: list[Claim], mappings: Mappings) -> None:
    """Set a role link aside if a weightier one gives its argument, or its role, to another."""
    same_class = [other for other in settled if other.target == claim.target]
    if any(other.ends == claim.ends for other in same_class):
        return
    rivals = [other for other in same_class if other.subject_role == claim.subject_role] or [
        other for other in same_class if other.target_role == claim.target_role
    ]
    for rival in rivals:
        if mapping := mappings.between(*rival.ends):
            mapping.contradict(claim)
    if rivals:
        a, b = rivals[0].ends
        claim.set_aside("contradicted", f"{rivals[0].statement.source} maps {a} to {b} instead")
