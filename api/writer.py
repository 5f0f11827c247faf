"""The one thread that records a server's decisions, and the one that applies them.

A decision is acknowledged once it is on disk, which takes milliseconds. Linking takes seconds, so
it follows in the other thread, for all the decisions that have come in by then.
"""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from ..kg.building.answers import Changes, DecisionInfo
from ..kg.errors import SemrolesError
from ..kg.hub import Hub
from ..kg.model.decisions import Verdict

log = logging.getLogger("semroles")
_REMEMBERED = 50


class DraftDecision(NamedTuple):
    """A decision that is yet to be recorded."""

    source: str
    target: str
    verdict: Verdict
    comment: str = ""
    author: str = ""


class DisagreementError(SemrolesError):
    """Someone decided otherwise on the same pair, after the reviewer's page was drawn."""

    def __init__(self, other: DecisionInfo) -> None:
        who = other["author"] or "someone"
        super().__init__(f"meanwhile {who} decided otherwise, in decision {other['number']}")
        self.other = other


class DecisionWriter:
    def __init__(self, hub: Hub) -> None:
        self._editor = hub.editor
        self._editor.check_writable()
        self._recording = ThreadPoolExecutor(1, "recording")
        self._linking = ThreadPoolExecutor(1, "linking")
        self._latest: Future[None] | None = None
        self._results: list[Changes] = []
        self.failure = ""
        """Why the pending decisions could not be applied, if they could not."""

    @property
    def busy(self) -> bool:
        """Whether decisions are being applied."""
        return bool(self._latest and not self._latest.done())

    def log(self) -> list[DecisionInfo]:
        return self._editor.decisions()

    def decide(self, draft: DraftDecision, seen: int | None = None) -> DecisionInfo:
        """Record a decision. `seen` is the number of the last one that its author could know of."""
        return self._recording.submit(self._decide, draft, seen).result()

    def undo(self, number: int, author: str) -> DecisionInfo:
        return self._recording.submit(self._undo, number, author).result()

    def preview(self, draft: DraftDecision) -> Changes:
        """Return what a decision would change, after those before it have been applied."""
        return self._linking.submit(
            self._editor.preview,
            draft.source,
            draft.target,
            deny=draft.verdict == "deny",
            prefer=draft.verdict == "prefer",
            confirm=draft.verdict == "confirm",
        ).result()

    def apply_soon(self) -> None:
        self._latest = self._linking.submit(self._apply)

    def result(self, number: int) -> Changes | None:
        """Return what changed when this decision was last applied or undone, if that is recent."""
        for result in reversed(self._results):
            if any(decision["number"] == number for decision in result["decisions"]):
                return result
        return None

    def close(self) -> None:
        self._recording.shutdown()
        self._linking.shutdown(cancel_futures=True)

    def _decide(self, draft: DraftDecision, seen: int | None) -> DecisionInfo:
        last = None if seen is None else self._last_on({draft.source, draft.target})
        if last and seen is not None and last["number"] > seen:
            if (last["verdict"] == "deny") != (draft.verdict == "deny"):
                raise DisagreementError(last)
            same_words = last["comment"] == draft.comment and last["verdict"] == draft.verdict
            if same_words and draft.author in ("", last["author"]):
                return last  # a form that was sent twice
        decision = self._editor.decide(
            draft.source,
            draft.target,
            deny=draft.verdict == "deny",
            prefer=draft.verdict == "prefer",
            confirm=draft.verdict == "confirm",
            comment=draft.comment,
            author=draft.author,
        )
        self.apply_soon()
        return decision

    def _last_on(self, pair: set[str]) -> DecisionInfo | None:
        for decision in reversed(self.log()):
            if not decision["undone"] and {decision["subject"], decision["object"]} == pair:
                return decision
        return None

    def _undo(self, number: int, author: str) -> DecisionInfo:
        decision = self._editor.withdraw(number, author=author)
        self.apply_soon()
        return decision

    def _apply(self) -> None:
        self.failure = ""
        try:
            if self._editor.pending():
                self._results = [*self._results[-_REMEMBERED:], self._editor.apply()]
        except SemrolesError as error:
            self.failure = str(error)
            log.error("the decisions are kept, but could not be applied: %s", error)
        except Exception:  # a future would keep it to itself
            self.failure = "the server's log has the cause"
            log.exception("the decisions are kept, but could not be applied")
