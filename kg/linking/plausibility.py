"""Links that resolve but look swapped, judging by what PropBank says of its arguments."""

import re
from itertools import permutations
from typing import NamedTuple

from ..model import ids
from ..model.families import FRAMENET, PROPBANK, VERBNET
from ..model.statuses import ADDED
from .index import PredicateIndex
from .mappings import Mapping, Mappings
from .outline import RoleOutline

_ACTING = ("Agent", "Experiencer", "Cognizer", "Speaker", "Communicator", "Self_mover", "Donor")
_CAUSAL = ("Cause", "Stimulus", "Hindrance")
_DOER = re.compile(r"(\w{3,}[eo]r(\(s\))?|agent|causer of \w+)(,.*| or .*| \(.*)?")
# PropBank says "thing" of people too, but never "fact".
_THING = re.compile(r"(the )?(things?|(?P<abstract>fact|topic|action|event|information))\b")
# It uses these words loosely, for what other resources call by many names.
_LOOSE = {"entity", "thing", "action", "event", "object", "patient", "theme", "item", "state"}


class _RoleLink(NamedTuple):
    argument: RoleOutline
    role: RoleOutline
    mapping: Mapping


def flag_swaps(index: PredicateIndex, mappings: Mappings) -> None:
    """Mark each two links of a roleset into one class or frame that look swapped."""
    for roleset in index.in_family(PROPBANK):
        by_target: dict[str, list[_RoleLink]] = {}
        for id, argument in index.roles(roleset.id).items():
            ends = mappings.defaults(id, VERBNET.reference, FRAMENET.reference)
            for end, mapping in ends.items():
                role = index.roles(ids.owner(end))[end]
                by_target.setdefault(ids.owner(end), []).append(_RoleLink(argument, role, mapping))
        for links in by_target.values():
            pairs = {(link.argument.name, link.role.name) for link in links}
            for one, other in permutations(links, 2):
                crossed = (one.argument.name, other.role.name), (other.argument.name, one.role.name)
                if pairs.isdisjoint(crossed) and _looks_swapped(one, other):
                    reason = f"{_describe(one)}, while {_describe(other)}"
                    _flag(one.mapping, reason, index, mappings)
                    _flag(other.mapping, reason, index, mappings)


def _describe(link: _RoleLink) -> str:
    return f'{link.argument.name} "{link.argument.description}" is {link.role.name}'


def _flag(mapping: Mapping, reason: str, index: PredicateIndex, mappings: Mappings) -> None:
    """Mark a mapping as suspect, and each row of SemLink's table that agrees with it.

    PropBank's elements came from that table.
    """
    if _may_be_flagged(mapping):
        mapping.suspicion, mapping.suspect = reason, True
    for role in mappings.defaults(mapping.a, VERBNET.reference):
        row = mappings.between(role, mapping.b)
        if row and _may_be_flagged(row):
            row.suspicion, row.suspect = f"in {ids.owner(mapping.a)}, {reason}", True
            _flag_copies(row, index, mappings)


def _may_be_flagged(mapping: Mapping) -> bool:
    """Whether this guess from a few words may mark a mapping. A reading weighs more."""
    was_read = any(claim.statement.says == "reading" for claim in mapping.evidence)
    return not (was_read or mapping.suspicion or mapping.status in (*ADDED, "rejected"))


def _flag_copies(row: Mapping, index: PredicateIndex, mappings: Mappings) -> None:
    """Mark the same row in the other classes of its family, and the chains through any of them."""
    for role, copy in mappings.defaults(row.b, VERBNET.reference).items():
        if copy.first_evidence is row.first_evidence:
            copy.suspicion, copy.suspect = row.suspicion, True
            for chain in mappings.of(row.b, *index.lexicons.members(PROPBANK)).values():
                chain.suspect |= role in chain.via


def _looks_swapped(one: _RoleLink, other: _RoleLink) -> bool:
    """Whether the first argument sounds like the role that the other was given."""
    ours, theirs = one.role, other.role
    names_only_theirs = _names(one.argument, theirs) and not _names(one.argument, ours)
    if names_only_theirs and not _names(other.argument, theirs):
        return theirs.name.lower() not in _LOOSE or _names(other.argument, ours)
    doer = one.argument.name == "ARG0" and _DOER.fullmatch(one.argument.description.lower())
    thing = _THING.match(other.argument.description.lower())
    if not (doer and thing) or ours.name in _ACTING or theirs.name not in _ACTING:
        return False
    return ours.name not in _CAUSAL or bool(thing["abstract"])


def _names(argument: RoleOutline, role: RoleOutline) -> bool:
    """Whether the description, or a part of it between commas, is little else than the name."""
    name = ids.fold(role.name.replace("Initial_Location", "source"))
    parts = re.split(r"[,/;()]| or ", argument.description.lower())
    return any(part.strip().removeprefix("the ") in (name, name + "s") for part in parts)
