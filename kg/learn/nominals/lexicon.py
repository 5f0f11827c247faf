"""How each word was tagged in training, and so which words need a decision at all.

The corpus tags a word only if it is in a list that was not released. A word that was often
passed over is therefore never tagged, and a new word may be.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .examples import TAGS, TaggedSentence

Floats: TypeAlias = NDArray[np.floating]
TagCounts: TypeAlias = Mapping[str, Sequence[int]]
"""A word's count for each of `TAGS`."""

HISTORY = 3 * len(TAGS) + 1
"""The width of `WordInContext.history`."""
_NEW = (0,) * len(TAGS)
_PASSED_OVER = 3


class WordInContext(NamedTuple):
    """A sentence, with what the lexicon says about its words."""

    words: tuple[str, ...]
    counts: Floats
    candidates: list[int]
    """The indexes of the words to decide on."""

    def history(self) -> Floats:
        """For each candidate, its counts in the forms that a linear model can use."""
        counts = self.counts[self.candidates]
        shares = 2 * counts / (counts.sum(axis=1, keepdims=True) + 1)
        tagged = counts[:, 1:].any(axis=1, keepdims=True)
        return np.hstack([shares, np.log1p(counts) / 2, counts > 0, tagged], dtype=np.float32)


def count(examples: Iterable[TaggedSentence]) -> dict[str, list[int]]:
    counts = defaultdict[str, list[int]](lambda: list(_NEW))
    for example in examples:
        for word, tag in zip(example.words, example.copies[0], strict=True):
            if tag in TAGS:
                counts[word][TAGS.index(tag)] += 1
    return dict(counts)


def _counts(lexicon: TagCounts, words: Sequence[str]) -> Floats:
    return np.array([lexicon.get(word, _NEW) for word in words], np.float32)


def _question(words: tuple[str, ...], counts: Floats) -> WordInContext:
    undecided = counts[:, 1:].any(axis=1) | (counts[:, 0] < _PASSED_OVER)
    return WordInContext(words, counts, np.flatnonzero(undecided).tolist())


def ask(lexicon: TagCounts, words: tuple[str, ...]) -> WordInContext:
    return _question(words, _counts(lexicon, words))


def exercise(lexicon: TagCounts, example: TaggedSentence) -> tuple[WordInContext, Floats]:
    """A training sentence as it would look if it were new, that is, without its own counts; and
    for each candidate, the share of annotators who chose each tag."""
    words = example.words
    question = _question(words, _counts(lexicon, words) - _counts(count([example]), words))
    votes = (np.array(example.copies)[:, :, None] == np.array(TAGS)).sum(axis=0)
    candidates = [index for index in question.candidates if votes[index].any()]
    votes = votes[candidates]
    answers = (votes / votes.sum(axis=1, keepdims=True)).astype(np.float32)
    return question._replace(candidates=candidates), answers
