"""Tables for spreadsheets, where a cell that looks like a formula must stay text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

_SIGNS = r"=+\-@＝＋－＠"
_FORMULA = re.compile(rf"[\t\r\n]|\s*[{_SIGNS}]")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")


def spreadsheet_safe(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run. Numbers stay numbers."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def lines(rows: Iterable[Iterable[object]], delimiter: str = ",") -> Iterator[str]:
    """Each row as a line of CSV, or with a tab of TSV, ending in "\\n". `None` is an empty cell."""
    for row in rows:
        yield line(["" if value is None else str(value) for value in row], delimiter) + "\n"


def line(cells: Sequence[str], delimiter: str) -> str:
    """Return one row, without a line end."""
    joined = delimiter.join(cells)
    no_cell_has_delimiter = joined.count(delimiter) == len(cells) - 1
    if joined and no_cell_has_delimiter and not _needs_care(joined, delimiter):
        return joined
    buffer = io.StringIO()
    # The writer quotes only the line breaks that are in its terminator.
    writer = csv.writer(buffer, delimiter=delimiter, lineterminator="\r\n")
    writer.writerow(map(spreadsheet_safe, cells))
    return buffer.getvalue().removesuffix("\r\n")


def _needs_care(row: str, delimiter: str) -> bool:
    """Whether any cell of a joined row may need quotes or an apostrophe.

    Looking at a whole row at once is several times as fast as the writer.
    """
    if '"' in row or "\n" in row or "\r" in row:
        return True
    return bool(_formula(delimiter).search(delimiter + row))


@cache
def _formula(delimiter: str) -> re.Pattern[str]:
    tab = "" if delimiter == "\t" else r"\t"
    return re.compile(rf"{delimiter}(?:[{_SIGNS}{tab}]|[^\S{delimiter}]\s*[{_SIGNS}])")
