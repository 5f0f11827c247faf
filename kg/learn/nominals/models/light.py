"""The light model: logistic regression on a word, its characters and its clause."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer

from ... import one_thread
from ..examples import TAGS
from ..lexicon import Floats, WordInContext
from . import linear

_EDGE = ["|"] * 3
_FUNCTION_WORD = 25
"""A word that was passed over this often stands for itself in patterns; any other, for its kind."""


@dataclass
class ContextModel:
    features: list[str]
    weights: Floats

    def __post_init__(self) -> None:
        self._vectorizer = DictVectorizer(sort=False).fit([dict.fromkeys(self.features, 1)])

    @classmethod
    @one_thread()
    def train(cls, questions: Sequence[WordInContext], answers: Sequence[Floats]) -> "ContextModel":
        vectorizer = DictVectorizer()
        rows = vectorizer.fit_transform(row for q in questions for row in _features(q))
        weights = linear.fit(_with_history(rows, questions), np.vstack(answers))
        return cls(vectorizer.feature_names_, weights)

    def probabilities(self, questions: Sequence[WordInContext]) -> Floats:
        rows = self._vectorizer.transform(row for q in questions for row in _features(q))
        return linear.probabilities(_with_history(rows, questions), self.weights)

    def state(self) -> tuple[dict[str, Any], dict[str, Floats]]:
        return {"features": self.features}, {"weights": self.weights}


def _with_history(rows: Any, questions: Sequence[WordInContext]) -> Any:
    history = sparse.csr_array(np.vstack([question.history() for question in questions]))
    return sparse.hstack([rows, history], format="csr")


def _kind(word: str, counts: list[float]) -> str:
    """The word's usual tag, or else its shape."""
    if any(counts[1:]):
        most = max(counts)
        return TAGS[counts.index(most)] + "!" * (most >= 0.85 * sum(counts))
    shape = unicodedata.category(word[-1])[0]
    return f"passed{shape}{min(len(word), 3)}" if counts[0] else f"new{shape}{min(len(word), 4)}"


def _familiarity(counts: list[float]) -> str:
    """Say whether a word was ever tagged in training, only passed over, or never met."""
    passed, *tagged = counts
    if any(tagged):
        return "tagged"
    return "passed" if passed else "new"


def _ends_clause(word: str) -> bool:
    """Whether a word is punctuation, other than the enumeration comma, which joins words."""
    return word != "、" and unicodedata.category(word[0])[0] == "P"


def _features(question: WordInContext) -> Iterator[dict[str, float]]:
    """Yield the named features of each candidate of a sentence."""
    counts = question.counts.tolist()
    own_kinds = list(map(_kind, question.words, counts))
    own_marks = [
        word if count[0] >= _FUNCTION_WORD else kind
        for word, kind, count in zip(question.words, own_kinds, counts, strict=True)
    ]
    words, kinds, marks = ([*_EDGE, *own, *_EDGE] for own in (question.words, own_kinds, own_marks))
    inside = [False, False, False, *(not _ends_clause(w) for w in question.words), False]
    for index in question.candidates:
        at = index + len(_EDGE)
        word, kind = words[at], kinds[at]
        known = _familiarity(counts[index])
        names = [f"word {word}", f"kind {kind}", f"first {word[0]}", f"last {word[-1]}"]
        names += [f"length {min(len(word), 5)} {known}", f"between {marks[at - 1]} {marks[at + 1]}"]
        names += [f"has {character}" for character in word]
        clause: list[str] = []
        for side in (-1, 1):
            near, far = at + side, at + 2 * side
            steps = list(takewhile(inside.__getitem__, range(near, at + 30 * side, side)))
            clause += [f"{side} clause {marks[step]}" for step in steps]
            names += [
                f"{side} {name}"
                for name in (
                    f"word {words[near]}",
                    f"kind {kinds[near]}",
                    f"first {words[near][0]}",
                    f"last {words[near][-1]}",
                    f"second word {words[far]}",
                    f"second kind {kinds[far]}",
                    f"third {marks[far + side]}",
                    f"words {word} {words[near]}",
                    f"word and mark {word} {marks[near]}",
                    f"kind and mark {kind} {marks[near]}",
                    f"marks {marks[near]} {marks[far]}",
                    f"edge {min(len(steps), 4)}",
                )
            ]
        yield dict.fromkeys(clause, 0.5) | dict.fromkeys(names, 1.0)
