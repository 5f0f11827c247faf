"""How a record of features becomes columns of a table.

A group of features is a dataclass. Its fields are the columns, under their names and in their
order. A stored model lists the names, so a change of either is a new format.
"""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Annotated, TypeAlias, TypeVar
from zlib import crc32

from ...arrays import Array, np
from ..text.tagsets import GrammaticalRelation, WordClass

T = TypeVar("T")
Unordered: TypeAlias = Annotated[int, "has no order"]
NONE = -1
"""The value of a feature that does not apply."""


@cache
def code(word: str) -> int:
    """Return the number that stands for a word in a table."""
    return crc32(word.encode(errors="replace"))


def category(word: str) -> Unordered:
    """Return a small number for one of a few dozen values, without the need for a vocabulary."""
    return code(word) % 199 + 1 if word else 0


def names(*groups: type) -> list[str]:
    return [field.name for group in groups for field in fields(group)]


def unordered(*groups: type) -> list[str]:
    """Return the names of the features whose numbers have no order."""
    kinds = (Unordered, WordClass, GrammaticalRelation)
    return [field.name for group in groups for field in fields(group) if field.type in kinds]


def numbers(group: type[T], records: Iterable[T]) -> Array:
    """Return a row for each record. Half precision saves memory, and is exact up to 2,048."""
    columns = names(group)
    values = chain.from_iterable(map(attrgetter(*columns), records))
    rows = np.fromiter(values, np.float32).reshape(-1, len(columns))
    return rows.clip(-60000, 60000).astype(np.float16)


def words(group: type[T], records: Iterable[T]) -> Array:
    """Return a row for each record, with the `code` of each of its words."""
    columns = names(group)
    values = chain.from_iterable(map(attrgetter(*columns), records))
    return np.fromiter(map(code, values), np.uint32).reshape(-1, len(columns))
