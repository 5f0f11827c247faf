"""The graph on which a user's files are validated: their triples, and what they name in the hub."""

import tempfile
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pyoxigraph as ox

from .. import ids, places, queries
from ..build import merge
from ..build.convert import CONTENT, Conversion, Report
from ..build.merge import Converted
from ..errors import InputError
from ..ids import Ref
from ..lookup.graph import Graph
from ..model import Problem
from ..sources.catalogue import Source, unique_name
from ..store import Row
from ..store.embedded import Embedded
from ..triples import provenance, turtle
from . import links
from .answers import PassedOver
from .inputs import Inputs
from .rdf import RdfFile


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


def assemble(inputs: Inputs, paths: Sequence[Path], hub: Graph | None) -> Assembly:
    entries = hub.local().manifest["sources"] if hub else []
    name = unique_name(Path("files"), [entry["source"]["name"] for entry in entries])
    parts = _hub_parts(hub, paths) if hub else []
    whole = Assembly(ox.Store(), name)
    for module in sorted(places.ONTOLOGY.glob("*.ttl")):
        whole.store.load(path=module)
    with tempfile.TemporaryDirectory() as folder:
        own = Converted(Source(name), Path(folder), Report())
        Conversion(own.source, own.report).write(inputs, own.folder)
        merge.settle([*parts, own])
        release = hub.local().manifest["verbnet_release"] if hub else ""
        text, whole.unchecked = links.turtle(own, parts, release, hub.frameworks if hub else ["ri"])
        whole.store.bulk_load(path=own.folder / CONTENT, lenient=True)
    whole.store.load(turtle.HEADER + text, ox.RdfFormat.TURTLE, lenient=True)
    _read_rdf(inputs, whole)
    whole.files += sum(own.report.formats.values()) + len(own.report.unreadable)
    skipped = (PassedOver(file=file, reason=reason) for file, reason in own.report.skipped)
    whole.passed_over = [*inputs.passed_over, *skipped]

    data = Graph(Embedded(whole.store))
    senses = [id for (id,) in data.run("validation/missing-senses")]
    if hub:
        gone = {id for part in parts for id in part.replaced}
        kept = {f"src:{part.source.name}" for part in parts}
        _borrow(_Terms(hub), senses, gone, kept, whole.store)
    whole.alone = not data.sources
    whole.unchecked |= {ids.prefix(id) for id in senses} & ids.FRAMEWORKS.keys() - data.frameworks
    return whole


def store_of(hub: Graph) -> ox.Store:
    hub.local()
    assert isinstance(hub.store, Embedded)
    return hub.store.graph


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


class _Terms:
    """A hub's store, answering in RDF terms, so that triples can be copied exactly."""

    def __init__(self, hub: Graph) -> None:
        self.hub, self._store = hub, store_of(hub)

    def select(self, query: str) -> list[Row]:
        solutions = self._store.query(query)
        assert isinstance(solutions, ox.QuerySolutions)
        return [tuple(solution) for solution in solutions]


def _borrow(
    terms: _Terms, senses: Iterable[str], gone: Collection[str], kept: set[str], into: ox.Store
) -> None:
    """Copy the predicates that the files name, with their roles, families and origin verbs."""
    wanted = new = {*senses}
    while new:
        new = {id for (id,) in terms.hub.run_for("validation/relatives", new)} - wanted
        wanted |= new
    defined = terms.hub.run_for("validation/defined", wanted)
    own = Graph(Embedded(into)).run_for("validation/defined", wanted)
    chosen = {id for id, source in defined if source in kept and id not in gone}
    chosen -= {id for id, _ in own}
    roles = [role for (role,) in terms.hub.run_for("validation/roles", chosen)]
    rows = Graph(terms).run_for("validation/borrowed", [*chosen, *roles])
    rows += queries.run(
        terms, "validation/borrowed", ids=[Ref(f"src:{s}") for s in terms.hub.sources]
    )
    into.extend(ox.Quad(*row) for row in rows)
