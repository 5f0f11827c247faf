"""CoNLL-U's last column, MISC, in which anyone may coin an attribute."""

from collections.abc import Collection

from ...model.records import Problem
from ..noting import UnreadNames, repeated
from .columns import Block

MISC = 9
_SPACING = ("SpaceAfter", "SpacesAfter", "SpacesBefore")
"""The sentence's text shows these."""
_SAYS_NOTHING = frozenset(("_", "", "SpaceAfter=No"))


class MiscCheck:
    """Reports the attributes of one file that are not `read`, and what is wrong with the others."""

    def __init__(self, read: Collection[str], problems: list[Problem]) -> None:
        self._read, self._problems = read, problems
        self._unread = UnreadNames("the attribute", [*read, *_SPACING], problems)

    def add(self, block: Block) -> None:
        for row, line in zip(block.rows, block.lines, strict=True):
            if len(row) > MISC and row[MISC] not in _SAYS_NOTHING:
                self._check(row, line)

    def _check(self, row: list[str], line: int) -> None:
        names = []
        for item in filter(None, row[MISC].split("|")):
            name, _, value = item.partition("=")
            if name in self._read and name in names:
                self._problems.append(repeated(f"the attribute {name!r}", line))
            elif name in self._read and "-" in row[0]:
                message = f"row {row[0]} is not a word, so its {name} is not read"
                self._problems.append(Problem("unknown-element", message, line))
            elif name in self._read and not value:
                self._problems.append(Problem("missing-value", f"{name} has no value", line))
            names.append(name)
        self._unread.add(names, line)
