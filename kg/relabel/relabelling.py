"""Reads a corpus a few documents at a time, and gives them back under another lexicon's labels."""

import logging
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, groupby, islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from ..errors import SemrolesError
from ..lookup import restrictions
from ..lookup.graph import Graph
from ..model import ids
from ..model.corpus import Document, Instance
from ..model.families import FRAMENET, PROPBANK, RI, VERBNET
from ..readers import walk
from ..sources import download
from ..sources.catalogue import Source
from ..system.memory import without_collector
from . import conll, rows
from .answers import FORMATS, Coverage
from .choice import Chooser
from .guessing import Guesser
from .reading import Job, batches
from .rewriting import FileRewriter
from .rows import ArgumentRow, Relabelled
from .summary import Tally

log = logging.getLogger("semroles")


class _RewrittenText(NamedTuple):
    file: str
    """Its name within its source."""
    encoding: str
    text: str


class Relabelling:
    """Iterate for one row an argument. Each pass reads the corpus anew, and sets `summary`."""

    def __init__(self, graph: Graph, sources: list[Source], to: str, suggested: bool) -> None:
        check_target(graph, to)
        self._sources = [download.fetched(source) for source in sources]
        self._graph, self.to = graph, to
        self._chooser = Chooser(graph, to, suggested)
        self._tally = Tally(with_predicates=to != RI.reference)
        self._restricted = [source for source in graph.sources.values() if source["restricted"]]

    def __iter__(self) -> Iterator[ArgumentRow]:
        return chain.from_iterable(map(rows.rows, self._documents(with_tokens=False)))

    def lines(self, format: str = "tsv") -> Iterator[str]:
        """The text of one of the `FORMATS`, in pieces of whole lines."""
        if format not in FORMATS:
            raise SemrolesError(f"cannot write {format!r}; choose from {', '.join(FORMATS)}")
        if format == "same":
            return (piece.text for piece in self._rewritten(only_one=True))
        if format == "conll":
            return self._conll()
        if format == "tsv":
            return self._tsv()
        return chain.from_iterable(map(rows.json_lines, self._documents(with_tokens=False)))

    def encoded(self) -> Iterator[bytes]:
        """As `lines("same")`, but in the input's own encoding."""
        return (piece.text.encode(piece.encoding) for piece in self._rewritten(only_one=True))

    def write(self, folder: str | Path) -> list[Path]:
        """Write each file in its own format into a new or empty folder, and return the paths."""
        folder = Path(folder)
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise SemrolesError(f"{folder} is not an empty folder; name a new one")
        paths = []
        for name, pieces in groupby(self._rewritten(only_one=False), attrgetter("file")):
            paths.append(folder / name)
            paths[-1].parent.mkdir(parents=True, exist_ok=True)
            with paths[-1].open("xb") as stream:
                stream.writelines(piece.text.encode(piece.encoding) for piece in pieces)
        return paths

    @property
    def summary(self) -> Coverage:
        """The coverage of what has been read so far."""
        return self._tally.summary()

    def _tsv(self) -> Iterator[str]:
        lines = chain.from_iterable(map(rows.tsv, self._documents(with_tokens=False)))
        first = list(islice(lines, 1))  # a path that holds no corpus is an error, with no header
        yield from chain([rows.HEADER], first, lines)

    def _conll(self) -> Iterator[str]:
        for relabelled in self._documents(with_tokens=True):
            yield from conll.lines(relabelled, self.to, self._tally.losses)

    def _rewritten(self, only_one: bool) -> Iterator[_RewrittenText]:
        """Yield the lines of each file that holds a corpus."""
        self._tally = Tally(with_predicates=self.to != RI.reference)
        several, lexicon = len(self._sources) > 1, self._graph.lexicons[self.to]
        for source in self._sources:
            with walk.opened(source, self._graph.lexicons, piecemeal=True) as reading:
                names = {source.locate(name): name for name in reading.folder.names}
                if only_one and (several or len(names) > 1):
                    raise SemrolesError(
                        "several files cannot keep their format in one stream; name a folder for "
                        "them with --output, or in Python with write(folder)"
                    )
                documents = self._of_source(Job(source, self._graph.lexicons, with_marks=True))
                for shown, own in groupby(documents, attrgetter("file")):
                    name = f"{source.name}/{names[shown]}" if several else names[shown]
                    file = reading.folder.file(names[shown])
                    with closing(FileRewriter(file, shown, lexicon)) as rewriter:
                        for text in self._rewrite(rewriter, own):
                            yield _RewrittenText(name, rewriter.encoding, text)

    def _rewrite(self, rewriter: FileRewriter, documents: Iterator[Relabelled]) -> Iterator[str]:
        for _, document, uses, lexicon in documents:
            for instance, use in zip(document.instances, uses, strict=True):
                if not self._is_in_target(instance, lexicon):
                    rewriter.replace(instance, use)
            if document.sentences:
                yield "".join(rewriter.before(document.sentences[-1].line))
        # The rest of a file that broke off would pass for relabelled.
        if rewriter.shown not in self._tally.unreadable:
            yield from rewriter.before(None)

    def _is_in_target(self, instance: Instance, lexicon: str) -> bool:
        """Whether an instance of a document with this lexicon's labels needs no change.

        NomBank's rolesets are part of PropBank's scheme, and RI-II's has GermaNet's senses.
        """
        own = self._graph.lexicons.of(instance.sense)
        if own and own.prefix == self.to:
            return True
        return lexicon == self.to and (not own or own.nominal or lexicon == RI.reference)

    def _documents(self, with_tokens: bool) -> Iterator[Relabelled]:
        self._tally = Tally(with_predicates=self.to != RI.reference)
        for source in self._sources:
            yield from self._of_source(Job(source, self._graph.lexicons, with_tokens))

    def _of_source(self, job: Job) -> Iterator[Relabelled]:
        guesser = Guesser(self._graph, job.source.scheme)
        for batch in batches(job):
            for file, problem in batch.problems:
                self._tally.note(file, problem)
            with without_collector():
                relabelled = self._decide(guesser, batch.documents)
            for each in relabelled:
                self._tally.add(each.document, each.uses)
                yield each

    def _decide(self, guesser: Guesser, batch: list[tuple[str, Document]]) -> list[Relabelled]:
        """Return documents with their uses, after looking up all that is new in them at once."""
        documents = [document for _, document in batch]
        guesser.complete(documents)
        instances = [instance for document in documents for instance in document.instances]
        self._note_licences(instances)
        self._chooser.prepare(instances)
        rolesets = self._rolesets(guesser, documents)
        relabelled = []
        for file, document in batch:
            uses = [
                self._chooser.use(document.scheme, instance, rolesets.get(id(instance)))
                for instance in document.instances
            ]
            relabelled.append(Relabelled(file, document, uses, guesser.lexicon(document)))
        return relabelled

    def _rolesets(self, guesser: Guesser, documents: list[Document]) -> dict[int, frozenset[str]]:
        """Return the rolesets that each use of a frame or class can be: only its own word's."""
        lexicons = self._graph.lexicons
        if lexicons.family(self.to) is not PROPBANK:
            return {}
        shared = [each for each in documents if lexicons.family(each.scheme) in (FRAMENET, VERBNET)]
        return guesser.senses_of_words(shared, self.to)

    def _note_licences(self, instances: list[Instance]) -> None:
        """Say once that the output rests on a restricted source."""
        if not self._restricted:
            return
        prefixes = {self.to, *(ids.prefix(instance.sense) for instance in instances)}
        used = [each for each in self._restricted if prefixes.intersection(each["frameworks"])]
        if used:
            log.warning("%s", restrictions.notice(used))
            self._restricted = [each for each in self._restricted if each not in used]


def check_target(graph: Graph, to: str) -> None:
    """Raise unless a corpus can be relabelled to the lexicon with this prefix."""
    if to not in graph.lexicons:
        targets = [prefix for prefix in graph.lexicons if prefix in graph.frameworks]
        raise SemrolesError(f"cannot relabel to {to!r}; choose from {', '.join(targets)}")
    if to not in graph.frameworks:
        title = graph.lexicons.title(to)
        raise SemrolesError(f"{title} is not in this hub; give it to `semroles add`")
