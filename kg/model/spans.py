"""Comparing stretches of text."""

from collections.abc import Iterable, Sequence

from .records import Span


def outer(spans: Iterable[Span]) -> Span:
    """Return the span from the first word to the last."""
    starts, ends = zip(*spans, strict=True)
    return min(starts), max(ends)


def within(inner: Iterable[Span], around: Sequence[Span]) -> bool:
    """Whether each of the inner spans lies in one of the others."""
    return all(
        any(first <= start and end <= last for first, last in around) for start, end in inner
    )
