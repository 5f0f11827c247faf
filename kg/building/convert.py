"""One source, read and written to a folder: its Turtle, and its outlines for linking."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from .. import readers
from ..errors import InputError, SemrolesError
from ..linking import outline
from ..model import ids
from ..model.corpus import Document
from ..model.proposals import Proposals
from ..model.records import Addition, Link, Predicate, Problem, SynsetKeys, SynsetLink, Thing
from ..readers.file import Folder
from ..sources import download, files
from ..sources.catalogue import Source, catalogue
from ..store.layout import damaged
from ..system import places
from ..system.memory import without_collector
from ..triples import corpus, lexicon, proposals, provenance, turtle
from . import reuse
from .repeats import Repeats

CONTENT = "content.ttl"
_OUTLINES = ("predicates", "statements", "keys", "documents", "defined", "texts")


@dataclass
class Report:
    """What became of a source's files."""

    digest: str = ""
    formats: dict[str, int] = field(default_factory=dict)
    """How many files were read in each format."""
    skipped: list[tuple[str, str]] = field(default_factory=list)
    unreadable: list[tuple[str, int, str]] = field(default_factory=list)
    read: dict[str, int] = field(default_factory=dict)
    """How many predicates, roles, links, documents, instances and arguments were read."""
    problems: dict[str, int] = field(default_factory=dict)
    layers: list[tuple[str, str, str]] = field(default_factory=list)
    """The language, scheme and annotator of its documents."""
    licences: list[str] = field(default_factory=list)
    """Those that its files state."""
    restricted: bool = False
    reused: bool = False


def convert(source: Source, target: Path, earlier: Path | None = None) -> Report:
    """Fill `target`. If `earlier` holds the same files converted by the same code, reuse it."""
    target.mkdir(parents=True)
    path = Path(source.path)
    try:
        with files.opened(path, source.files) as (contents, skipped):
            folder = Folder(contents.names, contents.read, source.language, source.scheme)
            report = Report(files.digest(folder))
            if source.digest:
                download.verify(source, report.digest, source.path)
            key = ascii([places.fingerprint(), report.digest, replace(source, path=""), skipped])
            if earlier and (kept := reuse.take(earlier, target, key)):
                return Report(**{**kept, "reused": True})
            # What another catalogue source reads from the same archive is not passed over.
            shared = [s.files for s in catalogue().values() if s.archive == source.archive]
            report.skipped = [
                s for s in skipped if not any(files.matches(s.file, p) for p in shared)
            ]
            Conversion(source, report).write(folder, target)
    except InputError as error:
        if source.archive:
            raise SemrolesError(f"{error.file}: {error.cause}") from None
        report, key = Report(), ""
        failing = Folder([path.name], partial(_fail, error))
        Conversion(source, report).write(failing, target)
    reuse.seal(target, key, asdict(report))
    return report


def load(folder: Path, part: str) -> Any:
    """One of the outlines of a converted source, as plain lists."""
    path = folder / f"{part}.json"
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise damaged(f"{path}: {error}") from None


def _fail(error: InputError, name: str) -> bytes:
    raise error


def _marks(document: Document) -> list[str]:
    """Two documents of one name are versions of each other if they share one of these."""
    texts = [sentence.text for sentence in document.sentences] or [""]
    some = texts[0], texts[len(texts) // 2], texts[-1]
    return [ids.hashed("doc", f"{document.scheme} {text}") for text in some]


class Conversion:
    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report = source, report
        self.repeats = Repeats()
        self.counts: Counter[str] = Counter()
        self.problems: Counter[str] = Counter()
        self.outlines: dict[str, list[Any]] = {part: [] for part in _OUTLINES}

    def write(self, folder: Folder, target: Path) -> None:
        path = target / CONTENT
        with (
            without_collector(),
            path.open("w", encoding="utf-8", errors="replace", newline="") as out,
        ):
            out.write(turtle.HEADER)
            for name in folder.names:
                origin = provenance.origin(self.source.name, name)
                for record in self._records(folder, name):
                    out.writelines(self._lines(record, name, origin))
        self.report.read, self.report.problems = dict(self.counts), dict(self.problems)
        for part, rows in self.outlines.items():
            # A document's outline is kept as text, which takes a tenth of the memory.
            text = f"[{','.join(rows)}]" if part == "documents" else json.dumps(rows)
            (target / f"{part}.json").write_text(text)

    def _records(self, folder: Folder, name: str) -> Iterator[readers.Record]:
        report = self.report
        try:
            file = folder.file(name)
            corrections = self.source.group == "corrections"
            format = readers.SSSOM if corrections else readers.format_of(file)
            report.restricted |= format.restricted and self.source.group != "sample"
            yield from readers.read(file, format)
            report.formats[format.title] = report.formats.get(format.title, 0) + 1
        except readers.NothingToReadError as reason:
            report.skipped.append((name, str(reason)))
        except InputError as error:
            report.unreadable.append((name, error.line, error.cause))
            yield Problem("unreadable-file", error.cause, error.line)

    def _lines(self, record: readers.Record, file: str, origin: str) -> Iterator[str]:
        name, problems = self.source.name, list[Problem]()
        match record:
            case Predicate():
                problems += self.repeats.settle(record, file)
                self._define(record.id, record.parent, predicates=1, roles=len(record.roles))
                self.outlines["predicates"].append(outline.predicate(record, name, file))
                for link in record.links:
                    self._state(outline.statement(link, name, file, record.id))
                yield lexicon.predicate(record, origin)
            case Link() | SynsetLink():
                self._state(outline.statement(record, name, file))
            case Thing():
                record.id, problems = self.repeats.claim(record.id, file, record.line)
                self._define(record.id, "")
                if licence := record.details.get("wordnetLicence"):
                    self.report.licences = sorted({*self.report.licences, str(licence)})
                yield lexicon.thing(record, origin)
            case Addition():
                yield lexicon.addition(record)
            case SynsetKeys():
                self.outlines["keys"].append((name, file, record.rows))
            case Proposals():
                self.counts["proposals"] += len(record.entities)
                yield from proposals.proposals(record, origin)
            case Document():
                unique, problems = self.repeats.claim(record.id, file, record.line)
                arguments = sum(len(instance.arguments) for instance in record.instances)
                counts = {"instances": len(record.instances), "arguments": arguments}
                self._define(unique, "", documents=1, **counts)
                layer = record.language, record.scheme, record.annotator
                if layer not in self.report.layers:
                    self.report.layers.append(layer)
                self.outlines["texts"].append((unique, _marks(record)))
                summary = outline.document(unique, record, name, file)
                self.outlines["documents"].append(json.dumps(summary))
                yield corpus.document(unique, record, origin)
            case Problem():
                problems.append(record)
        for problem in problems:
            self.problems[problem.code] += 1
            yield provenance.problem(f"problem:{name}.{self.problems.total()}", problem, origin)

    def _define(self, id: str, parent: str, **counts: int) -> None:
        self.counts.update(counts)
        self.outlines["defined"].append((id, parent, counts))

    def _state(self, statement: outline.Statement) -> None:
        self.counts["links"] += 1
        self.outlines["statements"].append(statement)
