"""A network of one hidden layer, with the same task as the second trees and other errors.

Averaging the two gains about a point of F1 on Iarg-AnCora: 44.6 against 43.3 for the trees alone.
"""

from typing import Any

from ... import require
from ...arrays import Array, Groups, combined, find, np
from ..features.table import CATEGORIES, NUMBERS, Rows

sparse = require("scipy.sparse", "learn")

_ALSO_SYMBOLS = """position role above1 above2 below fills_own ups downs distance predicate_role
    above_subject name family proper suffix tag shape attachment"""
_SYMBOLS = CATEGORIES + _ALSO_SYMBOLS.split()
"""The columns in which each value has weights of its own. Stored models rely on the order."""
_LEAST_ROWS = 200
"""A rarer symbol gets no weights."""
_HIDDEN = 256
_EPOCHS = 4
_SLOTS_A_STEP = 128
_RATE = 0.003
_DECAY = 0.3
_DROPOUT = 0.3


class Network:
    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = arrays

    @classmethod
    def fit(cls, rows: Rows, numbers: Array, right: Array, seed: int, prior: Array) -> "Network":
        """Learn to correct `prior`, the first stage's scores, so that the `right` rows win."""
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
        batches = []
        for _ in range(_EPOCHS):
            order = random.permutation(len(members))
            batches += np.array_split(order, len(members) // _SLOTS_A_STEP + 1)
        optimiser = _AdamW(weights)
        for step, batch in enumerate(batches):
            at = np.concatenate([members[slot] for slot in np.sort(batch)])
            slots, own_dense, own_marks = Groups(rows.slot[at]), dense[at], marks[at]
            hidden = network._hidden(own_dense, own_marks)
            active = (hidden > 0) & (random.random(hidden.shape, np.float32) > _DROPOUT)
            gate = active / np.float32(1 - _DROPOUT)
            hidden *= gate
            shares = slots.softmax(hidden @ weights["out"] + prior[at], abstain=True)
            error = slots.gradient(shares, right[at]).astype(np.float32)
            hidden_error = error[:, None] * weights["out"] * gate
            gradients = {
                "dense": own_dense.T @ hidden_error,
                "sparse": own_marks.T @ hidden_error,
                "out": error @ hidden,
                "bias": hidden_error.sum(0),
            }
            optimiser.step(gradients, _RATE * min(1, 2 * (1 - step / len(batches))))
        return network

    def scores(self, rows: Rows, numbers: Array) -> Array:
        scores: Array = self._hidden(*self._inputs(rows, _damped(numbers))) @ self.arrays["out"]
        return scores

    def _hidden(self, dense: Array, marks: Any) -> Array:
        a = self.arrays
        hidden: Array = np.maximum(dense @ a["dense"] + marks @ a["sparse"] + a["bias"], 0)
        return hidden

    def _inputs(self, rows: Rows, dense: Array) -> tuple[Array, Any]:
        """Return `dense`, which is scaled in place, and a sparse matrix of the rows' symbols."""
        dense -= self.arrays["mean"]
        dense /= self.arrays["spread"]
        dense.clip(-5, 5, out=dense)
        known = self.arrays["symbols"]
        at = find(known, _symbols(rows))
        row, column = np.nonzero(at < len(known))
        ones = np.ones(len(row), np.float32)
        return dense, sparse.csr_array((ones, (row, at[row, column])), (len(rows), len(known)))


class _AdamW:
    """Gradient descent with momentum, a rate for each weight, and decay. It changes `weights`."""

    def __init__(self, weights: dict[str, Array]) -> None:
        self._weights = weights
        self._means = {name: np.zeros_like(values) for name, values in weights.items()}
        self._variances = {name: np.zeros_like(values) for name, values in weights.items()}

    def step(self, gradients: dict[str, Array], rate: float) -> None:
        for name, gradient in gradients.items():
            values, mean, variance = self._weights[name], self._means[name], self._variances[name]
            mean += 0.1 * (gradient - mean)
            variance += 0.01 * (gradient * gradient - variance)
            values -= rate * (mean / (np.sqrt(variance) + 1e-3) + _DECAY * values)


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
