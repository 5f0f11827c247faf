"""Carrying offsets from one copy of some sentences over to another."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from ...model.corpus import Sentence
from ...model.letters import LetterRun, align
from ...model.records import Span


@dataclass(slots=True)
class Projection:
    """From the offsets of one sentence to shared ones: by a shift, or else point by point."""

    shift: int | None = None
    starts: dict[int, int] = field(default_factory=dict)
    ends: dict[int, int] = field(default_factory=dict)

    def span(self, span: Span) -> Span:
        """Return a span in shared offsets.

        Words that the other copy lacks are left out. If there are no others, the span has no
        length, and lies where they would be.
        """
        start, end = span
        if self.shift is not None:
            return start + self.shift, end + self.shift
        if start < end and start in self.starts and end in self.ends:
            return self.starts[start], self.ends[end]
        starts = [shared for own, shared in self.starts.items() if own >= start]
        ends = [shared for own, shared in self.ends.items() if own <= end]
        if starts and ends and starts[0] < ends[-1]:
            return starts[0], ends[-1]
        point = starts[0] if starts else ends[-1]
        return point, point


def by_letters(
    copy: Sequence[Sentence], original: Sequence[Sentence], bases: Sequence[int]
) -> list[Projection]:
    """Project each sentence of a copy by the letters that it shares with the original.

    `bases` are the shared offsets at which the original's sentences start.
    """
    pairs = align([sentence.text for sentence in copy], [sentence.text for sentence in original])
    return _projections(len(copy), pairs, bases)


def by_tokens(
    copy: Sequence[Sentence], original: Sequence[Sentence], bases: Sequence[int]
) -> list[Projection]:
    """Project a copy that has as many tokens as the original, whatever their words."""
    return _projections(len(copy), zip(_tokens(copy), _tokens(original), strict=True), bases)


def _tokens(sentences: Sequence[Sentence]) -> Iterator[LetterRun]:
    for number, sentence in enumerate(sentences):
        for token in sentence.tokens:
            yield LetterRun(number, token.start, token.end)


def _projections(
    count: int, pairs: Iterable[tuple[LetterRun, LetterRun]], bases: Sequence[int]
) -> list[Projection]:
    projections = [Projection() for _ in range(count)]
    for ours, theirs in pairs:
        projection, base = projections[ours.sentence], bases[theirs.sentence]
        projection.starts[ours.start] = base + theirs.start
        projection.ends[ours.end] = base + theirs.end
    return projections
