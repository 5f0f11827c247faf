"""A mapping that a model proposes."""

from typing import NamedTuple

from ...model import ids
from .inventory import Predicate, Role


class Proposal(NamedTuple):
    subject: Predicate | Role
    target: Predicate | Role
    score: float
    evidence: list[str]

    @property
    def owners(self) -> tuple[str, str]:
        """The roleset, and the frame or class."""
        return ids.owner(self.subject.id), ids.owner(self.target.id)


def reaches(score: float, threshold: float) -> bool:
    """As the score is written, with three decimals."""
    return round(score, 3) >= threshold
