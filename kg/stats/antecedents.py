"""Where implicit arguments find their antecedents: Tables 9 and 10 of Iarg-AnCora."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from .answers import Cell, Counted, percent
from .selection import Selection

_DISTANCES = ["earlier", "previous", "same", "next", "later"]


def distance(selection: Selection) -> Counted:
    rows = selection.rows("distances")
    binned = ((s, label, _DISTANCES[max(-2, min(d, 2)) + 2], n) for s, label, d, n in rows)
    return _pivot(binned, _DISTANCES)


def chains(selection: Selection) -> Counted:
    kinds = ["chain", "singleton"]
    rows = selection.rows("antecedents")
    return _pivot(((s, label, kinds[bool(single)], n) for s, label, single, n in rows), kinds)


def _pivot(found: Iterable[tuple[str | None, str, str, int]], kinds: Sequence[str]) -> Counted:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    overall = Counter[str]()
    for scheme, label, kind, n in found:
        counts[scheme or "", label][kind] += n
        overall[kind] += n
    rows: list[list[Cell]] = [
        [*key, *(counts[key][kind] for kind in kinds), counts[key].total()]
        for key in sorted(counts)
    ]
    shares = ", ".join(f"{kind} {percent(overall[kind], overall.total())}%" for kind in kinds)
    labels, summed = ["scheme", "argument"], [*kinds, "antecedents"]
    return Counted(
        [*labels, *summed], rows, labels, kinds, summed=summed, note=f"In all: {shares}."
    )
