"""A build's graphs in an RDF format, streamed from its Turtle files."""

import shutil
from collections.abc import Callable, Iterator
from itertools import chain
from typing import BinaryIO

import pyoxigraph as ox

from ..lookup.graph import Graph
from ..model import ids
from ..model.ids import Ref
from ..store import compressed, pushed
from .selection import ChosenGraphs
from .streaming import batches, ntriples


def write_turtle(graph: Graph, chosen: ChosenGraphs, out: BinaryIO) -> None:
    """Join the files without parsing them: they have no blank nodes, so that is still Turtle."""
    for name in chosen.graphs:
        for path in graph.local().graph_files(name):
            with compressed.reading(path) as file:
                shutil.copyfileobj(file, out)
            out.write(b"\n")
    for _, quads in _credits(graph, chosen):
        out.write(ntriples(quads))


def write_ntriples(graph: Graph, chosen: ChosenGraphs, out: BinaryIO) -> None:
    for _, quads in _contents(graph, chosen):
        out.write(ntriples(quads))


def write_nquads(graph: Graph, chosen: ChosenGraphs, out: BinaryIO) -> None:
    for name, quads in _contents(graph, chosen):
        out.write(ntriples(quads).replace(b" .\n", f" <{pushed.iri(name)}> .\n".encode()))


def write_jsonld(graph: Graph, chosen: ChosenGraphs, out: BinaryIO) -> None:
    quads = chain.from_iterable(quads for _, quads in _contents(graph, chosen))
    ox.serialize(quads, out, ox.RdfFormat.JSON_LD)


WRITERS: dict[str, Callable[[Graph, ChosenGraphs, BinaryIO], None]] = {
    "turtle": write_turtle,
    "ntriples": write_ntriples,
    "nquads": write_nquads,
    "jsonld": write_jsonld,
}


def _contents(graph: Graph, chosen: ChosenGraphs) -> Iterator[tuple[str, list[ox.Quad]]]:
    for name in chosen.graphs:
        for quads in batches(graph.local().graph_files(name)):
            yield name, quads
    yield from _credits(graph, chosen)


def _credits(graph: Graph, chosen: ChosenGraphs) -> Iterator[tuple[str, list[ox.Quad]]]:
    """The title and licence of each credited source whose own graph is not being written."""
    absent = [name for name in chosen.sources if name not in chosen.graphs]
    for name in absent:
        source = ox.NamedNode(pushed.iri(name))
        facts = sorted(graph.run("exchange/credits", source=Ref(f"src:{name}")))
        quads = []
        for property, text in facts:
            quads.append(ox.Quad(source, ox.NamedNode(ids.iri(property)), ox.Literal(text)))
        yield name, quads
