"""The layout of a document: lines in the margin, from implicit arguments to their antecedents.

Sentences and implicit arguments are rows, whose heights only the browser knows. So each row draws
its own piece of every line that passes it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...kg.lookup.answers import Antecedent, Argument, DocumentAnswer, Example, Sentence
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
    """An argument on another page is also one beyond the first or last row."""
    lane: int = 0

    @property
    def colour(self) -> str:
        return f"c{(self.number - 1) % marking.COLOURS}"

    @property
    def extent(self) -> tuple[int, int]:
        return min(self.mention, *self.arguments), max(self.mention, *self.arguments)


class LineSection(NamedTuple):
    line: Line
    up: bool
    down: bool
    """Whether the line goes on to the row above, and to the one below."""
    joins: bool
    """Whether it turns into this row."""


@dataclass
class DocumentRow:
    """A sentence or, with `instance`, what one of its predicates leaves unsaid.

    That is one antecedent of an implicit `argument`, or else all the arguments that have none.
    """

    sentence: Sentence
    instance: Example | None = None
    argument: Argument | None = None
    antecedent: Antecedent | None = None
    unresolved: list[Argument] = field(default_factory=list)
    line: Line | None = None
    elsewhere: list[tuple[Line, list[str]]] = field(default_factory=list)
    """For a sentence, its lines to other pages, each with the sentences that it leads to."""
    marks: list[marking.Highlight] = field(default_factory=list)
    pieces: list[LineSection] = field(default_factory=list)

    @property
    def word(self) -> str:
        """The words of its instance's predicate; "" in the row of a sentence."""
        return _word(self.instance) if self.instance else ""

    @property
    def which(self) -> str:
        """What tells its instance from others of the same word in the sentence; mostly ""."""
        if not self.instance:
            return ""
        target = self.instance["target"]
        alike = [use for use in self.sentence["instances"] if _same_word(use, self.instance)]
        if sum(use["target"] == target for use in alike) > 1 and self.instance["sense"]:
            return f"as {ids.name(self.instance['sense'])}"
        if len(alike) < 2 or not target:
            return ""
        start, end = target[0]
        text = self.sentence["text"]
        same = re.compile(rf"(?<!\w){re.escape(text[start:end])}(?!\w)", re.IGNORECASE)
        before = {match.start() for match in same.finditer(text, 0, start)}
        for other in alike:
            if other["target"] < target:
                other_start, _ = other["target"][0]
                before.add(other_start)
        return f"occurrence {len(before) + 1}"


def layout(page: DocumentAnswer) -> tuple[list[DocumentRow], int]:
    """The rows, and how many lanes their lines need."""
    rows = [row for sentence in page["sentences"] for row in _rows(sentence)]
    lanes: list[list[tuple[int, int]]] = []
    for line in sorted(_lines(rows, page), key=_length):  # so that short ones are inside
        first, last = line.extent
        line.lane = _free_lane(lanes, first, last)
        if line.lane == len(lanes):
            lanes.append([])
        lanes[line.lane].append((first, last))
        for n in range(max(first, 0), min(last + 1, len(rows))):
            joins = n == line.mention or n in line.arguments
            rows[n].pieces.append(LineSection(line, first < n, n < last, joins))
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


def _word(instance: Example) -> str:
    return " ".join(instance["text"][start:end] for start, end in instance["target"])


def _same_word(instance: Example, other: Example) -> bool:
    return _word(instance).casefold() == _word(other).casefold()


def _rows(sentence: Sentence) -> Iterator[DocumentRow]:
    yield DocumentRow(sentence)
    for instance in sentence["instances"]:
        implicit = [argument for argument in instance["arguments"] if argument["implicit"]]
        for argument in implicit:
            for antecedent in argument["antecedents"]:
                yield DocumentRow(sentence, instance, argument, antecedent)
        if unresolved := [argument for argument in implicit if not argument["antecedents"]]:
            yield DocumentRow(sentence, instance, unresolved=unresolved)


def _lines(rows: Sequence[DocumentRow], page: DocumentAnswer) -> list[Line]:
    """A line for each antecedent that has an end on the page. The rows at its ends learn of it."""
    places = {row.sentence["id"]: n for n, row in enumerate(rows) if not row.instance}

    def off_page(sentence: str) -> int:
        return -1 if ids.natural(sentence) < ids.natural(rows[0].sentence["id"]) else len(rows)

    lines: dict[tuple[str, str, bool], Line] = {}
    for mention in page["antecedents"]:
        sentence, spans, suggested = mention["sentence"], mention["spans"], mention["suggested"]
        line = Line(mention["number"], suggested, places.get(sentence, off_page(sentence)))
        lines[sentence, str(spans), suggested] = line
        if sentence not in places:
            continue
        row = rows[line.mention]
        style = f"{line.colour} suggested" if suggested else line.colour
        row.marks += [
            marking.Highlight(start, end, style, str(line.number)) for start, end in spans
        ]
        if elsewhere := [other for other in mention["supplies"] if other not in places]:
            row.elsewhere.append((line, elsewhere))
            line.arguments += map(off_page, elsewhere)
    for n, row in enumerate(rows):
        if row.argument and row.antecedent:
            suggested = row.argument["details"].get("status") == "suggested"
            row.line = lines[row.antecedent["sentence"], str(row.antecedent["spans"]), suggested]
            row.line.arguments.append(n)
    return list(lines.values())
