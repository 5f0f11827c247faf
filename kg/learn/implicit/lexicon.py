"""What the hub's lexicons say of a predicate: its core roles, and what they correspond to."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...lookup.graph import Graph
from ...model import ids

_NUMBERED = re.compile(r"arg([0-6])", re.IGNORECASE)
UNNUMBERED = 7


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
    """Roles of PropBank, NomBank, VerbNet and FrameNet."""


@dataclass
class Sense:
    roles: dict[str, CoreRole] = field(default_factory=dict)
    origin: str = ""
    """The lemma of the verb that a noun derives from."""
    kind: str = ""
    """A noun's denotation, and whether it is lexicalized or only a cousin of its verb."""


def position(label: str) -> int:
    match = _NUMBERED.fullmatch(label)
    return int(match[1]) if match else UNNUMBERED


def senses(graph: Graph, wanted: Iterable[str]) -> dict[str, Sense]:
    """Those of these predicates that have core roles in the hub."""
    listed: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for id, role, thematic, core_type in graph.run_for("learn/implicit-roles", wanted):
        label = ids.name(role)
        numbered = ids.prefix(id) in ("ancora", "pb", "nb")
        core = position(label) != UNNUMBERED if numbered else (core_type or "Core")[:4] == "Core"
        if core and "--" not in label:
            listed[id, label].append((role, thematic or ""))
    mapped = defaultdict(set)
    roles = (role for rows in listed.values() for role, _ in rows)
    for role, other in graph.run_for("learn/implicit-mapped", roles):
        mapped[role].add(other)
    found: dict[str, Sense] = defaultdict(Sense)
    for (id, label), rows in sorted(listed.items()):
        rows.sort(key=lambda row: (ids.owner(row[0]) != id, ".default:" not in row[0], row))
        others = {other for role, _ in rows for other in (role, *mapped[role])}
        found[id].roles[label] = _core_role(id, label, rows, others)
    for id, property, value in sorted(graph.run_for("learn/implicit-senses", list(found)), key=str):
        if property == "sr:originLemma":
            found[id].origin = value
        else:
            found[id].kind += f"{ids.name(property)}={value} "
    return dict(found)


def _core_role(id: str, label: str, rows: list[tuple[str, str]], others: set[str]) -> CoreRole:
    """`rows` has the role in each frame that lists it, the most telling frame first."""
    number = position(label)
    if number == UNNUMBERED:
        numbers = sorted(position(ids.name(o)) for o in others if ids.prefix(o) == "pb")
        number = max(numbers, key=numbers.count, default=UNNUMBERED)
    role, thematic = rows[0]
    thematic = thematic or min((o for o in others if ids.prefix(o) == "ri"), default="")
    counterparts = frozenset(o for o in others if ids.prefix(o) in ("pb", "nb", "vn", "fn"))
    return CoreRole(label, number, thematic, ids.owner(role) == id, len(rows), counterparts)
