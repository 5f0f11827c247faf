"""What a hub's lexicons say of a predicate: its core roles, and what they correspond to.

`agree --slots` and the implicit-argument linker both take the empty ones for slots.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..lookup.graph import Graph
from ..model import ids
from ..model.families import FRAMENET, PROPBANK, RI, VERBNET, is_core
from ..model.lexicons import Lexicons

_NUMBERED = re.compile(r"arg([0-6])", re.IGNORECASE)
UNNUMBERED = 7
_ARGUMENT = re.compile(r"arg\w", re.IGNORECASE)


class CoreRole(NamedTuple):
    label: str
    position: int
    """Its number, or that of the PropBank roles that it maps to."""
    thematic: str
    """AnCora's thematic role, or else the RI-II role."""
    own: bool
    """Whether the predicate's frame lists it, and not only the origin verb."""
    frames: int
    """How many frames list it."""
    counterparts: frozenset[str]
    """Roles in the families of PropBank, VerbNet and FrameNet."""


@dataclass
class SenseRoles:
    roles: dict[str, CoreRole] = field(default_factory=dict)
    origin: str = ""
    """The lemma of the verb that a noun derives from."""
    kind: str = ""
    """A noun's denotation, and whether it is lexicalized or only a cousin of its verb."""


class _ListedRole(NamedTuple):
    """A role in one of the frames that list it."""

    role: str
    thematic: str


def position(label: str) -> int:
    """Return the number in a label such as ARG1, or `UNNUMBERED`."""
    match = _NUMBERED.fullmatch(label)
    return int(match[1]) if match else UNNUMBERED


def senses(graph: Graph, wanted: Iterable[str]) -> dict[str, SenseRoles]:
    """Return those of these predicates that have core roles in the hub."""
    listed: dict[tuple[str, str], list[_ListedRole]] = defaultdict(list)
    for id, role, thematic, core_type in graph.run_for("learn/implicit-roles", wanted):
        label = ids.name(role)
        if is_core(label, core_type or "") and _is_well_formed(role, graph.lexicons):
            listed[id, label].append(_ListedRole(role, thematic or ""))

    mapped = defaultdict(set)
    roles = [listing.role for listings in listed.values() for listing in listings]
    for role, other in graph.run_for("learn/implicit-mapped", roles):
        mapped[role].add(other)

    by_id: dict[str, SenseRoles] = defaultdict(SenseRoles)
    for (id, label), listings in sorted(listed.items()):
        related = set()
        for listing in listings:
            related |= {listing.role, *mapped[listing.role]}
        by_id[id].roles[label] = _core_role(id, label, listings, related, graph.lexicons)

    for id, property, value in sorted(graph.run_for("learn/implicit-senses", list(by_id)), key=str):
        if property == "sr:originLemma":
            by_id[id].origin = value
        else:
            by_id[id].kind += f"{ids.name(property)}={value} "
    return dict(by_id)


def _is_well_formed(role: str, lexicons: Lexicons) -> bool:
    """Whether a role is neither a repeat nor misspelt, as AnCora's `arrgM` and `aer2` are."""
    label, family = ids.name(role), lexicons.family(role)
    if family and family.numbered:
        return bool(_ARGUMENT.fullmatch(label))
    return ids.original(label) == label


def _core_role(
    id: str, label: str, listings: list[_ListedRole], related: set[str], lexicons: Lexicons
) -> CoreRole:
    """Describe a role of the predicate `id`. `related` has its ids and their counterparts."""

    def remoteness(listing: _ListedRole) -> tuple[bool, bool, _ListedRole]:
        return ids.owner(listing.role) != id, ".default:" not in listing.role, listing

    nearest = min(listings, key=remoteness)
    number = position(label)
    if number == UNNUMBERED:
        number = _usual_position(related, lexicons)
    general = [role for role in related if lexicons.family(role) is RI]
    families = (PROPBANK, VERBNET, FRAMENET)
    return CoreRole(
        label=label,
        position=number,
        thematic=nearest.thematic or min(general, default=""),
        own=ids.owner(nearest.role) == id,
        frames=len(listings),
        counterparts=frozenset(role for role in related if lexicons.family(role) in families),
    )


def _usual_position(roles: Iterable[str], lexicons: Lexicons) -> int:
    """Return the commonest number among the arguments of verbal PropBanks; of equals, the least."""
    numbers = []
    for role in roles:
        lexicon = lexicons.of(role)
        if lexicon and lexicon.family is PROPBANK and not lexicon.nominal:
            numbers.append(position(ids.name(role)))
    return max(sorted(numbers), key=numbers.count, default=UNNUMBERED)
