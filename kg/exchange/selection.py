"""Which of a build's graphs and sources may leave it."""

import logging
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from ..errors import SemrolesError
from ..lookup.answers import SourceInfo
from ..lookup.graph import Graph
from ..lookup.restrictions import RestrictedError, refuse_restricted
from ..model.families import WORDNET
from ..store.layout import MAPPINGS, RESTRICTED

log = logging.getLogger("semroles")


class ChosenGraphs(NamedTuple):
    graphs: list[str]
    sources: dict[str, SourceInfo]
    """Those that the graphs may hold something of, and so must be credited."""


class Restricted(Enum):
    """What to do with sources whose licence forbids passing them on."""

    REFUSE = auto()
    OMIT = auto()
    INCLUDE = auto()

    @classmethod
    def from_options(cls, without: bool, include: bool) -> "Restricted":
        if without and include:
            raise SemrolesError("give only one of --without-restricted and --include-restricted")
        if without:
            return cls.OMIT
        return cls.INCLUDE if include else cls.REFUSE


def select(
    graph: Graph, action: str, names: Collection[str], restricted: Restricted
) -> ChosenGraphs:
    """The named graphs, or all. `action` is the command's name, for messages."""
    selection = _named(graph, names)
    if restricted is Restricted.OMIT:
        return _without_restricted(graph, selection, names)
    if restricted is Restricted.REFUSE:
        try:
            refuse_restricted(selection.sources.values(), f"{action} this hub")
        except RestrictedError as error:
            advice = f"With --without-restricted, the {action} leaves it out"
            raise RestrictedError(f"{error}. {advice}") from None
    return selection


def _named(graph: Graph, names: Collection[str]) -> ChosenGraphs:
    known = graph.local().manifest["graphs"]
    for name in names:
        if name not in known:
            raise SemrolesError(f"this hub has no source {name!r}; it has {', '.join(known)}")
    wanted = set(names or known)
    if MAPPINGS in wanted:
        wanted.add(RESTRICTED)
    graphs = [name for name in known if name in wanted]
    if MAPPINGS in graphs or RESTRICTED in graphs:  # these derive from every source
        return ChosenGraphs(graphs, dict(graph.sources))
    return ChosenGraphs(
        graphs, {name: info for name, info in graph.sources.items() if name in graphs}
    )


def _without_restricted(
    graph: Graph, selection: ChosenGraphs, asked: Collection[str]
) -> ChosenGraphs:
    restricted = [name for name, source in selection.sources.items() if source["restricted"]]
    if not restricted:
        return selection
    omitted = {*restricted, RESTRICTED}
    for name in asked:
        if name in omitted:
            raise SemrolesError(f"{name} is restricted, so --without-restricted omits it")
    for name in restricted:
        _refuse_mixed(graph, selection.sources[name])
    log.info("leaving out %s, and the mappings derived from it", ", ".join(restricted))
    return ChosenGraphs(
        graphs=[name for name in selection.graphs if name not in omitted],
        sources={name: info for name, info in selection.sources.items() if name not in omitted},
    )


def _refuse_mixed(graph: Graph, source: SourceInfo) -> None:
    """Refuse to omit a source that holds more than the restricted wordnet.

    Chains between other sources run through its other lexicons, and would be left in pieces.
    """
    others = []
    for prefix in source["frameworks"]:
        lexicon = graph.lexicons[prefix]
        if lexicon.family is not WORDNET or lexicon.is_reference:
            others.append(lexicon.title)
    if others:
        raise SemrolesError(
            f"cannot leave out {source['name']}, which also holds {', '.join(others)}: "
            "build the hub with GermaNet's folder as a source of its own"
        )
