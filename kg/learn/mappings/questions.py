"""The unit of work: which role of a frame or class does each argument of a roleset have?"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .inventory import Inventory, Predicate, Role
from .text import Array


class Pairing(NamedTuple):
    roleset: Predicate
    target: Predicate
    blind: bool = False
    """Whether the arguments' VerbNet roles are hidden from the model."""


class Grid:
    """A row for each argument of each pairing, with each role of its target.

    A question is an argument in a pairing: a run of rows. A block is a pairing's rows.
    """

    def __init__(self, pairings: Sequence[Pairing], inventory: Inventory) -> None:
        self.pairings = pairings
        self.arguments: list[Role] = [a for pairing in pairings for a in pairing.roleset.roles]
        """One for each question."""
        self.targets = list(dict.fromkeys(pairing.target for pairing in pairings))
        self.roles = [role for target in self.targets for role in target.roles]
        number = {role: n for n, role in enumerate(self.roles)}

        heights = [len(pairing.roleset.roles) for pairing in pairings]
        widths = [len(pairing.target.roles) for pairing in pairings]
        self.pairing_of = np.repeat(np.arange(len(pairings)), heights)
        """For each question."""
        self.asked = [pairing for pairing in pairings for _ in pairing.roleset.roles]
        self.question = np.repeat(np.arange(len(self.arguments)), np.repeat(widths, heights))
        self.role = np.array([number[r] for p in self.asked for r in p.target.roles], int)
        """Both for each row."""
        self.starts = np.flatnonzero(np.diff(self.question, prepend=-1))
        self._ends = np.cumsum(np.multiply(heights, widths))

        ends = [
            (a.id, r.id)
            for a, p in zip(self.arguments, self.asked, strict=True)
            for r in p.target.roles
        ]
        self.denied = np.array([inventory.denied(*pair) for pair in ends], bool)
        self.linked = np.array([role in inventory.linked(a, role) for a, role in ends], bool)
        self.trusted = np.array([role in inventory.trusted(a, role) for a, role in ends], bool)

    def block(self, values: Array, n: int) -> Array:
        """A view of pairing `n`'s values, as arguments by roles."""
        height, width = len(self.pairings[n].roleset.roles), len(self.pairings[n].target.roles)
        return values[self._ends[n] - height * width : self._ends[n]].reshape(height, width)

    def of_question(self, reduce: np.ufunc, values: Array) -> Array:
        """For each row, the sum or maximum of its question's values."""
        reduced: Array = reduce.reduceat(values, self.starts)[self.question]
        return reduced

    def of_column(self, values: Array) -> Array:
        """For each row, the greatest value that its role has with any argument of the pairing."""
        key = self.pairing_of[self.question] * len(self.roles) + self.role
        _, column = np.unique(key, return_inverse=True)
        greatest = np.full(len(values), -np.inf)
        np.maximum.at(greatest, column, values)
        return greatest[column]
