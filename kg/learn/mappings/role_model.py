"""A log-linear model of which role an argument has, if any."""

import numpy as np
from scipy import optimize, sparse

from ..arrays import Array, Groups
from .bags import Matrix, crossed
from .questions import Grid
from .role_features import Features

NO_COUNTERPART = 0.15
"""No link says that an argument has no counterpart. So each example also counts, with this weight,
as one whose role the target lacks. That is what teaches the model to abstain."""
_PENALTY = 4.0
_CHUNK = 20_000
_CANDIDATES = 4
_ASSIGNMENTS = 100_000


class RoleModel:
    """Scores every row of a grid, after learning from the rows in `examples`."""

    def __init__(self, grid: Grid, features: Features, examples: Array, weights: Array) -> None:
        self._grid, self._examples, self._weights = grid, examples, weights
        self._ours = _common(features.argument_symbols, grid.question[examples], 5)
        self._theirs = _common(features.role_symbols, grid.role[examples], 8)
        dense = features.dense
        self._dense = (dense - dense[examples].mean(axis=0)) / (2 * dense.std(axis=0) + 1e-3)
        crosses = self._crosses(examples)
        self._frequent = np.flatnonzero(crosses.getnnz(axis=0) >= 10)
        parts = [crosses[:, self._frequent], sparse.csr_matrix(self._dense[examples])]
        self._design = sparse.hstack(parts, format="csr", dtype=np.float32)

    def fit(self, among: Array) -> Array:
        """The coefficients, from the examples whose rows are true in `among`.

        Where an argument is linked to several roles of one target, as to Agent and Cause, it is
        enough that the model chooses one of them. Where it has no link, the answer is none.
        """
        chosen = among[self._examples]
        design, rows = self._design[chosen], self._examples[chosen]
        right, weights = self._grid.trusted[rows], self._weights[rows]
        questions = Groups(self._grid.question[rows])
        starts, question = questions.starts, questions.of_row
        blank = ~np.logical_or.reduceat(right, starts)

        def loss(coefficients: Array) -> tuple[float, Array]:
            odds = np.exp((design @ coefficients.astype(np.float32)).clip(-25, 25), dtype=float)
            good = np.add.reduceat(odds * right, starts)
            bad = np.add.reduceat(odds * ~right, starts) + 1
            losses = np.log((good + bad) / (good + blank)) + NO_COUNTERPART * np.log(bad)
            own = np.where(right, -1 / (good + blank)[question], NO_COUNTERPART / bad[question])
            slopes = weights * odds * (1 / (good + bad)[question] + own)
            return (
                weights[starts] @ losses + _PENALTY / 2 * coefficients @ coefficients,
                design.T @ slopes.astype(np.float32) + _PENALTY * coefficients,
            )

        start = np.zeros(design.shape[1])
        optimum = optimize.minimize(
            loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 50}
        )
        return np.asarray(optimum.x)

    def score(self, coefficients: Array, rows: Array) -> Array:
        """The log odds of each row's role against none."""
        table = np.zeros(self._ours.shape[1] * self._theirs.shape[1])
        table[self._frequent], dense = np.split(coefficients, [len(self._frequent)])
        chunks = np.array_split(rows, len(rows) // _CHUNK + 1)
        return np.concatenate([self._crosses(c) @ table + self._dense[c] @ dense for c in chunks])

    def _crosses(self, rows: Array) -> Matrix:
        return crossed(self._ours[self._grid.question[rows]], self._theirs[self._grid.role[rows]])


def _common(symbols: Matrix, seen: Array, fewest: int) -> Matrix:
    """Return the columns of the symbols that at least `fewest` of the `seen` rows have."""
    often = np.flatnonzero(symbols[np.unique(seen)].getnnz(axis=0) >= fewest)
    return symbols[:, often].astype(np.float32)


def joint_chances(scores: Array) -> Array:
    """Return the chance of each pair, given that no two arguments have the same role.

    `scores` are the log odds of arguments (rows) having roles (columns). A pair's chance is the
    share of all assignments that have it, by weight. An argument may stay without a role, at a
    score of 0. Only its best few roles are tried.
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
