"""Cross-validation: the folds, the calibration of scores, and what it says of their precision."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

import numpy as np
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from ..arrays import Array

FOLDS = 5
_THRESHOLDS = (0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95)


class Point(TypedDict):
    threshold: float
    coverage: float
    precision: float | None


class Trial(NamedTuple):
    """Answers about held-out links."""

    scores: Array
    right: Array
    weights: Array

    def curve(self) -> list[Point]:
        points = []
        for threshold in _THRESHOLDS:
            weights = self.weights * (self.scores >= threshold)
            precision = float(weights @ self.right / weights.sum()) if weights.any() else None
            coverage = float(weights.sum() / self.weights.sum())
            points.append(Point(threshold=threshold, coverage=coverage, precision=precision))
        return points

    def calibrated(self, scores: Array) -> Array:
        """Platt scaling. A few made-up answers that need none keep a small trial in check."""
        anchors = np.array([0.1, 0.5, 0.9] * 2)
        right = np.repeat([True, False], 3)
        model = LogisticRegression(C=100).fit(
            _log_odds(np.r_[self.scores, anchors])[:, None],
            np.r_[self.right, right],
            np.r_[self.weights, 10 * np.where(right, anchors, 1 - anchors)],
        )
        return np.asarray(expit(model.coef_[0, 0] * _log_odds(scores) + model.intercept_[0]))


def folds(groups: Sequence[str], random: np.random.Generator) -> Array:
    """A fold for each item. Those of one group share theirs."""
    names, group = np.unique(groups, return_inverse=True)
    return np.asarray(random.permutation(len(names))[group] % FOLDS)


def weights(groups: Sequence[str]) -> Array:
    """Less for the items of a large group. Hundreds of verbs repeat one row of SemLink."""
    sizes = Counter(groups)
    return np.array([(1 + sizes[group] / 12) ** -0.7 for group in groups])


def _log_odds(scores: Array) -> Array:
    return np.asarray(logit(scores.clip(1e-4, 1 - 1e-4)))
