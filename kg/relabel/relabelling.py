"""Reads a corpus a few documents at a time, and gives them back under another lexicon's labels."""

from collections.abc import Iterator
from itertools import chain

from ..errors import SemrolesError
from ..lookup.graph import Graph
from ..model.families import FRAMENET, PROPBANK, RI, VERBNET
from ..sources import download
from ..sources.catalogue import Source
from . import conll, rows
from .answers import FORMATS, Coverage
from .choice import Chooser
from .reading import Job, batches
from .rows import ArgumentRow, Relabelled
from .summary import Tally


class Relabelling:
    """Iterate for one row an argument. Each pass reads the corpus anew, and sets `summary`."""

    def __init__(self, graph: Graph, sources: list[Source], to: str, suggested: bool) -> None:
        _check_target(graph, to)
        self._sources = [download.fetched(source) for source in sources]
        self._lexicons, self.to = graph.lexicons, to
        self._chooser = Chooser(graph, to, suggested)
        self._tally = Tally(with_predicates=to != RI.reference)

    def __iter__(self) -> Iterator[ArgumentRow]:
        return chain.from_iterable(map(rows.rows, self._documents(with_tokens=False)))

    def lines(self, format: str = "tsv") -> Iterator[str]:
        """The text of a TSV, JSON Lines or CoNLL-2009 file, in pieces that end a line."""
        if format not in FORMATS:
            raise SemrolesError(f"cannot write {format!r}; choose from {', '.join(FORMATS)}")
        if format == "conll":
            return self._conll()
        return rows.tsv(self) if format == "tsv" else rows.json_lines(self)

    @property
    def summary(self) -> Coverage:
        """The coverage of what has been read so far."""
        return self._tally.summary()

    def _conll(self) -> Iterator[str]:
        for relabelled in self._documents(with_tokens=True):
            yield from conll.lines(relabelled, self.to, self._tally.losses)

    def _documents(self, with_tokens: bool) -> Iterator[Relabelled]:
        self._tally = Tally(with_predicates=self.to != RI.reference)
        for source in self._sources:
            for batch in batches(Job(source, self._lexicons, with_tokens)):
                for file, problem in batch.problems:
                    self._tally.note(file, problem)
                self._chooser.prepare([i for _, one in batch.documents for i in one.instances])
                for file, document in batch.documents:
                    uses = [self._chooser.use(document.scheme, i) for i in document.instances]
                    self._tally.add(uses)
                    yield Relabelled(file, document, uses)


def _check_target(graph: Graph, to: str) -> None:
    """Raise unless a corpus can be relabelled to the lexicon with this prefix."""
    targets = graph.lexicons.members(PROPBANK, VERBNET, FRAMENET, RI)
    if to not in targets:
        raise SemrolesError(f"cannot relabel to {to!r}; choose from {', '.join(targets)}")
    if to not in graph.frameworks:
        title = graph.lexicons.title(to)
        raise SemrolesError(f"{title} is not in this hub; `semroles build` adds it")
