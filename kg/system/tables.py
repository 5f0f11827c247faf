"""Tables for spreadsheets, where a cell that looks like a formula must stay text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")


def spreadsheet_safe(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run. Numbers stay numbers."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def lines(rows: Iterable[Iterable[object]], delimiter: str = ",") -> Iterator[str]:
    """Each row as a line of CSV, or with a tab of TSV, ending in "\\n". `None` is an empty cell."""
    buffer = io.StringIO()
    # The writer quotes only the line breaks that are in its terminator.
    writer = csv.writer(buffer, delimiter=delimiter, lineterminator="\r\n")
    for row in rows:
        writer.writerow(map(_cell, row))
        yield buffer.getvalue()[:-2] + "\n"
        buffer.seek(0)
        buffer.truncate()


def _cell(value: object) -> str:
    if value is None:
        return ""
    text = str(value)
    if text[:1].isalnum():  # most cells, which need no closer look
        return text
    return spreadsheet_safe(text)
