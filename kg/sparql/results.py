"""Writing the engine's results."""

import csv
import io
import pickle
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any, TypeAlias

import pyoxigraph as ox

from ..model import ids
from ..system import tables
from . import formats

Results: TypeAlias = ox.QuerySolutions | ox.QueryBoolean | Iterable[ox.Triple]

_ROWS_AT_ONCE = 1000
_INTEGER = ox.NamedNode(ids.expand("xsd:integer"))


def write(results: Results, format: str, output: IO[bytes], namespaces: dict[str, str]) -> None:
    """Write results in one of `formats`. A graph is written with these prefixes."""
    if format == formats.ROWS:
        for batch in _batches(tuple(map(_cell, row)) for row in _table(results)):
            output.write(pickle.dumps(batch))
    elif format == formats.SPREADSHEET:
        for lines in _batches(tables.lines(map(_cell, row) for row in _table(results))):
            output.write("".join(lines).encode())
    elif isinstance(results, ox.QuerySolutions | ox.QueryBoolean):
        results.serialize(output, ox.QueryResultsFormat.from_media_type(formats.SOLUTIONS[format]))
    elif format == "tsv":
        output.write(b"?subject\t?predicate\t?object\n")
        for lines in _batches("{}\t{}\t{}\n".format(*triple) for triple in results):
            output.write("".join(lines).encode())
    else:
        write_graph(results, format, output, namespaces)


def read(content: bytes, format: str, form: str) -> list[tuple[Any, ...]]:
    """A whole result that `write` wrote, as a heading and rows. An empty cell of CSV is `None`."""
    if format == formats.SPREADSHEET:
        lines = csv.reader(io.StringIO(content.decode(), newline=""))
        return [tuple(cell or None for cell in row) for row in lines]
    results: Results
    if form in formats.GRAPH_FORMS and format != "tsv":
        quads = ox.parse(content, ox.RdfFormat.from_media_type(formats.GRAPHS[format]))
        results = (quad.triple for quad in quads)
    else:
        syntax = ox.QueryResultsFormat.from_media_type(formats.SOLUTIONS[format])
        results = ox.parse_query_results(content, syntax)
    return [tuple(map(_cell, row)) for row in _table(results)]


def write_graph(
    triples: Iterable[ox.Triple], format: str, output: IO[bytes], namespaces: dict[str, str]
) -> None:
    syntax = ox.RdfFormat.from_media_type(formats.GRAPHS[format])
    ox.serialize(triples, output, syntax, prefixes=None if format == "json" else namespaces)


def _table(results: Results) -> Iterator[Iterable[Any]]:
    """A heading, then rows of terms."""
    if isinstance(results, ox.QueryBoolean):
        yield ["answer"]
        yield ["true" if results else "false"]
    elif isinstance(results, ox.QuerySolutions):
        yield [variable.value for variable in results.variables]
        yield from results
    else:
        yield ["subject", "predicate", "object"]
        yield from results


def _batches(items: Iterator[Any]) -> Iterator[list[Any]]:
    while batch := list(islice(items, _ROWS_AT_ONCE)):
        yield batch


def _text(term: Any) -> str | None:
    if type(term) in (ox.NamedNode, ox.Literal):
        text: str = term.value
        return text
    return str(term) if term else None


def _cell(term: Any) -> str | int | None:
    if type(term) is ox.NamedNode:
        return ids.compact(term.value)
    if type(term) is ox.Literal and term.datatype == _INTEGER:
        digits = term.value.removeprefix("-")
        if digits.isdecimal() and len(digits) < 19:
            return int(term.value)
    return _text(term)
