"""A sentence with its *predicate* and its [arguments]ARG1 marked."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

ELLIPSIS = "∅"


class LabelledSpan(NamedTuple):
    start: int
    end: int
    label: str | None
    """That of an argument, which may be empty; `None` for the predicate."""


class Fragment(NamedTuple):
    text: str
    kind: Literal["text", "star", "bracket", "label"]


def marks(
    targets: Iterable[Sequence[int]], arguments: Iterable[tuple[str, Iterable[Sequence[int]]]]
) -> list[LabelledSpan]:
    """The marks for a predicate's spans, and for arguments given as a label and its spans."""
    result = [LabelledSpan(start, end, None) for start, end in targets]
    for label, spans in arguments:
        result += [LabelledSpan(start, end, label) for start, end in spans]
    return result


def bracketed(text: str, marks: Iterable[LabelledSpan]) -> str:
    """The text with its marks.

    >>> bracketed("la promesa", [LabelledSpan(3, 10, None), LabelledSpan(3, 10, "arg1")])
    'la [*promesa*]arg1'
    """
    return "".join(piece.text for piece in pieces(text, marks))


def pieces(text: str, marks: Iterable[LabelledSpan]) -> Iterator[Fragment]:
    """The text and its marks, in the order of writing.

    Marks always nest. Of two spans that cross, the later one is written as two.
    """
    starting: dict[int, list[LabelledSpan]] = {}
    for mark in marks:
        starting.setdefault(mark.start, []).append(mark)
    ends = {mark.end for group in starting.values() for mark in group}
    unclosed: list[LabelledSpan] = []
    written = 0
    for place in sorted({*starting, *ends, len(text)}):
        if text[written:place]:
            yield Fragment(text[written:place], "text")
        written = place
        opening = list(starting.get(place, ()))
        while any(mark.end <= place for mark in unclosed):
            innermost = unclosed.pop()
            yield from _closing(innermost)
            if innermost.end > place:
                opening.append(innermost)
        for mark in sorted(opening, key=_outermost_first):
            yield Fragment("*", "star") if mark.label is None else Fragment("[", "bracket")
            if mark.end > place:
                unclosed.append(mark)
            else:
                yield from (Fragment(ELLIPSIS, "text"), *_closing(mark), Fragment(" ", "text"))


def _outermost_first(mark: LabelledSpan) -> tuple[bool, int, bool, str]:
    """An elliptic phrase stands before all that starts at its place, and a predicate inside."""
    return mark.start < mark.end, -mark.end, mark.label is None, mark.label or ""


def _closing(mark: LabelledSpan) -> list[Fragment]:
    if mark.label is None:
        return [Fragment("*", "star")]
    return [Fragment("]", "bracket"), Fragment(mark.label, "label")]
