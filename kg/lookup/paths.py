"""The paths behind mappings. A chain names where its halves meet, and each is a mapping."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..model import ids
from .answers import Evidence, Mapping, Step
from .graph import Graph, Nodes

_LINKS = ("sr:evidence", "sr:condition", "sr:contradictedBy")
_OPTIONAL = {
    "sr:writtenTarget": "written",
    "sr:release": "release",
    "sr:verb": "verb",
    "sr:relation": "relation",
    "sr:confidence": "confidence",
    "sr:modelScore": "model_score",
    "sr:count": "count",
    "sr:outOf": "out_of",
    "sr:outcome": "outcome",
    "rdfs:comment": "note",
    "skos:note": "note",
}


def explain(graph: Graph, mappings: Sequence[Mapping]) -> None:
    """Add `paths` to each mapping."""
    pairs = [(m["source"], m["target"]) for m in mappings]
    pairs += [half for m in mappings for half in _halves(m["source"], m["via"], m["target"])]
    nodes = graph.describe(())
    while pairs:
        named = {ids.mapping(a, b): (a, b) for a, b in pairs}
        graph.describe(named, into=nodes)
        halves = (h for id, (a, b) in named.items() for h in _halves(a, nodes[id].all("sr:via"), b))
        pairs = [half for half in halves if ids.mapping(*half) not in nodes]
    links = [link for node in nodes.values() for name in _LINKS for link in node.get(name, ())]
    graph.describe(links, into=nodes)
    for mapping in mappings:
        mapping["paths"] = _paths(graph, nodes, mapping["source"], mapping["target"], ())


def _halves(a: str, vias: Iterable[str], b: str) -> list[tuple[str, str]]:
    return [half for via in vias for half in ((a, via), (via, b))]


def _paths(
    graph: Graph, nodes: Nodes, a: str, b: str, conditions: Sequence[str]
) -> list[list[Step]]:
    node = nodes[ids.mapping(a, b)]
    paths = []
    if links := node.get("sr:evidence"):
        if {ids.prefix(a), ids.prefix(b)} == {"vn", "fn"}:
            # Of a class's links to a frame, a chain rests only on those of its own verb.
            verbs = [link for link in conditions if nodes[link].one("sr:to") in (a, b)]
            links = [link for link in verbs if link in links] or verbs or links
        step = Step(
            source=a,
            target=b,
            status=node.one("sr:status"),
            rule=node.one("sr:rule"),
            evidence=evidence(graph, nodes, links),
            contradicted_by=evidence(graph, nodes, node.get("sr:contradictedBy", ())),
            suspicion="",
        )
        paths.append([step])
    own = node.get("sr:condition", ())
    for via in node.all("sr:via"):
        firsts, seconds = _paths(graph, nodes, a, via, own), _paths(graph, nodes, via, b, own)
        paths += [first + second for first in firsts for second in seconds]
    if suspicion := node.one("sr:suspicion"):  # for a chain, it is shown on the last step
        paths = [[*path[:-1], {**path[-1], "suspicion": suspicion}] for path in paths]
    return paths


def evidence(graph: Graph, nodes: Nodes, links: Iterable[str]) -> list[Evidence]:
    """Links as answers, those written for the newest release first."""
    found: list[Any] = []
    for id in links:
        node = nodes[id]
        source = ids.name(node.one("sr:source"))
        item = {
            "id": id,
            "source": source,
            "version": graph.sources[source]["version"],
            "file": node.one("sr:file"),
            "line": min(node["sr:line"]),
            "subject": node.one("sr:from"),
            "target": node.one("sr:to"),
            **{key: node[name][0] for name, key in _OPTIONAL.items() if name in node},
        }
        if "sr:rule" in node:
            item["rules"] = sorted(node["sr:rule"])
        if repeats := len(node["sr:line"]) - 1:
            item["repeats"] = repeats
        found.append(item)
    found.sort(key=lambda item: (item["source"], item["file"], item["line"]))
    return sorted(found, key=lambda item: item.get("release", "~").strip("?"), reverse=True)
