"""A tagger: a lexicon and a model that decides on its candidates, trained or read from a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from .. import require
from ..archive import ModelFacts, ModelFormat
from . import lexicon
from .examples import TAGS, TaggedSentence
from .lexicon import Floats, TagCounts
from .models.light import ContextModel

if TYPE_CHECKING:
    from .models.encoder import Encoder
    from .models.neural import NeuralModel

FORMAT = ModelFormat("event-nominal tagger", version=1, entry="facts", command="nominals")
EPOCHS = 3
_NULL_WEIGHT = 0.5
"""Targets among new words are missed more often than they are invented."""
_SENTENCES_AT_ONCE = 500


@dataclass
class Tagger:
    lexicon: TagCounts
    model: "ContextModel | NeuralModel"

    def tag(self, sentences: Sequence[tuple[str, ...]]) -> list[list[str]]:
        """Return a tag for each word of each sentence."""
        tags = []
        for first in range(0, len(sentences), _SENTENCES_AT_ONCE):
            tags += self._tag_batch(sentences[first : first + _SENTENCES_AT_ONCE])
        return tags

    def _tag_batch(self, sentences: Sequence[tuple[str, ...]]) -> list[list[str]]:
        tags = [["NULL"] * len(words) for words in sentences]
        questions = [lexicon.ask(self.lexicon, words) for words in sentences]
        undecided = [question for question in questions if question.candidates]
        if not undecided:
            return tags
        chances = self.model.probabilities(undecided)
        chances[:, TAGS.index("NULL")] *= _NULL_WEIGHT
        choices = iter(chances.argmax(axis=1))
        for own, question in zip(tags, questions, strict=True):
            for index in question.candidates:
                own[index] = TAGS[next(choices)]
        return tags


def open_encoder(name: str) -> "Encoder":
    require("torch", "encoder")
    require("transformers", "encoder")
    from .models.encoder import Encoder

    return Encoder(name)


def fit(
    examples: Sequence[TaggedSentence], encoder: "Encoder | None", epochs: int, seed: int
) -> Tagger:
    """Train the light tagger, or with an encoder the neural one."""
    # A repeated sentence would find its own tags in the lexicon.
    distinct = list({example.text: example for example in reversed(examples)}.values())[::-1]
    counts = lexicon.count(distinct)
    questions, answers = zip(*(lexicon.exercise(counts, each) for each in distinct), strict=True)
    if not encoder:
        return Tagger(counts, ContextModel.train(questions, answers))
    from .models.neural import NeuralModel

    return Tagger(counts, NeuralModel.train(questions, answers, encoder, epochs, seed))


def save(tagger: Tagger, path: Path) -> None:
    facts, arrays = tagger.model.state()
    FORMAT.save(path, {"lexicon": tagger.lexicon, **facts}, arrays)


def load(path: Path) -> Tagger:
    return FORMAT.load(path, _restore)


def _restore(facts: ModelFacts, arrays: dict[str, Floats]) -> Tagger:
    if "encoder" in facts:
        encoder = open_encoder(facts["encoder"])
        from .models.neural import NeuralModel

        tagger = Tagger(facts["lexicon"], NeuralModel.restore(encoder, arrays))
    else:
        tagger = Tagger(facts["lexicon"], ContextModel(facts["features"], arrays["weights"]))
    tagger.tag([("a new word",)])
    return tagger
