"""The arguments of AnCora's deverbal nouns: Tables 5, 7, 8, 11 and 12 of Iarg-AnCora."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .answers import Cell, Counted, percent, ratio
from .selection import Selection

_POSITIONS = [f"arg{n}" for n in range(5)]
_HOW_MANY = range(len(_POSITIONS) + 1)


class _Nouns(NamedTuple):
    """Instances that are alike. Several constituents in one position are one argument."""

    lemma: str
    sense: str
    explicit: set[str]
    implicit: set[str]
    pairs: set[tuple[str, str, str]]
    """Kind, position and thematic role."""
    times: int


def _nouns(selection: Selection) -> Iterator[_Nouns]:
    for lemma, sense, arguments, times in selection.rows("nouns"):
        words = (word.partition(":") for word in arguments.split() if ":" in word)
        pairs = {(kind, pair[:4], pair[5:]) for kind, _, pair in words}
        explicit = {position for kind, position, _ in pairs if kind == "explicit"}
        implicit = {position for kind, position, _ in pairs if kind == "implicit"}
        yield _Nouns(lemma or "", sense or "", explicit, implicit, pairs, times)


def realisation(selection: Selection) -> Counted:
    slots = defaultdict(set)
    for frame, position in selection.rows("slots"):
        slots[frame].add(position)
    kinds = ["explicit", "implicit", "unresolved"]
    counts, total, frameless = Counter[tuple[str, str]](), 0, 0
    for nouns in _nouns(selection):
        total += nouns.times
        frameless += 0 if nouns.sense in slots else nouns.times
        unresolved = slots.get(nouns.sense, set()) - nouns.explicit - nouns.implicit
        for kind, positions in zip(
            kinds, (nouns.explicit, nouns.implicit, unresolved), strict=True
        ):
            for position in positions:
                counts[position, kind] += nouns.times
    rows: list[list[Cell]] = [
        [
            p,
            counts[p, "explicit"],
            counts[p, "implicit"],
            counts[p, "unresolved"] if slots else None,
        ]
        for p in _POSITIONS
    ]
    note = f"There are {total:,} deverbal nouns."
    if not slots:
        note += " Unresolved arguments need AnCora-Nom, which is not in this hub."
    elif frameless:
        note += f" {frameless:,} have no frame in the lexicon, and so no unresolved arguments."
    return Counted(
        ["position", *kinds], rows if total else [], ["position"], kinds, summed=kinds, note=note
    )


def combinations(selection: Selection) -> Counted:
    counts = Counter[tuple[int, int]]()
    for nouns in _nouns(selection):
        counts[len(nouns.explicit), len(nouns.implicit)] += nouns.times
    implicit = [f"implicit_{n}" for n in _HOW_MANY]
    rows = [
        [e, *(cells := [counts[e, i] for i in _HOW_MANY]), sum(cells)]
        for e in (_HOW_MANY if counts else ())
    ]
    columns = ["explicit", *implicit, "nouns"]
    return Counted(columns, rows, ["explicit"], implicit, summed=columns[1:])


def thematic_roles(selection: Selection) -> Counted:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for nouns in _nouns(selection):
        for kind, position, role in nouns.pairs:
            column = position if kind == "explicit" else f"i{position}"
            counts[role or "(none)"][column] += nouns.times
    columns = [*_POSITIONS, *(f"i{position}" for position in _POSITIONS)]
    rows: list[list[Cell]] = [[r, *(counts[r][c] for c in columns)] for r in sorted(counts)]
    return Counted(["role", *columns], rows, ["role"], columns, summed=columns)


def valency(selection: Selection) -> Counted:
    verbs, filled = Counter(dict[int, int](selection.rows("verbs"))), Counter[int]()
    for nouns in _nouns(selection):
        filled[len(nouns.explicit) + len(nouns.implicit)] += nouns.times
    rows = [
        [
            n,
            verbs[n],
            percent(verbs[n], verbs.total()),
            filled[n],
            percent(filled[n], filled.total()),
        ]
        for n in range(max(verbs | filled, default=-1) + 1)
    ]
    columns = ["arguments", "verbs", "verbs_pct", "nouns", "nouns_pct"]
    shares = ["verbs_pct", "nouns_pct"]
    return Counted(columns, rows, ["arguments"], shares, stacked=False, summed=["verbs", "nouns"])


def by_lemma(selection: Selection) -> Counted:
    instances, implicit, explicit = Counter[str](), Counter[str](), Counter[str]()
    frames = defaultdict(set)
    for nouns in _nouns(selection):
        instances[nouns.lemma] += nouns.times
        implicit[nouns.lemma] += len(nouns.implicit) * nouns.times
        explicit[nouns.lemma] += len(nouns.explicit) * nouns.times
        frames[nouns.lemma].add(nouns.sense)
    rows: list[list[Cell]] = [
        [
            *(lemma, len(frames[lemma] - {""}), n),
            *(implicit[lemma], ratio(implicit[lemma], n)),
            *(explicit[lemma], ratio(explicit[lemma], n)),
        ]
        for lemma, n in sorted(instances.items(), key=lambda item: (-item[1], item[0]))
    ]
    columns = ["noun", "frames", "instances"]
    columns += ["implicit", "implicit_mean", "explicit", "explicit_mean"]
    summed = ["instances", "implicit", "explicit"]
    return Counted(columns, rows, ["noun"], ["explicit", "implicit"], summed=summed)
