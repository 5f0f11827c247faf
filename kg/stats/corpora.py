"""How large the corpora are, and which of their predicates the mappings do not reach."""

from collections import defaultdict
from collections.abc import Iterator

from ..model import ids
from ..model.statuses import CORE
from .answers import Cell, Counted, percent
from .selection import Selection


def sizes(selection: Selection) -> Counted:
    instances = {row[:3]: row[3] for row in selection.rows("instances")}
    rows = sorted(
        [ids.name(row[0]), row[1] or "", *row[2:], instances.get(row[:3], 0)]
        for row in selection.rows("sentences")
    )
    labels, summed = ["corpus", "scheme", "language"], ["documents", "sentences", "instances"]
    return Counted([*labels, *summed], rows, labels, ["instances"], summed=summed)


def unmapped(selection: Selection) -> Counted:
    found = [(sense, n, known) for sense, n, known, reached in _senses(selection) if not reached]
    rows = [(s, n, "no link" if known else "not in the hub's lexicons") for s, n, known in found]
    total = sum(n for _, n, _ in selection.rows("senses"))
    share = percent(sum(n for _, n, _ in found), total)
    note = f"They make up {share}% of the {total:,} instances that have a sense."
    columns = ["predicate", "instances", "reason"]
    return Counted(columns, rows, ["predicate"], ["instances"], summed=["instances"], note=note)


def gaps(selection: Selection) -> Counted:
    wanted = [framework for framework in CORE if framework in selection.graph.frameworks]
    rows: list[list[Cell]] = []
    for sense, n, _, reached in _senses(selection):
        if lacks := [f for f in wanted if f not in reached and f != ids.prefix(sense)]:
            rows.append([sense, n, " ".join(lacks), " ".join(sorted(reached))])
    columns = ["predicate", "instances", "lacks", "reaches"]
    return Counted(columns, rows, ["predicate"], ["instances"], summed=["instances"])


def _senses(selection: Selection) -> Iterator[tuple[str, int, bool, set[str]]]:
    """Most frequent first: its count, whether a lexicon has it, the other frameworks it reaches."""
    senses = sorted(selection.rows("senses"), key=lambda row: (-row[1], row[0]))
    reached = defaultdict(set)
    for id, framework in selection.graph.run_for(
        "stats/frameworks-reached", [s[0] for s in senses]
    ):
        reached[id].add(framework)
    return ((sense, n, known, reached[sense] - {ids.prefix(sense)}) for sense, n, known in senses)
