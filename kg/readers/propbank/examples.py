"""PropBank's argument labels, and the examples that use them.

Token offsets become character spans. The older schema has no offsets, so there an argument gets a
span only where its text occurs exactly once as whole words.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from ...model.records import Details, Example, Filler, Problem, Span
from .. import xml
from ..file import clean

_NUMBERED = re.compile(r"(?:[CR]-)*(ARG(?:\d+|A))")
_NOT_SPECIFIED = ("", "ns", "-")


def argument_name(number: str, tag: str = "") -> str:
    """Return ARG2 for 2, and ARGM-LOC for m with the tag loc."""
    name = f"ARG{number.upper()}"
    return f"{name}-{tag.upper()}" if name == "ARGM" and tag not in _NOT_SPECIFIED else name


def tag_details(tag: str, unified: bool) -> Details:
    """Return what `f` says. In a file without aliases, one in lower case is a preposition."""
    if tag in _NOT_SPECIFIED:
        return {}
    if tag.islower() and not unified:
        return {"preposition": tag}
    return {"functionTag": tag.upper()}


def notes(*owners: xml.Element) -> list[str]:
    texts = (clean(note.text) for owner in owners for note in owner.iterchildren("note"))
    return [text for text in texts if text]


def read_example(
    element: xml.Element, id: str, unified: bool, problems: list[Problem]
) -> Example | None:
    sentence = _ExampleText(clean(" ".join([t.text or "" for t in element.iterchildren("text")])))
    line = xml.line(element)
    if not sentence.text:
        problems.append(Problem("missing-value", "an example has no text", line, id))
        if not clean("".join(map(str, element.itertext()))):
            return None
    target: list[Span] = []
    unplaced: list[str] = []
    fillers = []
    for part in element.iter("rel", "arg"):
        text = clean(part.text)
        spans = sentence.locate(part, text)
        if spans is None:
            offsets = part.get("relloc") or f"{part.get('start', '')} to {part.get('end', '')}"
            message = f"the token offsets {offsets} do not give {text!r}"
            problems.append(Problem("example-offsets", message, xml.line(part), id))
        if part.tag == "rel":
            if spans:
                target += spans
            else:
                unplaced.append(text)
            continue
        filler = _filler(part, text, unified)
        filler.span = spans[0] if spans else None
        fillers.append(filler)
        if not filler.label:
            message = f"the argument {text!r} has no label"
            problems.append(Problem("missing-value", message, filler.line, id))
    details: Details = {
        "label": clean(element.get("name")),
        "exampleSource": clean(element.get("src")),
        "exampleType": clean(element.get("type")).strip("-"),
        "targetText": unplaced,
        "amr": [clean(graph.text) for graph in element.iterchildren("amr")],
        "umr": [clean(graph.text) for graph in element.iterchildren("umr")],
        "inflection": list(_inflections(element)),
        "note": notes(element),
    }
    return Example(sentence.text, line, target, fillers, details)


def _inflections(example: xml.Element) -> Iterator[str]:
    """Yield each stated feature of the predicate, such as tense=past."""
    for inflection in example.iterchildren("inflection"):
        for name, value in sorted(inflection.items()):
            if value not in _NOT_SPECIFIED:
                yield f"{name!s}={value!s}"


def _filler(element: xml.Element, text: str, unified: bool) -> Filler:
    label = clean(element.get("type")).upper()
    details: Details = {}
    number = clean(element.get("n"))
    if number and not label:
        tag = clean(element.get("f"))
        label = number if number == "Support" else argument_name(number, tag)
        if not label.startswith("ARGM"):
            details = tag_details(tag, unified)
    numbered = _NUMBERED.fullmatch(label)
    return Filler(label, text, xml.line(element), numbered[1] if numbered else "", details=details)


class _ExampleText:
    def __init__(self, text: str) -> None:
        self.text = text
        self._starts = [0, *accumulate([len(token) + 1 for token in text.split()])]

    def locate(self, element: xml.Element, text: str) -> list[Span] | None:
        """Return where an <arg> or <rel> stands. `None` if it has offsets and they are wrong."""
        tokens = element.get("relloc")
        if tokens is not None:
            ranges = [(token, token) for token in tokens.split()]
        elif "start" in element.attrib or "end" in element.attrib:
            ranges = [(element.get("start", ""), element.get("end", ""))]
        else:
            return self._only_occurrence(text)
        try:
            numbers = [(int(first), int(last)) for first, last in ranges]
        except ValueError:
            return None
        if not all(0 <= first <= last < len(self._starts) - 1 for first, last in numbers):
            return None
        spans = [(self._starts[first], self._starts[last + 1] - 1) for first, last in numbers]
        return spans if " ".join([self.text[start:end] for start, end in spans]) == text else None

    def _only_occurrence(self, words: str) -> list[Span]:
        """Return where the words stand, if that is one place. "he" does not occur in "the"."""
        spans = []
        start = self.text.find(words) if words else -1
        while start >= 0:
            if not (self._inside_word(start) or self._inside_word(start + len(words))):
                spans.append((start, start + len(words)))
            start = self.text.find(words, start + 1)
        return spans if len(spans) == 1 else []

    def _inside_word(self, offset: int) -> bool:
        return 0 < offset < len(self.text) and self.text[offset - 1 : offset + 1].isalnum()
