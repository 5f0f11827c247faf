"""SSSOM tables: corrections, suggestions and crosswalks, also as a spreadsheet saves them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

from ..model import ids
from ..model.records import Details, Link, Problem
from ..model.statuses import Status
from .file import File, clean

NO_TERM = "sssom:NoTermFound"
_HEADER = re.compile(
    r'(?:^|[\t;,])[" ]*subject[_ ]id[" ]*(?:([\t;,])|$)', re.MULTILINE | re.IGNORECASE
)
_NOT_FREE_TEXT = ("subject_id", "predicate_id", "predicate_modifier", "object_id", "review")
_REVIEWS: dict[str, Status] = {
    **dict.fromkeys(("accept", "accepted", "yes", "y"), "curated"),
    **dict.fromkeys(("reject", "rejected", "no", "n"), "rejected"),
}


def recognise(file: File) -> bool:
    return bool(_HEADER.search(file.head)) and "object_id" in file.head.lower().replace(" ", "_")


def read(file: File) -> Iterator[Link | Problem]:
    for line, start, row in _rows(file):
        first = next(iter(row))
        if start.startswith("#"):
            # In a column of free text, "#12" may have been meant as a value.
            if first not in _NOT_FREE_TEXT and ":" in row.get("object_id", ""):
                cause = f"the row starts with # under {first!r}, which makes it a comment"
                yield Problem("odd-value", f"{cause}; delete the # or the row", line)
            continue
        subject, subject_role = _end(file, line, row, "subject_id")
        nothing = ids.compact(row.get("object_id", "")) == NO_TERM
        target, target_role = (NO_TERM, "") if nothing else _end(file, line, row, "object_id")
        details: Details = {"note": row.get("comment"), "relation": _relation(file, line, row)}
        if score := row.get("confidence"):
            by_model = "modelScore" if row.get("mapping_tool") else "confidence"
            details[by_model] = _score(file, line, score)
        yield Link(
            subject,
            target,
            line,
            subject_role,
            target_role,
            says="no-counterpart" if nothing else "corresponds",
            status=_status(file, line, row),
            details=details,
        )


def _rows(file: File) -> Iterator[tuple[int, str, dict[str, str]]]:
    """Each row's line, its first cell, and its cells by column."""
    if file.data.startswith(b"PK"):
        raise file.error(1, "this is a workbook; save the sheet as CSV or TSV, in UTF-8")
    header = _HEADER.search(file.text)
    if not header:
        raise file.error(1, "not an SSSOM table: no row names the column subject_id")
    start = file.text.rfind("\n", 0, header.end() - 1) + 1
    before = file.text.count("\n", 0, start)
    delimiter = header[1] or (header[0][0] if header[0][0] in ";," else "\t")
    table = csv.reader(io.StringIO(file.text[start:]), delimiter=delimiter, strict=True)
    line = before + 1
    try:
        columns = [clean(name).lower().replace(" ", "_") for name in next(table)]
        _refuse_misspelt(file, line, columns)
        if "object_id" not in columns:
            raise file.error(line, "the table has no column object_id")
        if twice := [name for name in columns if name and columns.count(name) > 1]:
            raise file.error(line, f"the table has two columns called {twice[0]}")
        line += 1
        for raw in table:
            cells = [clean(cell) for cell in raw]
            heading = [cell.lower() for cell in cells] == columns
            if any(cells) and not heading:
                if any(cells[len(columns) :]) and not cells[0].startswith("#"):
                    raise file.error(line, f"{len(cells)} cells, but {len(columns)} columns")
                yield line, cells[0], dict(zip(columns, cells, strict=False))
            line = before + table.line_num + 1
    except csv.Error as error:
        raise file.error(line, f"a quotation mark is out of place ({error})") from None


def _refuse_misspelt(file: File, line: int, columns: list[str]) -> None:
    """Without one of these columns a denial or a suggestion would pass for an endorsement."""
    for name in sorted({"predicate_modifier", "review", "mapping_tool"} - set(columns)):
        others = [column for column in columns if not column.startswith((f"{name}_", "reviewer"))]
        if near := get_close_matches(name, others, 1, 0.8):
            raise file.error(line, f"there is a column {near[0]}; did you mean {name}?")


def _end(file: File, line: int, row: dict[str, str], column: str) -> tuple[str, str]:
    """The predicate and the role that a cell names."""
    id = ids.typed(row.get(column, ""))
    if ids.prefix(id) not in file.folder.lexicons or id.count(":") not in (1, 2):
        cause = f"{column} is {row.get(column, '')!r}, not an id such as pb:give.01:ARG2"
        raise file.error(line, cause)
    return ids.owner(id), ids.name(id) if id.count(":") == 2 else ""


def _relation(file: File, line: int, row: dict[str, str]) -> str:
    """Any kind of match is a link. The row's own word for it is kept."""
    relation = ids.compact(row.get("predicate_id", ""))
    if not re.fullmatch(r"|sr:mapsTo|skos:(exact|close|broad|narrow|related)Match", relation, re.I):
        cause = f"predicate_id is {relation!r}; it can be sr:mapsTo, a SKOS match, or empty"
        raise file.error(line, cause)
    return "" if relation == "sr:mapsTo" else str(relation)


def _status(file: File, line: int, row: dict[str, str]) -> Status:
    modifier, review = row.get("predicate_modifier", ""), row.get("review", "")
    if not modifier and (stray := [name for name in row if row[name].lower() == "not"]):
        raise file.error(line, f"Not stands under {stray[0]!r}; it belongs in predicate_modifier")
    if modifier.lower() not in ("", "not"):
        raise file.error(line, f"predicate_modifier is {modifier!r}; it can be Not, or empty")
    if review and review.lower() not in _REVIEWS:
        raise file.error(line, f"review is {review!r}; it can be accept, reject, or empty")
    verdict = _REVIEWS.get(review.lower())
    if modifier and verdict == "curated":
        raise file.error(line, "the row is both accepted and denied with Not")
    if modifier:
        return "rejected"
    return verdict or ("suggested" if row.get("mapping_tool") else "curated")


def _score(file: File, line: int, text: str) -> float:
    with suppress(ValueError):
        if 0 <= (score := float(text.replace(",", "."))) <= 1:
            return score
    raise file.error(line, f"confidence is {text!r}, not a number from 0 to 1")
