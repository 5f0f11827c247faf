"""The user's standing decisions, as one more source: the last, so that they override any other."""

from collections.abc import Sequence
from pathlib import Path

from ..linking.outline import Statement
from ..model import ids
from ..model.decisions import Decision
from ..model.lexicons import Lexicons
from ..sources.bundled import DECISIONS
from .converted import CONTENT, FOLDER, Converted, SourceReport
from .outlines import Outlines


def convert(decisions: Sequence[Decision], lexicons: Lexicons, build: Path) -> list[Converted]:
    """Write the decisions into a new build. Without any, the hub has no such source.

    One about a lexicon that the hub no longer has is left out, since its ids have no IRIs.
    """
    outlines = Outlines()
    for decision in decisions:
        if lexicons.of(decision.subject) and lexicons.of(decision.object):
            outlines.statements.append(statement(decision))
    if not outlines.statements:
        return []
    folder = build / FOLDER / DECISIONS.name
    folder.mkdir(parents=True)
    (folder / CONTENT).touch()
    outlines.write(folder)
    return [Converted(DECISIONS, folder, SourceReport(read={"links": len(outlines.statements)}))]


def statement(decision: Decision) -> Statement:
    """A decision as a statement for linking.

    Each counts as a file of its own, so a later one overrides it without an error.
    """
    subject, target = decision.subject, decision.object
    details = {
        "note": decision.comment,
        "preferred": decision.verdict == "prefer",
        "keepsPlace": decision.verdict == "confirm",
    }
    return Statement(
        source=DECISIONS.name,
        file=f"decision {decision.number}",
        owner="",
        line=decision.number,
        subject=ids.owner(subject),
        subject_role=ids.name(subject) if ids.is_role(subject) else "",
        target=ids.owner(target),
        target_role=ids.name(target) if ids.is_role(target) else "",
        says="decision",
        status="rejected" if decision.verdict == "deny" else "curated",
        details={name: value for name, value in details.items() if value} or None,
    )
