"""Choosing the mappings of an export: which ones, which way round, and whom they credit."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ..errors import SemrolesError
from ..lookup.answers import SourceInfo
from ..lookup.graph import Graph
from ..lookup.pairs import Pair, all_pairs, best_matches, best_matches_of_ri
from ..model import ids
from ..model.families import RI


@dataclass(frozen=True)
class MappingFilter:
    """Which mappings to export. An empty field rules nothing out."""

    resting_on: Collection[str] = ()
    """Names of sources."""
    from_: str = ""
    to: str = ""
    """Prefixes of lexicons."""
    all: bool = False
    """Whether to add those that are not in default answers."""


class ExportedMapping(NamedTuple):
    pair: Pair
    score: float | None
    """What all its links state, or for a suggestion what the model gave it."""
    credited: frozenset[str]
    """The sources that it rests on, and those that define the ids which it names."""


class MappingExport(NamedTuple):
    mappings: list[ExportedMapping]
    descriptions: dict[str, str]
    sources: dict[str, SourceInfo]
    """Those that the mappings credit."""
    prefixes: list[str]
    """Those of the hub's lexicons."""


def collect(graph: Graph, allowed: dict[str, SourceInfo], wanted: MappingFilter) -> MappingExport:
    """The mappings that pass the filter and credit only allowed sources, sorted by their ends."""
    _check_lexicon(graph, wanted.from_)
    _check_lexicon(graph, wanted.to)
    sources_of, scores = _crediting(graph), _scores(graph)
    mappings = []
    for pair in _filtered(graph, wanted):
        credited = sources_of(pair)
        if allowed.keys() >= credited:
            scorer = "model" if pair.basis.status == "suggested" else "source"
            score = scores.get((pair.id, scorer)) if _takes_score(pair) else None
            mappings.append(ExportedMapping(pair, score, credited))
    mappings.sort(key=lambda mapping: f"{mapping.pair.source} {mapping.pair.target}")
    names = set[str]().union(*{mapping.credited for mapping in mappings})
    return MappingExport(
        mappings=mappings,
        descriptions=dict(sorted(graph.run("exchange/descriptions"))),
        sources={name: allowed[name] for name in sorted(names)},
        prefixes=list(graph.lexicons),
    )


def _check_lexicon(graph: Graph, prefix: str) -> None:
    if not prefix or prefix in graph.frameworks:
        return
    choices = ", ".join(sorted(graph.frameworks, key=graph.lexicons.place))
    if prefix in graph.lexicons:
        title = graph.lexicons.title(prefix)
        raise SemrolesError(f"{title} is not in this hub; choose from {choices}")
    raise SemrolesError(f"{prefix!r} is not a lexicon of this hub; choose from {choices}")


def _filtered(graph: Graph, wanted: MappingFilter) -> Iterator[Pair]:
    """The pairs that pass the filter, each turned to run from `from_` to `to`."""
    resting_on = set(wanted.resting_on)
    best = best_matches(graph)
    if wanted.from_ == RI.reference or (wanted.to and not wanted.from_):
        best |= best_matches_of_ri(graph)
    for pair in all_pairs(graph):
        if not (wanted.all or pair.basis.in_default):
            continue
        if resting_on and resting_on.isdisjoint(pair.basis.sources):
            continue
        for source, target in (pair.source, pair.target), (pair.target, pair.source):
            if _has_direction(wanted, source, target):
                yield Pair(source, target, pair.basis, pair.via, (source, target) in best)
                break


def _has_direction(wanted: MappingFilter, source: str, target: str) -> bool:
    if wanted.from_ and ids.prefix(source) != wanted.from_:
        return False
    return not wanted.to or ids.prefix(target) == wanted.to


def _crediting(graph: Graph) -> Callable[[Pair], frozenset[str]]:
    """A function that gives the sources which a pair must credit. Equal sets are shared."""
    definers = {id: ids.name(source) for id, source in graph.run("exchange/predicates")}

    @cache
    def definer(id: str) -> str | None:
        return definers.get(ids.owner(id))

    @cache
    def as_set(names: tuple[str | None, ...]) -> frozenset[str]:
        return frozenset(filter(None, names))

    def sources_of(pair: Pair) -> frozenset[str]:
        named = (pair.source, pair.target, *pair.via)
        return as_set(pair.basis.sources + tuple(map(definer, named)))

    return sources_of


def _takes_score(pair: Pair) -> bool:
    """Whether a mapping gets its links' score: not if it is counted, chained or denied."""
    return pair.basis.status not in ("attested", "derived", "rejected")


def _scores(graph: Graph) -> dict[tuple[str, str], float | None]:
    """Scores by a mapping's id and by who gave them: "source" or "model".

    Links that differ in their scores, or in having one, give their mapping none.
    """
    given = defaultdict(list)
    for id, scorer, score in graph.run("exchange/scores"):
        given[id].append((scorer, score))
    scores = {}
    for id, different in given.items():
        if len(different) == 1:
            scorer, score = different[0]
            scores[id, scorer] = score
    return scores
