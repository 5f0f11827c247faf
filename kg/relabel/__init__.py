"""A corpus with its labels mapped to another framework, a few documents at a time."""

from collections.abc import Iterator, Mapping
from itertools import chain, starmap
from pathlib import Path

from ..errors import SemrolesError
from ..lookup.graph import Graph
from ..model import ids
from ..model.corpus import Document
from ..readers import options
from ..sources import catalogue, download
from . import conll, rows
from .reading import batches
from .rows import Relabelled, Row
from .summary import Summary, Tally
from .targets import Finder

TARGETS = ("pb", "vn", "fn", "ri")
FORMATS = ("tsv", "jsonl", "conll")


class Relabelling:
    """Iterate for one row an argument. Each pass reads the corpus anew, and sets `summary`."""

    def __init__(self, finder: Finder, sources: list[catalogue.Source], to: str) -> None:
        self._finder, self._sources, self.to = finder, sources, to
        self._tally = Tally()

    def __iter__(self) -> Iterator[Row]:
        return chain.from_iterable(map(rows.rows, self._documents()))

    def lines(self, format: str = "tsv") -> Iterator[str]:
        """The text of a TSV, JSON Lines or CoNLL-2009 file, in pieces that end a line."""
        if format not in FORMATS:
            raise SemrolesError(f"cannot write {format!r}; choose from {', '.join(FORMATS)}")
        if format != "conll":
            return rows.tsv(self) if format == "tsv" else rows.json_lines(self)
        pieces = (
            conll.lines(d, self.to, self._tally.losses) for d in self._documents(with_tokens=True)
        )
        return chain.from_iterable(pieces)

    @property
    def summary(self) -> Summary:
        """The coverage of what has been read so far."""
        return self._tally.summary()

    def _documents(self, with_tokens: bool = False) -> Iterator[Relabelled]:
        self._tally = Tally()
        for batch in (b for source in self._sources for b in batches(source, with_tokens)):
            for problem in batch.problems:
                self._tally.note(*problem)
            self._finder.prepare([i for _, d in batch.documents for i in d.instances])
            yield from starmap(self._relabel, batch.documents)

    def _relabel(self, file: str, document: Document) -> Relabelled:
        finder = self._finder
        senses = [finder.sense(instance) for instance in document.instances]
        roles = [
            [finder.role(document.scheme, instance, a) for a in instance.arguments]
            for instance in document.instances
        ]
        self._tally.add(senses if self.to != "ri" else [], chain.from_iterable(roles))
        return Relabelled(file, document, senses, roles)


def relabel(
    graph: Graph,
    path: str | Path,
    to: str,
    *,
    suggested: bool = False,
    languages: Mapping[str, str] | None = None,
    schemes: Mapping[str, str] | None = None,
) -> Relabelling:
    """`path` is a file, folder or archive, or the name of a corpus in the catalogue."""
    if to not in TARGETS:
        raise SemrolesError(f"cannot relabel to {to!r}; choose from {', '.join(TARGETS)}")
    if to not in graph.frameworks:
        raise SemrolesError(f"{ids.FRAMEWORKS[to]} is not in this hub; `semroles build` adds it")
    sources = [download.fetched(source) for source in options.select([path], languages, schemes)]
    return Relabelling(Finder(graph, to, suggested), sources, to)
