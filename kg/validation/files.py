"""Validating a user's files, on a graph of their triples and of what they name in the hub.

The files go through the stages of a build, as one more source after the hub's.
"""

import os
import tempfile
import threading
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import pyoxigraph as ox

from ..building import convert, converted, graphs, link, merge
from ..building.converted import Converted
from ..errors import InputError
from ..lookup.graph import Graph
from ..model import ids
from ..model.families import RI
from ..model.lexicons import Lexicons
from ..model.records import Problem
from ..readers import nothing_to_read
from ..readers.walk import Walk
from ..sources.catalogue import Source, unique_name
from ..store.embedded import Embedded
from ..system import places
from ..system.memory import without_collector
from ..triples import provenance, turtle
from . import context, inputs, whole_hub
from .answers import Finding, Outcome, PassedOver
from .batches import BatchLoader, TurtleLine
from .checker import Checker
from .inputs import Inputs
from .locate import Locator
from .rdf import RdfFile
from .shapes import Result

_BATCHES_AT_ONCE = min(os.cpu_count() or 1, 4)
_DOCUMENTS = ids.PREFIXES["doc"]


def check(
    sources: Sequence[Source], hub: Graph | None, checker: Checker, allow_empty: bool
) -> Outcome:
    """Validate these sources' files."""
    # Windows cannot delete the files of a store that is still open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        graph = graph_of(sources, hub, Path(folder), checker.needs_whole_graph)
        if not graph.files and not allow_empty:
            where = ", ".join(source.path for source in sources[:10])
            raise nothing_to_read(where, graph.skipped, "RDF")
        return graph.outcome(checker)


def graph_of(
    sources: Sequence[Source], hub: Graph | None, folder: Path, whole: bool
) -> "FileGraph":
    """Read the files, and put them after the hub's sources."""
    others = _other_sources(hub, sources)
    lexicons = inputs.lexicons_with(sources, hub)
    with inputs.opened(sources, lexicons) as given:
        read = ReadFiles(given, own_source(hub), folder, whole)
    result = None
    with without_collector():
        merge.merge([*others, read.part])
        if read.part.report.read.get("links"):
            around = link.Surroundings(others, lexicons, release(hub))
            (result,) = link.link_versions([read.part], around)
    return FileGraph(read, hub, others, result)


def own_source(hub: Graph | None) -> Source:
    """The source that a user's files are in the graph."""
    return Source(unique_name(Path("your-files"), list(hub.sources) if hub else []))


def release(hub: Graph | None) -> str:
    """Return the release of the hub's VerbNet; "" without a hub."""
    return hub.local().manifest["verbnet_release"] if hub else ""


class ReadFiles:
    """Files that are converted into `folder`, and on their way into a store."""

    def __init__(
        self, given: Inputs, source: Source, folder: Path, whole: bool, walk: Walk | None = None
    ) -> None:
        self.lexicons = given.lexicons
        self.whole = whole or bool(given.rdf)
        header = turtle.header(self.lexicons)
        self.loader = BatchLoader(folder / converted.CONTENT, header, not self.whole)
        with self.loader.following():
            report = convert.write(source, walk or Walk(given, given.skipped), folder)
        if report.read.get("proposals"):  # they point into documents
            self.loader.give_up_batches()
        self.part = Converted(source, folder, report)
        self.rdf, self.problems = _read_rdf(given, source.name)
        self.count = sum(report.formats.values()) + len(report.unreadable) + len(given.rdf)


class FileGraph:
    """The graph on which files are validated. If it must be `whole`, `store` has all of it.

    No bundled rule looks from one document into another, or further into a lexicon than
    essentials.rq. For them, a large corpus is checked in batches that each have that much.
    """

    def __init__(
        self,
        read: ReadFiles,
        hub: Graph | None,
        others: Sequence[Converted],
        linked: link.LinkResult | None,
    ) -> None:
        self._hub, self._others = hub, others
        self._source, self._lexicons = read.part.source, read.lexicons
        self._whole, self._loader, self._rdf = read.whole, read.loader, read.rdf
        self._lock = threading.Lock()
        self._senses_named: set[str] = set()
        self._links_not_checked: set[str] = set()
        self.files, self.skipped = read.count, read.part.report.skipped

        links = self._links(linked) if linked else ""
        text = turtle.header(self._lexicons) + links + read.problems
        self.store = self._loader.main_store(more=sum(file.size for file in self._rdf))
        self.store.load(text, ox.RdfFormat.TURTLE, lenient=True)
        for file in self._rdf:
            self.store.bulk_extend(file.triples())
        _add_ontology(self.store)
        self._copy_from_hub(context.undefined(self.store))
        self.store.optimize()
        self._data = Graph(Embedded(self.store))
        # An export describes its own lexicons.
        self._lexicons = Lexicons([*self._data.lexicons.own, *self._lexicons.own])

    def outcome(self, checker: Checker) -> Outcome:
        """Run the rules. Without any lexicon, those that need one are skipped."""
        skipped_rules = []
        if not self.has_sources:
            skipped_rules = [rule for rule in checker.rules if rule.info["needs_hub"]]
        rules = [rule for rule in checker.rules if rule not in skipped_rules]
        return Outcome(
            findings=self.findings(replace(checker, rules=rules)),
            files=self.files,
            passed_over=[PassedOver(file=file, reason=reason) for file, reason in self.skipped],
            skipped_rules=[rule.info["id"] for rule in skipped_rules],
            unchecked=sorted(self.unchecked_lexicons()),
            needs_hub=self.has_references(),
        )

    @property
    def has_sources(self) -> bool:
        """Whether there is anything to check references against: a hub, or the export of one."""
        return bool(self._data.sources)

    def has_references(self) -> bool:
        """Whether the files hold links, or name senses. Complete only after `findings`."""
        return bool(self._senses_named or self._data.run("validation/any-reference"))

    def unchecked_lexicons(self) -> set[str]:
        """The lexicons that the files name and the hub lacks. Complete only after `findings`."""
        named = {ids.prefix(id) for id in self._senses_named if self._lexicons.of(id)}
        return self._links_not_checked | (named - self._data.frameworks)

    def findings(self, checker: Checker) -> list[Finding]:
        """Check the main store, and meanwhile the batches."""
        with ThreadPoolExecutor(_BATCHES_AT_ONCE) as pool:
            batches = pool.map(partial(self._check_batch, checker), self._loader.batches())
            try:
                findings = self._locate(self.store, checker, checker.run(self.store, self._rdf))
                for of_one_batch in batches:
                    findings += of_one_batch
                return findings
            finally:
                pool.shutdown(cancel_futures=True)

    def _links(self, result: link.LinkResult) -> str:
        """The Turtle of the files' links."""
        held = self._hub.frameworks if self._hub else [RI.reference]
        self._links_not_checked = _excuse_links(result, self._source.name, held)
        return graphs.links_of_source(self._source.name, result.linked)

    def _check_batch(self, checker: Checker, lines: Sequence[TurtleLine]) -> list[Finding]:
        store = self._loader.store_of(lines)
        _add_ontology(store)
        senses = context.undefined(store)
        with self._lock:
            new = senses - self._senses_named
            self._copy_from_hub(new - context.defined(self.store, new).keys())
        context.copy_to_batch(self.store, store, senses)
        # What is wrong in the lexicon is found in the main store.
        results = [each for each in checker.run(store) if each.focus.value.startswith(_DOCUMENTS)]
        return self._locate(store, checker, results)

    def _copy_from_hub(self, senses: set[str]) -> None:
        self._senses_named |= senses
        if self._hub:
            hub_store = whole_hub.store(self._hub)
            context.copy_from_hub(hub_store, self._others, self.store, senses, self._whole)

    def _locate(self, store: ox.Store, checker: Checker, results: list[Result]) -> list[Finding]:
        sources = {self._source.name: Source("")}  # a finding in the user's files names no source
        return Locator(store, checker.shapes, self._lexicons, sources, self._rdf).findings(results)


def _other_sources(hub: Graph | None, given: Sequence[Source]) -> list[Converted]:
    """The hub's sources, but for any that is being validated as a whole: that is its old state."""
    if not hub:
        return []
    paths = {Path(source.path).resolve() for source in given}
    parts = converted.sources_of(hub.local())
    return [part for part in parts if Path(part.source.path).resolve() not in paths]


def _excuse_links(result: link.LinkResult, source: str, held: Collection[str]) -> set[str]:
    """Take back the faults of links into lexicons that the hub lacks. Return their prefixes.

    A few files are not a whole lexicon, so what they lack is missing only if the hub lacks it too.
    """
    lexicons = result.index.lexicons
    absent = set()
    for claim in result.linked.claims:
        is_fault = claim.outcome not in ("", "placeholder", "no-counterpart")
        if claim.statement.source != source or not is_fault:
            continue
        for end in (claim.subject, claim.target):
            if lexicons.of(end) and ids.prefix(end) not in held and end not in result.index:
                claim.outcome = "not-in-hub"
                absent.add(ids.prefix(end))
    return absent


def _add_ontology(store: ox.Store) -> None:
    for module in places.ontology_files():
        store.load(path=module)


def _read_rdf(given: Inputs, source: str) -> tuple[list[RdfFile], str]:
    """The RDF files that can be parsed, and the problems of the others as Turtle."""
    files, problems = [], ""
    for name in given.rdf:
        try:
            files.append(RdfFile(given.file(name)))
        except InputError as error:
            problem = Problem("unreadable-file", error.cause, error.line)
            origin = provenance.origin(source, name)
            problems += provenance.problem(ids.hashed("problem", name), problem, origin)
    return files, problems
