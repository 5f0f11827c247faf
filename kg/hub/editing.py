"""Deciding on links. Recording a decision and applying it are two steps, so that a server can
acknowledge one at once:

    decision = hub.editor.decide("give.01", "Giving", deny=True)    # milliseconds, and durable
    hub.editor.apply()                                              # seconds; all that are pending

Both are safe from several threads and processes.
"""

import logging
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ..building.answers import Change, Changes, DecisionInfo
from ..errors import InputError, SemrolesError, UnusableInputError
from ..lookup.graph import Graph
from ..model import ids
from ..model.decisions import Decision
from ..sources.bundled import DECISIONS
from ..store.ledger import Ledger, now
from ..system import places
from .decision_checks import author_name, imported_decision, new_decision, one_verdict

log = logging.getLogger("semroles")


class Editor:
    """A hub's decisions. `graph` gives its current build, which applying them replaces."""

    def __init__(self, path: Path, graph: Callable[[], Graph]) -> None:
        graph().local()  # raises for a remote store
        self._path, self._graph, self._ledger = path, graph, Ledger(path)

    def decisions(self) -> list[DecisionInfo]:
        """The whole log, oldest first, with what became of each decision."""
        return self._described(self._ledger.decisions())

    def pending(self) -> bool:
        """Whether a decision was made or undone that the hub's answers do not show yet."""
        return [one.number for one in self._ledger.standing()] != self._applied(self._graph())

    def decide(
        self,
        subject: str,
        object: str,
        *,
        deny: bool = False,
        prefer: bool = False,
        confirm: bool = False,
        comment: str = "",
        author: str = "",
    ) -> DecisionInfo:
        """Check a decision and record it. `author` defaults to the user's login name."""
        self.check_writable()
        verdict = one_verdict(deny=deny, prefer=prefer, confirm=confirm)
        decision = new_decision(self._graph(), subject, object, verdict, comment, author)
        return self._described(self._ledger.record([decision]))[0]

    def withdraw(self, number: int, *, author: str = "") -> DecisionInfo:
        """Record that a decision is undone."""
        self.check_writable()
        return self._described([self._ledger.undo(number, author_name(author))])[0]

    def apply(self, made: Sequence[DecisionInfo] = ()) -> Changes:
        """Apply all that is pending, after any build that is running.

        The answer lists the decisions that this applied, and those in `made` in any case.
        """
        from ..building import pipeline

        numbers = {one["number"] for one in made}
        changes: list[Change] = []
        if self.pending():
            before = self._applied(self._graph())
            changes = pipeline.apply_decisions(self._path)
            numbers |= set(before) ^ set(self._applied(self._graph()))
        decisions = [one for one in self.decisions() if one["number"] in numbers]
        return {"decisions": decisions, "changes": changes, "dry_run": False}

    def preview(
        self,
        subject: str,
        object: str,
        *,
        deny: bool = False,
        prefer: bool = False,
        confirm: bool = False,
        comment: str = "",
        author: str = "",
    ) -> Changes:
        """What a decision would change, together with any that are pending. Nothing is written."""
        verdict = one_verdict(deny=deny, prefer=prefer, confirm=confirm)
        decision = new_decision(self._graph(), subject, object, verdict, comment, author)
        decision = decision._replace(number=len(self._ledger.decisions()) + 1, time=now())
        return self._preview([decision], [*self._ledger.standing(), decision])

    def preview_undo(self, number: int) -> Changes:
        """What undoing a decision would change. Nothing is written."""
        decision = self._ledger.to_undo(number)
        others = [one for one in self._ledger.standing() if one.number != number]
        return self._preview([decision._replace(undone=now())], others)

    def export_decisions(self, output: str | Path) -> int:
        """Write the decisions that are in force as SSSOM, and return how many they are."""
        from ..exchange import decisions

        self.check_output(output)
        overridden = {one["number"] for one in self.decisions() if one["state"] == "overridden"}
        latest = _latest(one for one in self._ledger.standing() if one.number not in overridden)
        decisions.write(self._graph(), sorted(latest.values()), output)
        return len(latest)

    def import_decisions(
        self, table: str | Path, *, author: str = "", dry_run: bool = False
    ) -> Changes:
        """Make a decision of each row of an SSSOM table, unless the hub has it already."""
        from ..exchange import decisions

        graph, rows, errors = self._graph(), [], []
        for line, row in decisions.read(graph, Path(table)):
            if isinstance(row, str):
                log.warning("%s:%s: %s", table, line, row)
                continue
            try:
                rows.append(imported_decision(graph, row, author))
            except SemrolesError as error:
                errors.append(InputError(str(table), line, str(error)))
        if errors:
            raise UnusableInputError(errors)
        return self.adopt(rows, dry_run)

    def adopt(self, decisions: Sequence[Decision], dry_run: bool = False) -> Changes:
        """Record and apply another hub's decisions, unless its last word on a pair is ours too."""
        standing = self._ledger.standing()
        ours = _latest(standing)
        known = set()
        for pair, theirs in _latest(decisions).items():
            if pair in ours and ours[pair].verdict == theirs.verdict:
                known.add(pair)
        new = [one for one in decisions if (one.subject, one.object) not in known]
        if dry_run:
            first = len(self._ledger.decisions()) + 1
            new = [one._replace(number=number) for number, one in enumerate(new, first)]
            return self._preview(new, standing + new)
        self.check_writable()
        return self.apply(self._described(self._ledger.record(new)))

    def fingerprint(self) -> str:
        from ..building import recipe

        graph = self._graph()
        return recipe.fingerprint(graph.local(), self._in_build(graph))

    def write_sources(self, output: Path) -> None:
        from ..building import recipe

        self.check_output(output)
        graph = self._graph()
        recipe.write(output, self._path, graph.local(), self._in_build(graph))

    def check_output(self, output: str | Path) -> None:
        """Raise if writing there would destroy something that the hub is built from."""
        from .sources import refuse_as_output

        refuse_as_output(self._path, output)

    def _in_build(self, graph: Graph) -> list[Decision]:
        applied = set(self._applied(graph))
        return [one for one in self._ledger.decisions() if one.number in applied]

    def check_writable(self) -> None:
        """Raise for the shared sample, which is built anew with each release."""
        if self._path.resolve() == places.sample_hub().resolve():
            raise SemrolesError(
                "the sample cannot be changed; `semroles build --sample --hub DIR` makes a copy"
            )

    def _preview(self, made: Sequence[Decision], standing: Sequence[Decision]) -> Changes:
        from ..building import pipeline

        changes = pipeline.preview(self._graph().local(), standing)
        return {"decisions": self._described(made), "changes": changes, "dry_run": True}

    @staticmethod
    def _applied(graph: Graph) -> list[int]:
        """The numbers of the decisions that a build has applied."""
        return list(graph.local().manifest.get("decisions", ()))

    def _described(self, decisions: Sequence[Decision]) -> list[DecisionInfo]:
        """The decisions as answers, each with what became of it in the current build."""
        graph = self._graph()
        applied = set(self._applied(graph))
        rows = graph.run("decisions", source=ids.make("src", DECISIONS.name))
        outcomes = {number: (outcome, reason) for number, outcome, reason in rows}
        no_link = "not-in-hub", "its lexicon is not in this hub"
        described = []
        for decision in decisions:
            info = _as_answer(decision)
            outcome, reason = outcomes.get(decision.number, no_link)
            if bool(decision.undone) == (decision.number in applied):
                info["state"] = "pending"
            elif decision.undone:
                info["state"] = "undone"
            elif outcome in ("overridden", "rejected"):
                info["state"], info["reason"] = "overridden", reason
            elif outcome and outcome != "no-counterpart":  # as a denial in a crosswalk has it
                info["state"], info["reason"] = "not-applied", reason
            described.append(info)
        return described


def build_from(hub: Path, graph: Callable[[], Graph], listing: Path, mirror: str) -> None:
    """Build what a list names, adopt its decisions, and say if the result is another hub."""
    from ..building import recipe
    from . import sources

    listed = recipe.read(listing, mirror)
    sources.build_from(hub, listed)
    editor = Editor(hub, graph)
    editor.adopt([imported_decision(graph(), one, one.author) for one in listed.decisions])
    if editor.fingerprint() != listed.fingerprint:
        log.warning(
            "the fingerprint is %s, not the list's %s: this is another release of semroles, or the "
            "hub has corrections or decisions of its own",
            editor.fingerprint(),
            listed.fingerprint,
        )


def _latest(decisions: Iterable[Decision]) -> dict[tuple[str, str], Decision]:
    """The last decision on each pair."""
    return {(one.subject, one.object): one for one in decisions}


def _as_answer(decision: Decision) -> DecisionInfo:
    return DecisionInfo(
        number=decision.number,
        subject=decision.subject,
        object=decision.object,
        verdict=decision.verdict,
        comment=decision.comment,
        author=decision.author,
        time=decision.time,
        undone=decision.undone,
        undone_by=decision.undone_by,
        state="applied",
        reason="",
    )
