"""Where sources disagree, and where a link looks swapped."""

from collections import defaultdict

from ..model import ids
from .answers import Cell, Counted
from .selection import Selection

_ORDER = list(ids.FRAMEWORKS)


def listed(selection: Selection) -> Counted:
    support: dict[tuple[Cell, ...], set[str]] = defaultdict(set)
    for a, b, status, rests_on, start, end, source, file, line in selection.rows("conflicts"):
        claim = f"{start} > {end}" if end else f"{start} has no counterpart"
        against = claim, ids.name(source), file, line
        support["contradicted", *_oriented(a, b), status, *against].add(ids.name(rests_on))
    for a, b, status, rests_on, reason in selection.rows("suspicions"):
        key = "looks swapped", *_oriented(a, b), status, reason, None, None, None
        support[key].add(ids.name(rests_on))
    rows = [
        [*key[:4], " ".join(sorted(support[key])), *key[4:]] for key in sorted(support, key=str)
    ]
    columns = ["kind", "source", "target", "status", "rests_on", "against", "by", "file", "line"]
    return Counted(columns, rows, note=f"It lists {len({key[1:3] for key in support}):,} mappings.")


def _oriented(*ends: str) -> list[str]:
    return sorted(ends, key=lambda id: _ORDER.index(ids.prefix(id)))
