"""What a table is, as JSON and while it is being counted."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from typing_extensions import TypedDict

from ..model import shares

Cell: TypeAlias = str | int | float | None


class Chart(TypedDict):
    """A bar for each row, named by the `labels` columns, with a part for each of `values`."""

    labels: list[str]
    values: list[str]
    """Empty if the table is no matter for a chart."""
    stacked: bool
    """Whether the values add up to a whole."""


class Table(TypedDict):
    name: str
    title: str
    note: str
    documents: str
    """The glob that selected the documents, or ""."""
    columns: list[str]
    rows: list[list[Cell]]
    """Columns that end in `_pct` are percentages. `None` is unknown, or does not apply."""
    total: list[Cell]
    """A row of sums, or empty."""
    chart: Chart
    sample: bool


class About(TypedDict):
    title: str
    description: str
    by_documents: bool
    """Whether `documents` applies to it."""


class Counted(NamedTuple):
    """A table's own part. Its `note` follows the description."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    labels: Sequence[str] = ()
    values: Sequence[str] = ()
    stacked: bool = True
    summed: Sequence[str] = ()
    """The columns that have a total."""
    note: str = ""


def percent(part: int, whole: int) -> float | None:
    return shares.percent(part, whole, digits=2)


def ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 2) if whole else None
