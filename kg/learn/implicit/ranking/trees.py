"""Boosted trees that choose among the rows of a slot."""

from typing import Any

from ... import require
from ...arrays import Array, Groups, np
from ..features.table import CATEGORIES, NUMBERS

lightgbm = require("lightgbm", "learn")

_SHARED = {"num_threads": 1, "verbose": -1, "deterministic": True, "force_col_wise": True}
_SHARED |= {"max_bin": 63, "min_sum_hessian_in_leaf": 5, "feature_pre_filter": False}
_FIRST = {"learning_rate": 0.25, "num_leaves": 31, "lambda_l2": 10, "feature_fraction": 0.5}
_SECOND = {"learning_rate": 0.07, "num_leaves": 31, "lambda_l2": 30, "feature_fraction": 0.3}
_SECOND |= {"cat_smooth": 50, "cat_l2": 50}
_BLOCK = 50_000
"""Rows that are widened to single precision at once."""


class Trees:
    def __init__(self, text: Array) -> None:
        self.text = text
        """LightGBM's text format, as bytes."""
        self._booster = lightgbm.Booster(model_str=text.tobytes().decode())

    @classmethod
    def fit(
        cls, numbers: Array, slots: Groups, right: Array, seed: int, prior: Array | None = None
    ) -> "Trees":
        """With the first stage's scores as `prior`, they learn to correct those and to abstain."""
        abstain = prior is not None

        def objective(scores: Array, _: Any) -> tuple[Array, Array]:
            shares = slots.softmax(scores, abstain)
            return slots.gradient(shares, right), np.maximum(shares * (1 - shares), 1e-6)

        data = lightgbm.Dataset(
            numbers.astype(np.float32, copy=False),
            right,
            init_score=prior,
            categorical_feature=[NUMBERS.index(name) for name in CATEGORIES],
        )
        settings = {**_SHARED, **(_SECOND if abstain else _FIRST)}
        settings_and_loss = {**settings, "seed": seed, "objective": objective}
        booster = lightgbm.train(settings_and_loss, data, 250 if abstain else 50)
        return cls(np.frombuffer(booster.model_to_string().encode(), np.uint8))

    def scores(self, numbers: Array) -> Array:
        blocks = np.array_split(numbers, len(numbers) // _BLOCK + 1)
        return np.concatenate(
            [self._booster.predict(b.astype(np.float32, copy=False), num_threads=1) for b in blocks]
        )
