"""Which of a build's graphs and sources may leave it, and their triples."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pyoxigraph as ox

from ..building.graphs import MAPPINGS, RESTRICTED
from ..errors import SemrolesError
from ..lookup.answers import SourceInfo
from ..lookup.graph import Graph
from ..lookup.restrictions import RestrictedError, refuse_restricted
from ..model import ids
from ..store.layout import damaged

_BATCH = 10_000

log = logging.getLogger("semroles")


class Selection(NamedTuple):
    graphs: list[str]
    sources: dict[str, SourceInfo]
    """Those that the graphs may hold something of, and so must be credited."""


def select(
    graph: Graph, action: str, names: Sequence[str], without: bool, include: bool
) -> Selection:
    """The named graphs, or all. Restricted data is refused, unless it is left out or included."""
    if without and include:
        raise SemrolesError("give only one of --without-restricted and --include-restricted")
    known = graph.local().manifest["graphs"]
    for name in names:
        if name not in known:
            raise SemrolesError(f"this hub has no source {name!r}; it has {', '.join(known)}")
    wanted = {*names, *([RESTRICTED] if MAPPINGS in names else [])}
    graphs = [name for name in known if name in wanted or not names]
    derived = MAPPINGS in graphs or RESTRICTED in graphs
    sources = {name: s for name, s in graph.sources.items() if derived or name in graphs}
    closed = [name for name, source in sources.items() if source["restricted"]]
    if without and closed:
        if contrary := [name for name in names if name in (*closed, RESTRICTED)]:
            raise SemrolesError(f"{contrary[0]} is restricted, so --without-restricted omits it")
        for name in closed:
            _refuse_mixed(sources[name])
        log.info("leaving out %s, and the mappings derived from it", ", ".join(closed))
        return Selection(
            [name for name in graphs if name not in (*closed, RESTRICTED)],
            {name: source for name, source in sources.items() if name not in closed},
        )
    if not include:
        try:
            refuse_restricted(sources.values(), f"{action} this hub")
        except RestrictedError as error:
            advice = f"With --without-restricted, the {action} leaves it out"
            raise RestrictedError(f"{error}. {advice}") from None
    return Selection(graphs, sources)


def _refuse_mixed(source: SourceInfo) -> None:
    """Chains between other sources run through such a lexicon, and would be left in pieces."""
    if others := [ids.FRAMEWORKS[prefix] for prefix in source["frameworks"] if prefix != "gn"]:
        raise SemrolesError(
            f"cannot leave out {source['name']}, which also holds {', '.join(others)}: "
            "build the hub with GermaNet's folder as a source of its own"
        )


def batches(files: Iterable[Path]) -> Iterator[list[ox.Quad]]:
    for path in files:
        try:
            parser = ox.parse(path=path, lenient=True)
            while batch := list(islice(parser, _BATCH)):
                yield batch
        except (OSError, SyntaxError) as error:
            raise damaged(f"{path}: {error}") from None


def ntriples(quads: Iterable[ox.Quad]) -> bytes:
    return ox.serialize(quads, format=ox.RdfFormat.N_TRIPLES) or b""
