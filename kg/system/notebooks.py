"""Rows for a notebook: as a pandas DataFrame, and as the HTML that Jupyter shows."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

from ..errors import SemrolesError

if TYPE_CHECKING:
    from pandas import DataFrame

MOST_SHOWN = 200


def data_frame(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> "DataFrame":
    """The rows under these names. A column of integers stays one when some are missing."""
    try:
        import pandas
    except ImportError:
        raise SemrolesError("to_pandas needs pandas: pip install pandas") from None
    return pandas.DataFrame(list(rows), columns=list(columns), dtype=object).convert_dtypes()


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
