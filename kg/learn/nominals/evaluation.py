"""Training on one part of a corpus, and scoring on another."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ...analysis.answers import CountedScore
from ...analysis.layers import Where
from ...analysis.scoring.metrics import counted_score
from ...errors import SemrolesError
from ..folds import deal, shuffled
from . import examples, tagger
from .examples import TAGS, TaggedSentence

_Confusion = Counter[tuple[str, str]]


class TaggerEvaluation(CountedScore):
    """The scores for VN in percent, and more. Counts are summed over the runs or folds."""

    split: str
    tags: dict[str, CountedScore]
    """VV, VN, NN, and "all" for the three together."""
    each: list[float]
    """The F1 on VN of each run or fold."""
    development: dict[str, CountedScore]
    """Like `tags`; empty for folds, which have no development part."""


class Split(NamedTuple):
    train: list[TaggedSentence]
    development: list[TaggedSentence]
    test: list[TaggedSentence]


def evaluate(
    sources: Sequence[Where] | Where,
    *,
    split: Literal["random", "documents"] = "random",
    runs: int = 1,
    folds: int = 5,
    encoder: str = "",
    epochs: int = tagger.EPOCHS,
    seed: int = 0,
) -> TaggerEvaluation:
    """Score the tagger on `runs` random splits of 80/10/10, or on `folds` folds of documents."""
    if split not in ("random", "documents") or runs < 1:
        raise SemrolesError("the split is 'documents', or 'random' with at least one run")
    corpus = examples.annotated(sources)
    if split == "documents":
        parts = list(by_document(corpus, folds, seed))
    else:
        parts = [at_random(corpus, seed + run) for run in range(runs)]
    pretrained = tagger.open_encoder(encoder) if encoder else None
    if pretrained:
        pretrained.remember([example.words for example in corpus])
    tests, development, each = _Confusion(), _Confusion(), []
    for number, part in enumerate(parts):
        trained = tagger.fit(part.train, pretrained, epochs, seed + number)
        development += _confusion(trained, part.development)
        confusion = _confusion(trained, part.test)
        tests += confusion
        each.append(_scores(confusion)["VN"]["f1"])
        logging.getLogger("semroles").info(
            "%d of %d: F1 %.1f on VN", len(each), len(parts), each[-1]
        )
    tags = _scores(tests)
    held_out = _scores(development) if development else {}
    return {**tags["VN"], "split": split, "tags": tags, "each": each, "development": held_out}


def _confusion(trained: tagger.Tagger, part: Sequence[TaggedSentence]) -> _Confusion:
    tagged = trained.tag([example.words for example in part])
    confusion = _Confusion()
    for example, tags in zip(part, tagged, strict=True):
        key = example.copies[0]
        confusion.update(zip(key, tags, strict=True))
    return confusion


def _scores(confusion: _Confusion) -> dict[str, CountedScore]:
    """Score each reading, and the three together."""
    readings = TAGS[1:]
    scores = {tag: _score(confusion, [tag]) for tag in readings}
    scores["all"] = _score(confusion, readings)
    return scores


def _score(confusion: _Confusion, tags: Sequence[str]) -> CountedScore:
    return counted_score(
        right=sum(confusion[tag, tag] for tag in tags),
        key=sum(count for (key, _), count in confusion.items() if key in tags),
        response=sum(count for (_, response), count in confusion.items() if response in tags),
    )


def at_random(examples: Sequence[TaggedSentence], seed: int) -> Split:
    """Split the sentences 80/10/10. Copies of a text stay together."""
    texts = shuffled(sorted({example.text for example in examples}), seed)
    if len(texts) < 10:
        raise SemrolesError(f"a split of 80/10/10 needs ten sentences, and there are {len(texts)}")
    tenth, fifth = round(len(texts) / 10), round(len(texts) / 5)
    by_text = defaultdict(list)
    for example in examples:
        by_text[example.text].append(example)

    def copies(part: Sequence[str]) -> list[TaggedSentence]:
        return [example for text in part for example in by_text[text]]

    return Split(
        train=copies(texts[fifth:]),
        development=copies(texts[tenth:fifth]),
        test=copies(texts[:tenth]),
    )


def by_document(examples: Sequence[TaggedSentence], count: int, seed: int) -> Iterator[Split]:
    """Yield a split for each of `count` folds of documents. No tested text is trained on."""
    documents = shuffled(sorted({example.document for example in examples}), seed)
    if not 2 <= count <= len(documents):
        raise SemrolesError(f"cannot make {count} folds of {len(documents)} documents")
    fold_of = deal(documents, count)
    for fold in range(count):
        test = [example for example in examples if fold_of[example.document] == fold]
        tested = {example.text for example in test}
        yield Split([example for example in examples if example.text not in tested], [], test)
