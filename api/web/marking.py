"""Sentences cut into stretches that are marked alike, and the colours of roles."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

from ...kg.lookup.answers import Argument, Example, Mention
from ...kg.model import ids

COLOURS = 8
PLAIN = "cx"


class Highlight(NamedTuple):
    start: int
    end: int
    colour: str
    label: str


class Stretch(NamedTuple):
    text: str
    colour: str
    """That of the narrowest mark over it; "" if there is none."""
    target: bool
    ending: list[Highlight]
    """The marks whose labels follow it."""


class Palette:
    """A role's colour, which is the same on every page: by its number, its place or its name.

    With `own_roles`, an argument takes the colour of its counterpart there, or else none.
    """

    def __init__(self, roles: Iterable[str] = (), own_roles: Mapping[str, str] | None = None):
        self._own_roles = own_roles
        self._places: dict[str, int] = {}
        for role in roles:
            self._places.setdefault(ids.name(role).casefold(), len(self._places))

    def of_role(self, role: str) -> str:
        name = ids.name(role).casefold()
        if numbered := re.match(r"(?:[cr]-)?(?:arg|a)([0-7m])(?![a-z])", name):
            return PLAIN if numbered[1] == "m" else f"c{numbered[1]}"
        place = self._places.get(name)
        if place is None:
            return f"c{crc32(name.encode(errors='replace')) % COLOURS}"
        # Within one predicate, a colour stands for one role only.
        return PLAIN if self._own_roles is not None and place >= COLOURS else f"c{place % COLOURS}"

    def of(self, argument: Argument) -> str:
        if self._own_roles is None:
            return self.of_role(argument["label"])
        counterpart = self._own_roles.get(argument["role"])
        return self.of_role(counterpart) if counterpart else PLAIN


def label(argument: Argument) -> str:
    """An argument's label, with AnCora's thematic role added."""
    role = argument["details"].get("thematicRole")
    return f"{argument['label']}-{role}" if role else argument["label"]


def style(argument: Argument, example: Example, palette: Palette) -> str:
    """An argument's classes. In a sentence that was found for a role, that role stands out."""
    colour = palette.of(argument)
    sought = example["about"]
    if not sought or all(other["role"] != sought for other in example["arguments"]):
        return colour
    return f"{colour} sought" if argument["role"] == sought else f"{colour} other"


def phrase(mention: Mention) -> Iterator[Stretch]:
    """A sentence in which some words are marked, without a label."""
    marks = [Highlight(start, end, "c0 sought", "") for start, end in mention["spans"]]
    return stretches(mention["sentence_text"], marks, [])


def example(example: Example, palette: Palette) -> Iterator[Stretch]:
    marks = [
        Highlight(start, end, style(argument, example, palette), label(argument))
        for argument in example["arguments"]
        for start, end in argument["spans"]
    ]
    return stretches(example["text"], marks, example["target"])


def stretches(
    text: str, marks: Sequence[Highlight], targets: Sequence[Sequence[int]]
) -> Iterator[Stretch]:
    """Cut a text at every mark, which may nest or cross. An elliptic phrase is shown as ∅."""
    edges = {0, len(text)}
    for mark in marks:
        edges.update((mark.start, mark.end))
    for target in targets:
        edges.update(target)
    cuts = sorted(edges)
    narrowest = sorted(marks, key=lambda mark: mark.end - mark.start)
    for start, end in pairwise([*cuts, cuts[-1]]):
        if elliptic := [mark for mark in marks if mark.start == mark.end == start]:
            yield Stretch("∅", elliptic[0].colour, False, elliptic)
            yield Stretch(" ", "", False, [])
        if start < end:
            over = [mark for mark in narrowest if mark.start <= start < end <= mark.end]
            yield Stretch(
                text[start:end],
                over[0].colour if over else "",
                any(first <= start and end <= last for first, last in targets),
                [mark for mark in over if mark.end == end],
            )
