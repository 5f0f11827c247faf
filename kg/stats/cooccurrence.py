"""Whether the links that two layers of annotation give are those that the lexicons give."""

from collections import Counter, defaultdict
from collections.abc import Collection

from ..linking.layers import is_frequent
from ..model import ids
from .answers import Cell
from .counted import Counted, share
from .selection import CountedDocuments

_VERDICTS = ["agrees", "differs", "no_mapping"]


def agreement(selection: CountedDocuments) -> Counted:
    links = selection.rows("cooccurrences")
    subjects = [subject for _, subject, *_ in links]
    counterparts = defaultdict(set)
    for id, other in selection.graph.run_for("stats/lexicon-counterparts", subjects):
        counterparts[id].add(other)

    counts: dict[tuple[str, str, str, str], Counter[str]] = defaultdict(Counter)
    for status, subject, target, count, out_of in links:
        frameworks = f"{ids.prefix(subject)}-{ids.prefix(target)}"
        level = "role" if ids.is_role(subject) else "predicate"
        verdict = _verdict(subject, target, counterparts[subject])
        counts[frameworks, status, level, "links"][verdict] += 1
        counts[frameworks, status, level, "occurrences"][verdict] += count
        if is_frequent(count, out_of):
            counts[frameworks, status, level, "frequent links"][verdict] += 1

    rows: list[list[Cell]] = []
    for key, verdicts in sorted(counts.items()):
        agrees, differs = verdicts["agrees"], verdicts["differs"]
        figures = [verdicts.total(), agrees, differs, verdicts["no_mapping"]]
        rows.append([*key, *figures, share(agrees, agrees + differs)])
    columns = ["frameworks", "status", "level", "counting", "all", *_VERDICTS, "agreement_pct"]
    return Counted(columns, rows, ["level", "counting"], _VERDICTS)


def _verdict(subject: str, target: str, counterparts: Collection[str]) -> str:
    """Compare a link with the counterparts in its target's lexicon or, for a role, predicate."""
    if target in counterparts:
        return "agrees"
    scope = ids.owner if ids.is_role(subject) else ids.prefix
    if any(scope(other) == scope(target) for other in counterparts):
        return "differs"
    return "no_mapping"
