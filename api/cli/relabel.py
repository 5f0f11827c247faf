"""`relabel`."""

import sys
from collections.abc import Iterator

import click

from ...kg.model import ids
from ...kg.relabel import FORMATS, TARGETS
from ...kg.relabel.conll import LOSSES
from ...kg.relabel.summary import Summary
from .options import format_option, hint_options, hub_options, notice, open_hub
from .output import columns

_OUTCOMES = {
    "mapped": "one target",
    "several": "several targets",
    "none": "no target",
    "modifier": "modifiers",
}


@click.command("relabel")
@click.argument("path")
@click.option("--to", type=click.Choice(TARGETS), required=True, help="The framework to map to.")
@click.option("--suggested", is_flag=True, help="Use suggested mappings where there is no other.")
@format_option(*FORMATS)
@hint_options
@hub_options
def relabel_command(
    path: str,
    to: str,
    suggested: bool,
    format: str,
    languages: dict[str, str],
    schemes: dict[str, str],
) -> int:
    """A corpus with its senses and roles mapped to another framework.

    PATH is a file, folder or archive, or a corpus of the catalogue. Where there are several
    targets, all are listed. A summary of the coverage goes to standard error.
    """
    corpus = open_hub().relabel(path, to, suggested=suggested, languages=languages, schemes=schemes)
    sys.stdout.writelines(corpus.lines(format))
    sys.stdout.flush()
    summary = corpus.summary
    notice("\n".join(line.rstrip() for line in _lines(summary, to)))
    return int(bool(summary["unreadable"]))


def _lines(summary: Summary, to: str) -> Iterator[str]:
    arguments, predicates = summary["arguments"], summary["predicates"]
    total = sum(arguments.values())
    yield f"To {ids.FRAMEWORKS[to]}; documents: {summary['documents']:,}, arguments: {total:,}"
    rows: list[list[object]] = [["", "arguments", "%", "predicates" if to != "ri" else ""]]
    for outcome, name in _OUTCOMES.items():
        share = round(100 * arguments[outcome] / total, 1) if total else None
        rows.append(
            [name, arguments[outcome], share, None if to == "ri" else predicates.get(outcome)]
        )
    yield from columns(rows, "  ")
    if summary["reasons"]:
        yield "no target: " + ", ".join(f"{code} {n:,}" for code, n in summary["reasons"].items())
    counts = {
        "several targets, but one label": summary["one_label"],
        "with a suggested target": summary["suggested"],
        **{LOSSES[loss]: n for loss, n in summary["losses"].items()},
        "problems in the files, which `semroles validate PATH` lists": summary["problems"],
        "files that could not be read": summary["unreadable"],
    }
    yield from (f"{text}: {n:,}" for text, n in counts.items() if n)
