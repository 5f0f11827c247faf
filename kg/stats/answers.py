"""The shape of a table of statistics."""

from typing import TypeAlias

from typing_extensions import TypedDict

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
    """What it counts."""
    needs: str
    """What a hub must hold for it to have rows."""
    by_documents: bool
    """Whether `documents` applies to it."""
