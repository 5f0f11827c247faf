"""What a hub says of each predicate and role, apart from where it was read."""

from typing import Any, TypeAlias

from .. import ids
from ..lookup.graph import Graph, Nodes
from ..lookup.parts import details, with_parts

Facts: TypeAlias = dict[str, list[Any]]

_BATCH = 2000
_APART = ("pmo:semRole", "sr:example")


def lexicon(graph: Graph) -> tuple[dict[str, Facts], dict[str, Facts]]:
    """The predicates, then the roles."""
    predicates: dict[str, Facts] = {}
    roles: dict[str, Facts] = {}
    known = [id for id, _ in graph.run("exchange/predicates")]
    for start in range(0, len(known), _BATCH):
        batch = known[start : start + _BATCH]
        nodes = with_parts(graph, batch)
        for id in batch:
            predicates[id] = _facts(nodes, id)
            roles |= {role: _facts(nodes, role) for role in nodes[id].get("pmo:semRole", ())}
    for id, property, text in graph.run("exchange/words"):
        predicates[id].setdefault(property, []).append(text)
    return predicates, roles


def _facts(nodes: Nodes, id: str) -> Facts:
    found = details(nodes, id, _APART)
    found |= {ids.name(name): nodes[id].all(name) for name in ("rdf:type", "sr:parent")}
    return {name: value if isinstance(value, list) else [value] for name, value in found.items()}
