"""Deciding on links. Recording a decision and applying it are two steps, so that a server can
acknowledge one at once:

    decision = hub.editor.decide("give.01", "Giving", deny=True)    # milliseconds, and durable
    hub.editor.apply()                                              # seconds; all that are pending

Both are safe from several threads and processes.
"""

import getpass
import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ..building.answers import Change, Changes, DecisionInfo
from ..errors import IdError, InputError, SemrolesError, UnusableInputError
from ..linking.crosswalks import THEMATIC_ROLES
from ..lookup.graph import Graph
from ..lookup.resolve import resolve
from ..model import ids
from ..model.decisions import Decision, Verdict
from ..model.families import RI
from ..sources.bundled import DECISIONS
from ..store.ledger import Ledger, now
from ..system import places

log = logging.getLogger("semroles")
LONGEST_TEXT = 2000
"""Characters in a comment, or in an author's name."""
_MOST_NAMED = 12


class Editor:
    def __init__(self, path: Path, graph: Callable[[], Graph]) -> None:
        graph().local()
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
        verdict = _verdict(deny=deny, prefer=prefer, confirm=confirm)
        decision = self._checked(subject, object, verdict, comment, author)
        return self._described(self._ledger.record([decision]))[0]

    def withdraw(self, number: int, *, author: str = "") -> DecisionInfo:
        """Record that a decision is undone."""
        self.check_writable()
        return self._described([self._ledger.undo(number, _author(author))])[0]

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
        verdict = _verdict(deny=deny, prefer=prefer, confirm=confirm)
        decision = self._checked(subject, object, verdict, comment, author)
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
                rows.append(_imported(graph, row, author))
            except SemrolesError as error:
                errors.append(InputError(str(table), line, str(error)))
        if errors:
            raise UnusableInputError(errors)
        return self.adopt(rows, dry_run)

    def adopt(self, decisions: Sequence[Decision], dry_run: bool = False) -> Changes:
        """Record and apply another hub's decisions, unless its last word on a pair is ours too."""
        standing = self._ledger.standing()
        ours = {(*pair, one.verdict) for pair, one in _latest(standing).items()}
        known = {pair for pair, one in _latest(decisions).items() if (*pair, one.verdict) in ours}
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

    def _checked(
        self, subject: str, object: str, verdict: Verdict, comment: str, author: str
    ) -> Decision:
        graph = self._graph()
        a, b = _pair(graph, _one_id(graph, subject), _one_id(graph, object))
        return Decision(0, a, b, verdict, _text("a comment", comment), _author(author))

    @staticmethod
    def _applied(graph: Graph) -> list[int]:
        return list(graph.local().manifest.get("decisions", ()))

    def _described(self, decisions: Sequence[Decision]) -> list[DecisionInfo]:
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
    editor.adopt([_imported(graph(), one, one.author) for one in listed.decisions])
    if editor.fingerprint() != listed.fingerprint:
        log.warning(
            "the fingerprint is %s, not the list's %s: this is another release of semroles, or the "
            "hub has corrections or decisions of its own",
            editor.fingerprint(),
            listed.fingerprint,
        )


def _latest(decisions: Iterable[Decision]) -> dict[tuple[str, str], Decision]:
    return {(one.subject, one.object): one for one in decisions}


def _imported(graph: Graph, decision: Decision, author: str) -> Decision:
    """A decision from a file. An id that this hub lacks is kept, since another release has it."""
    ends = []
    for written in decision.subject, decision.object:
        id = ids.typed(written)
        with suppress(IdError):
            id = _one_id(graph, id)
        ends.append(id)
    subject, object = _pair(graph, *ends)
    return decision._replace(
        subject=subject,
        object=object,
        comment=_text("a comment", decision.comment),
        author=_author(decision.author or author),
        time=_text("a time", decision.time),
    )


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


def _verdict(*, deny: bool, prefer: bool, confirm: bool) -> Verdict:
    if deny + prefer + confirm > 1:
        raise SemrolesError("a link can be only one of denied, preferred and confirmed")
    if deny:
        return "deny"
    if prefer:
        return "prefer"
    return "confirm" if confirm else "add"


def _one_id(graph: Graph, text: str) -> str:
    """The one predicate or role that a text stands for."""
    meant = resolve(graph, text)
    if len(meant) > 1:
        more = ", ..." if len(meant) > _MOST_NAMED else ""
        raise IdError(f"{text!r} can be {', '.join(meant[:_MOST_NAMED])}{more}; name one of them")
    id = meant[0]
    if ids.is_role(id):
        linkable = (id,) in graph.run_for("roles", [ids.owner(id)])
    else:
        linkable = id.startswith(THEMATIC_ROLES) or "sr:key" in graph.describe([id])[id]
    if not linkable or not graph.lexicons.of(id):
        raise IdError(f"{id} is neither a predicate nor a role, so it cannot be linked")
    return str(id)


def _pair(graph: Graph, a: str, b: str) -> tuple[str, str]:
    """Two ids in the order in which links run. Raises if they cannot be counterparts."""
    if not graph.lexicons.comes_first(a, b):
        a, b = b, a
    to_ri = graph.lexicons.family(b) is RI
    if ids.owner(a) == ids.owner(b):
        raise IdError(f"both ends belong to {ids.owner(a)}")
    if a.startswith(THEMATIC_ROLES) or b.startswith(THEMATIC_ROLES):
        if not to_ri:
            raise IdError("a thematic role as such can be mapped only to a role of RI-II")
    elif ids.is_role(a) != (ids.is_role(b) or to_ri):
        raise IdError("a role can be mapped only to a role, and a predicate to a predicate")
    return a, b


def _author(given: str) -> str:
    if not given:
        with suppress(KeyError, OSError):  # a container's user may have no name
            given = getpass.getuser()
    return _text("an author's name", given)


def _text(what: str, text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise SemrolesError(f"{what} is at most {LONGEST_TEXT:,} characters long")
    return " ".join(text.encode(errors="replace").decode().split())
