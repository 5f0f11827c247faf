"""All of a hub's mappings, each pair once."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .. import ids
from ..lookup.graph import Graph

_ORDER = ("gn", "wn", "ancora", "nb", "pb", "vn", "fn", "ri")
"""The way that the resources' own links run."""


class Basis(NamedTuple):
    status: str
    in_default: bool
    conflict: bool
    suspect: bool
    sources: tuple[str, ...]


class Pair(NamedTuple):
    source: str
    target: str
    basis: Basis
    via: tuple[str, ...]
    id: str


def pairs(graph: Graph) -> Iterator[Pair]:
    rows = graph.run("exchange/mappings")
    bases = {
        id: Basis(
            node.one("sr:grade"),
            bool(node.one("sr:inDefault")),
            bool(node.one("sr:disputed")),
            bool(node.one("sr:suspect")),
            tuple(sorted(ids.name(source) for source in node["sr:restsOn"])),
        )
        for id, node in graph.describe(basis for _, _, basis in rows).items()
    }
    vias = defaultdict(list)
    for id, via in graph.run("exchange/vias"):
        vias[id].append(via)
    waiting: dict[str, str] = {}
    for id, item, basis in rows:
        if other := waiting.pop(id, None):
            source, target = sorted((item, other), key=_place)
            yield Pair(source, target, bases[basis], tuple(sorted(vias.get(id, ()))), id)
        else:
            waiting[id] = item


def _place(id: str) -> tuple[int, str]:
    return _ORDER.index(ids.prefix(id)), id
