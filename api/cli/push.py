"""`push`."""

import sys
from typing import Any

import click

from ...kg.hub.methods.exchanging import CHUNK
from .options import format_option, hub_options, open_hub, restriction_options
from .output import columns, say, say_json


@click.command("push")
@click.argument("url")
@click.option(
    "--query-url",
    default="",
    metavar="URL",
    help="The store's SPARQL endpoint, if it is not in the usual place beside URL.",
)
@click.option(
    "--chunk-size",
    type=click.IntRange(min=1),
    default=CHUNK,
    show_default=True,
    help="Triples in one request.",
)
@restriction_options
@format_option("text", "json")
@hub_options
def push_command(url: str, format: str, **options: Any) -> None:
    """Load the hub into a SPARQL 1.1 store, a named graph for each source.

    URL is the store's Graph Store Protocol service, such as
    http://localhost:8890/sparql-graph-crud-auth. Credentials come from SEMROLES_STORE_USER and
    SEMROLES_STORE_PASSWORD. After an interruption, run it again.
    """
    done = open_hub().push(url, progress=sys.stderr.isatty(), **options)
    if format == "json":
        say_json(done)
        return
    rows: list[list[object]] = []
    for graph in done["graphs"]:
        rows.append([graph["graph"], graph["triples"], "sent" if graph["sent"] else "unchanged"])
    for name in done["removed"]:
        rows.append([name, None, "removed"])
    say(columns(rows))
    say([f"The store holds {done['triples']:,} triples. Use --endpoint {done['endpoint']}"])
