"""Reading a node's parts and details back from the graph."""

from collections.abc import Container, Iterable
from typing import Any

from ..model import ids
from ..model.ids import Ref
from .graph import Graph, Node, Nodes

_NEVER_DETAILS = {
    "rdf:type",
    "sr:source",
    "sr:file",
    "sr:line",
    "sr:key",
    "sr:gap",
    "sr:commonness",
    "sr:parent",
    "sr:spans",
    "sr:headIndex",
    "pmovn:subclassOf",
    "pmo:evokingEntry",
    "pmo:evokedConcept",
    "nif:referenceContext",
    "nif:beginIndex",
    "nif:endIndex",
}
"""Properties that are never shown as details."""


def with_parts(graph: Graph, wanted: Iterable[str], into: Nodes | None = None) -> Nodes:
    """Describe ids, and everything that they reach whose id extends their own."""
    pending = list(wanted)
    nodes = graph.describe(pending, into)
    while pending:
        pending = [part for id in pending for part in _parts(id, nodes[id])]
        graph.describe(pending, nodes)
    return nodes


def _parts(id: str, node: Node) -> list[str]:
    """The ids among a node's values that extend its own."""
    start = id + ":"
    parts: list[str] = []
    for values in node.values():
        parts += [value for value in values if type(value) is Ref and value.startswith(start)]
    return parts


def details(nodes: Nodes, id: str, besides: Container[str] = ()) -> dict[str, Any]:
    """What else the graph says of an id, by the term's short name. Parts are nested, in lists."""
    result: dict[str, Any] = {}
    node = nodes[id]
    for property in sorted(node):
        if property in _NEVER_DETAILS or property in besides:
            continue
        values, name = node.all(property), ids.name(property)
        if str(values[0]).startswith(f"{id}:{name}.") and type(values[0]) is Ref:
            result[name] = [details(nodes, part) for part in values]
        else:
            result[name] = values[0] if len(values) == 1 else values
    return result


def spans(node: Node, property: str = "sr:spans") -> list[list[int]]:
    """The start and end of each stretch of text that a node covers."""
    if written := node.one(property):
        return [[int(n) for n in span.split("-")] for span in written.split()]
    if "nif:beginIndex" in node:
        return [[node.one("nif:beginIndex"), node.one("nif:endIndex")]]
    return []
