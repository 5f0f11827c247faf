"""`relabel`."""

import sys
from collections.abc import Iterator

import click

from ...kg.model.families import RI
from ...kg.model.shares import percent
from ...kg.relabel.answers import FORMATS, LOSSES, Coverage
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
@click.option(
    "--to",
    metavar="PREFIX",
    required=True,
    help="The lexicon to map to: pb, vn, fn, ri, or another of the hub.",
)
@click.option("--suggested", is_flag=True, help="Use suggested mappings where there is no other.")
@format_option(*FORMATS)
@click.option("--output", metavar="FOLDER", help="With --format same, a new folder for the files.")
@hint_options
@hub_options
def relabel_command(
    path: str,
    to: str,
    suggested: bool,
    format: str,
    output: str | None,
    languages: dict[str, str],
    schemes: dict[str, str],
) -> int:
    """A corpus with its senses and roles mapped to another lexicon.

    PATH is a file, folder or archive, a corpus of the catalogue, or - for standard input. The
    column `best` has the one label chosen for each argument, and `labels` all that it can have.
    The format `same` is the input with the best labels in the place of its own. A summary of the
    coverage goes to standard error.
    """
    if output and format != "same":
        raise click.UsageError(
            "--output is for --format same. To save another format, end the command with > FILE"
        )
    hub = open_hub()
    given = sys.stdin.buffer if path == "-" else path
    corpus = hub.relabel(given, to, suggested=suggested, languages=languages, schemes=schemes)
    if output:
        corpus.write(output)
    elif format == "same":  # its encoding and line ends must stay as they are
        sys.stdout.buffer.writelines(corpus.encoded())
    else:
        sys.stdout.writelines(corpus.lines(format))
    sys.stdout.flush()
    summary = corpus.summary
    title = next(row["title"] for row in hub.lexicons() if row["prefix"] == to)
    lines = [*_outcome_lines(summary, title, to != RI.reference), *_count_lines(summary)]
    notice("\n".join(line.rstrip() for line in lines))
    return int(bool(summary["unreadable"]))


def _outcome_lines(summary: Coverage, title: str, with_predicates: bool) -> Iterator[str]:
    arguments = summary["arguments"]
    predicates = summary["predicates"] if with_predicates else {}
    total = sum(arguments.values())
    yield f"To {title}; documents: {summary['documents']:,}, arguments: {total:,}"
    rows: list[list[object]] = [["", "arguments", "%", "predicates" if predicates else ""]]
    for outcome, name in _OUTCOMES.items():
        share = percent(arguments[outcome], total, digits=1)
        rows.append([name, arguments[outcome], share, predicates.get(outcome)])
    yield from columns(rows, "  ")


def _count_lines(summary: Coverage) -> Iterator[str]:
    if summary["reasons"]:
        yield "no target: " + ", ".join(f"{code} {n:,}" for code, n in summary["reasons"].items())
    counts = {
        "with a best label": summary["best"],
        "with a best label that rests on a model-labelled link": summary["model_labelled"],
        "predicates whose sense is a guess": summary["guessed"],
        "several targets, but one label": summary["one_label"],
        "with a suggested target": summary["suggested"],
        **{LOSSES[loss]: n for loss, n in summary["losses"].items()},
        "problems in the files, which `semroles validate PATH` lists": summary["problems"],
        "files that could not be read": summary["unreadable"],
    }
    yield from (f"{text}: {n:,}" for text, n in counts.items() if n)
