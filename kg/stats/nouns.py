"""The arguments of AnCora's deverbal nouns: Tables 5, 7, 8, 11 and 12 of Iarg-AnCora."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .answers import Cell
from .counted import Counted, mean, share
from .selection import CountedDocuments

_POSITIONS = [f"arg{n}" for n in range(5)]
_HOW_MANY = range(len(_POSITIONS) + 1)


class _NounArgument(NamedTuple):
    implicit: bool
    position: str
    thematic_role: str

    @classmethod
    def parse(cls, word: str) -> "_NounArgument":
        """Read a word of nouns.rq, such as "implicit:arg0-agt"."""
        kind, _, label = word.partition(":")
        position, _, thematic_role = label.partition("-")
        return cls(kind == "implicit", position, thematic_role)


class _Nouns(NamedTuple):
    """So many instances of a noun that are alike. Constituents in one position are one argument."""

    lemma: str
    sense: str
    explicit: set[str]
    implicit: set[str]
    arguments: set[_NounArgument]
    times: int


def _nouns(selection: CountedDocuments) -> Iterator[_Nouns]:
    for lemma, sense, words, times in selection.rows("nouns"):
        arguments = {_NounArgument.parse(word) for word in words.split() if ":" in word}
        yield _Nouns(
            lemma=lemma or "",
            sense=sense or "",
            explicit={argument.position for argument in arguments if not argument.implicit},
            implicit={argument.position for argument in arguments if argument.implicit},
            arguments=arguments,
            times=times,
        )


def realisation(selection: CountedDocuments) -> Counted:
    slots = defaultdict(set)
    for frame, position in selection.rows("slots"):
        slots[frame].add(position)
    kinds = ["explicit", "implicit", "unresolved"]
    explicit, implicit, unresolved = Counter[str](), Counter[str](), Counter[str]()
    total = frameless = 0
    for nouns in _nouns(selection):
        total += nouns.times
        if nouns.sense not in slots:
            frameless += nouns.times
        unfilled = slots.get(nouns.sense, set()) - nouns.explicit - nouns.implicit
        explicit.update(dict.fromkeys(nouns.explicit, nouns.times))
        implicit.update(dict.fromkeys(nouns.implicit, nouns.times))
        unresolved.update(dict.fromkeys(unfilled, nouns.times))
    rows: list[list[Cell]] = []
    if total:
        for position in _POSITIONS:
            unsaid = unresolved[position] if slots else None
            rows.append([position, explicit[position], implicit[position], unsaid])
    note = f"There are {total:,} deverbal nouns."
    if not slots:
        note += " Unresolved arguments need AnCora-Nom, which is not in this hub."
    elif frameless:
        note += f" {frameless:,} have no frame in the lexicon, and so no unresolved arguments."
    return Counted(["position", *kinds], rows, ["position"], kinds, summed=kinds, note=note)


def combinations(selection: CountedDocuments) -> Counted:
    counts = Counter[tuple[int, int]]()
    for nouns in _nouns(selection):
        counts[len(nouns.explicit), len(nouns.implicit)] += nouns.times
    implicit = [f"implicit_{n}" for n in _HOW_MANY]
    rows = []
    if counts:
        for explicit in _HOW_MANY:
            cells = [counts[explicit, n] for n in _HOW_MANY]
            rows.append([explicit, *cells, sum(cells)])
    columns = ["explicit", *implicit, "nouns"]
    return Counted(columns, rows, ["explicit"], implicit, summed=columns[1:])


def thematic_roles(selection: CountedDocuments) -> Counted:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for nouns in _nouns(selection):
        for argument in nouns.arguments:
            column = f"i{argument.position}" if argument.implicit else argument.position
            counts[argument.thematic_role or "(none)"][column] += nouns.times
    columns = [*_POSITIONS, *(f"i{position}" for position in _POSITIONS)]
    rows: list[list[Cell]] = []
    for role in sorted(counts):
        rows.append([role, *(counts[role][column] for column in columns)])
    return Counted(["role", *columns], rows, ["role"], columns, summed=columns)


def valency(selection: CountedDocuments) -> Counted:
    verbs, filled = Counter(dict[int, int](selection.rows("verbs"))), Counter[int]()
    for nouns in _nouns(selection):
        filled[len(nouns.explicit) + len(nouns.implicit)] += nouns.times
    rows = []
    for n in range(max(verbs | filled, default=-1) + 1):
        of_verbs, of_nouns = share(verbs[n], verbs.total()), share(filled[n], filled.total())
        rows.append([n, verbs[n], of_verbs, filled[n], of_nouns])
    columns = ["arguments", "verbs", "verbs_pct", "nouns", "nouns_pct"]
    shares = ["verbs_pct", "nouns_pct"]
    return Counted(columns, rows, ["arguments"], shares, stacked=False, summed=["verbs", "nouns"])


def by_lemma(selection: CountedDocuments) -> Counted:
    instances, implicit, explicit = Counter[str](), Counter[str](), Counter[str]()
    frames = defaultdict(set)
    for nouns in _nouns(selection):
        instances[nouns.lemma] += nouns.times
        implicit[nouns.lemma] += len(nouns.implicit) * nouns.times
        explicit[nouns.lemma] += len(nouns.explicit) * nouns.times
        frames[nouns.lemma].add(nouns.sense)
    rows: list[list[Cell]] = []
    for lemma in sorted(instances, key=lambda lemma: (-instances[lemma], lemma)):
        n = instances[lemma]
        row: list[Cell] = [lemma, len(frames[lemma] - {""}), n]
        row += [implicit[lemma], mean(implicit[lemma], n)]
        row += [explicit[lemma], mean(explicit[lemma], n)]
        rows.append(row)
    columns = ["noun", "frames", "instances"]
    columns += ["implicit", "implicit_mean", "explicit", "explicit_mean"]
    summed = ["instances", "implicit", "explicit"]
    return Counted(columns, rows, ["noun"], ["explicit", "implicit"], summed=summed)
