"""The rolesets, classes and frames of a hub, and what it knows of their links."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from ...lookup.graph import Basis, Graph, Node
from ...lookup.pairs import all_pairs
from ...model import ids
from ...model.families import FRAMENET, PROPBANK, VERBNET
from ...model.statuses import ADDED
from ...sources import bundled

ROLESETS, CLASSES, FRAMES = PROPBANK.reference, VERBNET.reference, FRAMENET.reference
"""The prefixes of the lexicons that are mapped."""


class EvokingWord(NamedTuple):
    lemma: str
    pos: str


@dataclass(eq=False)
class KnownRole:
    id: str
    name: str
    definition: str
    facts: Node


@dataclass(eq=False)
class KnownPredicate:
    id: str
    definition: str
    parent: str
    words: dict[EvokingWord, str] = field(default_factory=dict)
    """Each with its own definition, which only a lexical unit has."""
    roles: list[KnownRole] = field(default_factory=list)
    """In the order of its file. Of a roleset, only the numbered arguments."""

    @cached_property
    def openings(self) -> list[tuple[EvokingWord, str]]:
        """Each word with the letters that its regular forms begin with."""
        return [(word, word.lemma.partition(" ")[0][:-1]) for word in self.words]


class Inventory:
    """A hub's predicates, roles and links, sorted so that no result depends on the store's
    order.
    """

    def __init__(self, graph: Graph) -> None:
        self.predicates = {
            id: KnownPredicate(id, definition or "", parent or "")
            for id, definition, parent in sorted(graph.run("learn/mappings-predicates"), key=str)
        }
        for id, entry, definition in sorted(graph.run("learn/mappings-words"), key=str):
            lemma, _, pos = ids.name(entry).partition(".")[2].rpartition(".")
            self.predicates[id].words.setdefault(
                EvokingWord(ids.fold(lemma), pos), definition or ""
            )

        facts: dict[str, Node] = defaultdict(Node)
        for id, property, value in graph.run("learn/mappings-roles"):
            facts[id].setdefault(property, []).append(value)
        self.roles: dict[str, KnownRole] = {}
        for id, node in sorted(facts.items(), key=lambda item: (item[1].one("sr:line"), item[0])):
            name = node.one("rdfs:label")
            if ids.prefix(id) != ROLESETS or name[3:4].isdigit():
                self.roles[id] = KnownRole(id, name, node.one("skos:definition"), node)
                self.predicates[ids.owner(id)].roles.append(self.roles[id])

        self._links: dict[str, dict[str, Basis]] = defaultdict(dict)
        self._denied: dict[str, set[str]] = defaultdict(set)
        for pair in sorted(all_pairs(graph)):
            if ids.prefix(pair.source) != ROLESETS or ids.prefix(pair.target) not in (
                CLASSES,
                FRAMES,
            ):
                continue
            if pair.basis.status == "rejected":
                self._denied[pair.source].add(pair.target)
            elif pair.basis.in_default:
                self._links[pair.source][pair.target] = pair.basis
        self.families = cache(self._families)

    def of(self, framework: str) -> list[KnownPredicate]:
        return [p for id, p in self.predicates.items() if ids.prefix(id) == framework]

    def linked(self, id: str, start: str) -> list[str]:
        """Its counterparts in default answers whose ids begin thus. Never a suggested one."""
        return [other for other in self._links.get(id, ()) if other.startswith(start)]

    def trusted(self, id: str, start: str) -> list[str]:
        """As `linked`, but without the links that look swapped."""
        return [other for other in self.linked(id, start) if not self._links[id][other].suspect]

    def curated(self, own: str, other: str) -> bool:
        """Whether a correction or a reading, and not only a source, gives the link."""
        basis = self._links[own][other]
        return basis.status in ADDED or (
            basis.steps == 1 and bundled.CORRECTIONS.name in basis.sources
        )

    def denied(self, own: str, other: str) -> bool:
        return other in self._denied.get(own, ())

    def denied_roles(self, argument: KnownRole, target: KnownPredicate) -> Collection[str]:
        """Return the roles denied to an argument: all, if the two predicates are denied."""
        if self.denied(ids.owner(argument.id), target.id):
            return [role.id for role in target.roles]
        return self._denied.get(argument.id, ())

    def family(self, id: str) -> str:
        """A class's top class; anything else is its own family."""
        while self.predicates[id].parent:
            id = self.predicates[id].parent
        return id

    def _families(self, roleset: str) -> frozenset[str]:
        return frozenset(map(self.family, self.linked(roleset, f"{CLASSES}:")))

    def kin(self, roleset: str, target: str) -> frozenset[str]:
        """Return what makes rolesets no independent witnesses about a target, if they share any."""
        if ids.prefix(target) == FRAMES:
            return self.families(roleset) | {roleset}
        return frozenset([roleset])
