"""The rows of the model-labelled tables in ontology/readings. Its README explains the columns."""

from collections.abc import Container, Iterable, Iterator
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

DENIED, NONE_FITS = "no", "none"
"""The decisions that are not ranks."""
DESCRIPTION_LENGTH = 120
"""How much of a role's description linking knows, and `entry_mark` therefore covers."""


class Reading(NamedTuple):
    """What a reader decided about one pair of predicates."""

    subject: str
    target: str
    decision: str
    when: str = ""
    roles: str = ""
    denied: str = ""
    reason: str = ""
    entry: str = ""
    use: str = ""


class PlacedReading(NamedTuple):
    source: str
    file: str
    line: int
    reading: Reading


def load(folder: Path, source: str, subjects: Container[str]) -> Iterator[PlacedReading]:
    """The rows about these subjects in a folder's tables, as statements of the named source."""
    for path in sorted(folder.glob("*.tsv")):
        file = f"{folder.name}/{path.name}"
        rows = path.read_text("utf-8").splitlines()[1:]
        for line, row in enumerate(rows, 2):
            if row.partition("\t")[0] in subjects:
                yield PlacedReading(source, file, line, Reading(*row.split("\t")))


def role_pairs(cell: str) -> list[tuple[str, list[str]]]:
    """The cell `roles` or `denied` as each role's name with those of its counterparts.

    >>> role_pairs("ARG0=Agent/Cause ARG1=Item")
    [('ARG0', ['Agent', 'Cause']), ('ARG1', ['Item'])]
    """
    pairs = [pair.partition("=") for pair in cell.split()]
    return [(role, counterparts.split("/")) for role, _, counterparts in pairs]


def entry_mark(roles: Iterable[tuple[str, str]]) -> str:
    """A digest of an entry's roles, each as name and description.

    Releases reuse ids for other senses, so a reading holds only where this is as it was read.
    """
    text = "\n".join(sorted(f"{name} {text[:DESCRIPTION_LENGTH]}" for name, text in roles))
    return blake2b(text.encode(errors="replace"), digest_size=3).hexdigest()
