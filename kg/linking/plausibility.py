"""Links that resolve but look swapped, judging by what PropBank says of its arguments."""

import re
from itertools import permutations

from ..model import ids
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


def flag_swaps(lexicon: PredicateIndex, mappings: Mappings) -> None:
    for roleset in lexicon.of("pb", "nb"):
        links: dict[str, list[tuple[RoleOutline, RoleOutline, Mapping]]] = {}
        for id, role in lexicon.roles(roleset.id).items():
            for end, mapping in mappings.defaults(id, "vn:", "fn:").items():
                target = lexicon.roles(ids.owner(end))[end]
                links.setdefault(ids.owner(end), []).append((role, target, mapping))
        for group in links.values():
            pairs = {(role.name, target.name) for role, target, _ in group}
            for (one, ours, mapping), (other, theirs, rival) in permutations(group, 2):
                shared = {(one.name, theirs.name), (other.name, ours.name)} & pairs
                if not shared and _looks_swapped(one, ours, other, theirs):
                    reason = (
                        f'{one.name} "{one.description}" is {ours.name}, '
                        f'while {other.name} "{other.description}" is {theirs.name}'
                    )
                    _flag(mapping, reason, mappings)
                    _flag(rival, reason, mappings)


def _flag(mapping: Mapping, reason: str, mappings: Mappings) -> None:
    """PropBank's elements came from SemLink's table, so a row that agrees is suspect too."""
    rows = (mappings.between(via, mapping.b) for via in mappings.defaults(mapping.a, "vn:"))
    for suspect in (mapping, *rows):
        if suspect and suspect.status not in ("curated", "rejected") and not suspect.suspicion:
            own = suspect is mapping
            suspect.suspicion = reason if own else f"in {ids.owner(mapping.a)}, {reason}"
            suspect.suspect = True
            if not own:
                _spread(suspect, mappings)


def _spread(row: Mapping, mappings: Mappings) -> None:
    """To the same row in the other classes of its family, and the chains through any of them."""
    for role, copy in mappings.defaults(row.b, "vn:").items():
        if copy.evidence[0] is row.evidence[0]:
            copy.suspicion, copy.suspect = row.suspicion, True
            for chain in mappings.of(row.b, "pb:", "nb:").values():
                chain.suspect = chain.suspect or role in chain.via


def _looks_swapped(
    one: RoleOutline, ours: RoleOutline, other: RoleOutline, theirs: RoleOutline
) -> bool:
    """Whether `one` sounds like the role that `other` was given."""
    if _names(one, theirs) and not _names(one, ours) and not _names(other, theirs):
        return theirs.name.lower() not in _LOOSE or _names(other, ours)
    doer = one.name == "ARG0" and _DOER.fullmatch(one.description.lower())
    thing = _THING.match(other.description.lower())
    if not (doer and thing) or ours.name in _ACTING or theirs.name not in _ACTING:
        return False
    return ours.name not in _CAUSAL or bool(thing["abstract"])


def _names(argument: RoleOutline, role: RoleOutline) -> bool:
    """Whether the description, or a part of it between commas, is little else than the name."""
    name = ids.fold(role.name.replace("Initial_Location", "source"))
    parts = re.split(r"[,/;()]| or ", argument.description.lower())
    return any(part.strip().removeprefix("the ") in (name, name + "s") for part in parts)
