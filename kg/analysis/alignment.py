"""Several layers on one text. Each sentence gets offsets that all layers share, so that a span
is the same `Place` whoever marked it, in whichever file and tokenisation."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeAlias

from ..model.corpus import Document, Extent, Sentence
from ..model.records import Span
from . import pairing
from .answers import Unaligned
from .layers import Layer, check_single
from .projection import Projection, by_letters, by_tokens, letters

Place: TypeAlias = tuple[Span, ...]


@dataclass(slots=True)
class Passage:
    """A sentence as the first layer that has it writes it."""

    sentence: Sentence
    base: int
    """The shared offset at which it starts."""
    document: int
    """Index in `Alignment.copies`."""
    holders: dict[int, tuple[str, int]] = field(default_factory=dict)
    """The layers that have it, each with its file and line."""
    common: dict[int, set[int]] = field(default_factory=dict)
    """For a layer whose words differ, the shared offsets that it has too."""

    def judges(self, span: Span) -> dict[int, int]:
        """The layers that have these words, each with the line of its sentence."""
        return {
            layer: line
            for layer, (_, line) in self.holders.items()
            if layer not in self.common or not self.common[layer].isdisjoint(range(*span))
        }


@dataclass
class Copy:
    """One layer's document."""

    layer: int
    file: str
    document: Document
    projections: dict[int, Projection] = field(default_factory=dict)

    def place(self, sentence: int, spans: Sequence[Span]) -> Place:
        return tuple(map(self.projections[sentence].span, spans))

    def anchor(self, extent: Extent) -> Place:
        """Where a predicate is, whether or not its particle is marked with it."""
        return self.place(extent.sentence, [extent.head] if extent.head else extent.spans[:1])


_Row: TypeAlias = tuple[Copy, int]
"""A sentence of a copy, by its index."""
_Project: TypeAlias = Callable[
    [Sequence[Sentence], Sequence[Sentence], Sequence[int]], list[Projection]
]


class Alignment:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers = layers
        self.copies: list[Copy] = []
        self.passages: list[Passage] = []
        self._bases: list[int] = []
        self._edited: list[Unaligned] = []
        self._named: dict[str, Passage] = {}
        self._texts: dict[int, list[Passage]] = {}
        """The passages of each document that was new when it was added."""
        for number, layer in enumerate(layers):
            check_single(layer)
            self._add([Copy(number, file, document) for file, document in layer.documents])

    def passage(self, offset: int) -> Passage:
        return self.passages[bisect_right(self._bases, offset) - 1]

    def words(self, place: Place) -> str:
        passage = self.passage(place[0][0])
        text, base = passage.sentence.text, passage.base
        return " ".join(text[start - base : end - base] for start, end in place) or "(elliptic)"

    def unaligned(self) -> list[Unaligned]:
        return [*self._lacking(), *self._edited]

    def _lacking(self) -> Iterator[Unaligned]:
        for (_, holders), run in groupby(self.passages, lambda p: (p.document, list(p.holders))):
            if lacking := [layer.name for n, layer in enumerate(self.layers) if n not in holders]:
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
            if own := self._keep_the_rest(number, copy):
                self._texts[number] = own

    def _join_by_name(self, copy: Copy) -> None:
        for index, sentence in enumerate(copy.document.sentences):
            passage = self._named.get(sentence.name)
            free = passage is not None and copy.layer not in passage.holders
            if passage and free and pairing.alike(letters(sentence), letters(passage.sentence)):
                self._join([(copy, index)], [passage], by_letters)

    def _join_documents(self, ours: list[int], theirs: list[int], sure: bool) -> None:
        copies = [self.copies[n] for n in ours]
        rows = [(copy, index) for copy in copies for index in range(len(copy.document.sentences))]
        passages = [passage for n in theirs for passage in self._texts[n]]
        if not rows or not passages:
            return
        left = [copy.document.sentences[index] for copy, index in rows]
        right = [passage.sentence for passage in passages]
        documents = [self.copies[n].document for n in ours + theirs]
        if not sure and all(map(pairing.title, documents)):
            return
        pairs, project = pairing.sentences(left, right), by_letters
        if any(document.scheme == "coreference" for document in documents):
            worded = pairing.has_words(left) and pairing.has_words(right)
            same = worded and "".join(map(letters, left)) == "".join(map(letters, right))
            if not same and (sure or not worded) and (counted := pairing.positions(left, right)):
                pairs, project = counted, by_tokens
        # Unrelated texts share a few short sentences.
        if sure or 2 * sum(len(rows[run]) for run, _ in pairs) >= min(len(left), len(right)):
            for run, counterpart in pairs:
                self._join(rows[run], passages[counterpart], project)

    def _join(self, rows: list[_Row], passages: list[Passage], project: _Project) -> None:
        ours = [copy.document.sentences[index] for copy, index in rows]
        theirs = [passage.sentence for passage in passages]
        first = rows[0][0]
        if len(ours) == len(theirs) == 1 and ours[0].text == theirs[0].text:
            projections = [Projection(passages[0].base)]
        else:
            projections = project(ours, theirs, [passage.base for passage in passages])
            differ = "".join(map(letters, ours)) != "".join(map(letters, theirs))
            if differ and pairing.has_words(ours) and pairing.has_words(theirs):
                for passage in passages:
                    passage.common[first.layer] = {
                        n for p in projections for n in p.starts.values()
                    }
                file, line = next(iter(passages[0].holders.values()))
                self._edited.append(
                    Unaligned(
                        file=first.file,
                        line=ours[0].line,
                        sentences=len(ours),
                        text=ours[0].text,
                        reason=f"its words differ from those at {file}:{line}",
                        compared=True,
                    )
                )
        for (copy, index), projection in zip(rows, projections, strict=True):
            copy.projections[index] = projection
        for passage in passages:
            passage.holders[first.layer] = first.file, ours[0].line

    def _keep_the_rest(self, number: int, copy: Copy) -> list[Passage]:
        """Make a passage of each sentence that no earlier layer has."""
        own = []
        for index, sentence in enumerate(copy.document.sentences):
            if index not in copy.projections:
                last = self.passages[-1] if self.passages else None
                base = last.base + len(last.sentence.text) + 1 if last else 0
                own.append(
                    Passage(sentence, base, number, {copy.layer: (copy.file, sentence.line)})
                )
                self.passages.append(own[-1])
                self._bases.append(base)
                copy.projections[index] = Projection(base)
                if sentence.name:
                    self._named.setdefault(sentence.name, own[-1])
        return own
