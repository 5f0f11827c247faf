"""Short English texts as bags of words, and bags as sparse vectors."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import chain, repeat
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfTransformer

from ..arrays import Array

Bag: TypeAlias = Collection[str]
"""Things that count once each time, or a dictionary of things with their weights."""
Matrix: TypeAlias = Any
"""A sparse matrix of SciPy."""

_WORD = re.compile(r"[a-z]+|(?<=_)\d\b")
_ENDING = re.compile(r"(?<=\w{3})(ations?|ions?|ments?|ings?|ed|es|e|(?<!s)s)$")


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


@cache
def stem(word: str) -> str:
    """Leaves -er and -ee, which tell a giver from what is given."""
    return _ENDING.sub("", word)


def stems(text: str) -> list[str]:
    return [stem(word) for word in words(text) if word not in ENGLISH_STOP_WORDS]


def letters(text: str) -> list[str]:
    """Runs of four letters, by which "employer" is like Employer and "perceiver" like Percept."""
    marked = (f"<{word}>" for word in words(text) if word not in ENGLISH_STOP_WORDS)
    return [word[n : n + 4] for word in marked for n in range(len(word) - 3)]


def counts(bags: Iterable[Bag]) -> Matrix:
    """A row for each bag, and a column for each thing. DictVectorizer is far slower."""
    rows = list(bags)
    things = list(chain.from_iterable(rows))
    column = {thing: n for n, thing in enumerate(sorted({"", *things}))}  # never of no width
    weights = (bag.values() if isinstance(bag, dict) else repeat(1, len(bag)) for bag in rows)
    parts = (
        np.fromiter(chain.from_iterable(weights), float),
        np.fromiter(map(column.__getitem__, things), np.int32),
        np.cumsum([0, *map(len, rows)]),
    )
    matrix = sparse.csr_matrix(parts, shape=(len(rows), len(column)))
    matrix.sum_duplicates()
    return matrix


def vectors(*collections: Sequence[Bag]) -> list[Matrix]:
    """The TF-IDF vectors of each collection's bags, in one space."""
    matrix = counts(bag for collection in collections for bag in collection)
    matrix = TfidfTransformer(sublinear_tf=True).fit_transform(matrix)
    ends = np.cumsum([len(collection) for collection in collections])
    return [matrix[end - len(c) : end] for c, end in zip(collections, ends, strict=True)]


def crossed(one: Matrix, other: Matrix) -> Matrix:
    """Each row's products of a column of one with a column of the other, as in an outer product."""
    ours, theirs = np.diff(one.indptr), np.diff(other.indptr)
    repeated = other[np.repeat(np.arange(len(ours)), ours)]
    times = np.diff(repeated.indptr)
    values = repeated.data * np.repeat(one.data, times)
    columns = repeated.indices + np.repeat(one.indices * other.shape[1], times)
    shape = len(ours), one.shape[1] * other.shape[1]
    return sparse.csr_matrix((values, columns, np.r_[0, np.cumsum(ours * theirs)]), shape=shape)


def dots(one: Matrix, other: Matrix) -> Array:
    """Of each row with the same row of the other."""
    return np.asarray(one.multiply(other).sum(axis=1)).ravel()
