"""The models' questions and answers: which role of a frame or class has each argument?

PropBank's stated elements were generated from SemLink's table, so they repeat each other, and often
give an argument several. Any one of several therefore counts as right.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...model import ids
from ..arrays import Array, Groups
from .inventory import Inventory, KnownPredicate, KnownRole


class Pairing(NamedTuple):
    roleset: KnownPredicate
    target: KnownPredicate
    blind: bool = False
    """Whether the arguments' VerbNet roles are hidden from the model."""


class Grid:
    """A row for each argument of each pairing, with each role of its target.

    A question is an argument in a pairing: a run of rows. A block is a pairing's rows.
    """

    def __init__(self, pairings: Sequence[Pairing], inventory: Inventory) -> None:
        self.pairings = pairings
        self.arguments: list[KnownRole] = [a for pairing in pairings for a in pairing.roleset.roles]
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
        self.questions = Groups(self.question)
        self._ends = np.cumsum(np.multiply(heights, widths))

        self.denied, self.linked, self.trusted = np.zeros((3, len(self.role)), bool)
        for argument, pairing, start in zip(
            self.arguments, self.asked, self.questions.starts.tolist(), strict=True
        ):
            for marks, known in (
                (self.denied, inventory.denied_roles(argument, pairing.target)),
                (self.linked, inventory.linked(argument.id, pairing.target.id)),
                (self.trusted, inventory.trusted(argument.id, pairing.target.id)),
            ):
                if not known:
                    continue
                for n, role in enumerate(pairing.target.roles, start):
                    marks[n] = role.id in known

    def block(self, values: Array, n: int) -> Array:
        """A view of pairing `n`'s values, as arguments by roles."""
        height, width = len(self.pairings[n].roleset.roles), len(self.pairings[n].target.roles)
        return values[self._ends[n] - height * width : self._ends[n]].reshape(height, width)

    def of_column(self, values: Array) -> Array:
        """For each row, the greatest value that its role has with any argument of the pairing."""
        key = self.pairing_of[self.question] * len(self.roles) + self.role
        _, column = np.unique(key, return_inverse=True)
        greatest = np.full(len(values), -np.inf)
        np.maximum.at(greatest, column, values)
        return greatest[column]


class SuggestedMapping(NamedTuple):
    """A mapping that a model proposes."""

    subject: KnownPredicate | KnownRole
    target: KnownPredicate | KnownRole
    score: float
    evidence: list[str]

    @property
    def owners(self) -> tuple[str, str]:
        """The roleset, and the frame or class."""
        return ids.owner(self.subject.id), ids.owner(self.target.id)


def reaches(score: float, threshold: float) -> bool:
    """Whether a score reaches a threshold as it is written, with three decimals."""
    return round(score, 3) >= threshold
