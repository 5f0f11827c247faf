"""The graph on which a user's files are validated: their triples, and what they name in the hub."""

import os
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pyoxigraph as ox

from ..building import merge
from ..building.convert import CONTENT, Conversion, Report
from ..building.merge import Converted
from ..errors import InputError
from ..lookup.graph import Graph
from ..model import ids
from ..model.records import Problem
from ..readers import nothing_to_read
from ..sources.catalogue import Source, unique_name
from ..store.embedded import Embedded
from ..system import places
from ..system.memory import without_collector
from ..triples import provenance, turtle
from . import built, context, links
from .answers import Finding, PassedOver
from .content import Content, Line
from .inputs import Inputs, opened
from .locate import Locator
from .rdf import RdfFile
from .shapes import Result, Shapes

_BATCHES_AT_ONCE = min(os.cpu_count() or 1, 4)
_DOCUMENTS = ids.PREFIXES["doc"]


class Assembly:
    """`store` has everything, unless the graph need not be `whole`.

    No bundled rule looks from one document into another, or further into a lexicon than
    essentials.rq. For them, a large corpus is checked in batches that each have that much.
    """

    def __init__(
        self, inputs: Inputs, hub: Graph | None, parts: list[Converted], folder: Path, whole: bool
    ) -> None:
        self._hub, self._parts, self._whole = hub, parts, whole or bool(inputs.rdf)
        self._source = unique_name(Path("your-files"), list(hub.sources) if hub else [])
        self._content = Content(folder / CONTENT, in_batches=not self._whole)
        self._lock = threading.Lock()
        self._named: set[str] = set()

        own = Converted(Source(self._source), folder, Report())
        with self._content.following():
            Conversion(own.source, own.report).write(inputs, folder)
            with without_collector():
                merge.settle([*parts, own])
                release = hub.local().manifest["verbnet_release"] if hub else ""
                held = hub.frameworks if hub else ["ri"]
                text, self._unlinked = links.turtle(own, parts, release, held)
        if own.report.read.get("proposals"):  # they point into documents
            self._content.keep_together()
        self._rdf, problems = _read_rdf(inputs, self._source)
        self.files = sum(own.report.formats.values()) + len(own.report.unreadable) + len(inputs.rdf)
        skipped = (PassedOver(file=file, reason=reason) for file, reason in own.report.skipped)
        self.passed_over = [*inputs.passed_over, *skipped]

        self.store = self._content.main(more=sum(file.size for file in self._rdf))
        self.store.load(turtle.HEADER + text + problems, ox.RdfFormat.TURTLE, lenient=True)
        for file in self._rdf:
            self.store.bulk_extend(file.triples())
        _add_ontology(self.store)
        self._borrow(context.undefined(self.store))
        self.store.optimize()
        self._data = Graph(Embedded(self.store))
        self.alone = not self._data.sources
        """Whether there is no lexicon to check references against."""

    @property
    def unchecked(self) -> set[str]:
        """The frameworks that were named in vain. Complete only after `findings`."""
        named = {ids.prefix(id) for id in self._named} & ids.FRAMEWORKS.keys()
        return self._unlinked | named - self._data.frameworks

    def findings(self, shapes: Shapes, check: Callable[[ox.Store], list[Result]]) -> list[Finding]:
        def located(store: ox.Store, results: list[Result]) -> list[Finding]:
            return Locator(store, shapes, {self._source: Source("")}, self._rdf).findings(results)

        def in_batch(lines: Sequence[Line]) -> list[Finding]:
            store = self._batch(lines)
            # What is wrong in the lexicon is found in the main store.
            return located(store, [r for r in check(store) if r.focus.value.startswith(_DOCUMENTS)])

        with ThreadPoolExecutor(_BATCHES_AT_ONCE) as pool:
            batches = pool.map(in_batch, self._content.batches())
            try:
                found = located(self.store, check(self.store))
                return found + [finding for some in batches for finding in some]
            finally:
                pool.shutdown(cancel_futures=True)

    def _batch(self, lines: Sequence[Line]) -> ox.Store:
        store = self._content.loaded(lines)
        _add_ontology(store)
        senses = context.undefined(store)
        with self._lock:
            new = senses - self._named
            self._borrow(new - context.defined(self.store, new).keys())
        context.lend(self.store, store, senses)
        return store

    def _borrow(self, senses: set[str]) -> None:
        self._named |= senses
        if self._hub:
            context.borrow(built.store(self._hub), self._parts, self.store, senses, self._whole)


@contextmanager
def assemble(
    paths: Sequence[Path],
    hub: Graph | None,
    languages: Mapping[str, str] | None,
    schemes: Mapping[str, str] | None,
    allow_empty: bool,
    whole: bool,
) -> Iterator[Assembly]:
    parts = _hub_parts(hub, paths) if hub else []
    # Windows cannot delete the files of a store that is still open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        with opened(paths, languages, schemes) as inputs:
            assembly = Assembly(inputs, hub, parts, Path(folder), whole)
        if not assembly.files and not allow_empty:
            passed = [(each["file"], each["reason"]) for each in assembly.passed_over]
            raise nothing_to_read(", ".join(map(str, paths[:10])), passed, "RDF")
        yield assembly


def _hub_parts(hub: Graph, paths: Sequence[Path]) -> list[Converted]:
    """Its sources, but for any that is being validated as a whole: that is its old state."""
    build, given = hub.local(), {path.resolve() for path in paths}
    parts = []
    for entry in build.manifest["sources"]:
        source = Source(**entry["source"])
        if Path(source.path).resolve() not in given:
            folder = build.path / "converted" / source.name
            parts.append(Converted(source, folder, Report(**entry["report"])))
    return parts


def _add_ontology(store: ox.Store) -> None:
    for module in sorted(places.ONTOLOGY.glob("*.ttl")):
        store.load(path=module)


def _read_rdf(inputs: Inputs, source: str) -> tuple[list[RdfFile], str]:
    """The files that can be parsed, and the problems of the others as Turtle."""
    files, problems = [], ""
    for name in inputs.rdf:
        try:
            files.append(RdfFile(inputs.file(name)))
        except InputError as error:
            problem = Problem("unreadable-file", error.cause, error.line)
            origin = provenance.origin(source, name)
            problems += provenance.problem(ids.hashed("problem", name), problem, origin)
    return files, problems
