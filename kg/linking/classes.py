"""Rolesets to VerbNet classes. Current links win; older ones corroborate them or fill gaps.

A reading comes before both: an older link that it confirms counts, and no other older link does.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import groupby

from ..model import ids
from .drift import Resolver
from .mappings import Claim, Mappings
from .readings import Readings


def link_classes(
    claims: Iterable[Claim], readings: Readings, resolver: Resolver, mappings: Mappings
) -> None:
    """Link each roleset, and then its arguments, to the classes of each VerbNet."""
    groups = defaultdict(list)
    for claim in claims:
        groups[claim.subject, ids.prefix(claim.target)].append(claim)
    for (roleset, prefix), group in groups.items():
        current = [
            claim.target
            for claim in group
            if resolver.is_current(claim.statement) and not mappings.denial(roleset, claim.target)
        ]
        fits = readings.fits(roleset, prefix)
        if current or fits is not None:
            classes = dict.fromkeys([*(fits or ()), *current])
            for claim in group:
                _keep_to(classes, claim, fits is not None, resolver, mappings)
        holding = [claim for claim in group if claim.predicates_hold]
        for claim in holding:
            if not claim.subject_role:
                mappings.state(claim)
        _link_roles(
            [claim for claim in holding if claim.subject_role], readings, resolver, mappings
        )


def _keep_to(
    classes: Collection[str], claim: Claim, was_read: bool, resolver: Resolver, mappings: Mappings
) -> None:
    """Move an older link to a class of its family among `classes`, or else set it aside."""
    denied = mappings.denial(claim.subject, claim.target)
    if claim.target in classes or (denied and was_read):
        return
    top = resolver.index.top
    for verb_class in classes:
        if top(verb_class) == top(claim.target):
            moved = resolver.move(claim, verb_class)
            claim.target, claim.target_role = verb_class, moved.target_role
            claim.rules = moved.rules
            claim.set_aside(moved.outcome, moved.note)
            return
    if denied:
        return
    names = ", ".join(classes) or "no class"
    if was_read:
        claim.discard("superseded", f"the reading of {claim.subject} names {names} instead")
    else:
        claim.discard("superseded", f"the current links of {claim.subject} name {names} instead")


def _link_roles(
    claims: list[Claim], readings: Readings, resolver: Resolver, mappings: Mappings
) -> None:
    """State one roleset's role links, the weightiest first."""

    def weight(claim: Claim) -> tuple[bool, str, bool]:
        """By release; then a resource's own word before a third party's."""
        statement = claim.statement
        if resolver.is_current(statement):
            return True, "", True
        return False, statement.release.replace("?", "0"), bool(statement.owner)

    weightier: list[Claim] = []
    for _, equals in groupby(sorted(claims, key=weight, reverse=True), weight):
        accepted = []
        for claim in equals:
            if not claim.outcome and not mappings.denial(*claim.ends):
                _weigh(claim, weightier, readings, mappings)
            mappings.state(claim)
            if not claim.outcome:
                accepted.append(claim)
        weightier += accepted


def _weigh(claim: Claim, weightier: list[Claim], readings: Readings, mappings: Mappings) -> None:
    """Set a role link aside if a weightier one gives its argument, or its role, to another."""
    fit = readings.fit(claim.subject, claim.target)
    same_class = [other for other in weightier if other.target == claim.target]
    if (fit and fit.confirms(*claim.ends)) or any(one.ends == claim.ends for one in same_class):
        return
    rivals = [other for other in same_class if other.subject_role == claim.subject_role]
    if not rivals:
        rivals = [other for other in same_class if other.target_role == claim.target_role]
    for rival in rivals:
        if mapping := mappings.between(*rival.ends):
            mapping.contradict(claim)
    if rivals:
        a, b = rivals[0].ends
        claim.set_aside("contradicted", f"{rivals[0].statement.source} maps {a} to {b} instead")
    elif fit and claim.outdated:
        claim.set_aside("superseded", f"the reading of {claim.subject} pairs its roles otherwise")
