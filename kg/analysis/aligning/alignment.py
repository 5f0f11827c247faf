"""Several layers on one text. Each sentence gets offsets that all layers share, so that a span
is the same `Place` whoever marked it, in whichever file and tokenisation."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, TypeAlias

from ...model.corpus import Document, Extent, Sentence
from ...model.letters import letters
from ...model.records import Span
from ..answers import Unaligned
from ..layers import Layer, check_single
from . import pairing
from .projection import Projection, by_letters, by_tokens

Place: TypeAlias = tuple[Span, ...]
"""Its spans, and after them one below zero for each node that no span tells from others."""


class Location(NamedTuple):
    file: str
    line: int


@dataclass(slots=True)
class Passage:
    """A sentence as the first layer that has it writes it."""

    sentence: Sentence
    base: int
    """The shared offset at which it starts."""
    document: int
    """Index in `Alignment.copies`."""
    holders: dict[int, Location] = field(default_factory=dict)
    """The layers that have it, each with its file and line."""
    common: dict[int, set[int]] = field(default_factory=dict)
    """For a layer whose words differ, the shared offsets that it has too."""

    def judges(self, span: Span) -> dict[int, int]:
        """The layers that have these words, each with the line of its sentence."""
        return {
            layer: location.line
            for layer, location in self.holders.items()
            if layer not in self.common or not self.common[layer].isdisjoint(range(*span))
        }


@dataclass
class Copy:
    """One layer's document."""

    layer: int
    file: str
    document: Document
    nodes: dict[str, Span]
    """The span that stands for each name of a node. All copies share this."""
    projections: dict[int, Projection] = field(default_factory=dict)

    def place(self, sentence: int, spans: Sequence[Span]) -> Place:
        return tuple(map(self.projections[sentence].span, spans))

    def anchor(self, extent: Extent) -> Place:
        """Where a predicate is, whether or not its particle is marked with it."""
        if extent.head or extent.concept:
            return self.head(extent)
        return self.place(extent.sentence, extent.spans[:1])

    def locate(self, extent: Extent) -> Place:
        """Where an extent is. A graph's node is known by its concept, aligned or not."""
        if extent.concept:
            return *self.place(extent.sentence, [(0, 0)]), self.node(extent.concept)
        nodes = map(self.node, sorted(extent.empty_nodes))
        return *self.place(extent.sentence, extent.spans), *nodes

    def head(self, extent: Extent) -> Place:
        """Where an extent's head is; without one, the whole extent."""
        if not extent.head:
            return self.locate(extent)
        start, end = extent.head
        nodes = map(self.node, extent.empty_nodes[:1] if start == end else ())
        return *self.place(extent.sentence, [extent.head]), *nodes

    def node(self, name: str) -> Span:
        return self.nodes.setdefault(name, (~len(self.nodes), ~len(self.nodes)))


class _CopiedSentence(NamedTuple):
    copy: Copy
    number: int
    sentence: Sentence


_Project: TypeAlias = Callable[
    [Sequence[Sentence], Sequence[Sentence], Sequence[int]], list[Projection]
]


class Alignment:
    """The passages of several layers, and where each layer's sentences lie in them."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers = layers
        self.copies: list[Copy] = []
        self.passages: list[Passage] = []
        self._bases: list[int] = []
        self._nodes: dict[str, Span] = {}
        self._edited: list[Unaligned] = []
        self._named: dict[str, Passage] = {}
        self._texts: dict[int, list[Passage]] = {}
        """The passages of each document that was new when it was added."""
        for number, layer in enumerate(layers):
            check_single(layer)
            self._add(
                [Copy(number, file, document, self._nodes) for file, document in layer.documents]
            )

    def passage_of(self, place: Place) -> Passage:
        start, _ = place[0]
        return self.passages[bisect_right(self._bases, start) - 1]

    def words(self, place: Place) -> str:
        passage = self.passage_of(place)
        text, base = passage.sentence.text, passage.base
        words = " ".join(text[start - base : end - base] for start, end in place if start < end)
        return words or next(
            (name for name, at in self._nodes.items() if at in place), "(elliptic)"
        )

    def unaligned(self) -> list[Unaligned]:
        return [*self._lacking(), *self._edited]

    def _lacking(self) -> Iterator[Unaligned]:
        for (_, holders), run in groupby(self.passages, lambda p: (p.document, list(p.holders))):
            lacking = [layer.name for n, layer in enumerate(self.layers) if n not in holders]
            if lacking:
                first, *others = run
                file, line = first.holders[holders[0]]
                yield Unaligned(
                    file=file,
                    line=line,
                    sentences=1 + len(others),
                    text=first.sentence.text,
                    reason=f"no counterpart in {', '.join(lacking)}",
                    compared=len(holders) > 1,
                )

    def _add(self, copies: list[Copy]) -> None:
        """Align one layer's documents with those of the layers before it."""
        new = dict(enumerate(copies, len(self.copies)))
        self.copies += copies
        for copy in copies:
            self._join_by_name(copy)
        ours = {n: copy.document for n, copy in new.items() if not copy.projections}
        theirs = {
            n: self.copies[n].document
            for n, text in self._texts.items()
            if not any(copies[0].layer in passage.holders for passage in text)
        }
        pairs = pairing.documents(ours, theirs)
        for number, counterpart in pairs.items():
            self._join_documents([number], [counterpart], sure=True)
        # What is left may be one text that the layers divide into files in different ways.
        rest = sorted(theirs.keys() - pairs.values())
        self._join_documents([n for n in ours if n not in pairs], rest, sure=False)
        for number, copy in new.items():
            own = self._add_passages(number, copy)
            if own:
                self._texts[number] = own

    def _join_by_name(self, copy: Copy) -> None:
        """Join each named sentence to the passage of that name, if their texts are alike."""
        for index, sentence in enumerate(copy.document.sentences):
            passage = self._named.get(sentence.name)
            if not passage or copy.layer in passage.holders:
                continue
            if pairing.alike(letters(sentence.text), letters(passage.sentence.text)):
                self._join([_CopiedSentence(copy, index, sentence)], [passage], by_letters)

    def _join_documents(self, ours: list[int], theirs: list[int], sure: bool) -> None:
        """Join the sentences of new documents to those of earlier ones.

        Unless it is `sure` that they are one text, half of their sentences must pair.
        """
        copied = []
        for number in ours:
            copy = self.copies[number]
            for index, sentence in enumerate(copy.document.sentences):
                copied.append(_CopiedSentence(copy, index, sentence))
        passages = [passage for n in theirs for passage in self._texts[n]]
        if not copied or not passages:
            return
        left = [each.sentence for each in copied]
        right = [passage.sentence for passage in passages]
        documents = [self.copies[n].document for n in ours + theirs]
        if not sure and all(map(pairing.title, documents)):
            return
        pairs, project = pairing.sentences(left, right), by_letters
        by_tokens_too = any(d.scheme == "coreference" or d.entities for d in documents)
        if by_tokens_too or pairing.has_words(left) != pairing.has_words(right):
            by_position = _pairs_by_position(left, right, sure)
            if by_position:
                pairs, project = by_position, by_tokens
        # Unrelated texts share a few short sentences.
        if sure or 2 * sum(len(copied[run]) for run, _ in pairs) >= min(len(left), len(right)):
            for run, counterpart in pairs:
                self._join(copied[run], passages[counterpart], project)

    def _join(
        self, copied: list[_CopiedSentence], passages: list[Passage], project: _Project
    ) -> None:
        """Record that these sentences of one layer are a copy of these passages."""
        ours = [each.sentence for each in copied]
        theirs = [passage.sentence for passage in passages]
        first = copied[0].copy
        if len(ours) == len(theirs) == 1 and ours[0].text == theirs[0].text:
            projections = [Projection(passages[0].base)]
        else:
            projections = project(ours, theirs, [passage.base for passage in passages])
            differ = pairing.all_letters(ours) != pairing.all_letters(theirs)
            if differ and pairing.has_words(ours) and pairing.has_words(theirs):
                common = {n for projection in projections for n in projection.starts.values()}
                for passage in passages:
                    passage.common[first.layer] = common
                self._edited.append(_edited(first.file, ours, passages[0]))
        for each, projection in zip(copied, projections, strict=True):
            each.copy.projections[each.number] = projection
        for passage in passages:
            passage.holders[first.layer] = Location(first.file, ours[0].line)

    def _add_passages(self, number: int, copy: Copy) -> list[Passage]:
        """Make a passage of each sentence that no earlier layer has, and return those."""
        added = []
        for index, sentence in enumerate(copy.document.sentences):
            if index in copy.projections:
                continue
            base = 0
            if self.passages:
                last = self.passages[-1]
                base = last.base + len(last.sentence.text) + 1
            holders = {copy.layer: Location(copy.file, sentence.line)}
            passage = Passage(sentence, base, number, holders)
            added.append(passage)
            self.passages.append(passage)
            self._bases.append(base)
            copy.projections[index] = Projection(base)
            if sentence.name:
                self._named.setdefault(sentence.name, passage)
        return added


def _pairs_by_position(
    ours: list[Sentence], theirs: list[Sentence], sure: bool
) -> list[tuple[slice, slice]] | None:
    """Pair by token counts if one side has no words, or one text's words were changed."""
    if pairing.has_words(ours) and pairing.has_words(theirs):
        changed = pairing.all_letters(ours) != pairing.all_letters(theirs)
        if not (sure and changed):
            return None
    return pairing.positions(ours, theirs)


def _edited(file: str, sentences: list[Sentence], original: Passage) -> Unaligned:
    there = next(iter(original.holders.values()))
    return Unaligned(
        file=file,
        line=sentences[0].line,
        sentences=len(sentences),
        text=sentences[0].text,
        reason=f"its words differ from those at {there.file}:{there.line}",
        compared=True,
    )
