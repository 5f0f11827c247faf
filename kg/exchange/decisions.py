"""Decisions as an SSSOM table, to keep in git or to send upstream. It is a corrections file too."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import BinaryIO

from ..errors import InputError, SemrolesError
from ..lookup.graph import Graph
from ..model import ids
from ..model.decisions import Decision, Verdict
from ..model.records import Link, Problem
from ..readers import sssom as reader
from ..readers import walk
from ..sources.catalogue import Source
from ..system.tables import spreadsheet_safe
from ..system.writing import replacing
from . import sssom

_COLUMNS = (
    "subject_id",
    "predicate_id",
    "predicate_modifier",
    "object_id",
    "mapping_justification",
    "author_label",
    "mapping_date",
    "comment",
    "preferred",
    "keeps_place",
    "decided_at",
)
_TICKED = ("true", "yes", "y", "x", "1")


def write(graph: Graph, decisions: Sequence[Decision], output: str | Path | BinaryIO) -> None:
    prefixes: set[str] = set()
    for decision in decisions:
        prefixes |= {ids.prefix(decision.subject), ids.prefix(decision.object)}
    sources = [
        source for source in graph.sources.values() if prefixes.intersection(source["frameworks"])
    ]
    extensions = {"preferred": "boolean", "keeps_place": "boolean", "decided_at": "string"}
    head = sssom.MappingSet("Decisions", _COLUMNS, sorted(prefixes), sources, extensions=extensions)
    with replacing(output) as out:
        sssom.write(out, head, map(_row, decisions))


def _row(decision: Decision) -> list[str]:
    return [
        sssom.curie(decision.subject),
        sssom.PREDICATE,
        "Not" if decision.verdict == "deny" else "",
        sssom.curie(decision.object),
        "semapv:ManualMappingCuration",
        decision.author.strip(),
        decision.time.partition("T")[0],
        decision.comment.strip(),  # a leading tab would get an apostrophe, which would stay
        "true" if decision.verdict == "prefer" else "",
        "true" if decision.verdict == "confirm" else "",
        decision.time,
    ]


def read(graph: Graph, path: Path) -> Iterator[tuple[int, Decision | str]]:
    """Yield each row's line with its decision, or with the reason why it is none."""
    if not path.is_file():
        raise SemrolesError(f"{path} does not exist")
    with walk.opened(Source("decisions", path=str(path)), graph.lexicons) as reading:
        rows: list[tuple[Link | Problem, Mapping[str, str]]] = []
        try:
            for name in reading.folder.names:
                rows += reader.read_with_cells(reading.folder.file(name))
        except InputError as error:
            raise InputError(str(path), error.line, error.cause) from None
    for link, cells in rows:
        if isinstance(link, Problem):
            yield link.line, link.message
        elif link.status == "suggested" or link.says == "no-counterpart":
            yield link.line, "the row neither adds nor denies a link"
        else:
            decision = Decision(
                number=0,
                subject=ids.role_or_owner(link.subject, link.subject_role),
                object=ids.role_or_owner(link.target, link.target_role),
                verdict=_verdict(link.status, cells),
                comment=_as_typed(cells.get("comment", "")),
                author=_as_typed(cells.get("author_label") or cells.get("author_id", "")),
                time=cells.get("decided_at") or cells.get("mapping_date", ""),
            )
            yield link.line, decision


def _verdict(status: str, cells: Mapping[str, str]) -> Verdict:
    if status == "rejected":
        return "deny"
    if cells.get("preferred", "").lower() in _TICKED:
        return "prefer"
    return "confirm" if cells.get("keeps_place", "").lower() in _TICKED else "add"


def _as_typed(cell: str) -> str:
    """A cell without the apostrophe that kept it from being a formula."""
    return cell[1:] if cell and spreadsheet_safe(cell[1:]) == cell else cell
