"""`export`."""

import sys
from typing import Any

import click

from ...kg.exchange.answers import EXTENSIONS, credit
from .options import hub_options, notice, open_hub, restriction_options


@click.command("export")
@click.argument("path", required=False, metavar="[FILE]")
@click.option("--output", "-o", metavar="FILE", help="The same as FILE.")
@click.option(
    "--format",
    "-f",
    type=click.Choice(list(EXTENSIONS)),
    help="Default: by FILE's extension; sssom on standard output.",
)
@click.option(
    "--source",
    "sources",
    multiple=True,
    metavar="NAME",
    help="Only this source's graph, or the mappings that rest on it. Can be repeated.",
)
@click.option(
    "--from", "from_", metavar="PREFIX", help="Only mappings from this lexicon, such as pb."
)
@click.option("--to", metavar="PREFIX", help="Only mappings to this lexicon.")
@click.option("--all", is_flag=True, help="Add suggested and rejected mappings.")
@restriction_options
@hub_options
def export_command(path: str | None, output: str | None, **options: Any) -> None:
    """Write the mappings (sssom, csv, tsv) or the graph (turtle, ntriples, nquads, jsonld).

    FILE appears only when it is complete. Without one, the export goes to standard output.
    """
    if path and output:
        raise click.UsageError("give only one of FILE and --output")
    file = path or output or "-"
    given = {name: value for name, value in options.items() if value}
    if file == "-":
        given.setdefault("format", "sssom")
        done = open_hub().export(sys.stdout.buffer, **given)
    else:
        done = open_hub().export(file, **given)
    what = "the graph" if done["mappings"] is None else f"{done['mappings']:,} mappings"
    notice(f"Exported {what} as {done['format']}.")
    for source in done["sources"]:
        notice(f"  {credit(source)}")
