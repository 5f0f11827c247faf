"""Cross-validation: the folds, the calibration of scores, and what it says of their precision."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

import numpy as np
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from .. import folds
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
        """Return the coverage and the precision at each of some thresholds."""
        points = []
        for threshold in _THRESHOLDS:
            weights = self.weights * (self.scores >= threshold)
            precision = float(weights @ self.right / weights.sum()) if weights.any() else None
            coverage = float(weights.sum() / self.weights.sum())
            points.append(Point(threshold=threshold, coverage=coverage, precision=precision))
        return points

    def calibrated(self, scores: Array) -> Array:
        """Return scores after Platt scaling. A few made-up answers keep a small trial in check."""
        anchors = np.array([0.1, 0.5, 0.9] * 2)
        right = np.repeat([True, False], 3)
        model = LogisticRegression(C=100).fit(
            _log_odds(np.r_[self.scores, anchors])[:, None],
            np.r_[self.right, right],
            np.r_[self.weights, 10 * np.where(right, anchors, 1 - anchors)],
        )
        return np.asarray(expit(model.coef_[0, 0] * _log_odds(scores) + model.intercept_[0]))


def fold_of(groups: Sequence[str], random: np.random.Generator) -> Array:
    """Return a fold for each item. Those of one group share theirs."""
    names = sorted(set(groups))
    dealt = folds.deal((names[n] for n in random.permutation(len(names)).argsort()), FOLDS)
    return np.array([dealt[group] for group in groups], int)


def weights(groups: Sequence[str]) -> Array:
    """Weigh the items of a large group less: hundreds of verbs repeat one row of SemLink."""
    sizes = Counter(groups)
    return np.array([(1 + sizes[group] / 12) ** -0.7 for group in groups])


def _log_odds(scores: Array) -> Array:
    return np.asarray(logit(scores.clip(1e-4, 1 - 1e-4)))
