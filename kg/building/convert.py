"""One source, read and written to a folder: its Turtle, and its outlines for linking."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..linking import outline
from ..linking.synsets import KeyTable
from ..model import ids
from ..model.corpus import Document
from ..model.lexicons import Lexicons
from ..model.proposals import Proposals
from ..model.records import Addition, Link, Predicate, Problem, SynsetKeys, SynsetLink, Thing
from ..readers import Record, walk
from ..sources import download, files
from ..sources.catalogue import Source
from ..store import compressed
from ..system import places
from ..system.memory import without_collector
from ..triples import corpus, lexicon, proposals, provenance, turtle
from . import conflicts, reuse
from .converted import CONTENT, LayerKind, SourceReport
from .outlines import Definition, DocumentText, Outlines
from .references import References
from .repeats import Repeats

_SENTENCES_COMPARED = 16


class ConversionJob(NamedTuple):
    source: Source
    lexicons: Lexicons
    """Those of the whole build."""
    target: Path
    earlier: Path | None = None
    """The folder in which the previous build has a source of this name."""


def convert(job: ConversionJob) -> SourceReport:
    """Fill the job's target, from the earlier folder if that would come out the same."""
    source = job.source
    job.target.mkdir(parents=True)
    with walk.opened(source, job.lexicons) as reading:
        digest = "" if reading.damage else files.digest(reading.folder)
        if source.digest:
            download.verify(source, digest, source.path)
        key = ascii([places.fingerprint(), digest, replace(source, path=""), reading.skipped])
        if job.earlier and not reading.damage:
            report = reuse.take(job.earlier, job.target, key, source, job.lexicons)
            if report:
                return report
        report = write(source, reading, job.target)
    for path in list(job.target.iterdir()):
        compressed.compress(path)
    report.digest = digest
    reuse.write_receipt(job.target, key, report, source, job.lexicons)
    return report


def write(source: Source, reading: walk.Walk, target: Path) -> SourceReport:
    """Read the files of an opened source, and write its Turtle and outlines into `target`."""
    conversion = _Conversion(source.name, reading.folder.lexicons)
    with (
        without_collector(),
        (target / CONTENT).open("w", encoding="utf-8", errors="replace", newline="") as out,
    ):
        out.write(turtle.header(reading.folder.lexicons))
        for file, record in reading.records():
            out.writelines(conversion.lines(file, record))
        out.writelines(conversion.undefined_references())
    conversion.outlines.write(target)
    return SourceReport(
        formats=dict(reading.formats),
        skipped=list(reading.skipped),
        unreadable=list(reading.unreadable),
        read=dict(conversion.counts),
        problems=dict(conversion.problems),
        layers=list(conversion.layers),
        licences=sorted(conversion.licences),
        credits=_joined(conversion.credits),
        restricted=reading.restricted and source.group != "sample",
    )


def _joined(credits: set[tuple[str, str]]) -> dict[str, str]:
    """Return each key with all its values, since a source's files may state different ones."""
    values = defaultdict(list)
    for key, value in credits:
        values[key].append(value)
    return {key: "; ".join(sorted(values[key])) for key in values}


class _Conversion:
    """Turns one source's records into Turtle, and gathers their outlines and counts."""

    def __init__(self, source: str, lexicons: Lexicons) -> None:
        self.outlines = Outlines()
        self.counts: Counter[str] = Counter()
        self.problems: Counter[str] = Counter()
        self.layers: list[LayerKind] = []
        self.licences: set[str] = set()
        self.credits: set[tuple[str, str]] = set()
        self._source = source
        self._repeats = Repeats()
        self._references = References()
        self._verbnet_roles = conflicts.VerbNetRoles(lexicons)
        self._file = ""
        self._origin = ""

    def lines(self, file: str, record: Record) -> Iterator[str]:
        """Yield the Turtle of a record, and that of any repeated id or role in it."""
        if file != self._file:
            self._file, self._origin = file, provenance.origin(self._source, file)
            self._verbnet_roles.clear()
        self._references.add(file, record)
        match record:
            case Predicate():
                yield from self._predicate(record)
            case Link() | SynsetLink():
                yield self._link(record)
            case Thing():
                yield from self._thing(record)
            case Addition():
                yield lexicon.addition(record)
            case SynsetKeys():
                self.outlines.key_tables.append(KeyTable(self._source, file, record.rows))
            case Proposals():
                self.counts["proposals"] += len(record.entities)
                yield from proposals.proposals(record, self._origin)
            case Document():
                self.credits.update(record.credits.items())
                yield from self._document(record)
            case Problem():
                yield self._problem(record)

    def undefined_references(self) -> Iterator[str]:
        """Yield the Turtle of what was named and not defined, when all records have been seen."""
        for number, reference in enumerate(self._references.undefined(), 1):
            id = f"problem:{self._source}.reference.{number}"
            yield provenance.reference(id, reference, self._source)

    def _predicate(self, record: Predicate) -> Iterator[str]:
        problems = self._repeats.rename_in(record, self._file)
        self._define(record.id, record.parent, predicates=1, roles=len(record.roles))
        self.outlines.predicates.append(outline.predicate(record, self._source, self._file))
        for link in record.links:
            yield self._link(link, owner=record.id)
        yield lexicon.predicate(record, self._origin)
        yield from map(self._problem, problems)

    def _link(self, link: Link | SynsetLink, owner: str = "") -> str:
        """Note a link, and return the Turtle of its problem, if it has one."""
        self.counts["links"] += 1
        self.outlines.statements.append(outline.statement(link, self._source, self._file, owner))
        problem = self._verbnet_roles.add(link) if isinstance(link, Link) else None
        return self._problem(problem) if problem else ""

    def _thing(self, record: Thing) -> Iterator[str]:
        record.id, problems = self._repeats.unique_id(record.id, self._file, record.line)
        self._define(record.id, "")
        licence = record.details.get("wordnetLicence")
        if licence:
            self.licences.add(str(licence))
        yield lexicon.thing(record, self._origin)
        yield from map(self._problem, problems)

    def _document(self, record: Document) -> Iterator[str]:
        id, problems = self._repeats.unique_id(record.id, self._file, record.line)
        arguments = sum(len(instance.arguments) for instance in record.instances)
        self._define(id, "", documents=1, instances=len(record.instances), arguments=arguments)
        layer = LayerKind(record.language, record.scheme, record.annotator)
        if layer not in self.layers:
            self.layers.append(layer)
        self.outlines.texts.append(DocumentText(id, _sentence_hashes(record)))
        self.outlines.add_document(outline.document(id, record, self._source, self._file))
        yield corpus.document(id, record, self._origin)
        problems += conflicts.in_document(id, record)
        yield from map(self._problem, problems)

    def _problem(self, problem: Problem) -> str:
        self.problems[problem.code] += 1
        id = f"problem:{self._source}.{self.problems.total()}"
        return provenance.problem(id, problem, self._origin)

    def _define(self, id: str, parent: str, **counts: int) -> None:
        self.counts.update(counts)
        self.outlines.definitions.append(Definition(id, parent, counts))


def _sentence_hashes(document: Document) -> list[str]:
    """Hashes of a document's sentences, each with its scheme: the lowest, as a fair sample."""
    texts = [sentence.text for sentence in document.sentences] or [""]
    hashes = {ids.hashed("doc", f"{document.scheme} {text}") for text in texts}
    return heapq.nsmallest(_SENTENCES_COMPARED, hashes)
