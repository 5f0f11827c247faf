"""The sets of roles that instances have: Tables 6 and 7 of the paper on RI-II."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from .answers import Cell, Counted, percent
from .selection import Selection

_Set = tuple[str, int, str]
"""Scheme, size, and the roles in alphabetical order."""


def _uses(selection: Selection) -> Iterator[tuple[_Set, str, str | None, int]]:
    for scheme, lemma, sense, roles, n in selection.rows("role-sets"):
        names = sorted(roles.split("\t"))
        yield (scheme, len(names), " + ".join(names)), lemma, sense, n


def _lemmas(selection: Selection) -> dict[_Set, Counter[str]]:
    lemmas: dict[_Set, Counter[str]] = defaultdict(Counter)
    for roles, lemma, _, n in _uses(selection):
        lemmas[roles][lemma] += n
    return lemmas


def _commonest(lemmas: Counter[str]) -> str:
    return max(sorted(lemmas), key=lemmas.__getitem__)


def by_set(selection: Selection) -> Counted:
    lemmas = _lemmas(selection)
    of_size = Counter(roles[:2] for roles in lemmas for _ in lemmas[roles])
    rows: list[list[Cell]] = []
    for roles in sorted(lemmas, key=lambda roles: (roles[:2], -len(lemmas[roles]), roles)):
        own = lemmas[roles]
        example = _commonest(own)
        rows.append([*roles, len(own), percent(len(own), of_size[roles[:2]]), own.total(), example])
    columns = ["scheme", "size", "roles", "lemmas", "lemmas_pct", "instances", "example"]
    return Counted(columns, rows, ["roles"], ["lemmas"], summed=["lemmas", "instances"])


def by_size(selection: Selection) -> Counted:
    lemmas = _lemmas(selection)
    in_scheme = Counter(roles[0] for roles in lemmas)
    sets = Counter(roles[:2] for roles in lemmas)
    of_size = Counter(roles[:2] for roles in lemmas for _ in lemmas[roles])
    rows: list[list[Cell]] = [
        [*size, n, percent(n, in_scheme[size[0]]), of_size[size]]
        for size, n in sorted(sets.items())
    ]
    columns = ["scheme", "size", "sets", "sets_pct", "lemmas"]
    return Counted(columns, rows, ["scheme", "size"], ["sets"], summed=["sets", "lemmas"])


def alternations(selection: Selection) -> Counted:
    sets: dict[str, Counter[str]] = defaultdict(Counter)
    lemmas: dict[str, Counter[str]] = defaultdict(Counter)
    for (_, _, roles), lemma, sense, n in _uses(selection):
        if sense:
            sets[sense][roles] += n
            lemmas[sense][lemma] += n
    rows: list[list[Cell]] = [
        [sense, _commonest(lemmas[sense]), roles, n]
        for sense in sorted(sets, key=lambda sense: (-len(sets[sense]), sense))
        for roles, n in sorted(sets[sense].items(), key=lambda item: (-item[1], item[0]))
        if len(sets[sense]) > 1
    ]
    columns = ["sense", "lemma", "roles", "instances"]
    return Counted(columns, rows, ["lemma", "roles"], ["instances"], summed=["instances"])
