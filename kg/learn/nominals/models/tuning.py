"""Fine-tuning a copy of the encoder's upper half. The lower half's output is computed once."""

import copy
import random
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import nn
from tqdm import tqdm

from ..examples import TAGS
from ..lexicon import HISTORY, Floats, WordInContext
from .encoder import Encoded, Encoder, Window, batches, pool, precision

_WARM_UP = 0.1


class _WindowCandidates(NamedTuple):
    """The candidates in one window."""

    window: Window
    words: torch.Tensor
    history: torch.Tensor
    rows: torch.Tensor
    """Their numbers among the candidates of all questions."""


def _tasks(
    questions: Sequence[WordInContext], encoded: Sequence[Encoded]
) -> list[_WindowCandidates]:
    tasks, first = [], 0
    for question, sentence in zip(questions, encoded, strict=True):
        words, history = torch.tensor(question.candidates), torch.tensor(question.history())
        for window in sentence.windows:
            inside = torch.isin(words, window.words).nonzero()[:, 0]
            if len(inside):
                tasks.append(
                    _WindowCandidates(window, words[inside], history[inside], inside + first)
                )
        first += len(words)
    return tasks


def _lengths(tasks: Sequence[_WindowCandidates]) -> list[int]:
    return [len(task.window.words) for task in tasks]


class Tuned(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.layers = copy.deepcopy(encoder.upper)
        self.dropout = nn.Dropout(0.1)
        self.by_vector = nn.Linear(encoder.width, len(TAGS))
        self.by_history = nn.Linear(HISTORY, len(TAGS))
        nn.init.zeros_(self.by_history.weight)

    def forward(self, tasks: Sequence[_WindowCandidates]) -> torch.Tensor:
        states = nn.utils.rnn.pad_sequence([t.window.states for t in tasks], batch_first=True)
        padding = torch.arange(states.shape[1]) >= torch.tensor(_lengths(tasks))[:, None]
        mask = padding[:, None, None] * -1e9
        states = self.dropout(states.float())
        with precision():
            for layer in self.layers:
                states = layer(states, mask)
        vectors = [
            pool(row[: len(task.window.words)], task.window.words, task.words)
            for row, task in zip(states, tasks, strict=True)
        ]
        scores: torch.Tensor = self.by_vector(self.dropout(torch.cat(vectors)))
        scores += self.by_history(torch.cat([task.history for task in tasks]))
        return scores

    def fit(
        self,
        questions: Sequence[WordInContext],
        encoded: Sequence[Encoded],
        answers: Floats,
        epochs: int,
        seed: int,
    ) -> None:
        tasks, rng, wanted = _tasks(questions, encoded), random.Random(seed), torch.tensor(answers)
        steps = [batch for _ in range(epochs) for batch in batches(_lengths(tasks), rng)]
        rates = {self.layers: 1e-4, self.by_vector: 1e-3, self.by_history: 3e-2}
        optimiser = torch.optim.AdamW(
            [{"params": part.parameters(), "lr": rate} for part, rate in rates.items()], fused=True
        )
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser,
            lambda n: min((n + 1) / _WARM_UP, (len(steps) - n) / (1 - _WARM_UP)) / len(steps),
        )
        self.train()
        for step in tqdm(steps, "fine-tuning", leave=False, disable=None):
            batch = [tasks[n] for n in step]
            right = wanted[torch.cat([task.rows for task in batch])]
            torch.autograd.backward(
                nn.functional.cross_entropy(self(batch), right, label_smoothing=0.02)
            )
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()

    @torch.no_grad()
    def probabilities(
        self, questions: Sequence[WordInContext], encoded: Sequence[Encoded]
    ) -> Floats:
        """Return each candidate's chance of each tag; zeros if the encoder has no piece for it."""
        self.eval()
        tasks = _tasks(questions, encoded)
        chances = torch.zeros(sum(len(question.candidates) for question in questions), len(TAGS))
        for step in batches(_lengths(tasks)):
            batch = [tasks[n] for n in step]
            chances[torch.cat([task.rows for task in batch])] = self(batch).softmax(1)
        return chances.numpy()
