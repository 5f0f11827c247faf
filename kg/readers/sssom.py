"""SSSOM tables: corrections, suggestions and crosswalks, also as a spreadsheet saves them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

from ..model import ids
from ..model.records import Link, Problem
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
    for line, first_cell, row in _rows(file):
        if not first_cell.startswith("#"):
            yield _link(file, line, row)
            continue
        # In a column of free text, "#12" may have been meant as a value.
        first_column = next(iter(row))
        if first_column not in _NOT_FREE_TEXT and ":" in row.get("object_id", ""):
            cause = f"the row starts with # under {first_column!r}, which makes it a comment"
            yield Problem("odd-value", f"{cause}; delete the # or the row", line)


def _link(file: File, line: int, row: dict[str, str]) -> Link:
    subject, subject_role = _end(file, line, row, "subject_id")
    link = Link(subject, NO_TERM, line, subject_role)
    if ids.compact(row.get("object_id", "")) == NO_TERM:
        link.says = "no-counterpart"
    else:
        link.target, link.target_role = _end(file, line, row, "object_id")
    link.details = {"note": row.get("comment"), "relation": _relation(file, line, row)}
    if row.get("confidence"):
        term = "modelScore" if row.get("mapping_tool") else "confidence"
        link.details[term] = _score(file, line, row["confidence"])
    link.status = _status(file, line, row)
    if link.status == "curated" and file.folder.model_labelled:
        link.status = "model-labelled"
    return link


def _rows(file: File) -> Iterator[tuple[int, str, dict[str, str]]]:
    """Yield each row's line, its first cell, and its cells by column."""
    if file.data.startswith(b"PK"):
        raise file.error(1, "this is a workbook; save the sheet as CSV or TSV, in UTF-8")
    header = _HEADER.search(file.text)
    if not header:
        raise file.error(1, "not an SSSOM table: no row names the column subject_id")
    start = file.text.rfind("\n", 0, header.end() - 1) + 1
    before = file.text.count("\n", 0, start)
    delimiter = _delimiter(header)
    table = csv.reader(io.StringIO(file.text[start:]), delimiter=delimiter, strict=True)
    line = before + 1
    try:
        columns = [clean(name).lower().replace(" ", "_") for name in next(table)]
        _check_columns(file, line, columns)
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


def _delimiter(header: re.Match[str]) -> str:
    """Return the mark after subject_id, or the one before it if that is the last column."""
    after, before = header[1], header.group()[0]
    if after:
        return after
    return before if before in ";," else "\t"


def _check_columns(file: File, line: int, columns: list[str]) -> None:
    # Without one of these columns a denial or a suggestion would pass for an endorsement.
    for name in sorted({"predicate_modifier", "review", "mapping_tool"} - set(columns)):
        others = [column for column in columns if not column.startswith((f"{name}_", "reviewer"))]
        near = get_close_matches(name, others, n=1, cutoff=0.8)
        if near:
            raise file.error(line, f"there is a column {near[0]}; did you mean {name}?")
    if "object_id" not in columns:
        raise file.error(line, "the table has no column object_id")
    for name in columns:
        if name and columns.count(name) > 1:
            raise file.error(line, f"the table has two columns called {name}")


def _end(file: File, line: int, row: dict[str, str], column: str) -> tuple[str, str]:
    """Return the predicate and the role that a cell names."""
    id = ids.typed(row.get(column, ""))
    if ids.prefix(id) not in file.folder.lexicons or id.count(":") not in (1, 2):
        cause = f"{column} is {row.get(column, '')!r}, not an id such as pb:give.01:ARG2"
        raise file.error(line, cause)
    return ids.owner(id), ids.name(id) if id.count(":") == 2 else ""


def _relation(file: File, line: int, row: dict[str, str]) -> str:
    """Return the row's own word for its kind of match. Any kind is a link."""
    relation = ids.compact(row.get("predicate_id", ""))
    if not re.fullmatch(r"|sr:mapsTo|skos:(exact|close|broad|narrow|related)Match", relation, re.I):
        cause = f"predicate_id is {relation!r}; it can be sr:mapsTo, a SKOS match, or empty"
        raise file.error(line, cause)
    return "" if relation == "sr:mapsTo" else str(relation)


def _status(file: File, line: int, row: dict[str, str]) -> Status:
    modifier, review = row.get("predicate_modifier", ""), row.get("review", "")
    stray = [name for name in row if row[name].lower() == "not"]
    if stray and not modifier:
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
        score = float(text.replace(",", "."))
        if 0 <= score <= 1:
            return score
    raise file.error(line, f"confidence is {text!r}, not a number from 0 to 1")
