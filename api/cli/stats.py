"""`stats`."""

import sys
import textwrap

import click

from ...kg.hub import standalone
from ...kg.stats.answers import Table
from .options import format_option, hub_options, notice, open_hub
from .output import columns, say, say_json

_ON_A_TERMINAL = 50


@click.command("stats")
@click.argument("name", required=False)
@click.option("--documents", default="", metavar="GLOB", help="Only these, such as 'CESS-*'.")
@click.option(
    "--limit",
    type=click.IntRange(min=0),
    metavar="N",
    help=f"The first N rows; 0 for all. Default: {_ON_A_TERMINAL} as a table, else all.",
)
@format_option("table", "csv", "json")
@hub_options
def stats_command(name: str | None, documents: str, limit: int | None, format: str) -> None:
    """A table over the hub's corpora or mappings. With no NAME, the list of tables."""
    if not name:
        _list(format)
        return
    table = open_hub().stats(name, documents=documents).answer
    length = len(table["rows"])
    if limit is None and format == "table":
        limit = _ON_A_TERMINAL
    table["rows"] = table["rows"][: limit or None]
    if format == "json":
        say_json(table)
    elif format == "csv":
        sys.stdout.writelines(standalone.csv_lines([table["columns"], *table["rows"]]))
        if not length:
            notice(table["note"])
    else:
        say(_lines(table))
    if len(table["rows"]) < length:
        notice(f"{len(table['rows']):,} of {length:,} rows; --limit 0 gives all.")


def _list(format: str) -> None:
    tables = standalone.tables()
    rows = [[name, about["title"]] for name, about in tables.items()]
    if format == "json":
        say_json({"tables": [{"name": name, **about} for name, about in tables.items()]})
    elif format == "csv":
        sys.stdout.writelines(standalone.csv_lines([["name", "title"], *rows]))
    else:
        say(columns(rows))


def _lines(table: Table) -> list[str]:
    title = table["title"]
    if table["documents"]:
        title += f" ({table['documents']})"
    lines = [title, ""]
    if table["rows"]:
        total = [table["total"]] if table["total"] else []
        lines += columns([table["columns"], *table["rows"], *total])
        lines.append("")
    return lines + textwrap.wrap(table["note"], 100)
