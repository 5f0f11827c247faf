"""Observed agreement, Cohen's kappa and Krippendorff's alpha.

A value is a set: of one label, of several senses, or of the mentions of an antecedent.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import permutations
from math import fsum
from typing import TypeAlias

LabelSet: TypeAlias = frozenset[Hashable]
Similarity: TypeAlias = Callable[[LabelSet, LabelSet], float]
"""From 0 to 1, and 0 for sets with nothing in common."""


def same(a: LabelSet, b: LabelSet) -> float:
    return a == b


def overlap(a: LabelSet, b: LabelSet) -> float:
    """Return 1 if the sets share a member. In Iarg-AnCora, one shared entity is enough."""
    return not a.isdisjoint(b)


def masi(a: LabelSet, b: LabelSet) -> float:
    """Passonneau's measure: the Jaccard index, less if neither set holds the other."""
    if a == b:
        return 1.0
    weight = 2 / 3 if a < b or b < a else 1 / 3
    return weight * len(a & b) / len(a | b)


def unanimous(values: Sequence[LabelSet], similarity: Similarity) -> bool:
    if similarity is overlap:
        return bool(values[0].intersection(*values))
    return len(set(values)) == 1


def kappa(pairs: Counter[tuple[LabelSet, LabelSet]], similarity: Similarity) -> float | None:
    """Return Cohen's kappa, given how often two annotators gave each pair of values.

    Chance is how often a random value of one annotator agrees with one of the other.
    """
    first, second = Counter[LabelSet](), Counter[LabelSet]()
    for (a, b), count in pairs.items():
        first[a] += count
        second[b] += count
    total = pairs.total()
    agreed = sum(count * similarity(a, b) for (a, b), count in pairs.items())
    by_chance = _all_pairs(first, second, similarity)
    if by_chance >= total**2:
        return None
    return (total * agreed - by_chance) / (total**2 - by_chance)


def alpha(items: Counter[tuple[LabelSet, ...]], similarity: Similarity) -> float | None:
    """Return Krippendorff's alpha. Each item has the values of all who judged it: two or more."""
    values = Counter[LabelSet]()
    observed = 0.0
    for item, count in items.items():
        for value in item:
            values[value] += count
        apart = sum(1 - similarity(a, b) for a, b in permutations(item, 2))
        observed += count * apart / (len(item) - 1)
    total = values.total()
    expected = total**2 - _all_pairs(values, values, similarity)
    return 1 - (total - 1) * observed / expected if expected else None


def _all_pairs(
    first: Counter[LabelSet], second: Counter[LabelSet], similarity: Similarity
) -> float:
    """The similarity summed over all pairs, visiting only those that have something in common."""
    if similarity is same:
        return sum(count * second[value] for value, count in first.items())
    holding = defaultdict(list)
    for value in second:
        for member in value:
            holding[member].append(value)
    terms = []
    for value, count in first.items():
        overlapping = {other for member in value for other in holding.get(member, ())}
        terms += [count * second[other] * similarity(value, other) for other in overlapping]
    return fsum(terms)  # exact, so the order of a set makes no difference


def mean(figures: Iterable[float | None]) -> float | None:
    """Return the mean of the figures that are defined."""
    defined = [figure for figure in figures if figure is not None]
    return sum(defined) / len(defined) if defined else None
