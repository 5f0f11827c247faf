"""The little that the models add to NumPy."""

from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, Any]

__all__ = ["Array", "Groups", "combined", "find", "np", "totals"]


class Groups:
    """The runs of equal values in a sorted array: the rows of each slot, or of each question."""

    def __init__(self, values: Array) -> None:
        first = np.diff(values, prepend=-1) != 0
        self.starts, self.of_row = np.flatnonzero(first), np.cumsum(first) - 1

    def sum(self, values: Array) -> Array:
        """Return, for each row, the sum over its group."""
        sums: Array = np.add.reduceat(values, self.starts)[self.of_row]
        return sums

    def max(self, values: Array) -> Array:
        maxima: Array = np.maximum.reduceat(values, self.starts)[self.of_row]
        return maxima

    def gradient(self, shares: Array, right: Array) -> Array:
        """Return the gradient of the loss that asks for any right row of a group, or else none."""
        wanted = shares * right
        gradient: Array = shares - wanted / (self.sum(wanted) + 1e-30)
        return gradient

    def rank(self, values: Array) -> Array:
        """Rank the rows of each group, from 0 for the greatest. Of equals, the first wins."""
        ranks = np.empty(len(values), np.int32)
        ranks[np.lexsort((-values, self.of_row))] = (
            np.arange(len(values)) - self.starts[self.of_row]
        )
        return ranks

    def softmax(self, scores: Array, abstain: bool = False) -> Array:
        """Return shares within each group. With `abstain`, "none" is one more choice, of score
        0.
        """
        top = np.maximum(self.max(scores), 0) if abstain else self.max(scores)
        weights = np.exp(scores - top)
        shares: Array = weights / (self.sum(weights) + (np.exp(-top) if abstain else 0))
        return shares


def combined(*columns: Array) -> Array:
    """One key for each row of several columns."""
    key = np.zeros(len(columns[0]), np.uint64)
    for column in columns:
        key = (key + column.astype(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        key ^= key >> np.uint64(29)
    return key


def totals(keys: Array, values: Array) -> Array:
    """For each row, the sum over all rows with its key."""
    inverse = np.unique(keys, return_inverse=True)[1]
    return np.bincount(inverse, values)[inverse]


def find(known: Array, keys: Array) -> Array:
    """The index of each key in a sorted array, or the array's length if it is not there."""
    if not len(known):
        return np.zeros(keys.shape, int)
    at = np.searchsorted(known, keys)
    return np.where(known.take(at, mode="clip") == keys, at, len(known))
