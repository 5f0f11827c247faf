"""Dividing examples into folds for cross-validation, for all the models.

Examples that would give each other's answers away, such as copies of a text, form a group. The
groups are put in a random order, and dealt out like cards.
"""

import random
from collections.abc import Hashable, Iterable
from typing import TypeVar

T = TypeVar("T")
Group = TypeVar("Group", bound=Hashable)


def shuffled(items: Iterable[T], seed: int) -> list[T]:
    order = list(items)
    random.Random(seed).shuffle(order)
    return order


def deal(groups: Iterable[Group], count: int) -> dict[Group, int]:
    """Give each group one of `count` folds, in turn as they first appear.

    >>> deal("abacd", 3)
    {'a': 0, 'b': 1, 'c': 2, 'd': 0}
    """
    return {group: place % count for place, group in enumerate(dict.fromkeys(groups))}
