"""Training on one part of a corpus, and scoring on another."""

import logging
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from ...analysis.answers import CountedScore
from ...analysis.layers import Where
from ...analysis.scoring.metrics import counted
from ...errors import SemrolesError
from . import examples, splits, tagger
from .examples import TAGS, Example

_Confusion = Counter[tuple[str, str]]


class Evaluation(CountedScore):
    """Its own figures are those for VN, in percent. Counts are summed over the runs or folds."""

    split: str
    tags: dict[str, CountedScore]
    """VV, VN, NN, and "all" for the three together."""
    each: list[float]
    """The F1 on VN of each run or fold."""
    development: dict[str, CountedScore]
    """Like `tags`; empty for folds, which have no development part."""


def evaluate(
    sources: Sequence[Where] | Where,
    *,
    split: Literal["random", "documents"] = "random",
    runs: int = 1,
    folds: int = 5,
    encoder: str = "",
    epochs: int = tagger.EPOCHS,
    seed: int = 0,
) -> Evaluation:
    """Score the tagger on `runs` random splits of 80/10/10, or on `folds` folds of documents."""
    if split not in ("random", "documents") or runs < 1:
        raise SemrolesError("the split is 'documents', or 'random' with at least one run")
    corpus = examples.annotated(sources)
    if split == "documents":
        parts = list(splits.by_document(corpus, folds, seed))
    else:
        parts = [splits.at_random(corpus, seed + run) for run in range(runs)]
    pretrained = tagger.open_encoder(encoder) if encoder else None
    if pretrained:
        pretrained.remember([example.words for example in corpus])
    tests, development, each = _Confusion(), _Confusion(), []
    for number, part in enumerate(parts):
        trained = tagger.fit(part.train, pretrained, epochs, seed + number)
        development += _confusion(trained, part.development)
        tests += (confusion := _confusion(trained, part.test))
        each.append(_scores(confusion)["VN"]["f1"])
        logging.getLogger("semroles").info(
            "%d of %d: F1 %.1f on VN", len(each), len(parts), each[-1]
        )
    tags = _scores(tests)
    held_out = _scores(development) if development else {}
    return {**tags["VN"], "split": split, "tags": tags, "each": each, "development": held_out}


def _confusion(trained: tagger.Tagger, part: Sequence[Example]) -> _Confusion:
    tagged = trained.tag([example.words for example in part])
    return Counter(
        pair
        for example, tags in zip(part, tagged, strict=True)
        for pair in zip(example.copies[0], tags, strict=True)
    )


def _scores(confusion: _Confusion) -> dict[str, CountedScore]:
    return {
        name: counted(
            sum(confusion[tag, tag] for tag in tags),
            sum(count for (key, _), count in confusion.items() if key in tags),
            sum(count for (_, response), count in confusion.items() if response in tags),
        )
        for name, tags in {**{tag: (tag,) for tag in TAGS[1:]}, "all": TAGS[1:]}.items()
    }
