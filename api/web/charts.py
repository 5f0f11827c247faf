"""A table of statistics as bars. Lengths are percentages of the width, so they fit any screen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...kg.stats.answers import Table

MOST_BARS = 30


class Segment(NamedTuple):
    column: str
    value: float
    start: float
    length: float


class Bar(NamedTuple):
    label: str
    parts: list[Segment]


def bars(table: Table) -> list[Bar]:
    """A bar for each of the first rows, all on one scale."""
    chart = table["chart"]
    if not chart["values"]:
        return []
    rows = [dict(zip(table["columns"], row, strict=True)) for row in table["rows"][:MOST_BARS]]
    amounts = [_amounts(row, chart["values"]) for row in rows]
    bar_length = sum if chart["stacked"] else max
    longest = max(map(bar_length, amounts), default=0) or 1
    drawn = []
    for row, values in zip(rows, amounts, strict=True):
        parts, start = [], 0.0
        for column, value in zip(chart["values"], values, strict=True):
            length = 100 * value / longest
            parts.append(Segment(column, value, round(start, 2), round(length, 2)))
            if chart["stacked"]:
                start += length
        names = [row[column] for column in chart["labels"] if row[column] not in (None, "")]
        drawn.append(Bar(" · ".join(map(str, names)), parts))
    return drawn


def _amounts(row: Mapping[str, object], columns: Sequence[str]) -> list[float]:
    """Return a row's numbers in these columns, with 0 for a cell that is not a number."""
    cells = [row[column] for column in columns]
    return [cell if isinstance(cell, int | float) else 0 for cell in cells]
