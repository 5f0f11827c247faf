"""How much of each lexicon reaches each of the others."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ..lookup.graph import Graph
from ..model.families import RI
from ..model.statuses import STRENGTH
from .answers import Cell
from .counted import Counted, share
from .selection import CountedDocuments

_STATUSES = list(STRENGTH)
_BEFORE_CHAINING = _STATUSES[: STRENGTH["attested"]]
"""The statuses of a link that a source or a correction states."""


class _Direction(NamedTuple):
    """What one row is about."""

    of_roles: bool
    from_: str
    to: str


def by_pair(selection: CountedDocuments) -> Counted:
    graph = selection.graph
    sizes = {(of_roles, prefix): n for of_roles, prefix, n in selection.rows("inventory")}
    mapped, mappings = Counter[_Direction](), Counter[_Direction]()
    for of_roles, from_, to, id_count, pair_count in selection.rows("mapped"):
        direction = _Direction(of_roles, from_, to)
        mapped[direction], mappings[direction] = id_count, pair_count
    strongest = _by_strongest_status(graph)

    def place(direction: _Direction) -> tuple[bool, int, int]:
        lexicons = graph.lexicons
        return direction.of_roles, lexicons.place(direction.from_), lexicons.place(direction.to)

    rows: list[list[Cell]] = []
    for direction in sorted({*mapped, *strongest, *_expected(graph, sizes)}, key=place):
        size = sizes.get((direction.of_roles, direction.from_), 0)
        counts, after = strongest[direction], mapped[direction]
        before = sum(counts[status] for status in _BEFORE_CHAINING)
        counts["derived"] = after - before - counts["attested"]
        level = "role" if direction.of_roles else "predicate"
        row: list[Cell] = [level, direction.from_, direction.to, size]
        row += [counts[status] for status in _STATUSES]
        row += [after, share(before, size), share(after, size), mappings[direction]]
        rows.append(row)
    labels = ["level", "from", "to"]
    columns = [*labels, "ids", *_STATUSES, "mapped", "before_pct", "after_pct", "mappings"]
    return Counted(columns, rows, labels, ["before_pct", "after_pct"], stacked=False)


def _by_strongest_status(graph: Graph) -> dict[_Direction, Counter[str]]:
    """How many ids have each status as their strongest, apart from `derived`."""
    counts: dict[_Direction, Counter[str]] = defaultdict(Counter)
    asked = [status for status in _STATUSES if status != "derived"]
    rows = graph.run("stats/strongest", statuses=asked, ri=RI.reference)
    for of_roles, from_, to, statuses, n in rows:
        strongest = min(statuses.split(), key=STRENGTH.__getitem__)
        counts[_Direction(of_roles, from_, to)][strongest] += n
    return counts


def _expected(graph: Graph, sizes: dict[tuple[bool, str], int]) -> set[_Direction]:
    """The rows that are listed even if nothing is mapped, since that is worth knowing."""
    lexicons = graph.lexicons
    starts = {*lexicons.expected, *(lexicon.prefix for lexicon in lexicons.own)}
    ends = {prefix for _, prefix in sizes if prefix in lexicons.expected}
    directions: set[_Direction] = set()
    for of_roles, from_ in sizes:
        if from_ in starts:
            directions.update(_Direction(of_roles, from_, to) for to in ends - {from_})
    return directions
