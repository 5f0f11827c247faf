"""The layout of a document: lines in the margin, from implicit arguments to their antecedents.

Sentences and implicit arguments are rows, whose heights only the browser knows. So each row draws
its own piece of every line that passes it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...kg.lookup.answers import Antecedent, Argument, Example, Sentence
from ...kg.model import ids
from . import marking


@dataclass
class Line:
    """From one mention to all the arguments that it supplies. Numbers are those of rows."""

    number: int
    suggested: bool
    mention: int
    """One beyond the first or last row, if the mention is on another page."""
    arguments: list[int] = field(default_factory=list)
    lane: int = 0

    @property
    def colour(self) -> str:
        return f"c{(self.number - 1) % marking.COLOURS}"

    @property
    def extent(self) -> tuple[int, int]:
        return min(self.mention, *self.arguments), max(self.mention, *self.arguments)


class Piece(NamedTuple):
    line: Line
    up: bool
    down: bool
    """Whether the line goes on to the row above, and to the one below."""
    joins: bool
    """Whether it turns into this row."""


@dataclass
class DocumentRow:
    """A sentence or, with `argument`, one antecedent of an implicit argument in it."""

    sentence: Sentence
    instance: Example | None = None
    argument: Argument | None = None
    antecedent: Antecedent | None = None
    line: Line | None = None
    marks: list[marking.Mark] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)


def layout(sentences: Sequence[Sentence]) -> tuple[list[DocumentRow], int]:
    """The rows, and how many lanes their lines need."""
    rows = [row for sentence in sentences for row in _rows(sentence)]
    lanes: list[list[tuple[int, int]]] = []
    for line in sorted(_lines(rows), key=_length):  # so that short ones are inside
        first, last = line.extent
        line.lane = _free_lane(lanes, first, last)
        if line.lane == len(lanes):
            lanes.append([])
        lanes[line.lane].append((first, last))
        for n in range(max(first, 0), min(last + 1, len(rows))):
            joins = n == line.mention or n in line.arguments
            rows[n].pieces.append(Piece(line, first < n, n < last, joins))
    return rows, len(lanes)


def _length(line: Line) -> int:
    first, last = line.extent
    return last - first


def _free_lane(lanes: Sequence[Sequence[tuple[int, int]]], first: int, last: int) -> int:
    """The first lane in which no line passes these rows; one beyond the last if there is none."""
    for number, taken in enumerate(lanes):
        if all(end < first or last < start for start, end in taken):
            return number
    return len(lanes)


def _rows(sentence: Sentence) -> Iterator[DocumentRow]:
    yield DocumentRow(sentence)
    for instance in sentence["instances"]:
        for argument in instance["arguments"]:
            for antecedent in argument["antecedents"]:
                yield DocumentRow(sentence, instance, argument, antecedent)


def _lines(rows: Sequence[DocumentRow]) -> list[Line]:
    """A line for each mention that is an antecedent. Its rows and its sentence learn of it."""
    places = {row.sentence["id"]: n for n, row in enumerate(rows) if not row.argument}
    lines: dict[tuple[str, str, bool], Line] = {}
    for n, row in enumerate(rows):
        if not (row.argument and row.antecedent):
            continue
        sentence, spans = row.antecedent["sentence"], row.antecedent["spans"]
        suggested = row.argument["details"].get("status") == "suggested"
        key = sentence, str(spans), suggested
        if key not in lines:
            earlier = ids.natural(sentence) < ids.natural(row.sentence["id"])
            place = places.get(sentence, -1 if earlier else len(rows))
            line = lines[key] = Line(len(lines) + 1, suggested, place)
            style = f"{line.colour} suggested" if suggested else line.colour
            if sentence in places:
                rows[place].marks += [marking.Mark(a, b, style, str(line.number)) for a, b in spans]
        row.line = lines[key]
        row.line.arguments.append(n)
    return list(lines.values())
