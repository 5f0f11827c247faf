"""Giving a roleset's arguments their roles together: no two get the same one."""

import numpy as np

from ..arrays import Array

_CANDIDATES = 4
_ASSIGNMENTS = 100_000


def probabilities(scores: Array) -> Array:
    """From the log odds of arguments (rows) having roles (columns), the chance of each pair.

    It is the share of all assignments that have the pair, by weight. An argument may stay without
    a role, at a score of 0. Only its best few roles are tried.
    """
    arguments, roles = scores.shape
    few = min(_CANDIDATES, int(_ASSIGNMENTS ** (1 / arguments)) - 1)
    best = np.argsort(-scores, axis=1, kind="stable")[:, :few]
    options = np.column_stack([best, roles + np.arange(arguments)])
    odds = np.column_stack([np.exp(np.take_along_axis(scores, best, 1)), np.ones(arguments)])
    picks = np.indices((options.shape[1],) * arguments).reshape(arguments, -1)
    chosen = np.take_along_axis(options, picks, 1)
    distinct = np.diff(np.sort(chosen, axis=0), axis=0).all(axis=0)
    weights = np.take_along_axis(odds, picks, 1).prod(axis=0) * distinct
    shares = [np.bincount(row, weights, roles + arguments)[:roles] for row in chosen]
    return np.asarray(shares / weights.sum())
