"""A network of one hidden layer, with the same task as the second trees and other errors."""

from typing import Any

from .. import require
from ..arrays import Array, Groups, combined, find, np
from .table import CATEGORIES, NUMBERS, Rows

sparse = require("scipy.sparse", "learn")

_SYMBOLS = (
    *CATEGORIES,
    *("position", "role", "above1", "above2", "below", "fills_own", "ups", "downs", "distance"),
    *("predicate_role", "above_subject", "name", "family", "proper", "suffix", "tag", "shape"),
    "attachment",
)
_LEAST_ROWS = 200
"""A rarer symbol gets no weights."""
_HIDDEN, _EPOCHS, _SLOTS_A_STEP = 256, 4, 128
_RATE, _DECAY, _DROPOUT = 0.003, 0.3, 0.3


class Network:
    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = arrays

    @classmethod
    def fit(cls, rows: Rows, numbers: Array, right: Array, seed: int, prior: Array) -> "Network":
        random = np.random.default_rng(seed)
        symbols, counts = np.unique(_symbols(rows), return_counts=True)
        symbols, damped = symbols[counts >= _LEAST_ROWS], _damped(numbers)
        weights = {
            "dense": random.normal(0, 0.05, (numbers.shape[1], _HIDDEN)),
            "sparse": random.normal(0, 0.01, (len(symbols), _HIDDEN)),
            "out": random.normal(0, 0.05, _HIDDEN),
            "bias": np.zeros(_HIDDEN),
        }
        weights = {name: values.astype(np.float32) for name, values in weights.items()}
        scale = {"mean": damped.mean(0), "spread": damped.std(0) + 1e-3}
        network = cls({"symbols": symbols, **scale, **weights})
        dense, marks = network._inputs(rows, damped)
        members = np.split(np.arange(len(rows)), rows.slots.starts[1:])
        batches = [
            np.sort(batch)
            for _ in range(_EPOCHS)
            for batch in np.array_split(
                random.permutation(len(members)), len(members) // _SLOTS_A_STEP + 1
            )
        ]
        moments = [(np.zeros_like(values), np.zeros_like(values)) for values in weights.values()]
        for step, batch in enumerate(batches):
            at = np.concatenate([members[slot] for slot in batch])
            slots, x, m = Groups(rows.slot[at]), dense[at], marks[at]
            hidden = network._hidden(x, m)
            kept = (hidden > 0) & (random.random(hidden.shape, np.float32) > _DROPOUT)
            gate = kept / np.float32(1 - _DROPOUT)
            hidden *= gate
            shares = slots.softmax(hidden @ weights["out"] + prior[at], abstain=True)
            error = slots.gradient(shares, right[at]).astype(np.float32)
            back = error[:, None] * weights["out"] * gate
            gradients = (x.T @ back, m.T @ back, error @ hidden, back.sum(0))
            rate = _RATE * min(1, 2 * (1 - step / len(batches)))
            for values, gradient, (mean, square) in zip(
                weights.values(), gradients, moments, strict=True
            ):  # AdamW
                mean[:] += 0.1 * (gradient - mean)
                square[:] += 0.01 * (gradient * gradient - square)
                values[:] -= rate * (mean / (np.sqrt(square) + 1e-3) + _DECAY * values)
        return network

    def scores(self, rows: Rows, numbers: Array) -> Array:
        scores: Array = self._hidden(*self._inputs(rows, _damped(numbers))) @ self.arrays["out"]
        return scores

    def _hidden(self, dense: Array, marks: Any) -> Array:
        a = self.arrays
        hidden: Array = np.maximum(dense @ a["dense"] + marks @ a["sparse"] + a["bias"], 0)
        return hidden

    def _inputs(self, rows: Rows, dense: Array) -> tuple[Array, Any]:
        """`dense` is scaled in place."""
        dense -= self.arrays["mean"]
        dense /= self.arrays["spread"]
        dense.clip(-5, 5, out=dense)
        known = self.arrays["symbols"]
        at = find(known, _symbols(rows))
        row, column = np.nonzero(at < len(known))
        ones = np.ones(len(row), np.float32)
        return dense, sparse.csr_array((ones, (row, at[row, column])), (len(rows), len(known)))


def _damped(numbers: Array) -> Array:
    """Counts and distances on a logarithmic scale. The columns after them are on one already."""
    damped = numbers.copy()
    for block in np.array_split(damped[:, : len(NUMBERS)], 16):
        block[:] = np.sign(block) * np.log1p(abs(block))
    return damped


def _symbols(rows: Rows) -> Array:
    return np.stack(
        [combined(np.full(len(rows), n), rows.key(name)) for n, name in enumerate(_SYMBOLS, 1)], 1
    )
