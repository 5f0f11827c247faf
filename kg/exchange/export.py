"""`export`: a hub's mappings as a table, or its graph as RDF."""

from collections.abc import Collection
from pathlib import Path
from typing import BinaryIO

from ..errors import SemrolesError
from ..lookup.graph import Graph
from ..store.layout import MAPPINGS
from ..system.memory import without_collector
from ..system.writing import replacing
from . import mapping_tables, mappings, rdf
from .answers import EXTENSIONS, Exported
from .mappings import MappingFilter
from .selection import Restricted, select


def export(
    graph: Graph,
    output: str | Path | BinaryIO,
    format: str,
    wanted: MappingFilter,
    restricted: Restricted,
) -> Exported:
    """Write an export. For RDF, `wanted.resting_on` names the graphs."""
    format = _format(format, output)
    if format in mapping_tables.WRITERS:
        chosen = select(graph, "export", _graphs_of(graph, wanted.resting_on), restricted)
        with replacing(output) as out, without_collector():
            table = mappings.collect(graph, chosen.sources, wanted)
            mapping_tables.WRITERS[format](table, out)
        sources = list(table.sources.values())
        return Exported(format=format, mappings=len(table.mappings), sources=sources)

    if wanted.from_ or wanted.to or wanted.all:
        raise SemrolesError(
            f"--from, --to and --all choose mappings for sssom, csv and tsv, not for {format}"
        )
    chosen = select(graph, "export", wanted.resting_on, restricted)
    with replacing(output) as out:
        rdf.WRITERS[format](graph, chosen, out)
    return Exported(format=format, mappings=None, sources=list(chosen.sources.values()))


def _graphs_of(graph: Graph, sources: Collection[str]) -> list[str]:
    """The graphs that the mappings of these sources draw on. An empty list stands for all."""
    for name in sources:
        if name not in graph.sources:
            known = ", ".join(graph.sources)
            raise SemrolesError(f"this hub has no source {name!r}; it has {known}")
    return [*sources, MAPPINGS] if sources else []


def _format(given: str, output: str | Path | BinaryIO) -> str:
    """The format that was given, or else the one that the output's name implies."""
    if given in EXTENSIONS:
        return given
    if not given and isinstance(output, str | Path):
        for format, extension in EXTENSIONS.items():
            if str(output).lower().endswith(extension):
                return format
    choices = ", ".join(f"{format} ({extension})" for format, extension in EXTENSIONS.items())
    cause = f"{given!r} is not a format" if given else "the output's name implies no format"
    raise SemrolesError(f"{cause}; give --format, one of {choices}")
