"""Mappings as rows: which ones, which way round, and what is said of each."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from .. import ids
from ..errors import SemrolesError
from ..lookup.answers import SourceInfo
from ..lookup.graph import Graph
from .pairs import Pair, pairs

_SCORED_BY = {"stated": "source", "curated": "source", "suggested": "model"}


class Table(NamedTuple):
    pairs: list[Pair]
    descriptions: dict[str, str]
    scores: dict[str, float]
    """By mapping: what all its links state, or for a suggestion what the model gave it."""
    origins: dict[str, str]
    """The source of each predicate."""
    sources: dict[str, SourceInfo]

    def credited(self, pair: Pair) -> set[str]:
        """The sources that a mapping rests on, and those that define the ids which it names."""
        named = (ids.owner(id) for id in (pair.source, pair.target, *pair.via))
        return {*pair.basis.sources, *(self.origins[id] for id in named if id in self.origins)}


def table(
    graph: Graph,
    allowed: dict[str, SourceInfo],
    resting_on: Collection[str],
    start: str,
    end: str,
    everything: bool,
) -> Table:
    for framework in filter(None, (start, end)):
        if framework not in ids.FRAMEWORKS:
            choices = ", ".join(ids.FRAMEWORKS)
            raise SemrolesError(f"{framework!r} is not a framework; choose from {choices}")
        if framework not in graph.frameworks:
            raise SemrolesError(f"{ids.FRAMEWORKS[framework]} is not in this hub")
    origins = {id: ids.name(source) for id, source in graph.run("exchange/predicates")}
    found = Table([], dict(sorted(graph.run("exchange/descriptions"))), {}, origins, {})
    scores = _scores(graph)
    used: set[str] = set()
    for pair in pairs(graph):
        if not (everything or pair.basis.in_default):
            continue
        if resting_on and not any(name in resting_on for name in pair.basis.sources):
            continue
        turned = next(_fitting(pair, start, end), None)
        if turned and (credited := found.credited(pair)) <= allowed.keys():
            found.pairs.append(turned)
            used |= credited
            kind, score = scores.get(pair.id, ("", None))
            if score is not None and kind == _SCORED_BY.get(pair.basis.status):
                found.scores[pair.id] = score
    found.pairs.sort()
    found.sources.update((name, allowed[name]) for name in sorted(used))
    return found


def _fitting(pair: Pair, start: str, end: str) -> Iterator[Pair]:
    for source, target in pair[:2], pair[1::-1]:
        if start in ("", ids.prefix(source)) and end in ("", ids.prefix(target)):
            yield Pair(source, target, *pair[2:])


def _scores(graph: Graph) -> dict[str, tuple[str, float | None]]:
    """Links that differ in their scores, or in having one, give their mapping none."""
    given = defaultdict(list)
    for id, kind, score in graph.run("exchange/scores"):
        given[id].append((kind, score))
    return {id: scores[0] for id, scores in given.items() if len(scores) == 1}
