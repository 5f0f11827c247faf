"""The workbench's tables as CSV files: with short ids, no formulas, and a mark for Excel.

A view gives its table with `format=csv`: the whole of it, and not only the page that it shows.
"""

import codecs
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from fastapi import Request, Response

from ...kg.hub import standalone
from ...kg.model import ids

EVERY_ROW = 10**7
"""A page size that no table reaches."""

SEARCH = ("lemma", "language", "pos", "id", "description", "match")
MAPPINGS = (
    "source",
    "target",
    "status",
    "best",
    "model_labelled",
    "in_default",
    "conflict",
    "suspect",
    "when",
    "via",
    "description",
    "sources",
)
ROLES = ("id", "description", "details")
WORDS = ("id", "lemma", "language", "pos", "details")
LINKS = ("subject", "target", "outcome", "written", "rules", "note", "source", "file", "line")
DOCUMENTS = ("id", "name", "source", "language", "scheme")
FINDINGS = ("severity", "rule", "focus", "message", "source", "file", "line", "sentence")
LEXICONS = ("prefix", "title", "family", "language", "sources")
SOURCES = ("name", "title", "version", "licence", "restricted", "citation", "url", "counts")
DECISIONS = (
    "number",
    "verdict",
    "subject",
    "object",
    "comment",
    "author",
    "time",
    "state",
    "reason",
    "undone",
    "undone_by",
)


def wants_csv(request: Request) -> bool:
    return request.query_params.get("format") == "csv"


def of_records(name: str, columns: Sequence[str], records: Iterable[Mapping[str, Any]]) -> Response:
    """A file with a row for each record, and these of its fields as columns."""
    return of_rows(name, [columns, *(map(record.get, columns) for record in records)])


def of_rows(name: str, rows: Iterable[Iterable[object]]) -> Response:
    lines = standalone.csv_lines(map(_cell, row) for row in rows)
    return file(name, "".join(lines).encode(errors="replace"))


def file(name: str, content: bytes) -> Response:
    """A download of CSV. Without a byte-order mark, Excel would misread every accent."""
    plain = re.sub(r"[^a-z0-9.-]+", "_", ids.fold(name))[:80]
    headers = {"Content-Disposition": f'attachment; filename="{plain}.csv"'}
    return Response(codecs.BOM_UTF8 + content, media_type="text/csv", headers=headers)


def _cell(value: object) -> object:
    """Return a value as one cell: a list joined by bars, and a mapping as name=value pairs."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Mapping):
        return "; ".join(f"{name}={_cell(item)}" for name, item in value.items())
    if isinstance(value, list | tuple):
        return "|".join(str(_cell(item)) for item in value)
    return value
