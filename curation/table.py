"""The files of readings: a batch while it is under way, and the tables under ontology/readings."""

from collections import defaultdict
from collections.abc import Iterable
from math import log2
from pathlib import Path
from typing import TypeAlias

from semroles.kg.model import ids
from semroles.kg.model.readings import Reading, entry_mark

from .evidence import EntryProfile, Profiles

Readings: TypeAlias = dict[str, list[Reading]]
"""The rows about each subject."""

_TABLES = {
    "pb:": "propbank",
    "vn:": "verbnet",
    "ancora:verb.": "ancora-verbs",
    "ancora:noun.": "ancora-nouns",
}
_MOST_ROWS = 1500
"""A lexicon with more rows gets a table for each initial, and an initial with more is cut again."""


def load(paths: Iterable[Path]) -> Readings:
    """Of two files that speak of one subject, the later wins."""
    readings: Readings = {}
    for path in paths:
        in_file = defaultdict(list)
        for line in path.read_text("utf-8").splitlines()[1:]:
            row = Reading(*line.split("\t"))
            in_file[row.subject].append(row)
        readings |= in_file
    return readings


def save(readings: Readings, path: Path) -> None:
    lines = ["\t".join(Reading._fields)]
    for subject in sorted(readings, key=ids.natural):
        lines += ["\t".join(row) for row in sorted(readings[subject], key=_place)]
    path.write_text("\n".join(lines) + "\n", "utf-8")


def save_all(readings: Readings, folder: Path) -> None:
    """Replace the folder's tables."""
    for path in folder.glob("*.tsv"):
        path.unlink()
    for start, name in _TABLES.items():
        own = {id: rows for id, rows in readings.items() if id.startswith(start)}
        for initials, part in _cut(own, len(start), "").items():
            save(part, folder / f"{name}-{initials}.tsv".replace("-.", "."))


def _cut(readings: Readings, start: int, initials: str) -> dict[str, Readings]:
    """Divide readings into small tables, by the initials of the word at `start` in their ids.

    A large table is cut by the first letter, and a large letter once more, as in ca-cm and cn-cz.
    """
    if not readings:
        return {}
    if sum(map(len, readings.values())) <= _MOST_ROWS or len(initials) > 1:
        return {initials: readings}
    groups: dict[str, Readings] = defaultdict(dict)
    for id, rows in readings.items():
        groups[_table_of(ids.fold(id[start:]), initials)][id] = rows
    tables: dict[str, Readings] = {}
    for name, group in groups.items():
        tables |= _cut(group, start, name)
    return tables


def _table_of(word: str, initial: str) -> str:
    """The part of a table that a word belongs in. A word that starts with a digit goes under a."""
    if not initial:
        return max(word[0], "a")
    if word[1] < "n":
        return f"{initial}a-{initial}m"
    return f"{initial}n-{initial}z"


def stamped(readings: Readings, profiles: Profiles) -> Readings:
    """The rows with what the script knows of their subjects: the entry's mark, and its use."""
    result = {}
    for subject, rows in readings.items():
        entry = profiles.entries[subject]
        uses = entry.uses
        if subject.startswith("ancora:"):
            uses = len(entry.sentences) + entry.unnamed_uses
        use = str(round(2 * log2(1 + uses)))
        result[subject] = [row._replace(entry=mark(entry), use=use) for row in rows]
    return result


def mark(entry: EntryProfile) -> str:
    return entry_mark(entry.roles.items())


def fitting(rows: Iterable[Reading], prefix: str) -> list[Reading]:
    """The rows that name a fitting predicate of one lexicon, best first."""
    own = [row for row in rows if row.decision.isdigit() and ids.prefix(row.target) == prefix]
    return sorted(own, key=_place)


def _place(row: Reading) -> tuple[str, list[str | int], str]:
    return ids.prefix(row.target), ids.natural(row.decision), row.target
