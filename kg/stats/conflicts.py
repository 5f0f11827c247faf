"""Where sources disagree, and where a link looks swapped."""

from collections import defaultdict
from typing import NamedTuple

from ..model import ids
from .answers import Cell
from .counted import Counted
from .selection import CountedDocuments

_COLUMNS = ["kind", "source", "target", "status", "rests_on", "against", "by", "file", "line"]


class _Doubt(NamedTuple):
    """A mapping, and one thing that speaks against it."""

    kind: str
    source: str
    target: str
    status: str
    against: str
    by: str | None = None
    file: str | None = None
    line: int | None = None


def listed(selection: CountedDocuments) -> Counted:
    place = selection.graph.lexicons.place
    support: dict[_Doubt, set[str]] = defaultdict(set)
    for a, b, status, rests_on, start, end, by, file, line in selection.rows("conflicts"):
        source, target = sorted((a, b), key=place)
        claim = f"{start} > {end}" if end else f"{start} has no counterpart"
        doubt = _Doubt("contradicted", source, target, status, claim, ids.name(by), file, line)
        support[doubt].add(ids.name(rests_on))
    for a, b, status, rests_on, reason in selection.rows("suspicions"):
        source, target = sorted((a, b), key=place)
        support[_Doubt("looks swapped", source, target, status, reason)].add(ids.name(rests_on))

    rows: list[list[Cell]] = []
    for doubt in sorted(support, key=str):
        cells = doubt._asdict() | {"rests_on": " ".join(sorted(support[doubt]))}
        rows.append([cells[column] for column in _COLUMNS])
    mappings = {(doubt.source, doubt.target) for doubt in support}
    return Counted(_COLUMNS, rows, note=f"It lists {len(mappings):,} mappings.")
