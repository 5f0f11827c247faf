"""Where implicit arguments find their antecedents: Tables 9 and 10 of Iarg-AnCora."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from .answers import Cell
from .counted import Counted, share
from .selection import CountedDocuments

_DISTANCES = {-2: "earlier", -1: "previous", 0: "same", 1: "next", 2: "later"}
"""In sentences from the predicate. The first and the last stand for all beyond them too."""


def distance(selection: CountedDocuments) -> Counted:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for scheme, label, sentences, n in selection.rows("distances"):
        counts[scheme or "", label][_DISTANCES[max(-2, min(sentences, 2))]] += n
    return _by_argument(counts, list(_DISTANCES.values()))


def chains(selection: CountedDocuments) -> Counted:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for scheme, label, singleton, n in selection.rows("antecedents"):
        counts[scheme or "", label]["singleton" if singleton else "chain"] += n
    return _by_argument(counts, ["chain", "singleton"])


def _by_argument(counts: Mapping[tuple[str, str], Counter[str]], kinds: Sequence[str]) -> Counted:
    """A row for each scheme and label, with a column for each kind."""
    rows: list[list[Cell]] = []
    overall = Counter[str]()
    for (scheme, label), by_kind in sorted(counts.items()):
        rows.append([scheme, label, *(by_kind[kind] for kind in kinds), by_kind.total()])
        overall += by_kind
    shares = ", ".join(f"{kind} {share(overall[kind], overall.total())}%" for kind in kinds)
    labels, summed = ["scheme", "argument"], [*kinds, "antecedents"]
    note = f"In all: {shares}."
    return Counted([*labels, *summed], rows, labels, kinds, summed=summed, note=note)
