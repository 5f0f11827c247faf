"""A sentence with its *predicate* and its [arguments]ARG1 marked."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

ELLIPSIS = "∅"


class Mark(NamedTuple):
    start: int
    end: int
    label: str | None
    """That of an argument, which may be empty; `None` for the predicate."""


class Piece(NamedTuple):
    text: str
    kind: Literal["text", "star", "bracket", "label"]


def marks(
    targets: Iterable[Sequence[int]], arguments: Iterable[tuple[str, Iterable[Sequence[int]]]]
) -> list[Mark]:
    """The marks for a predicate's spans, and for arguments given as a label and its spans."""
    result = [Mark(start, end, None) for start, end in targets]
    for label, spans in arguments:
        result += [Mark(start, end, label) for start, end in spans]
    return result


def bracketed(text: str, marks: Iterable[Mark]) -> str:
    """The text with its marks.

    >>> bracketed("la promesa", [Mark(3, 10, None), Mark(3, 10, "arg1")])
    'la [*promesa*]arg1'
    """
    return "".join(piece.text for piece in pieces(text, marks))


def pieces(text: str, marks: Iterable[Mark]) -> Iterator[Piece]:
    """The text and its marks, in the order of writing.

    Marks always nest. Of two spans that cross, the later one is written as two.
    """
    starting: dict[int, list[Mark]] = {}
    for mark in marks:
        starting.setdefault(mark.start, []).append(mark)
    ends = {mark.end for group in starting.values() for mark in group}
    unclosed: list[Mark] = []
    written = 0
    for place in sorted({*starting, *ends, len(text)}):
        if text[written:place]:
            yield Piece(text[written:place], "text")
        written = place
        opening = list(starting.get(place, ()))
        while any(mark.end <= place for mark in unclosed):
            innermost = unclosed.pop()
            yield from _closing(innermost)
            if innermost.end > place:
                opening.append(innermost)
        for mark in sorted(opening, key=_outermost_first):
            yield Piece("*", "star") if mark.label is None else Piece("[", "bracket")
            if mark.end > place:
                unclosed.append(mark)
            else:
                yield from (Piece(ELLIPSIS, "text"), *_closing(mark), Piece(" ", "text"))


def _outermost_first(mark: Mark) -> tuple[bool, int, bool, str]:
    """An elliptic phrase stands before all that starts at its place, and a predicate inside."""
    return mark.start < mark.end, -mark.end, mark.label is None, mark.label or ""


def _closing(mark: Mark) -> list[Piece]:
    if mark.label is None:
        return [Piece("*", "star")]
    return [Piece("]", "bracket"), Piece(mark.label, "label")]
