"""Logistic regression, kept as a plain array: a row for each feature, and a last for the bias."""

from typing import Any

import numpy as np
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from ....errors import SemrolesError
from ..lexicon import Floats

_NEVER = -50.0


def fit(features: Any, answers: Floats) -> Floats:
    """Return the weights for a dense or sparse matrix. Each tag counts by its share in
    `answers`.
    """
    rows, tags = answers.nonzero()
    if len(set(tags)) < 2:
        raise SemrolesError("the training sentences are too few: they show only one tag")
    model = LogisticRegression(max_iter=500, tol=3e-4)
    model.fit(features[rows], tags, sample_weight=answers[rows, tags])
    weights = np.zeros((features.shape[1] + 1, answers.shape[1]), np.float32)
    weights[-1] = _NEVER
    weights[-1, model.classes_] = 0
    # With two classes, scikit-learn has weights only for the second.
    weights[:, model.classes_[-len(model.coef_) :]] = np.vstack([model.coef_.T, model.intercept_])
    return weights


def probabilities(features: Any, weights: Floats) -> Floats:
    return np.asarray(softmax(features @ weights[:-1] + weights[-1], axis=1))
