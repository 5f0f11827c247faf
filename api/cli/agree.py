"""`agree`: its options, and its answer as text."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

import click

from ...kg.analysis.answers import (
    Agreement,
    AnnotatorPair,
    Disagreement,
    Measure,
)
from ...kg.hub.analysis import agree
from .options import format_option, hint_options, hub_if_any, hub_options, open_hub
from .output import columns, say, say_json, short
from .score_text import left_out, report_input

_A_GRID = 8
"""With more labels than this, the confusion table is a list."""


@click.command("agree")
@click.argument("paths", nargs=-1, required=True, metavar="A [B...]")
@click.option("--heads", is_flag=True, help="Compare arguments and mentions by their heads.")
@click.option(
    "--slots", is_flag=True, help="Count empty core roles that nobody linked. Needs the hub."
)
@click.option(
    "--limit",
    type=click.IntRange(0),
    default=20,
    show_default=True,
    help="The most entries of each list in the text; 0 for all. JSON has all.",
)
@format_option("text", "json")
@hint_options
@hub_options
def agree_command(
    paths: tuple[str, ...],
    heads: bool,
    slots: bool,
    limit: int,
    format: str,
    languages: dict[str, str],
    schemes: dict[str, str],
) -> None:
    """Agreement between annotators, and where they differ.

    Each argument is one annotator's file, folder, archive or quoted pattern such as
    'corpus/*Anno3*'. A single argument holds them all, as an INCEpTION export does.
    """
    hub = open_hub() if slots else hub_if_any()
    answer = agree(paths, heads=heads, hub=hub, slots=slots, languages=languages, schemes=schemes)
    if format == "json":
        say_json(answer)
    else:
        say(_lines(answer, limit or None))
    report_input(answer["problems"], answer["unaligned"], limit or None)


def _share(value: float | None) -> float | str:
    return "-" if value is None else round(value, 1)


def _coefficient(value: float | None) -> Decimal | str:
    return "-" if value is None else Decimal(f"{value:.3f}")


def _lines(answer: Agreement, limit: int | None) -> Iterator[str]:
    measures = answer["measures"]
    yield f"{', '.join(answer['annotators'])}: {answer['sentences']:,} shared sentences"
    yield ""
    yield from _summary(measures, several=len(answer["annotators"]) > 2)
    for name, measure in measures.items():
        if name != "role-label" or measure != measures["role"]:
            yield from _details(name, measure, limit)
    if answer["hard_cases"]:
        rows = [
            [h["pattern"], h["items"], h["hard"], _share(h["with_hard"]), _share(h["without_hard"])]
            for h in answer["hard_cases"]
        ]
        yield ""
        yield from columns([["role by pattern", "items", "hard", "% with", "% without"], *rows])
    disagreements = answer["disagreements"]
    if disagreements:
        yield from ("", f"Disagreements: {len(disagreements):,}")
        by_measure = defaultdict(list)
        for each in disagreements:
            by_measure[each["measure"]].append(each)
        for listed in by_measure.values():
            yield from (line for each in listed[:limit] for line in _disagreement(each))
            yield from left_out(len(listed), limit)


def _summary(measures: dict[str, Measure], several: bool) -> list[str]:
    """Return a row for each measure; with `several` annotators, for each pair too."""
    rows: list[list[object]] = [["", "items", "agreed", "%", "kappa", "alpha", ""]]
    for name, measure in measures.items():
        masi = f"with MASI {_coefficient(measure['alpha_masi'])}" if "alpha_masi" in measure else ""
        kappa, alpha = _coefficient(measure["kappa"]), _coefficient(measure["alpha"])
        total = [name, measure["items"], measure["agreed"], _share(measure["observed"])]
        rows.append([*total, "" if several else kappa, alpha, masi])
        if several:
            for pair in measure["pairs"]:
                counts = ["  " + " / ".join(pair["annotators"]), pair["items"], pair["agreed"]]
                figures = _share(pair["observed"]), _coefficient(pair["kappa"])
                rows.append([*counts, *figures, "", ""])
            mean = _share(measure["pairwise"])
            rows.append(["  mean of the pairs", None, None, mean, kappa, "", ""])
    return columns(rows)


def _details(name: str, measure: Measure, limit: int | None) -> Iterator[str]:
    """Yield the figures for each label, and the confusion tables, unless all agree."""
    if "categories" not in measure or measure["agreed"] == measure["items"]:
        return
    rows = [
        [c["label"], c["items"], c["agreed"], _share(c["observed"]), _coefficient(c["alpha"])]
        for c in measure["categories"]
    ]
    yield ""
    yield from columns([[f"each {name}", "items", "agreed", "%", "alpha"], *rows[:limit]])
    yield from left_out(len(rows), limit)
    for pair in measure["pairs"]:
        if pair["agreed"] < pair["items"]:
            yield ""
            yield from _confusion(pair, limit)


def _confusion(pair: AnnotatorPair, limit: int | None) -> list[str]:
    first, second = pair["annotators"]
    cells = {(cell["first"], cell["second"]): cell["count"] for cell in pair["confusion"]}
    labels = list(dict.fromkeys(label for both in cells for label in both))
    if len(labels) <= _A_GRID:
        grid = [[row, *(cells.get((row, column), 0) for column in labels)] for row in labels]
        return [f"{first} down, {second} across", *columns([["", *labels], *grid])]
    rows = [[a, b, count] for (a, b), count in cells.items() if a != b]
    return [*columns([[first, second, "confused"], *rows[:limit]]), *left_out(len(rows), limit)]


def _disagreement(each: Disagreement) -> Iterator[str]:
    about = " > ".join(filter(None, [each["predicate"], short(each["argument"], 40)]))
    yield f"{each['measure']} of {about}  in  {short(each['sentence'])}"
    rows = [
        [v["annotator"], short(v["value"]), f"{v['file']}:{v['line']}"] for v in each["verdicts"]
    ]
    yield from columns(rows, "  ")
