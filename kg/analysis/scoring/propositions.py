"""Senses and roles against a key, as the CoNLL shared tasks count them.

By span (2005, 2012), an argument is right if all its parts and its label are. By head (2008, 2009),
each part is a dependency of its own, and the sense is one more, from the root to the predicate.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...model.corpus import Argument, Instance
from ...model.spans import within
from ...relabel.words import TokenRows
from ..aligning.alignment import Alignment, Copy, Place
from ..answers import CountedScore, RoleScores, Scores
from .mentions import KEY, RESPONSE
from .metrics import counted_score
from .translation import Labelled, Translation


class _ScoredArgument(NamedTuple):
    predicate: Place
    place: Place
    label: str


@dataclass
class _Propositions:
    senses: Counter[tuple[Place, str]] = field(default_factory=Counter)
    fillers: list[_ScoredArgument] = field(default_factory=list)
    headless: set[_ScoredArgument] = field(default_factory=set)
    """Those that should be heads, but are spans whose head the file does not show."""


def scores(alignment: Alignment, translation: Translation, heads: bool) -> Scores:
    """Score the predicates of the key's sentences; only the scores of the answer are filled in."""
    heads = heads or any(_marks_only_heads(alignment, layer) for layer in (KEY, RESPONSE))
    key, response = _Propositions(), _Propositions()
    for copy in alignment.copies:
        side = key if copy.layer == KEY else response
        for instance in copy.document.instances:
            predicate = copy.anchor(instance.extent)
            if KEY in alignment.passage_of(predicate).holders:
                labelled = translation.labelled(copy, instance, predicate)
                _add(side, copy, instance, labelled, heads)
    in_key, in_response = Counter(_headed(key, response)), Counter(_headed(response, key))
    answer = Scores(unaligned=[], problems=[])
    answer["predicates"] = predicates = _score(_places(key.senses), _places(response.senses))
    answer["roles"] = roles = _role_scores(in_key, in_response, "head" if heads else "span")
    if all(any(sense for _, sense in side.senses) for side in (key, response)):
        answer["senses"] = _score(key.senses, response.senses)
        answer["semantic"] = {
            **_sum(answer["senses"], roles),
            "unlabelled": _sum(predicates, roles["unlabelled"]),
        }
    if translation.target:
        answer["compared_in"] = translation.target
    return answer


def _marks_only_heads(alignment: Alignment, layer: int) -> bool:
    """Whether a layer is in a format such as CoNLL-2009, which has no spans."""
    for _, document in alignment.layers[layer].documents:
        for instance in document.instances:
            if any(argument.tokens for argument in instance.arguments):
                return True
    return False


def _add(
    side: _Propositions, copy: Copy, instance: Instance, labelled: Labelled, heads: bool
) -> None:
    predicate = copy.anchor(instance.extent)
    side.senses[predicate, labelled.sense] += 1
    for argument, label in zip(instance.arguments, labelled.labels, strict=True):
        if not argument.extent:
            continue
        parts = list(_heads(copy, argument)) if heads else []
        for number, place in enumerate(parts):
            own_label = f"C-{label}" if number else label
            side.fillers.append(_ScoredArgument(predicate, place, own_label))
        if not parts:
            side.fillers.append(_ScoredArgument(predicate, copy.locate(argument.extent), label))
            if heads:
                side.headless.add(side.fillers[-1])


def _heads(copy: Copy, argument: Argument) -> Iterator[Place]:
    """Yield the head of each part, where the file marks it or has dependencies."""
    extent = argument.extent
    assert extent
    sentence = copy.document.sentences[extent.sentence]
    if argument.tokens:
        for index in argument.tokens:
            yield copy.place(extent.sentence, [sentence.tokens[index][:2]])
    elif extent.head or extent.concept:
        yield copy.head(extent)
    else:
        words = TokenRows(sentence)
        head = words.head(extent)
        if head is not None:
            yield copy.place(extent.sentence, [words.tokens[head][:2]])


def _headed(side: _Propositions, other: _Propositions) -> Iterator[_ScoredArgument]:
    """Yield a side's fillers. A span without a head takes one that the other side has within it."""
    if not side.headless:
        yield from side.fillers
        return
    heads = defaultdict(list)
    for filler in other.fillers:
        if filler not in other.headless:
            heads[filler.predicate].append(filler)
    for filler in side.fillers:
        if filler in side.headless:
            yield _at_head(filler, heads[filler.predicate])
        else:
            yield filler


def _at_head(span: _ScoredArgument, heads: list[_ScoredArgument]) -> _ScoredArgument:
    """Return a span at the first head within it, preferring one of its label; else as it is."""
    inside = [head for head in heads if within(head.place, span.place)]
    if not inside:
        return span
    alike = [head for head in inside if head.label == span.label] or inside
    return span._replace(place=alike[0].place)


def _role_scores(
    key: Counter[_ScoredArgument], response: Counter[_ScoredArgument], matching: str
) -> RoleScores:
    def by_label(fillers: Counter[_ScoredArgument]) -> Counter[str]:
        return Counter(filler.label for filler in fillers.elements())

    def unlabelled(fillers: Counter[_ScoredArgument]) -> Counter[tuple[Place, Place]]:
        return Counter((filler.predicate, filler.place) for filler in fillers.elements())

    right, in_key, in_response = by_label(key & response), by_label(key), by_label(response)
    return {
        **counted_score(right.total(), key.total(), response.total()),
        "matching": matching,
        "unlabelled": _score(unlabelled(key), unlabelled(response)),
        "labels": {
            label: counted_score(right[label], in_key[label], in_response[label])
            for label in sorted(in_key | in_response)
        },
    }


def _places(senses: Counter[tuple[Place, str]]) -> Counter[Place]:
    return Counter(place for place, _ in senses.elements())


def _score(key: Counter[Any], response: Counter[Any]) -> CountedScore:
    return counted_score((key & response).total(), key.total(), response.total())


def _sum(a: CountedScore, b: CountedScore) -> CountedScore:
    return counted_score(
        a["right"] + b["right"], a["key"] + b["key"], a["response"] + b["response"]
    )
