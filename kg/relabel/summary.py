"""Counts how much of a corpus was mapped, and what was wrong with its files."""

import logging
from collections import Counter
from collections.abc import Iterable

from ..model.corpus import Document
from ..model.records import Problem
from .answers import Coverage
from .choice import Use
from .targets import Target, Targets

_PROBLEMS_LOGGED = 10

log = logging.getLogger("semroles")


class Tally:
    def __init__(self, with_predicates: bool) -> None:
        """Predicates are counted only `with_predicates`: RI-II has none."""
        self.losses = Counter[str]()
        self._with_predicates = with_predicates
        self._senses, self._roles = Counter[Targets](), Counter[Targets]()
        self._best = Counter[Target]()
        self._documents = self._problems = self._guessed = 0
        self.unreadable: set[str] = set()

    def add(self, document: Document, uses: list[Use]) -> None:
        """Count a document, or a piece of one."""
        self._documents += not document.sentences_before
        self._guessed += sum("doubtful" in instance.details for instance in document.instances)
        if self._with_predicates:
            self._senses.update(use.sense for use in uses)
        self._roles.update([role for use in uses for role in use.roles])
        self._best.update([role for use in uses for role in use.best_roles if role.id])

    def note(self, file: str, problem: Problem) -> None:
        if problem.code in ("unknown-language", "unread-layer"):  # no target depends on them
            return
        unreadable = problem.code == "unreadable-file"
        if unreadable:
            self.unreadable.add(file)
        self._problems += not unreadable
        if unreadable or self._problems <= _PROBLEMS_LOGGED:
            log.warning("%s:%s: %s", file, problem.line, problem.message)

    def summary(self) -> Coverage:
        reasons, one_label, suggested = Counter[str](), 0, 0
        for targets, count in self._roles.items():
            if targets.outcome == "none":
                reasons[targets.code] += count
            if targets.outcome == "several" and len(targets.labels) == 1:
                one_label += count
            if "suggested" in targets.statuses:
                suggested += count
        return Coverage(
            documents=self._documents,
            predicates=_by_outcome(self._senses, ("mapped", "several", "none")),
            arguments=_by_outcome(self._roles, ("mapped", "several", "none", "modifier")),
            best=self._best.total(),
            model_labelled=sum(n for target, n in self._best.items() if target.model_labelled),
            guessed=self._guessed,
            one_label=one_label,
            suggested=suggested,
            reasons=dict(reasons.most_common()),
            losses=dict(+self.losses),
            problems=self._problems,
            unreadable=len(self.unreadable),
        )


def _by_outcome(counts: Counter[Targets], outcomes: Iterable[str]) -> dict[str, int]:
    totals = dict.fromkeys(outcomes, 0)
    for targets, count in counts.items():
        totals[targets.outcome] += count
    return totals
