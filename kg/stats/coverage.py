"""How much of each framework reaches each of the others."""

from collections import Counter, defaultdict

from ..model import ids
from ..model.statuses import CORE, STRENGTH
from .answers import Cell, Counted, percent
from .selection import Selection

_STATUSES = list(STRENGTH)
_ORDER = list(ids.FRAMEWORKS)


def by_pair(selection: Selection) -> Counted:
    sizes = {(role, framework): n for role, framework, n in selection.rows("inventory")}
    mapped = {row[:3]: row[3:] for row in selection.rows("mapped")}
    strongest: dict[tuple[bool, str, str], Counter[str]] = defaultdict(Counter)
    for role, start, end, rank, n in selection.rows("strongest"):
        strongest[role, start, end][_STATUSES[rank]] = n
    core = [key for key in sizes if key[1] in CORE]
    expected = {(role, a, b) for role, a in core for _, b in core if a != b}
    rows: list[list[Cell]] = []
    for key in sorted({*mapped, *strongest, *expected}, key=_place):
        (role, start, end), counts = key, strongest[key]
        reached, pairs = mapped.get(key, (0, 0))
        size, direct = sizes.get((role, start), 0), counts["curated"] + counts["stated"]
        counts["derived"] = reached - direct - counts["attested"]
        rows.append(
            [
                *("role" if role else "predicate", start, end, size),
                *(counts[status] for status in _STATUSES),
                *(reached, percent(direct, size), percent(reached, size), pairs),
            ]
        )
    labels = ["level", "from", "to"]
    columns = [*labels, "ids", *_STATUSES, "mapped", "before_pct", "after_pct", "mappings"]
    return Counted(columns, rows, labels, ["before_pct", "after_pct"], stacked=False)


def _place(key: tuple[bool, str, str]) -> tuple[bool, int, int]:
    return key[0], _ORDER.index(key[1]), _ORDER.index(key[2])
