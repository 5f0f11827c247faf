"""Carrying offsets from one copy of some sentences over to another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rapidfuzz.distance import Indel

from ..model.corpus import Sentence
from ..model.records import Span


@dataclass(slots=True)
class Projection:
    """From the offsets of one sentence to shared ones: by a shift, or else point by point."""

    shift: int | None = None
    starts: dict[int, int] = field(default_factory=dict)
    ends: dict[int, int] = field(default_factory=dict)

    def span(self, span: Span) -> Span:
        """Words that the other copy lacks are left out. If there are no others, the span has no
        length, and lies where they would be."""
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


class _Unit(NamedTuple):
    """A character or a token."""

    sentence: int
    start: int
    end: int


def letters(sentence: Sentence) -> str:
    """The text as it is compared: how it is cut into tokens makes no difference."""
    return "".join(sentence.text.split())


def by_letters(
    copy: Sequence[Sentence], original: Sequence[Sentence], bases: Sequence[int]
) -> list[Projection]:
    """`bases` are the shared offsets at which the original's sentences start."""
    ours, theirs = (
        [
            _Unit(number, offset, offset + 1)
            for number, sentence in enumerate(sentences)
            for offset, letter in enumerate(sentence.text)
            if not letter.isspace()
        ]
        for sentences in (copy, original)
    )
    edits = Indel.opcodes("".join(map(letters, copy)), "".join(map(letters, original)))
    pairs = (
        (ours[block.a + step], theirs[block.b + step])
        for block in edits.as_matching_blocks()
        for step in range(block.size)
    )
    return _projections(len(copy), pairs, bases)


def by_tokens(
    copy: Sequence[Sentence], original: Sequence[Sentence], bases: Sequence[int]
) -> list[Projection]:
    """For copies with equally many tokens, whatever their words."""
    ours, theirs = (
        [_Unit(n, t.start, t.end) for n, sentence in enumerate(sentences) for t in sentence.tokens]
        for sentences in (copy, original)
    )
    return _projections(len(copy), zip(ours, theirs, strict=True), bases)


def _projections(
    count: int, pairs: Iterable[tuple[_Unit, _Unit]], bases: Sequence[int]
) -> list[Projection]:
    projections = [Projection() for _ in range(count)]
    for ours, theirs in pairs:
        projection, base = projections[ours.sentence], bases[theirs.sentence]
        projection.starts[ours.start] = base + theirs.start
        projection.ends[ours.end] = base + theirs.end
    return projections
