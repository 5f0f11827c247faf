"""Mappings as rows: which ones, which way round, and what is said of each."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from ..errors import SemrolesError
from ..lookup.answers import SourceInfo
from ..lookup.graph import Graph
from ..model import ids
from .pairs import Pair, pairs

_SCORED_BY = {"stated": "source", "curated": "source", "suggested": "model"}


class Row(NamedTuple):
    pair: Pair
    score: float | None
    """What all its links state, or for a suggestion what the model gave it."""
    credited: frozenset[str]
    """The sources that it rests on, and those that define the ids which it names."""


class Table(NamedTuple):
    rows: list[Row]
    descriptions: dict[str, str]
    sources: dict[str, SourceInfo]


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
    origin = cache(lambda id: origins.get(ids.owner(id)))
    shared = cache(lambda *names: frozenset(filter(None, names)))
    scores, rows = _scores(graph), []
    for pair in pairs(graph):
        if not (everything or pair.basis.in_default):
            continue
        if resting_on and not any(name in resting_on for name in pair.basis.sources):
            continue
        if turned := _turned(pair, start, end) if start or end else pair:
            credited = shared(*pair.basis.sources, *map(origin, (*pair[:2], *pair.via)))
            if allowed.keys() >= credited:
                kind, score = scores.get(pair.id, ("", None))
                counts = kind == _SCORED_BY.get(pair.basis.status)
                rows.append(Row(turned, score if counts else None, credited))
    rows.sort(key=lambda row: f"{row.pair.source} {row.pair.target}")
    used = sorted({name for names in {row.credited for row in rows} for name in names})
    descriptions: dict[str, str] = dict(sorted(graph.run("exchange/descriptions")))
    return Table(rows, descriptions, {name: allowed[name] for name in used})


def _turned(pair: Pair, start: str, end: str) -> Pair | None:
    for source, target in pair[:2], pair[1::-1]:
        if start in ("", ids.prefix(source)) and end in ("", ids.prefix(target)):
            return Pair(source, target, *pair[2:])
    return None


def _scores(graph: Graph) -> dict[str, tuple[str, float | None]]:
    """Links that differ in their scores, or in having one, give their mapping none."""
    given = defaultdict(list)
    for id, kind, score in graph.run("exchange/scores"):
        given[id].append((kind, score))
    return {id: scores[0] for id, scores in given.items() if len(scores) == 1}
