"""The layout of an SSSOM table as people save it: text or a workbook, sorted or not.

`sssom.py` says what the rows mean.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import chain

from ..errors import InputError
from . import workbook
from .file import File, clean
from .workbook import Sheet, SheetRow

_COMMENT = r'"?#(?!"?[\t;,])'
HEADER = re.compile(
    rf'^(?!{_COMMENT})(?:.*?([\t;,]))?[" ]*subject[_ ]id[" ]*(?:([\t;,])|$)',
    re.MULTILINE | re.IGNORECASE,
)
_ID = re.compile(r"<?[\w-]+:[^\s:]\S*|[^\W\d][\w.-]*[.-]\d\S*")
"""What looks like an id, with or without its prefix."""
_NAMESPACE = re.compile(r"""(?<![\w.-])([\w.-]++)["']?: +["']?(https?://[^\s"',}]+)""")
_TOOL = re.compile(r"""^#\s*mapping_tool(?:_id)?:(?! *(?:''|""|null|~) *$)""", re.MULTILINE)
_EXTENSION = re.compile(r"""slot_name: +["']?(\w+)""")


@dataclass
class SssomTable:
    """A text file, or one sheet of a workbook.

    Its comments are searched, not parsed as YAML: sorting scrambles them, and people add their own.
    """

    file: File
    sheet: str
    header_line: int
    columns: list[str]
    rows: list[SheetRow]
    """All but the header and what is blank. Comments are among them."""

    def __post_init__(self) -> None:
        lines = [" ".join(row.cells).strip() for row in self.rows if is_comment(row)]
        comments = "\n".join(lines)
        self.namespaces: dict[str, str] = dict(_NAMESPACE.findall(comments))
        """Its `curie_map`."""
        self.made_by_tool = bool(_TOOL.search(comments))
        """Whether it names one `mapping_tool` for all its rows."""
        self.extensions: list[str] = _EXTENSION.findall(comments)
        """The columns that it declares beside those of SSSOM."""

    def error(self, line: int, cause: str) -> InputError:
        return self.file.error(line, self.placed(cause))

    def placed(self, message: str) -> str:
        """Return a message with its sheet, if the table is one."""
        return f"in the sheet {self.sheet!r}, {message}" if self.sheet else message


def tables(file: File) -> list[SssomTable]:
    """Return the table of a text file, or that of each sheet that has one."""
    sheets = workbook.sheets(file) if workbook.is_workbook(file) else [_text_sheet(file)]
    headed = []
    for sheet in sheets:
        header = header_of(sheet)
        if header:
            headed.append(_table(file, sheet, header))
        elif stray := [row for row in sheet.rows if _count_ids(row.cells) > 1]:
            cause = f"the sheet {sheet.name!r} has ids, but no row names the column subject_id"
            raise file.error(stray[0].line, cause)
    if not headed:
        raise _no_header(file)
    return headed


def header_of(sheet: Sheet) -> SheetRow | None:
    for row in sheet.rows:
        numbers_the_rows = row.cells[:1] == ["#"]  # a column that is called #
        if (numbers_the_rows or not is_comment(row)) and "subject_id" in _as_columns(row):
            return row
    return None


def is_comment(row: SheetRow) -> bool:
    return bool(row.cells) and row.cells[0].startswith("#")


def _no_header(file: File) -> InputError:
    return file.error(1, "not an SSSOM table: no row names the column subject_id")


def _text_sheet(file: File) -> Sheet:
    header = HEADER.search(file.text)
    if not header:
        raise _no_header(file)
    before, after = header.groups()
    return Sheet("", list(_text_rows(file, after or before or "\t")))


def _text_rows(file: File, delimiter: str) -> Iterator[SheetRow]:
    lines, number = io.StringIO(file.text), 1
    for line in lines:
        # A comment ends with its line, whatever quotation marks it has.
        comment = line.startswith("#")
        source = [line] if comment else chain([line], lines)
        reader = csv.reader(source, delimiter=delimiter, strict=not comment)
        try:
            cells = next(reader)
        except csv.Error as error:
            raise file.error(number, f"a quotation mark is out of place ({error})") from None
        last = number + reader.line_num - 1
        if last > number and any(_swallows_a_row(cell, delimiter) for cell in cells):
            cause = f"a quotation mark makes one cell of everything from here to line {last}"
            raise file.error(number, f"{cause}; write out what it stands for")
        yield SheetRow(number, [clean(cell) for cell in cells])
        number = last + 1


def _swallows_a_row(cell: str, delimiter: str) -> bool:
    """Whether a quoted cell runs from one ditto mark to another, over a row's two ids."""
    if "\n" not in cell or delimiter not in cell:
        return False
    return _count_ids([clean(piece) for piece in re.split(f"[\n{delimiter}]", cell)]) > 1


def _count_ids(cells: list[str]) -> int:
    return sum(1 for cell in cells if _ID.fullmatch(cell))


def _as_columns(row: SheetRow) -> list[str]:
    return [cell.lower().replace(" ", "_") for cell in row.cells]


def _table(file: File, sheet: Sheet, header: SheetRow) -> SssomTable:
    columns = _as_columns(header)
    rows = []
    for row in sheet.rows:
        if not any(row.cells) or _as_columns(row) == columns:
            continue
        # Sorting puts rows above the header. A title there has no id, or only one cell.
        filled = [cell for cell in row.cells if cell]
        is_title = not _count_ids(filled) or len(filled) == 1
        if row.line > header.line or is_comment(row) or not is_title:
            rows.append(row)
    table = SssomTable(file, sheet.name, header.line, columns, rows)
    if sheet.hidden:
        raise table.error(header.line, "which is hidden, there is a table; unhide or delete it")
    _check_columns(table)
    _check_rows(table)
    return table


def _check_columns(table: SssomTable) -> None:
    line, columns = table.header_line, table.columns
    # Without one of these columns a denial or a suggestion would pass for an endorsement.
    for name in sorted({"predicate_modifier", "review", "mapping_tool"} - set(columns)):
        others = [column for column in columns if not column.startswith((f"{name}_", "reviewer"))]
        near = get_close_matches(name, others, n=1, cutoff=0.8)
        if near:
            raise table.error(line, f"there is a column {near[0]}; did you mean {name}?")
    if "object_id" not in columns:
        raise table.error(line, "the table has no column object_id")
    for name, times in Counter(columns).items():
        if name and times > 1:
            raise table.error(line, f"the table has two columns called {name}")


def _check_rows(table: SssomTable) -> None:
    width = len(table.columns)
    for row in table.rows:
        if is_comment(row):
            continue
        if any(row.cells[width:]):
            raise table.error(row.line, f"{len(row.cells)} cells, but {width} columns")
        if row.struck_out:
            cause = "the row is struck out; delete it, or deny it with Not under predicate_modifier"
            raise table.error(row.line, cause)
