"""`table`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from ...kg.lookup.answers import Mapping
from ...kg.model import ids
from ...kg.table import answers
from ...kg.table.answers import TableAnswer, TableLine, TableSense
from .options import hub_options, notice, open_hub
from .output import columns, frequency_text, say, say_json, short

_GLOSS = 32


@click.command()
@click.argument("terms", nargs=-1, required=True, metavar="LEMMA...")
@click.option(
    "--to", multiple=True, metavar="PREFIX", help="Only this lexicon's column. Can be repeated."
)
@click.option("--language", default="", metavar="CODE", help="Only senses in this language.")
@click.option("--nouns/--no-nouns", default=True, help="List the verbs' nouns too, as by default.")
@click.option("--modifiers", is_flag=True, help="Add modifiers and non-core frame elements.")
@click.option(
    "--format",
    "-f",
    type=click.Choice(["text", *answers.MEDIA_TYPES, "json"]),
    help="Default: by FILE's extension; text on standard output.",
)
@click.option("--output", "-o", metavar="FILE", help="Write csv or xlsx to this file.")
@hub_options
def table(terms: tuple[str, ...], format: str | None, output: str | None, **options: Any) -> None:
    """Senses and their core arguments, with the best counterpart in each lexicon.

    A LEMMA brings its senses and its nouns, commonest first. In its place, an id brings that sense,
    and a frame or class brings all the senses that map to it.
    """
    file = None if output == "-" else output
    if file and (format or Path(file).suffix[1:].lower()) not in answers.MEDIA_TYPES:
        raise click.UsageError(
            "--output writes csv or xlsx: end its name so, or give that --format"
        )
    if format == "xlsx" and not file and sys.stdout.isatty():
        raise click.UsageError("a workbook needs a file: add --output table.xlsx")
    result = open_hub().table(terms, **options)
    if file:
        result.write(file, format or "")
        notice(f"Wrote {file}. Senses: {len(result['senses']):,}.")
    elif format in answers.MEDIA_TYPES:
        result.write(sys.stdout.buffer, format)
    elif format == "json":
        say_json(result)
    else:
        say(_lines(result.answer))
    for source in result.answer["sources"]:
        if source["restricted"]:
            notice(f"The licence of {source['name']} restricts passing this table on.")


def _lines(answer: TableAnswer) -> Iterator[str]:
    mappings: list[Mapping] = []
    for sense in answer["senses"]:
        yield from _sense_lines(sense, answer["lexicons"])
        yield ""
        for line in (sense, *sense["arguments"]):
            mappings += line["counterparts"].values()
    yield from _legend(mappings)


def _sense_lines(sense: TableSense, titles: dict[str, str]) -> Iterator[str]:
    """A sense with its example and its table. `titles` has those of the lexicons, by prefix."""
    yield f"{sense['id']}  {answers.sense_gloss(sense)}"
    if example := answers.bracketed_example(sense):
        yield f"  {' '.join(example.split())}"
    others = {
        prefix: title for prefix, title in titles.items() if prefix != ids.prefix(sense["id"])
    }
    uses = "Uses" if frequency_text(sense["frequency"]) else ""
    rows = [["", "", *others.values(), uses]]
    for line in (sense, *sense["arguments"]):
        rows.append(_row(sense, line, list(others)))
    yield from columns(rows, "  ")


def _legend(mappings: list[Mapping]) -> Iterator[str]:
    statuses = sorted({mapping["status"] for mapping in mappings})
    if statuses:
        yield "  ".join(f"({_initial(status)}) {status}" for status in statuses)
    if any(mapping["model_labelled"] for mapping in mappings):
        yield answers.MODEL_LABELLED


def _row(sense: TableSense, line: TableLine, prefixes: list[str]) -> list[str]:
    row = ["sense", ""] if line is sense else [ids.name(line["id"]), short(line["gloss"], _GLOSS)]
    for prefix in prefixes:
        if mapping := line["counterparts"].get(prefix):
            notes = ", ".join([_initial(mapping["status"]), *answers.caveats(mapping)])
            row.append(f"{answers.counterpart_name(sense, mapping)} ({notes})")
        else:
            row.append("-" if answers.could_have(line, prefix) else "")
    return [*row, frequency_text(line["frequency"], implicit=line is not sense)]


def _initial(status: str) -> str:
    """The letter that stands for a status. Those of default answers all start differently."""
    return status[0]
