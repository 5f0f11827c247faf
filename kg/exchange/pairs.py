"""All of a hub's mappings, each pair once."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ..lookup.graph import Graph
from ..model import ids
from ..model.ids import Ref

_ORDER = {f: n for n, f in enumerate(("gn", "wn", "ancora", "nb", "pb", "vn", "fn", "ri"))}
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
    rows = graph.run("exchange/mappings", property=Ref("sr:basis"))
    bases = {
        id: Basis(
            node.one("sr:grade"),
            bool(node.one("sr:inDefault")),
            bool(node.one("sr:disputed")),
            bool(node.one("sr:suspect")),
            tuple(sorted(ids.name(source) for source in node["sr:restsOn"])),
        )
        for id, node in graph.describe({basis for _, basis in rows}).items()
    }
    items, vias = _values(graph, "pmo:item"), _values(graph, "sr:via")
    place = {id: (_ORDER[ids.prefix(id)], id) for id in {*chain(*items.values())}}
    for id, basis in rows:
        source, target = items[id]
        if place[source] > place[target]:
            source, target = target, source
        yield Pair(source, target, bases[basis], tuple(sorted(vias.get(id, ()))), id)


def _values(graph: Graph, property: str) -> dict[str, list[str]]:
    found = defaultdict(list)
    for id, value in graph.run("exchange/mappings", property=Ref(property)):
        found[id].append(value)
    return found
