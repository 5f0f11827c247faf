"""The model with an encoder: logistic regression on its word vectors, and its fine-tuned upper
half. Each has one vote."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from ....errors import SemrolesError
from ..lexicon import HISTORY, Floats, WordInContext
from . import linear
from .encoder import PROBES, Encoded, Encoder
from .tuning import Tuned

_SCALE = 0.1
"""Of the vectors, which sets how strongly their weights are regularised."""


@dataclass
class NeuralModel:
    encoder: Encoder
    weights: Floats
    tuned: Tuned | None

    @classmethod
    def train(
        cls,
        questions: Sequence[WordInContext],
        answers: Sequence[Floats],
        encoder: Encoder,
        epochs: int,
        seed: int,
    ) -> "NeuralModel":
        encoded, wanted = encoder.encode([q.words for q in questions]), np.vstack(answers)
        model = cls(encoder, linear.fit(_features(questions, encoded), wanted), None)
        if epochs:
            with torch.random.fork_rng(devices=[]):
                torch.manual_seed(seed)
                model.tuned = Tuned(encoder)
                model.tuned.fit(questions, encoded, wanted, epochs, seed)
        return model

    def probabilities(self, questions: Sequence[WordInContext]) -> Floats:
        encoded = self.encoder.encode([question.words for question in questions])
        chances = linear.probabilities(_features(questions, encoded), self.weights)
        if not self.tuned:
            return chances
        return (chances + self.tuned.probabilities(questions, encoded)) / 2

    def state(self) -> tuple[dict[str, Any], dict[str, Floats]]:
        tuned = self.tuned.state_dict() if self.tuned else {}
        arrays = {name: tensor.half().numpy() for name, tensor in tuned.items()}
        return {"encoder": self.encoder.name}, {"weights": self.weights, **arrays}

    @classmethod
    def restore(cls, encoder: Encoder, arrays: Mapping[str, Floats]) -> "NeuralModel":
        model = cls(encoder, arrays["weights"], None)
        if len(model.weights) != PROBES * encoder.width + HISTORY + 1:
            raise SemrolesError(f"{encoder.name} is not the encoder that this model was trained on")
        tuned = {name: torch.tensor(arrays[name]) for name in arrays if name != "weights"}
        if tuned:
            model.tuned = Tuned(encoder)
            model.tuned.load_state_dict(tuned)
        return model


def _features(questions: Sequence[WordInContext], encoded: Sequence[Encoded]) -> Floats:
    vectors = torch.cat([e.vectors[q.candidates] for q, e in zip(questions, encoded, strict=True)])
    return np.hstack(
        [_SCALE * vectors.float().numpy(), np.vstack([q.history() for q in questions])]
    )
