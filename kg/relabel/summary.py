"""How much of a corpus was mapped, and what was wrong with its files."""

import logging
from collections import Counter
from collections.abc import Iterable

from typing_extensions import TypedDict

from ..model.records import Problem
from .targets import Targets

_OUTCOMES = ("mapped", "several", "none", "modifier")
_PROBLEMS_LOGGED = 10

log = logging.getLogger("semroles")


class Summary(TypedDict):
    documents: int
    predicates: dict[str, int]
    arguments: dict[str, int]
    """Both by outcome."""
    one_label: int
    """Arguments whose several targets all have the same name."""
    suggested: int
    """Arguments with a suggested target."""
    reasons: dict[str, int]
    """Why arguments have no target, by code."""
    losses: dict[str, int]
    """What CoNLL-2009 could not hold."""
    problems: int
    unreadable: int


class Tally:
    def __init__(self) -> None:
        self.losses = Counter[str]()
        self._senses, self._roles = Counter[Targets](), Counter[Targets]()
        self._documents = self._problems = self._unreadable = 0

    def add(self, senses: Iterable[Targets], roles: Iterable[Targets]) -> None:
        self._documents += 1
        self._senses.update(senses)
        self._roles.update(roles)

    def note(self, file: str, problem: Problem) -> None:
        if problem.code == "unknown-language":  # no target depends on it
            return
        unreadable = problem.code == "unreadable-file"
        self._unreadable += unreadable
        self._problems += not unreadable
        if unreadable or self._problems <= _PROBLEMS_LOGGED:
            log.warning("%s:%s: %s", file, problem.line, problem.message)

    def summary(self) -> Summary:
        roles, reasons = self._roles.items(), Counter[str]()
        for targets, n in roles:
            if targets.outcome == "none":
                reasons[targets.code] += n
        return Summary(
            documents=self._documents,
            predicates=_by_outcome(self._senses, _OUTCOMES[:-1]),
            arguments=_by_outcome(self._roles, _OUTCOMES),
            one_label=sum(n for t, n in roles if len(t.ids) > len(t.labels) == 1),
            suggested=sum(n for t, n in roles if "suggested" in t.statuses),
            reasons=dict(reasons.most_common()),
            losses=dict(+self.losses),
            problems=self._problems,
            unreadable=self._unreadable,
        )


def _by_outcome(counts: Counter[Targets], outcomes: Iterable[str]) -> dict[str, int]:
    return {o: sum(n for targets, n in counts.items() if targets.outcome == o) for o in outcomes}
