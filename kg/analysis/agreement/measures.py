"""The figures of one measure, from its items."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ...model.shares import percent
from ..answers import AnnotatorPair, Category, Confusion, HardCases, Measure
from . import coefficients
from .coefficients import LabelSet, Similarity, mean, overlap, same, unanimous
from .judgements import JudgedItem


class MeasureKind(NamedTuple):
    similarity: Similarity = same
    labels: bool = False
    """Whether it gets a confusion table and figures for each label."""
    sets: bool = False
    """Whether alpha is also given with credit for sets that overlap."""
    chance: bool = True
    """False where nobody's "no" is recorded, so that chance cannot be told."""
    listed: bool = True
    """False if its disagreements are those of another measure."""


KINDS = {
    "predicate": MeasureKind(chance=False),
    "reading": MeasureKind(labels=True),
    "sense": MeasureKind(labels=True),
    "sense-set": MeasureKind(sets=True),
    "role": MeasureKind(labels=True),
    "role-label": MeasureKind(labels=True, listed=False),
    "role-set": MeasureKind(sets=True, listed=False),
    "antecedent": MeasureKind(overlap),
    "antecedent-choice": MeasureKind(overlap, listed=False),
    "resolvable": MeasureKind(labels=True),
    "null-type": MeasureKind(labels=True),
}

_YES, _NO = frozenset([True]), frozenset([False])


def shown(value: LabelSet) -> str:
    return " + ".join(sorted(map(str, value)))


def values(item: JudgedItem) -> tuple[LabelSet, ...]:
    return tuple([judgement.value for judgement in item.judgements.values()])


def measure(items: Sequence[JudgedItem], kind: MeasureKind, names: Sequence[str]) -> Measure:
    """Return the figures of one measure. `names` are the annotators', by layer."""
    counts = Counter(map(values, items))
    agreed = sum(count for item, count in counts.items() if unanimous(item, kind.similarity))
    pairs = _pairs(items, kind, names)
    result = Measure(
        items=len(items),
        agreed=agreed,
        observed=percent(agreed, len(items)),
        pairwise=mean(pair["observed"] for pair in pairs),
        kappa=mean(pair["kappa"] for pair in pairs),
        alpha=coefficients.alpha(counts, kind.similarity) if kind.chance else None,
        pairs=pairs,
    )
    if kind.sets:
        result["alpha_masi"] = coefficients.alpha(counts, coefficients.masi)
    if kind.labels:
        result["categories"] = _categories(counts)
    return result


def _pairs(
    items: Sequence[JudgedItem], kind: MeasureKind, names: Sequence[str]
) -> list[AnnotatorPair]:
    """Return the figures of each pair of annotators."""
    tables = defaultdict[tuple[int, int], Counter[tuple[LabelSet, LabelSet]]](Counter)
    for item in items:
        for a, b in combinations(sorted(item.judgements), 2):
            tables[a, b][item.judgements[a].value, item.judgements[b].value] += 1
    pairs = []
    for (a, b), table in sorted(tables.items()):
        agreed = sum(count for both, count in table.items() if kind.similarity(*both))
        pair = AnnotatorPair(
            annotators=[names[a], names[b]],
            items=table.total(),
            agreed=agreed,
            observed=percent(agreed, table.total()),
            kappa=coefficients.kappa(table, kind.similarity) if kind.chance else None,
        )
        if kind.labels:
            pair["confusion"] = [
                Confusion(first=shown(first), second=shown(second), count=count)
                for (first, second), count in table.most_common()
            ]
        pairs.append(pair)
    return pairs


def _categories(counts: Counter[tuple[LabelSet, ...]]) -> list[Category]:
    """Return the figures of each label against all others, the commonest first."""
    sizes = Counter[int]()
    tables = defaultdict[str, Counter[tuple[LabelSet, ...]]](Counter)
    for item, count in counts.items():
        sizes[len(item)] += count
        for label in item[0].union(*item):
            tables[str(label)][tuple(_YES if label in value else _NO for value in item)] += count
    categories = []
    for label, table in tables.items():
        assigned = table.total()
        agreed = sum(count for item, count in table.items() if _NO not in item)
        for size, total in sizes.items():
            table[(_NO,) * size] = total - sum(n for item, n in table.items() if len(item) == size)
        categories.append(
            Category(
                label=label,
                items=assigned,
                agreed=agreed,
                observed=percent(agreed, assigned),
                alpha=coefficients.alpha(table, same),
            )
        )
    return sorted(categories, key=lambda category: (-category["items"], category["label"]))


def hard_cases(items: Sequence[JudgedItem]) -> list[HardCases]:
    """Return Li et al.'s agreement with and without hard cases, for each pattern.

    Both have the same numerator: a hard case is never an agreement.
    """
    if not any(item.pattern or item.hard for item in items):
        return []
    rows = []
    for pattern in ["all", *sorted({item.pattern for item in items} - {""})]:
        chosen = [item for item in items if pattern in ("all", item.pattern)]
        plain = [item for item in chosen if not item.hard]
        agreed = sum(unanimous(values(item), same) for item in plain)
        rows.append(
            HardCases(
                pattern=pattern,
                items=len(chosen),
                hard=len(chosen) - len(plain),
                agreed=agreed,
                with_hard=percent(agreed, len(chosen)),
                without_hard=percent(agreed, len(plain)),
            )
        )
    return rows
