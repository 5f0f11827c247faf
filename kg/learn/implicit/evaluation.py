"""Cross-validation by documents. A link is right if its top candidate is a gold antecedent."""

import logging
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...analysis.scoring.metrics import counted
from ...errors import SemrolesError
from ..arrays import Array, np
from . import gold
from .answers import Evaluation, Figures
from .model import Model
from .table import Rows, Slot, joined

log = logging.getLogger("semroles")


class Example(NamedTuple):
    """A document to learn from, or to test on. Its syntax is let go, to save memory."""

    text: str
    slots: list[Slot]
    rows: Rows
    explicit: Array
    links: gold.Links
    lemmas: list[str]
    """The predicate's, for each link."""
    answers: Array


def fit(examples: Sequence[Example], seed: int) -> Model:
    answers = np.concatenate([example.answers for example in examples])
    rows, texts = [e.rows for e in examples], [e.text for e in examples]
    return Model.fit(joined(rows, texts), [e.explicit for e in examples], answers, seed)


def cross_validate(examples: Sequence[Example], folds: int, seed: int) -> Evaluation:
    order = list(examples)
    random.Random(seed).shuffle(order)
    order.sort(key=lambda example: not example.links)  # every fold gets its share of links
    places: dict[str, int] = {}  # copies of one text stay together
    for example in order:
        places.setdefault(example.text, len(places))
    if len(places) < 3:
        raise SemrolesError("evaluating takes three texts: two to learn from, one to test on")
    folds = min(folds, len(places))
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    thresholds = []
    for fold in range(folds):
        log.info("fold %d of %d", fold + 1, folds)
        training = [example for example in order if places[example.text] % folds != fold]
        model = fit(training, seed)
        thresholds.append(round(model.threshold, 3))
        seen = {slot.event.lemma for example in training for slot in example.slots}
        for example in (e for e in order if places[e.text] % folds == fold):
            for lemma, label, outcome in _outcomes(example, model):
                novelty = "seen" if lemma in seen else "unseen"
                for group in ("all", f"fold {fold}", f"role {label}", novelty):
                    counts[group].update(outcome)
    whole = counts["all"]
    hits = whole["baseline_right"]
    baseline = {**whole, "proposed": whole["baseline_proposed"], "right": hits, "best_right": hits}
    return Evaluation(
        **_figures(whole),
        baseline=_figures(Counter(baseline)),
        unseen_lemmas=_figures(counts["unseen"]),
        roles={g[5:]: _figures(counts[g]) for g in sorted(counts) if g.startswith("role ")},
        folds=[_figures(counts[f"fold {fold}"]) for fold in range(folds)],
        thresholds=thresholds,
        reachable=_percent(whole["reachable"], whole["links"]),
        documents=len(examples),
        seed=seed,
    )


def _outcomes(example: Example, model: Model) -> Iterator[tuple[str, str, dict[str, int]]]:
    """What there is to count for each gold link, and for each slot."""
    rows = example.rows
    for (_, _, label), lemma in zip(example.links, example.lemmas, strict=True):
        yield lemma, label, {"links": 1}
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


def _percent(part: int, whole: int) -> float:
    return round(100 * part / whole, 2) if whole else 0.0


def _figures(counts: Counter[str]) -> Figures:
    score = counted(counts["right"], counts["links"], counts["proposed"])
    return Figures(
        precision=round(score["precision"], 2),
        recall=round(score["recall"], 2),
        f1=round(score["f1"], 2),
        accuracy=_percent(counts["best_right"], counts["linked_slots"]),
        links=counts["links"],
        slots=counts["slots"],
        linked_slots=counts["linked_slots"],
        proposed=counts["proposed"],
        right=counts["right"],
    )
