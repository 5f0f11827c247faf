"""The rows of a table of readings, and its files."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from semroles.kg.model import ids


class Decision(NamedTuple):
    """One row. GUIDE.md explains the columns."""

    subject: str
    target: str
    decision: str
    when: str = ""
    roles: str = ""
    denied: str = ""
    reason: str = ""


Readings: TypeAlias = dict[str, list[Decision]]
"""The decisions about each subject."""


def load(paths: Iterable[Path]) -> Readings:
    """Of two files that speak of one subject, the later wins."""
    readings: Readings = {}
    for path in paths:
        in_file = defaultdict(list)
        for line in path.read_text("utf-8").splitlines()[1:]:
            row = Decision(*line.split("\t"))
            in_file[row.subject].append(row)
        readings |= in_file
    return readings


def save(readings: Readings, path: Path) -> None:
    lines = ["\t".join(Decision._fields)]
    for subject in sorted(readings, key=ids.natural):
        for row in sorted(readings[subject], key=_place):
            lines.append("\t".join(row).rstrip("\t"))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", "utf-8")


def fitting(rows: Iterable[Decision], prefix: str) -> list[Decision]:
    """The rows that name a fitting predicate of one lexicon, best first."""
    kept = [row for row in rows if row.decision.isdigit() and ids.prefix(row.target) == prefix]
    return sorted(kept, key=_place)


def _place(row: Decision) -> tuple[str, list[str | int], str]:
    return ids.prefix(row.target), ids.natural(row.decision), row.target
