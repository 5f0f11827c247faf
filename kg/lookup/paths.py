"""The paths behind mappings. A chain names where its halves meet, and each is a mapping."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..model import ids
from ..model.families import FRAMENET, VERBNET
from .answers import Evidence, Mapping, Step
from .graph import Graph, Nodes

_LINKS = ("sr:evidence", "sr:condition", "sr:contradictedBy")
_OPTIONAL = {
    "sr:writtenTarget": "written",
    "sr:release": "release",
    "sr:targetRelease": "target_release",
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
    nodes = graph.describe(())
    pairs = [(mapping["source"], mapping["target"]) for mapping in mappings]
    for mapping in mappings:  # known already, which saves a round
        pairs += _halves(mapping["source"], mapping["via"], mapping["target"])
    while pairs:
        named = {ids.mapping(a, b): (a, b) for a, b in pairs}
        graph.describe(named, into=nodes)
        pairs = []
        for id, (a, b) in named.items():
            halves = _halves(a, nodes[id].all("sr:via"), b)
            pairs += [half for half in halves if ids.mapping(*half) not in nodes]
    links = [link for node in nodes.values() for name in _LINKS for link in node.get(name, ())]
    graph.describe(links, into=nodes)
    for mapping in mappings:
        paths = _paths(graph, nodes, mapping["source"], mapping["target"], ())
        mapping["paths"] = paths or _modifier_paths(graph, mapping)


def _modifier_paths(graph: Graph, mapping: Mapping) -> list[list[Step]]:
    """A modifier that no lexicon declares has no stored mapping. It follows its predicate's."""
    owners: Mapping = {**mapping, "source": ids.owner(mapping["source"])}
    owners["target"] = ids.owner(mapping["target"])
    if owners["source"] == mapping["source"]:
        return []
    explain(graph, [owners])
    step = Step(
        source=mapping["source"],
        target=mapping["target"],
        versions=_versions(graph, mapping["source"], mapping["target"]),
        status=mapping["status"],
        rule="modifier",
        evidence=[item for step in owners["paths"][0] for item in step["evidence"]],
        contradicted_by=[],
        suspicion="",
    )
    return [[step]]


def _halves(a: str, vias: Iterable[str], b: str) -> list[tuple[str, str]]:
    return [half for via in vias for half in ((a, via), (via, b))]


def _paths(
    graph: Graph, nodes: Nodes, a: str, b: str, conditions: Sequence[str]
) -> list[list[Step]]:
    """All paths from `a` to `b`. `conditions` are those of the chain that this is a half of."""
    node = nodes[ids.mapping(a, b)]
    paths = []
    if "sr:evidence" in node:
        paths.append([_step(graph, nodes, a, b, conditions)])
    own = node.get("sr:condition", ())
    for via in node.all("sr:via"):
        firsts, seconds = _paths(graph, nodes, a, via, own), _paths(graph, nodes, via, b, own)
        paths += [first + second for first in firsts for second in seconds]
    if suspicion := node.one("sr:suspicion"):  # for a chain, it is shown on the last step
        paths = [[*path[:-1], {**path[-1], "suspicion": suspicion}] for path in paths]
    return paths


def _step(graph: Graph, nodes: Nodes, a: str, b: str, conditions: Sequence[str]) -> Step:
    node = nodes[ids.mapping(a, b)]
    links = node["sr:evidence"]
    if {graph.lexicons.family(a), graph.lexicons.family(b)} == {VERBNET, FRAMENET}:
        # Of a class's links to a frame, a chain rests only on those of its own verb.
        of_the_verb = [link for link in conditions if nodes[link].one("sr:to") in (a, b)]
        links = [link for link in of_the_verb if link in links] or of_the_verb or links
    return Step(
        source=a,
        target=b,
        versions=_versions(graph, a, b),
        status=node.one("sr:status"),
        rule=node.one("sr:rule"),
        evidence=evidence(graph, nodes, links),
        contradicted_by=evidence(graph, nodes, node.get("sr:contradictedBy", ())),
        suspicion="",
    )


def _versions(graph: Graph, *ends: str) -> list[str]:
    return [graph.releases.get(ids.prefix(end)) or graph.lexicons.title(end) for end in ends]


def evidence(graph: Graph, nodes: Nodes, links: Iterable[str]) -> list[Evidence]:
    """Links as answers, those written for the newest release first."""
    items: list[Any] = []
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
            **{key: node.one(name) for name, key in _OPTIONAL.items() if name in node},
        }
        if "sr:rule" in node:
            item["rules"] = sorted(node["sr:rule"])
        if len(node["sr:line"]) > 1:
            item["repeats"] = len(node["sr:line"]) - 1
        items.append(item)
    items.sort(key=lambda item: (item["source"], item["file"], item["line"]))
    return sorted(items, key=_recency, reverse=True)


def _recency(item: Evidence) -> tuple[bool, str]:
    """A link that needs no release is the most recent, and one that fails to state it the least."""
    release = item.get("release", "")
    return not release, release.strip("?")
