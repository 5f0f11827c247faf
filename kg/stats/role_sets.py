"""The sets of roles that instances have: Tables 6 and 7 of the paper on RI-II."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .answers import Cell
from .counted import Counted, share
from .selection import CountedDocuments


class _RoleSet(NamedTuple):
    scheme: str
    size: int
    roles: str
    """In alphabetical order, with a plus between them."""


def by_set(selection: CountedDocuments) -> Counted:
    lemmas = _lemmas(selection)
    of_size = _lemmas_by_size(lemmas)
    rows: list[list[Cell]] = []
    for role_set in sorted(lemmas, key=lambda s: (s.scheme, s.size, -len(lemmas[s]), s.roles)):
        counts = lemmas[role_set]
        among_its_size = share(len(counts), of_size[role_set.scheme, role_set.size])
        rows.append([*role_set, len(counts), among_its_size, counts.total(), _commonest(counts)])
    columns = ["scheme", "size", "roles", "lemmas", "lemmas_pct", "instances", "example"]
    return Counted(columns, rows, ["roles"], ["lemmas"], summed=["lemmas", "instances"])


def by_size(selection: CountedDocuments) -> Counted:
    lemmas = _lemmas(selection)
    in_scheme = Counter(role_set.scheme for role_set in lemmas)
    sets = Counter((role_set.scheme, role_set.size) for role_set in lemmas)
    of_size = _lemmas_by_size(lemmas)
    rows: list[list[Cell]] = []
    for (scheme, size), n in sorted(sets.items()):
        rows.append([scheme, size, n, share(n, in_scheme[scheme]), of_size[scheme, size]])
    columns = ["scheme", "size", "sets", "sets_pct", "lemmas"]
    return Counted(columns, rows, ["scheme", "size"], ["sets"], summed=["sets", "lemmas"])


def alternations(selection: CountedDocuments) -> Counted:
    sets: dict[str, Counter[str]] = defaultdict(Counter)
    lemmas: dict[str, Counter[str]] = defaultdict(Counter)
    for role_set, lemma, sense, n in _uses(selection):
        if sense:
            sets[sense][role_set.roles] += n
            lemmas[sense][lemma] += n
    alternating = [sense for sense in sets if len(sets[sense]) > 1]
    rows: list[list[Cell]] = []
    for sense in sorted(alternating, key=lambda sense: (-len(sets[sense]), sense)):
        lemma, counts = _commonest(lemmas[sense]), sets[sense]
        for roles in sorted(counts, key=lambda roles: (-counts[roles], roles)):
            rows.append([sense, lemma, roles, counts[roles]])
    columns = ["sense", "lemma", "roles", "instances"]
    return Counted(columns, rows, ["lemma", "roles"], ["instances"], summed=["instances"])


def _uses(selection: CountedDocuments) -> Iterator[tuple[_RoleSet, str, str | None, int]]:
    """Each set with a lemma and a sense that take it, and how often they do."""
    for scheme, lemma, sense, roles, n in selection.rows("role-sets"):
        names = sorted(roles.split("\t"))
        yield _RoleSet(scheme, len(names), " + ".join(names)), lemma, sense, n


def _lemmas(selection: CountedDocuments) -> dict[_RoleSet, Counter[str]]:
    lemmas: dict[_RoleSet, Counter[str]] = defaultdict(Counter)
    for role_set, lemma, _sense, n in _uses(selection):
        lemmas[role_set][lemma] += n
    return lemmas


def _lemmas_by_size(lemmas: Mapping[_RoleSet, Counter[str]]) -> Counter[tuple[str, int]]:
    """By scheme and size. A lemma counts once for each of its sets."""
    counts = Counter[tuple[str, int]]()
    for role_set, its_lemmas in lemmas.items():
        counts[role_set.scheme, role_set.size] += len(its_lemmas)
    return counts


def _commonest(lemmas: Counter[str]) -> str:
    return max(sorted(lemmas), key=lemmas.__getitem__)
