"""`export`: a hub's mappings as a table, or its graph as RDF."""

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, TypedDict

from ..building.graphs import MAPPINGS
from ..errors import SemrolesError
from ..lookup.answers import SourceInfo
from ..lookup.graph import Graph
from ..system.memory import without_collector
from ..system.writing import replacing
from . import flat, mappings, rdf, sssom
from .selection import select

EXTENSIONS = {
    "sssom": ".sssom.tsv",
    "csv": ".csv",
    "tsv": ".tsv",
    "turtle": ".ttl",
    "ntriples": ".nt",
    "nquads": ".nq",
    "jsonld": ".jsonld",
}


class Exported(TypedDict):
    format: str
    mappings: int | None
    """How many rows a table has; `None` for RDF."""
    sources: list[SourceInfo]
    """Those whose licences apply."""


def export(
    graph: Graph,
    output: str | Path | BinaryIO,
    *,
    format: str,
    sources: Iterable[str],
    from_: str,
    to: str,
    all: bool,
    without_restricted: bool,
    include_restricted: bool,
) -> Exported:
    format = _format(format, output)
    names = [sources] if isinstance(sources, str) else list(sources)
    if format in rdf.WRITERS:
        if from_ or to or all:
            raise SemrolesError(
                f"--from, --to and --all choose mappings for sssom, csv and tsv, not for {format}"
            )
        chosen = select(graph, "export", names, without_restricted, include_restricted)
        with replacing(output) as out:
            rdf.WRITERS[format](graph, chosen, out)
        return Exported(format=format, mappings=None, sources=list(chosen.sources.values()))

    if unknown := [name for name in names if name not in graph.sources]:
        known = ", ".join(graph.sources)
        raise SemrolesError(f"this hub has no source {unknown[0]!r}; it has {known}")
    graphs = [*names, MAPPINGS] if names else []
    chosen = select(graph, "export", graphs, without_restricted, include_restricted)
    with replacing(output) as out, without_collector():
        table = mappings.table(graph, chosen.sources, names, from_, to, all)
        delimiter = "," if format == "csv" else "\t"
        lines = sssom.lines(table) if format == "sssom" else flat.lines(table, delimiter)
        out.writelines(map(str.encode, lines))
    return Exported(format=format, mappings=len(table.rows), sources=list(table.sources.values()))


def _format(given: str, output: str | Path | BinaryIO) -> str:
    name = str(output).lower() if isinstance(output, str | Path) else ""
    implied = (format for format, extension in EXTENSIONS.items() if name.endswith(extension))
    format = given or next(implied, "")
    if format not in EXTENSIONS:
        choices = ", ".join(f"{format} ({extension})" for format, extension in EXTENSIONS.items())
        cause = f"{given!r} is not a format" if given else "the output's name implies no format"
        raise SemrolesError(f"{cause}; give --format, one of {choices}")
    return format
