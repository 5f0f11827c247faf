"""SSSOM tables: corrections, suggestions and crosswalks. `sssom_table.py` finds their rows."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from ..errors import InputError
from ..model import ids
from ..model.families import ANCORA, FRAMENET, PROPBANK, VERBNET
from ..model.records import Link, Problem
from ..model.statuses import Status
from . import sssom_table, workbook
from .file import File
from .noting import repeated
from .sssom_table import SssomTable

NO_TERM = "sssom:NoTermFound"
_NOT_FREE_TEXT = ("subject_id", "predicate_id", "predicate_modifier", "object_id", "review")
_KNOWN_COLUMN = re.compile(
    r"(subject|object)_(id|label|category|type|source|source_version|match_field|preprocessing)"
    r"|predicate_(id|label|modifier|type)|(author|reviewer|creator)_(id|label)|reviewer_agreement"
    r"|mapping_(justification|provider|source|cardinality|tool|tool_id|tool_version|date)"
    r"|mapping_set_(id|version|source|title|description|confidence)|similarity_(score|measure)"
    r"|curation_rule(_text)?|(review|publication)_date|record_id|cardinality_scope|match_string"
    r"|issue_tracker_item|see_also|license|confidence|other|comment"
    r"|review|frequency|subject_(gap|rank)"
)
"""The columns of SSSOM, and those of `learn mappings`."""

_NEAR = ("", "sr:mapsto", "skos:closematch")
"""The predicates that say just what a mapping says."""
_SPECIFIC = (
    "skos:exactmatch",
    "skos:broadmatch",
    "skos:narrowmatch",
    "rdfs:subclassof",
    "rdfs:subpropertyof",
    "owl:sameas",
    "owl:equivalentclass",
    "owl:equivalentproperty",
)
"""The predicates that say more. A pair that is no exact match may still be a close one."""
_LOOSE = ("skos:relatedmatch", "rdfs:seealso", "oboinowl:hasdbxref")
"""The predicates that say less: that the two are associated in some way."""

_ACCEPTING = ("accept", "accepted", "yes", "y")
_REJECTING = ("reject", "rejected", "no", "n")
_DENYING = re.compile(
    r"not?|(reject|refus|delet|remov|declin|exclud)(e|ed)?|den(y|ied)|wrong|incorrect[oa]?|invalid"
    r"|rechaza(r|d[oa])|nein|falsch|abgelehnt"
)
_VERDICT_COLUMN = re.compile(
    r"review(?!er|_date)|status|verdict|decision|judg|approv|accept|reject|den[yi]|negat|modifier"
    r"|valid|wrong|delete|estado|(^|_)(ok|keep|correct|not)(?![a-z])"
)
_AGREEING = (*_ACCEPTING, "ok", "true", "1", "approved", "correct", "curated", "stated", "derived")

_SHAPES = (
    (ANCORA, re.compile(r"(ca\.)?(verb|noun)\..+\.\d+(\..+)?")),
    (PROPBANK, re.compile(r"[^\W\d][\w-]*\.(\d+|LV)")),
    (VERBNET, re.compile(r"[a-z_]+-\d[\d.-]*")),
    (FRAMENET, re.compile(r"[A-Z][a-z][\w-]*")),
)
"""How each family spells a predicate, which tells the lexicon of an id that has no prefix."""


@dataclass
class _MappingRow:
    table: SssomTable
    line: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def error(self, cause: str) -> InputError:
        return self.table.error(self.line, cause)

    def unused(self, reason: str) -> Problem:
        message = self.table.placed(f"the row neither adds nor denies a link: {reason}")
        return Problem("unused-row", message, self.line)

    def curie(self, column: str) -> str:
        """Return a cell with our own prefix in place of the one that the table declares."""
        prefix, _, rest = self[column].partition(":")
        if prefix in self.table.namespaces:
            iri = self.table.namespaces[prefix] + rest
            if ids.compact(iri) != iri:
                return ids.compact(iri)
        return ids.compact(self[column])

    @property
    def by_tool(self) -> bool:
        return bool(self.table.made_by_tool or self["mapping_tool"] or self["mapping_tool_id"])


def recognise(file: File) -> bool:
    if workbook.is_workbook(file):
        is_excel = file.name.lower().endswith((".xlsx", ".xlsm")) or b"xl/workbook" in file.data
        return is_excel and any(map(sssom_table.header_of, workbook.sheets(file)))
    has_header = sssom_table.HEADER.search(file.head)
    return bool(has_header) and "object_id" in file.head.lower().replace(" ", "_")


def read(file: File) -> Iterator[Link | Problem]:
    return (record for record, _ in read_with_cells(file))


def read_with_cells(file: File) -> Iterator[tuple[Link | Problem, dict[str, str]]]:
    """Yield each record with the cells of its row, by column."""
    for table in sssom_table.tables(file):
        unread_columns: dict[str, None] = {}
        record_ids = set()
        for saved in table.rows:
            row = _MappingRow(table, saved.line, _by_column(table, saved.cells))
            if sssom_table.is_comment(saved):
                yield from ((problem, row.cells) for problem in _doubtful_comment(row))
                continue
            yield _link(row), row.cells
            if row["record_id"] and row["record_id"] in record_ids:
                yield repeated(table.placed(f"the record_id {row['record_id']!r}"), row.line), {}
            record_ids.add(row["record_id"])
            unread_columns |= dict.fromkeys(_unread_columns(row))
        for column in unread_columns:
            message = table.placed(f"the column {column!r} is not read")
            yield Problem("unused-row", message, table.header_line), {}


def _by_column(table: SssomTable, cells: list[str]) -> dict[str, str]:
    named = zip(table.columns, cells, strict=False)
    return {name or f"number {n}": cell for n, (name, cell) in enumerate(named, 1)}


def _unread_columns(row: _MappingRow) -> list[str]:
    """Return the columns, neither SSSOM's nor declared, in which the row has something."""
    filled = [name for name, cell in row.cells.items() if cell]
    undeclared = [name for name in filled if name not in row.table.extensions]
    return [name for name in undeclared if not _KNOWN_COLUMN.fullmatch(name)]


def _doubtful_comment(row: _MappingRow) -> Iterator[Problem]:
    """Report a comment that may be a row: in a column of free text, "#12" may be a value."""
    first_column = row.table.columns[0]
    if first_column not in _NOT_FREE_TEXT and ":" in row["object_id"]:
        cause = f"the row starts with # under {first_column!r}, which makes it a comment"
        yield Problem("odd-value", f"{cause}; delete the # or the row", row.line)


def _link(row: _MappingRow) -> Link | Problem:
    ends = [column for column in ("subject_id", "object_id") if row.curie(column) != NO_TERM]
    if not ends:
        raise row.error(f"both ends are {NO_TERM}")
    subject, subject_role = _end(row, ends[0])
    link = Link(subject, NO_TERM, row.line, subject_role)
    if len(ends) == 2:
        link.target, link.target_role = _end(row, "object_id")
    elif ids.name(subject).startswith("role."):  # a crosswalk's thematic role
        link.says = "no-counterpart"
    else:
        return row.unused(f"it says that {row[ends[0]]} has no counterpart; deny each that it has")

    relation = _relation(row)
    link.details = {"note": row["comment"], "relation": relation}
    if row["confidence"]:
        link.details["modelScore" if row.by_tool else "confidence"] = _number(row, "confidence", 0)
    status = _status(row, relation)
    if isinstance(status, Problem):
        return status
    if status != "rejected":
        _refuse_stray_verdict(row)
    is_bundled = row.table.file.folder.model_labelled
    link.status = "model-labelled" if status == "curated" and is_bundled else status
    return link


def _end(row: _MappingRow, column: str) -> tuple[str, str]:
    """Return the predicate and the role that a cell names."""
    lexicons = row.table.file.folder.lexicons
    id = ids.typed(row.curie(column))
    first, colon, rest = id.partition(":")
    if colon and first.lower() in lexicons:
        id = f"{first.lower()}:{rest}"
    elif first not in row.table.namespaces:
        id = _with_prefix(row, column, id)
    if ids.prefix(id) not in lexicons or id.count(":") not in (1, 2):
        raise row.error(f"{column} is {row[column]!r}, not an id such as pb:give.01:ARG2")
    role = ids.name(id) if ids.is_role(id) else ""
    return ids.owner(id), role


def _with_prefix(row: _MappingRow, column: str, id: str) -> str:
    """Give an id the prefix that its shape implies, unless the hub has several such lexicons."""
    for family, shape in _SHAPES:
        if not shape.fullmatch(ids.name(id.partition(":")[0])):
            continue
        for added in row.table.file.folder.lexicons.own:
            if added.family is family:
                choices = f"{family.reference}: or {added.prefix}:"
                raise row.error(f"{column} is {row[column]!r}; give it a prefix, such as {choices}")
        return f"{family.reference}:{id}"
    return id


def _relation(row: _MappingRow) -> str:
    """Return the row's own word for its kind of match."""
    relation = str(row.curie("predicate_id"))
    if relation.lower() not in (*_NEAR, *_SPECIFIC, *_LOOSE):
        raise row.error(
            f"predicate_id is {relation!r}; it can be sr:mapsTo, a SKOS match, or empty"
        )
    return "" if relation == "sr:mapsTo" else relation


def _status(row: _MappingRow, relation: str) -> Status | Problem:
    """Return what a row makes of its pair, or why it makes nothing of it."""
    modifier, review, agreement = row["predicate_modifier"], _review(row), _agreement(row)
    if modifier.lower() not in ("", "not"):
        raise row.error(f"predicate_modifier is {modifier!r}; it can be Not, or empty")
    if modifier and review == "accept":
        raise row.error("the row is both accepted and denied with Not")
    if review and agreement and (review == "accept") != (agreement > 0):
        raise row.error("review and reviewer_agreement say the opposite of each other")
    if review == "reject":
        return "rejected"
    unsure = row.by_tool if agreement is None else agreement == 0
    disagrees = agreement is not None and agreement < 0
    if modifier and (unsure or disagrees):
        return row.unused("it is a denial that no reviewer has confirmed")
    if modifier or disagrees:
        if relation.lower() in _SPECIFIC:
            return row.unused(f"what is no {relation} may be another match; deny sr:mapsTo")
        return "rejected"
    if relation.lower() in _LOOSE:
        return row.unused(f"{relation} does not say that the two correspond")
    return "suggested" if unsure and not review else "curated"


def _review(row: _MappingRow) -> Literal["accept", "reject", ""]:
    """Return what the column `review` says of the row, however it is worded."""
    word = row["review"].lower()
    if word in _ACCEPTING:
        return "accept"
    if word in _REJECTING:
        return "reject"
    if word:
        raise row.error(f"review is {row['review']!r}; it can be accept, reject, or empty")
    return ""


def _agreement(row: _MappingRow) -> float | None:
    """Return how far a reviewer agrees. By SSSOM, one who is named and gives no figure does."""
    if row["reviewer_agreement"]:
        return _number(row, "reviewer_agreement", -1)
    is_named = row["reviewer_id"] or row["reviewer_label"]
    return 1 if is_named and not row["review"] else None


def _refuse_stray_verdict(row: _MappingRow) -> None:
    """Raise if a row that would count is spoken against in a column that is not read."""
    for column, text in row.cells.items():
        if not text or column in _NOT_FREE_TEXT or column.endswith("_label"):
            continue
        word = text.lower().rstrip(".!")
        says_who_or_when = column.endswith(("_by", "_on", "date"))
        judges = _VERDICT_COLUMN.search(column) and not says_who_or_when and word not in _AGREEING
        if judges or _DENYING.fullmatch(word):
            raise row.error(
                f"{text!r} under {column!r} may be a verdict, but that column is not read; "
                "write reject under review, or Not under predicate_modifier"
            )


def _number(row: _MappingRow, column: str, lowest: int) -> float:
    with suppress(ValueError):
        number = float(row[column].replace(",", "."))
        if lowest <= number <= 1:
            return number
    raise row.error(f"{column} is {row[column]!r}, not a number from {lowest} to 1")
