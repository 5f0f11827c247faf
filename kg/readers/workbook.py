"""The sheets of an Excel workbook, as rows of text."""

import io
import warnings
import zipfile
from typing import TYPE_CHECKING, NamedTuple

from .file import File, clean

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

MAX_UNPACKED_BYTES = 64 << 20
MAX_CELLS = 2_000_000
"""The most cells in the rectangle from a sheet's first cell to its last."""
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
"""How an .xls file starts, and an .xlsx file that has a password."""
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument.spreadsheet"


class SheetRow(NamedTuple):
    line: int
    cells: list[str]
    struck_out: bool = False


class Sheet(NamedTuple):
    name: str
    """It is "" for a text file."""
    rows: list[SheetRow]
    hidden: bool = False


def is_workbook(file: File) -> bool:
    with file.open() as stream:  # every text file is asked, and a long one is not held whole
        return stream.read(4) in (b"PK\x03\x04", _OLD_EXCEL)


def sheets(file: File) -> list[Sheet]:
    """Return every sheet, with the values that its cells show."""
    import openpyxl

    if file.data.startswith(_OLD_EXCEL) or _OPEN_DOCUMENT in file.data[:200]:
        cause = "this kind of workbook cannot be read; save it as .xlsx with no password, or as CSV"
        raise file.error(1, cause)
    try:
        size = sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(file.data)).infolist())
        if size > MAX_UNPACKED_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB")
        with warnings.catch_warnings(action="ignore"):  # about styles that it would not save
            book = openpyxl.load_workbook(io.BytesIO(file.data), data_only=True)
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise file.error(1, f"the workbook cannot be read ({error}); save it as CSV") from None
    return [_sheet(file, sheet) for sheet in book.worksheets]


def _sheet(file: File, sheet: "Worksheet") -> Sheet:
    if sheet.max_row * sheet.max_column > MAX_CELLS:
        cause = f"the sheet {sheet.title!r} spans more than {MAX_CELLS:,} cells"
        raise file.error(sheet.max_row, f"{cause} ({sheet.dimensions}); save it as CSV")
    rows = []
    for line, cells in enumerate(sheet.iter_rows(min_row=1, min_col=1), 1):
        texts = ["" if cell.value is None else clean(str(cell.value)) for cell in cells]
        struck_out = any(cell.value is not None and cell.font.strike for cell in cells)
        rows.append(SheetRow(line, texts, struck_out))
    # A cell that is merged downwards speaks for each of its rows.
    for merged in sheet.merged_cells.ranges:
        column = merged.min_col - 1
        for row in rows[merged.min_row : merged.max_row]:
            row.cells[column] = rows[merged.min_row - 1].cells[column]
    return Sheet(sheet.title, rows, hidden=sheet.sheet_state != "visible")
