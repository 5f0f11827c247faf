"""Whether the links that two layers of annotation give are those that the lexicons give."""

from collections import Counter, defaultdict

from ..linking.layers import is_frequent
from ..model import ids
from .answers import Cell, Counted, percent
from .selection import Selection

_VERDICTS = ["agrees", "differs", "no_mapping"]


def agreement(selection: Selection) -> Counted:
    found = selection.rows("cooccurrences")
    known = defaultdict(set)
    for id, other in selection.graph.run_for("stats/lexicon-counterparts", [r[1] for r in found]):
        known[id].add(other)
    counts: dict[tuple[str, str, str, str], Counter[str]] = defaultdict(Counter)
    for status, a, b, count, out_of in found:
        level = "predicate" if a == ids.owner(a) else "role"
        scope = ids.prefix if level == "predicate" else ids.owner
        rivals = {other for other in known[a] if scope(other) == scope(b)}
        verdict = "agrees" if b in rivals else "differs" if rivals else "no_mapping"
        key = f"{ids.prefix(a)}-{ids.prefix(b)}", status, level
        counts[*key, "links"][verdict] += 1
        counts[*key, "occurrences"][verdict] += count
        if is_frequent(count, out_of):
            counts[*key, "frequent links"][verdict] += 1
    rows: list[list[Cell]] = [
        [
            *key,
            own.total(),
            *(own[verdict] for verdict in _VERDICTS),
            percent(own["agrees"], own["agrees"] + own["differs"]),
        ]
        for key, own in sorted(counts.items())
    ]
    labels = ["frameworks", "status", "level", "counting"]
    return Counted([*labels, "all", *_VERDICTS, "agreement_pct"], rows, labels[2:], _VERDICTS)
