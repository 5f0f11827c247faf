"""Rows for a notebook: as a pandas DataFrame, and as the HTML that Jupyter shows."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from ..errors import SemrolesError

if TYPE_CHECKING:
    from pandas import DataFrame

MOST_SHOWN = 200


class NotebookTable(ABC):
    """A base for a result that pandas can take and Jupyter can show."""

    @abstractmethod
    def _columns_and_rows(self) -> tuple[Sequence[str], Sequence[Sequence[object]]]:
        """The names of the columns, and all the rows."""

    def _note(self) -> str:
        """What Jupyter shows below the table."""
        return ""

    def to_pandas(self) -> "DataFrame":
        """The rows as a DataFrame. A column of integers stays one when some are missing."""
        try:
            import pandas
        except ImportError:
            raise SemrolesError("to_pandas needs pandas: pip install pandas") from None
        columns, rows = self._columns_and_rows()
        return pandas.DataFrame(list(rows), columns=list(columns), dtype=object).convert_dtypes()

    def _repr_html_(self) -> str:
        return html_table(*self._columns_and_rows(), self._note())


def html_table(columns: Sequence[str], rows: Sequence[Sequence[object]], note: str = "") -> str:
    """The first rows as a table. Its classes keep Jupyter from reading $ as the start of maths."""
    head = "".join(f'<th style="text-align: left">{escape(name)}</th>' for name in columns)
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows[:MOST_SHOWN])
    if len(rows) > MOST_SHOWN:
        note = f"The first {MOST_SHOWN} of {len(rows):,} rows; to_pandas() has all. {note}"
    return (
        '<div class="tex2jax_ignore mathjax_ignore">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        f"<p>{escape(note)}</p></div>"
    )


def _cell(value: object) -> str:
    side = "right" if isinstance(value, int | float) else "left"
    return f'<td style="text-align: {side}">{"" if value is None else escape(str(value))}</td>'
