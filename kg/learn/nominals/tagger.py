"""A lexicon and a model that decides on its candidates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .. import require
from . import lexicon
from .context import ContextModel
from .examples import TAGS, Example
from .lexicon import Lexicon

if TYPE_CHECKING:
    from .encoder import Encoder
    from .neural import NeuralModel

EPOCHS = 3
_NULL_WEIGHT = 0.5
"""Targets among new words are missed more often than they are invented."""
_SENTENCES_AT_ONCE = 500


@dataclass
class Tagger:
    lexicon: Lexicon
    model: "ContextModel | NeuralModel"

    def tag(self, sentences: Sequence[tuple[str, ...]]) -> list[list[str]]:
        tags = [["NULL"] * len(words) for words in sentences]
        for first in range(0, len(sentences), _SENTENCES_AT_ONCE):
            chunk = sentences[first : first + _SENTENCES_AT_ONCE]
            asked = enumerate((lexicon.ask(self.lexicon, words) for words in chunk), first)
            if questions := {n: question for n, question in asked if question.candidates}:
                found = self.model.probabilities(list(questions.values()))
                found[:, 0] *= _NULL_WEIGHT
                places = ((n, index) for n, q in questions.items() for index in q.candidates)
                for (n, index), tag in zip(places, found.argmax(axis=1), strict=True):
                    tags[n][index] = TAGS[tag]
        return tags


def open_encoder(name: str) -> "Encoder":
    require("torch", "encoder")
    require("transformers", "encoder")
    from .encoder import Encoder

    return Encoder(name)


def fit(examples: Sequence[Example], encoder: "Encoder | None", epochs: int, seed: int) -> Tagger:
    # A repeated sentence would find its own tags in the lexicon.
    distinct = list({example.text: example for example in reversed(examples)}.values())[::-1]
    counts = lexicon.count(distinct)
    questions, answers = zip(*(lexicon.exercise(counts, each) for each in distinct), strict=True)
    if not encoder:
        return Tagger(counts, ContextModel.train(questions, answers))
    from .neural import NeuralModel

    return Tagger(counts, NeuralModel.train(questions, answers, encoder, epochs, seed))
