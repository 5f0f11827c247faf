"""What the function of one table returns, and the figures that the tables share."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.shares import percent
from .answers import Cell


class Counted(NamedTuple):
    """A table before it gets its title, its totals and its chart."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    labels: Sequence[str] = ()
    """The columns that name a bar of the chart."""
    values: Sequence[str] = ()
    """The columns that the chart draws."""
    stacked: bool = True
    summed: Sequence[str] = ()
    """The columns that have a total."""
    note: str = ""
    """It follows the table's description."""


def share(part: int, whole: int) -> float | None:
    """A percentage with two decimals; `None` of nothing."""
    return percent(part, whole, digits=2)


def mean(total: int, count: int) -> float | None:
    """A mean with two decimals; `None` of nothing."""
    return round(total / count, 2) if count else None
