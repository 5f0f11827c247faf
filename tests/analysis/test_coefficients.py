"""The coefficients equal those of NLTK and scikit-learn."""

import random
from collections import Counter

import pytest

from semroles.kg.analysis.agreement.coefficients import alpha, kappa, masi, overlap, same

agreement = pytest.importorskip("nltk.metrics.agreement")
distance = pytest.importorskip("nltk.metrics.distance")


def judged(seed, annotators, largest):
    """Items on which people mostly agree; with three, each may have skipped some."""
    rng = random.Random(seed)

    def value():
        return frozenset(rng.sample("abcde", rng.randint(1, largest)))

    return [
        tuple(usual if rng.random() < 0.6 else value() for _ in range(rng.randint(2, annotators)))
        for usual in [value() for _ in range(80)]
    ]


def task(items, **options):
    rows = [(who, n, value) for n, item in enumerate(items) for who, value in enumerate(item)]
    return agreement.AnnotationTask(rows, **options)


@pytest.mark.parametrize("seed", range(3))
def test_kappa_is_scikit_learns(seed):
    metrics = pytest.importorskip("sklearn.metrics")
    items = judged(seed, 2, 1)
    expected = metrics.cohen_kappa_score(
        *([min(v) for v in side] for side in zip(*items, strict=True))
    )
    assert kappa(Counter(items), same) == pytest.approx(expected)


@pytest.mark.parametrize("annotators", [2, 4])
@pytest.mark.parametrize(
    ("similarity", "theirs"),
    [
        (same, distance.binary_distance),
        (masi, distance.masi_distance),
        (overlap, lambda a, b: float(a.isdisjoint(b))),
    ],
)
def test_alpha_is_nltks(annotators, similarity, theirs):
    items = judged(annotators, annotators, 3)
    expected = task(items, distance=theirs).alpha()
    assert alpha(Counter(items), similarity) == pytest.approx(expected)


def test_kappa_with_overlap_is_nltks_weighted_kappa():
    items = judged(0, 2, 2)
    expected = task(items, distance=lambda a, b: float(a.isdisjoint(b))).weighted_kappa()
    assert kappa(Counter(items), overlap) == pytest.approx(expected)


def test_alpha_does_not_depend_on_how_labels_hash():
    items = judged(0, 2, 4)
    figures = {
        alpha(Counter(tuple(frozenset(f"{x}{salt}" for x in v) for v in i) for i in items), masi)
        for salt in range(20)
    }
    assert len(figures) == 1


def test_with_one_label_in_all_there_is_no_coefficient():
    items = Counter({(frozenset("a"), frozenset("a")): 5})
    assert (kappa(items, same), alpha(items, same)) == (None, None)
