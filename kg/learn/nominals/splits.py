"""Dividing a corpus. No text that is tested on is trained on, even if the corpus repeats it."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...errors import SemrolesError
from .examples import Example


class Split(NamedTuple):
    train: list[Example]
    development: list[Example]
    test: list[Example]


def _shuffled(
    examples: Sequence[Example], key: Callable[[Example], str], seed: int
) -> list[list[Example]]:
    groups: dict[str, list[Example]] = {value: [] for value in sorted(map(key, examples))}
    for example in examples:
        groups[key(example)].append(example)
    shuffled = list(groups.values())
    random.Random(seed).shuffle(shuffled)
    return shuffled


def _joined(groups: Sequence[list[Example]]) -> list[Example]:
    return [example for group in groups for example in group]


def at_random(examples: Sequence[Example], seed: int) -> Split:
    """80, 10 and 10 percent of the sentences."""
    groups = _shuffled(examples, lambda example: example.text, seed)
    if len(groups) < 10:
        raise SemrolesError(f"a split of 80/10/10 needs ten sentences, and there are {len(groups)}")
    tenth, fifth = round(len(groups) / 10), round(len(groups) / 5)
    return Split(_joined(groups[fifth:]), _joined(groups[tenth:fifth]), _joined(groups[:tenth]))


def by_document(examples: Sequence[Example], folds: int, seed: int) -> Iterator[Split]:
    groups = _shuffled(examples, lambda example: example.document, seed)
    if not 2 <= folds <= len(groups):
        raise SemrolesError(f"cannot make {folds} folds of {len(groups)} documents")
    for fold in range(folds):
        test = _joined(groups[fold::folds])
        tested = {example.text for example in test}
        yield Split([example for example in examples if example.text not in tested], [], test)
