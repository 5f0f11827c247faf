"""The markup inside FrameNet's definitions: prose, with annotated examples among it.

It is escaped text and not always well-formed, so it is scanned and not parsed.

An example may call an element by its abbreviation, or in another letter case. An abbreviation that
several elements share means the element that is being defined, and is reported anywhere else.
"""

import re
from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from ...model.records import Details, Example, Filler, Problem, RoleName, Span
from .. import xml
from ..file import clean

_TAG = re.compile(
    r"<(?P<slash>/?)(?P<tag>def-root|fen|fex|ex|t|target|m|ment|gov|supp|x|em|b|br)"
    r"""(?:\s+name\s*=\s*["'](?P<name>[^"'<>]*)["'])?\s*/?>"""
)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_EXAMPLE = re.compile(r"<ex\s*>(.*?)(?:</ex\s*>|(?=<ex\s*>)|\Z)", re.S)
_NULL_INSTANTIATION = re.compile(r"(<fex\b[^<>]*>)\s*(DNI|INI|CNI|INC)\s*(?=</fex)")


class _EnclosedWords(NamedTuple):
    """The words of an example that a <t> or a <fex> encloses."""

    start: int
    end: int
    opening: re.Match[str]


def plain(markup: str) -> str:
    """Return the text without its tags."""
    return clean(
        _TAG.sub(lambda tag: " " if tag["tag"] == "br" else "", markup).replace("&amp;", "&")
    )


class Definitions:
    """Reads the definitions in one frame's file and collects their examples."""

    def __init__(self, frame: xml.Element, id: str, problems: list[Problem]) -> None:
        self.examples: list[Example] = []
        self._id = id
        self._problems = problems
        # An example calls an element by its name or its abbreviation, not always in the same case.
        self._exact: defaultdict[str, list[str]] = defaultdict(list)
        self._folded: defaultdict[str, set[str]] = defaultdict(set)
        self._names = set()
        for fe in frame.iterchildren("FE"):
            name, abbreviation = clean(fe.get("name")), clean(fe.get("abbrev"))
            self._names.add(name)
            self._exact[abbreviation].append(name)
            self._folded[name.lower()].add(name)
            self._folded[abbreviation.lower()].add(name)

    def read(self, owner: xml.Element) -> str:
        """Return the prose that defines a frame, an element or a lexical unit."""
        illustrated = clean(owner.get("name")) if owner.tag == "FE" else ""
        prose = []
        for definition in owner.iterchildren("definition"):
            markup = definition.text or ""
            if "<" not in markup:  # as for nearly every lexical unit
                prose.append(markup)
                continue
            markup = _COMMENT.sub(lambda m: "\n" * m[0].count("\n"), markup)
            for match in _EXAMPLE.finditer(markup):
                line = xml.line(definition) + markup.count("\n", 0, match.start())
                example = self._example(match[1], line, illustrated)
                if example.text:
                    self.examples.append(example)
            prose.append(_EXAMPLE.sub(" ", markup))
        return plain(" ".join(prose))

    def _example(self, markup: str, line: int, illustrated: str) -> Example:
        # "DNI" in place of words is an annotation, not a part of the sentence.
        omitted = {match.start(): match[2] for match in _NULL_INSTANTIATION.finditer(markup)}
        text, marks, unclosed = _scan(markup, omitted)
        for mark in unclosed:
            message = f"{mark.opening[0]} is not closed in the example {text!r}"
            self._problems.append(Problem("unbalanced-bracket", message, line, self._id))
        target, fillers = [], []
        for start, end, opening in sorted(marks + unclosed, key=lambda mark: mark.opening.start()):
            span = _trimmed(text, start, end)
            if opening["tag"] == "fex":
                label, words = clean(opening["name"]), text[slice(*span)] if span else ""
                role = self._role(label, illustrated, line)
                details: Details = {"nullInstantiation": omitted.get(opening.start())}
                fillers.append(Filler(label, words, line, role, span, details))
            elif span:
                target.append(span)
        return Example(text, line, target, fillers, {"illustrates": RoleName(illustrated)})

    def _role(self, label: str, illustrated: str, line: int) -> str:
        if not label:
            self._problems.append(Problem("missing-value", "a <fex> has no name", line, self._id))
            return ""
        if label in self._names:
            return label
        names = sorted(self._exact.get(label) or self._folded.get(label.lower()) or [label])
        if len(names) == 1:
            return names[0]
        if illustrated in names:
            return illustrated
        message = f"{label!r} in an example could be {' or '.join(names)}"
        self._problems.append(Problem("odd-value", message, line, self._id))
        return ""


def _scan(
    markup: str, omitted: Container[int]
) -> tuple[str, list[_EnclosedWords], list[_EnclosedWords]]:
    """Return an example's text, its marks, and the marks that are never closed.

    The words after a tag that starts at one of the positions `omitted` are not a part of the text.
    """
    text, position, skip = "", 0, False
    open_marks: dict[str, list[_EnclosedWords]] = {"t": [], "fex": []}
    marks = []
    for match in _TAG.finditer(markup):
        if not skip:
            text = _extended(text, markup[position : match.start()])
        position, skip = match.end(), match.start() in omitted
        tag = "t" if match["tag"] == "target" else match["tag"]
        if tag == "br":
            text = _extended(text, " ")
        elif tag in open_marks and not match["slash"]:
            open_marks[tag].append(_EnclosedWords(len(text), len(text), match))
        elif open_marks.get(tag):
            marks.append(open_marks[tag].pop()._replace(end=len(text)))
    text = _extended(text, markup[position:]).rstrip()
    return text, marks, open_marks["t"] + open_marks["fex"]


def _extended(text: str, piece: str) -> str:
    """Return `text` and then `piece`, kept clean as it grows so that offsets into it stay true."""
    words = clean(piece.replace("&amp;", "&"))
    if piece[:1].isspace() and text and not text.endswith(" "):
        text += " "
    return text + words + (" " if words and piece[-1].isspace() else "")


def _trimmed(text: str, start: int, end: int) -> Span | None:
    words = text[start:end]
    start += len(words) - len(words.lstrip())
    return (start, start + len(words.strip())) if words.strip() else None
