"""Cross-validation by documents. A link is right if its top candidate is a gold antecedent."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...analysis.scoring.metrics import counted_score
from ...errors import SemrolesError
from ...model.shares import percent
from .. import folds
from ..arrays import Array, np
from . import gold
from .answers import Evaluation, Figures
from .features.table import Rows, Slot, joined
from .ranking.stages import Model

log = logging.getLogger("semroles")


class LinkedDocument(NamedTuple):
    """A document to learn from, or to test on. Its syntax is let go, to save memory."""

    text: str
    slots: list[Slot]
    rows: Rows
    explicit: Array
    links: gold.GoldLinks
    lemmas: list[str]
    """The predicate's, for each link."""
    answers: Array


def fit(examples: Sequence[LinkedDocument], seed: int) -> Model:
    answers = np.concatenate([example.answers for example in examples])
    rows, texts = [e.rows for e in examples], [e.text for e in examples]
    return Model.fit(joined(rows, texts), [e.explicit for e in examples], answers, seed)


def cross_validate(examples: Sequence[LinkedDocument], count: int, seed: int) -> Evaluation:
    """Train and test on `count` folds, or on one for each text if there are fewer."""
    order = folds.shuffled(examples, seed)
    order.sort(key=lambda example: not example.links)  # every fold gets its share of links
    fold_of = folds.deal((example.text for example in order), count)
    if len(fold_of) < 3:
        raise SemrolesError("evaluating takes three texts: two to learn from, one to test on")
    count = min(count, len(fold_of))
    whole, unseen = Counter[str](), Counter[str]()
    by_fold = [Counter[str]() for _ in range(count)]
    by_role: dict[str, Counter[str]] = defaultdict(Counter)
    thresholds = []
    for fold in range(count):
        log.info("fold %d of %d", fold + 1, count)
        training = [example for example in order if fold_of[example.text] != fold]
        testing = [example for example in order if fold_of[example.text] == fold]
        model = fit(training, seed)
        thresholds.append(round(model.threshold, 3))
        seen = {slot.event.lemma for example in training for slot in example.slots}
        for example in testing:
            for lemma, label, outcome in _outcomes(example, model):
                for counts in (whole, by_fold[fold], by_role[label]):
                    counts.update(outcome)
                if lemma not in seen:
                    unseen.update(outcome)
    baseline = whole.copy()
    baseline["proposed"] = whole["baseline_proposed"]
    baseline["right"] = baseline["best_right"] = whole["baseline_right"]
    return Evaluation(
        **_figures(whole),
        baseline=_figures(baseline),
        unseen_lemmas=_figures(unseen),
        roles={label: _figures(by_role[label]) for label in sorted(by_role)},
        folds=[_figures(counts) for counts in by_fold],
        thresholds=thresholds,
        reachable=percent(whole["reachable"], whole["links"], digits=2) or 0.0,
        documents=len(examples),
        seed=seed,
    )


def _outcomes(example: LinkedDocument, model: Model) -> Iterator[tuple[str, str, dict[str, int]]]:
    """Yield the lemma, the label and what there is to count, for each gold link and each slot."""
    rows = example.rows
    for link, lemma in zip(example.links, example.lemmas, strict=True):
        yield lemma, link.label, {"links": 1}
    shortlist, chances = model.rank(rows)
    best = shortlist.slots.rank(chances) == 0
    choices = dict(zip(shortlist.slot[best], np.flatnonzero(best), strict=True))
    subject = (rows.column("subject_rank") == 0) & (rows.column("subject_gap") > 0)
    subjects = dict(zip(rows.slot[subject][::-1], rows.entity[subject][::-1], strict=True))
    right = set(zip(rows.slot[example.answers], rows.entity[example.answers], strict=True))
    reachable = {slot for slot, _ in right}
    for number, slot in enumerate(example.slots):
        row = choices.get(number)
        proposed = row is not None and chances[row] >= model.threshold
        best_right = row is not None and (number, shortlist.entity[row]) in right
        outcome = {
            "slots": 1,
            "linked_slots": gold.key(slot) in example.links,
            "reachable": number in reachable,
            "proposed": proposed,
            "right": proposed and best_right,
            "best_right": best_right,
            "baseline_proposed": number in subjects,
            "baseline_right": (number, subjects.get(number)) in right,
        }
        yield slot.event.lemma, slot.role.label, {name: int(n) for name, n in outcome.items()}


def _figures(counts: Counter[str]) -> Figures:
    score = counted_score(counts["right"], counts["links"], counts["proposed"])
    return Figures(
        precision=round(score["precision"], 2),
        recall=round(score["recall"], 2),
        f1=round(score["f1"], 2),
        accuracy=percent(counts["best_right"], counts["linked_slots"], digits=2) or 0.0,
        links=counts["links"],
        slots=counts["slots"],
        linked_slots=counts["linked_slots"],
        proposed=counts["proposed"],
        right=counts["right"],
    )
