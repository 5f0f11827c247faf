"""A pretrained encoder of the BERT family, unchanged."""

import logging
import random
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers

from ....errors import SemrolesError

PROBES = 4
"""How many layers of the upper half make a word's vector."""
_PIECES_A_BATCH = 640
_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
"""Three times as fast where the processor has it, and far slower where it has not."""


class Window(NamedTuple):
    """A sentence, or as much of a long one as the encoder takes at once."""

    states: torch.Tensor
    """Of each piece, after the lower half of the layers."""
    words: torch.Tensor
    """The index of each piece's word; -1 for the encoder's own marks."""


class Encoded(NamedTuple):
    vectors: torch.Tensor
    """Of each word."""
    windows: list[Window]


def precision() -> AbstractContextManager[Any]:
    return torch.autocast("cpu", torch.bfloat16, enabled=_BFLOAT16)


def pool(states: torch.Tensor, owners: torch.Tensor, words: torch.Tensor) -> torch.Tensor:
    """For each of these words, the mean over the pieces that it owns."""
    member = (words[:, None] == owners).float()
    return member / member.sum(1, keepdim=True).clamp(min=1) @ states.float()


def batches(lengths: Sequence[int], rng: random.Random | None = None) -> list[list[int]]:
    """Indexes, grouped by length so that little is padding; with `rng`, differently each time."""
    order = sorted(range(len(lengths)), key=lambda n: lengths[n] + (6 * rng.random() if rng else 0))
    groups: list[list[int]] = []
    for index in order:
        if not groups or (len(groups[-1]) + 1) * lengths[index] > _PIECES_A_BATCH:
            groups.append([])
        groups[-1].append(index)
    return rng.sample(groups, len(groups)) if rng else groups


class Encoder:
    def __init__(self, name: str) -> None:
        """Load an encoder from a folder, or by its name on Hugging Face; safetensors only."""
        self.name = str(Path(name).resolve()) if Path(name).is_dir() else name
        self.remembered: dict[tuple[str, ...], Encoded] = {}
        """Sentences that are needed more than once."""
        logging.getLogger("transformers").setLevel(logging.ERROR)  # it lists the unused heads
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                name, trust_remote_code=False
            )
            self._model = transformers.AutoModel.from_pretrained(
                name,
                trust_remote_code=False,
                use_safetensors=True,
                dtype=torch.float32,
                hidden_dropout_prob=0.0,
                attention_probs_dropout_prob=0.0,
            )
            layers = self._model.encoder.layer
        except (OSError, ValueError, TypeError, AttributeError) as error:
            cause = str(error).partition("\n")[0]
            raise SemrolesError(
                f"cannot load {name} as an encoder like BERT, with safetensors weights: {cause}"
            ) from None
        self._lower, depth = len(layers) // 2, len(layers)
        self._probed = torch.linspace(self._lower, depth, PROBES).round().int().tolist()
        self.upper: torch.nn.ModuleList = layers[self._lower :]
        self.width: int = self._model.config.hidden_size

    def remember(self, sentences: Sequence[tuple[str, ...]]) -> None:
        self.remembered = dict(zip(sentences, self.encode(sentences), strict=True))

    def encode(self, sentences: Sequence[tuple[str, ...]]) -> list[Encoded]:
        new = list(dict.fromkeys(words for words in sentences if words not in self.remembered))
        parts: list[list[tuple[Window, torch.Tensor]]] = [[] for _ in new]
        if new:
            for number, window, probed in self._windows(new):
                parts[number].append((window, probed))
        encoded = dict(self.remembered)
        for words, own in zip(new, parts, strict=True):
            windows = [window for window, _ in own]
            owners = torch.cat([window.words for window in windows])
            vectors = pool(torch.cat([p for _, p in own]), owners, torch.arange(len(words)))
            encoded[words] = Encoded(vectors.bfloat16(), windows)
        return [encoded[words] for words in sentences]

    def _windows(
        self, sentences: Sequence[tuple[str, ...]]
    ) -> Iterator[tuple[int, Window, torch.Tensor]]:
        pieces = self._tokenizer(
            list(map(list, sentences)),
            is_split_into_words=True,
            truncation=True,
            max_length=self._model.config.max_position_embeddings - 2,  # RoBERTa reserves two
            return_overflowing_tokens=True,
        )
        ids = pieces["input_ids"]
        with torch.no_grad(), precision():
            for batch in batches(list(map(len, ids))):
                padded = self._tokenizer.pad(
                    {"input_ids": [ids[n] for n in batch]}, return_tensors="pt"
                )
                states = self._model(**padded, output_hidden_states=True).hidden_states
                probed = torch.cat([states[layer] for layer in self._probed], dim=2).bfloat16()
                for row, n in enumerate(batch):
                    words = torch.tensor([-1 if w is None else w for w in pieces.word_ids(n)])
                    window = Window(states[self._lower][row, : len(words)].bfloat16(), words)
                    yield pieces["overflow_to_sample_mapping"][n], window, probed[row, : len(words)]
