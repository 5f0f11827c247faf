"""`query`."""

import re
import sys
import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ...kg.errors import PlacedError, QueryError
from ...kg.hub import Hub, standalone
from ...kg.hub.sparql import Sparql
from ...kg.model.encoding import decode
from ...kg.sparql import formats
from ...kg.sparql.answers import hint_text
from ...kg.sparql.limits import LOCAL
from .limits import limit_options
from .options import format_option, hub_options, notice, open_hub
from .output import columns, say

_CONTEXT = 60
"""Characters shown on each side of a fault."""
_SHORT = 100_000
"""Bytes of a result, below which it is read again to see whether the query needs help."""


@click.command()
@click.argument("source", required=False, metavar="[TEXT_OR_FILE]")
@click.option("--example", metavar="NAME", help="Run one of the example queries.")
@click.option("--list-examples", is_flag=True, help="List the example queries.")
@click.option("--explain", is_flag=True, help="Print the query as it is run, and not its result.")
@click.option("--as-written", is_flag=True, help="Do not plan the query, even if it looks slow.")
@format_option("table", *{**formats.SOLUTIONS, **formats.GRAPHS})
@limit_options(LOCAL, "timeout", "memory", "result_size")
@hub_options
def query(
    source: str | None,
    example: str | None,
    list_examples: bool,
    explain: bool,
    as_written: bool,
    format: str,
    **limits: Any,
) -> None:
    """Run a SPARQL query, given as text, as a file, or as - for standard input.

    The hub's prefixes are declared already. csv is for spreadsheets: it has short ids, and a
    cell that would be a formula starts with an apostrophe. The other formats are exact. If the
    query finds nothing, standard error says why.
    """
    if [source is not None, example is not None, list_examples].count(True) != 1:
        raise click.UsageError("give one of a query, --example NAME and --list-examples")
    if list_examples:
        say(columns([[name, one.title] for name, one in standalone.examples().items()]))
        return
    if source is None:
        name, text = "", _example(example or "")
    else:
        name, text = _read(source)
    hub = open_hub()
    sparql = hub.sparql(replace(LOCAL, **limits), as_written=as_written)
    try:
        if explain:
            say(sparql.explain(text).splitlines())
        else:
            _print(hub, sparql, text, format)
    except PlacedError as error:
        place = f"{name}, " if name else ""
        raise QueryError(f"{place}{error}\n{_pointer(text, error)}") from None


def _print(hub: Hub, sparql: Sparql, text: str, format: str) -> None:
    if not hub.endpoint and (licence := hub.licence_notice()):
        notice(licence)
    if format == "table":
        table = _print_table(sparql, text)
    else:
        table = _print_bytes(sparql, text, formats.SPREADSHEET if format == "csv" else format)
    if table:
        say(map(hint_text, sparql.hints(text, table)), err=True)


def _print_table(sparql: Sparql, text: str) -> list[tuple[Any, ...]]:
    """Print the result in columns, and return its heading and first rows."""
    first: list[tuple[Any, ...]] = []
    for batch in sparql.rows(text):
        say(columns(batch))
        first = first or batch
    if len(first) == 1:
        notice("No results.")
    return first


def _print_bytes(sparql: Sparql, text: str, format: str) -> list[tuple[Any, ...]]:
    """Print the result in a format. Return its heading and rows if it came in one piece."""
    last, pieces = b"", 0
    for piece in filter(None, sparql.stream(text, format)):
        sys.stdout.buffer.write(piece)
        last, pieces = piece, pieces + 1
    if last and not last.endswith(b"\n"):
        sys.stdout.buffer.write(b"\n")
    sys.stdout.buffer.flush()
    is_short = pieces <= 1 and len(last) < _SHORT
    return sparql.as_rows(text, format, last) if is_short else []


def _read(source: str) -> tuple[str, str]:
    """The file's name, if it is one, and the query with its accents composed as in the hub."""
    if source == "-":
        name, text = "standard input", decode("standard input", sys.stdin.buffer.read())
    elif _is_file(source):
        name, text = source, decode(source, Path(source).read_bytes())
    else:
        name, text = "", source
    return name, unicodedata.normalize("NFC", text)


def _is_file(source: str) -> bool:
    """Whether the argument names a file, even a missing one, and is not itself a query."""
    if re.fullmatch(r"[^\s{<]+|[^{<\n]*\.(rq|sparql|txt)", source):
        return True
    try:
        return bool(source) and Path(source).exists()
    except OSError:  # too long for a name
        return False


def _pointer(text: str, error: PlacedError) -> str:
    """The line of the fault, with a caret below the place."""
    line = re.split(r"\r\n|\r|\n", text)[error.line - 1]
    start = max(error.column - 1 - _CONTEXT, 0)
    shown = "".join(c if c.isprintable() else " " for c in line[start : error.column + _CONTEXT])
    return f"  {shown}\n  {'^':>{error.column - start}}"


def _example(name: str) -> str:
    if name not in standalone.examples():
        raise click.UsageError(f"there is no example {name!r}; see --list-examples")
    return standalone.examples()[name].text
