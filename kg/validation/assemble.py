"""The graph on which a user's files are validated: their triples, and what they name in the hub."""

import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

import pyoxigraph as ox

from .. import ids, places
from ..build import merge
from ..build.convert import CONTENT, Conversion, Report
from ..build.merge import Converted
from ..errors import InputError
from ..lookup.graph import Graph
from ..memory import without_collector
from ..model import Problem
from ..readers import nothing_to_read
from ..sources.catalogue import Source, unique_name
from ..store.embedded import Embedded
from ..triples import provenance, turtle
from . import context, links
from .answers import PassedOver
from .inputs import Inputs, opened
from .locate import Locator
from .rdf import RdfFile
from .shapes import Shapes


@dataclass
class Assembly:
    store: ox.Store
    source: str
    """The name that the user's files have in it."""
    files: int = 0
    passed_over: list[PassedOver] = field(default_factory=list)
    rdf: list[RdfFile] = field(default_factory=list)
    unchecked: set[str] = field(default_factory=set)
    alone: bool = True
    """Whether there is no lexicon to check references against."""

    def locator(self, shapes: Shapes) -> Locator:
        return Locator(self.store, shapes, {self.source: Source("")}, self.rdf)


def assemble(
    paths: Sequence[Path],
    hub: Graph | None,
    languages: Mapping[str, str] | None,
    schemes: Mapping[str, str] | None,
    allow_empty: bool,
) -> Assembly:
    parts = _hub_parts(hub, paths) if hub else []
    whole = Assembly(ox.Store(), unique_name(Path("your-files"), list(hub.sources) if hub else []))
    for module in sorted(places.ONTOLOGY.glob("*.ttl")):
        whole.store.load(path=module)
    with opened(paths, languages, schemes) as inputs:
        _convert(inputs, hub, parts, whole)
        _read_rdf(inputs, whole)
    if not whole.files and not allow_empty:
        passed = [(each["file"], each["reason"]) for each in whole.passed_over]
        raise nothing_to_read(", ".join(map(str, paths[:10])), passed, "RDF")

    data = Graph(Embedded(whole.store))
    senses = [id for (id,) in data.run("validation/missing-senses")]
    if hub:
        whole.store.extend(context.borrowed(hub, parts, data, senses))
    whole.alone = not data.sources
    whole.unchecked |= {ids.prefix(id) for id in senses} & ids.FRAMEWORKS.keys() - data.frameworks
    return whole


def _convert(inputs: Inputs, hub: Graph | None, parts: list[Converted], whole: Assembly) -> None:
    release = hub.local().manifest["verbnet_release"] if hub else ""
    with (
        tempfile.TemporaryDirectory() as folder,
        _loading(Path(folder, CONTENT), whole.store),
    ):
        own = Converted(Source(whole.source), Path(folder), Report())
        Conversion(own.source, own.report).write(inputs, own.folder)
        with without_collector():
            merge.settle([*parts, own])
            held = hub.frameworks if hub else ["ri"]
            text, whole.unchecked = links.turtle(own, parts, release, held)
    whole.store.load(turtle.HEADER + text, ox.RdfFormat.TURTLE, lenient=True)
    whole.files += sum(own.report.formats.values()) + len(own.report.unreadable)
    skipped = (PassedOver(file=file, reason=reason) for file, reason in own.report.skipped)
    whole.passed_over = [*inputs.passed_over, *skipped]


@contextmanager
def _loading(path: Path, store: ox.Store) -> Iterator[None]:
    """Load Turtle on another core while the block writes it. Each of its lines stands alone."""
    finished = threading.Event()

    def follow(stream: BinaryIO) -> None:
        rest, last = b"", False
        while not last:
            last = finished.wait(0.1)
            lines, _, rest = (rest + stream.read()).rpartition(b"\n")
            store.bulk_load(turtle.HEADER.encode() + lines, ox.RdfFormat.TURTLE, lenient=True)

    path.touch()
    with path.open("rb") as stream, ThreadPoolExecutor(1) as loader:
        loaded = loader.submit(follow, stream)
        try:
            yield
        finally:
            finished.set()
        loaded.result()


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


def _read_rdf(inputs: Inputs, whole: Assembly) -> None:
    for name in inputs.rdf:
        whole.files += 1
        try:
            file = RdfFile(inputs.file(name))
            whole.store.extend(file.triples())
            whole.rdf.append(file)
        except InputError as error:
            problem = Problem("unreadable-file", error.cause, error.line)
            origin = provenance.origin(whole.source, name)
            text = provenance.problem(ids.hashed("problem", name), problem, origin)
            whole.store.load(turtle.HEADER + text, ox.RdfFormat.TURTLE)
