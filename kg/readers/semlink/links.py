"""SemLink 2's pb-vn2.json and vn-fn2.json."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...model import ids
from ...model.records import Link, Problem
from ..file import File, clean
from ..json_text import decoding, is_json
from ..noting import repeated

_RELEASE = "3.3"
_ENTRY = re.compile(
    r""" "[^"]+\.\w+\s*" \s*:\s*\{\s* "(?:[a-z_]+-)?\d[\d.-]*\s*" \s*:\s*\{\s* (?:\}|"(?i:ARG))
       | "\d[\d.-]*-[^\W\d][^"]*" \s*:\s*\[\s* "\s*[A-Z]""",
    re.VERBOSE,
)
# A member can hold hyphens too: 45.4-de-ice.
_CLASS_AND_MEMBER = re.compile(r"(\d[\d.-]*)-(\D.*)")
_STRING_OR_BREAK = re.compile(r'"(?:[^"\\]|\\.)*+"|\n')


class _Text(NamedTuple):
    text: str
    line: int


class _JsonPairs(NamedTuple):
    """A JSON object's keys and values, in the order of the file and with every repeat of a key."""

    pairs: list[tuple[_Text, object]]


def recognise(file: File) -> bool:
    return is_json(file) and bool(_ENTRY.search(file.head))


def read(file: File) -> Iterator[Link | Problem]:
    with decoding(file):
        content = json.loads(file.text, object_pairs_hook=tuple, parse_int=float)
        table = _located(content, _string_lines(file.text))
    if not isinstance(table, _JsonPairs):
        raise file.error(1, "SemLink's JSON is one object")
    yield from _repeated_keys(table)
    for key, value in table.pairs:
        if isinstance(value, _JsonPairs) and value.pairs and key.text:
            yield from _roleset(key, value)
        elif isinstance(value, list) and value:
            yield from _member(key, value)
        else:
            yield _left_out(key, "a roleset with its classes, or a member with a list of frames")


def _repeated_keys(content: _JsonPairs, within: str = "") -> Iterator[Problem]:
    """Report each key that an object has twice. Other programs would read only the last."""
    seen = set()
    for key, value in content.pairs:
        if key.text in seen:
            yield repeated(f"the key {key.text!r}{within}", key.line)
        seen.add(key.text)
        if isinstance(value, _JsonPairs):
            yield from _repeated_keys(value, within or f" of {key.text}")


def _roleset(roleset: _Text, classes: _JsonPairs) -> Iterator[Link | Problem]:
    subject = ids.make("pb", roleset.text)
    for number, roles in classes.pairs:
        if not (isinstance(roles, _JsonPairs) and number.text):
            yield _left_out(number, 'a class with its roles, such as "13.1": {"ARG0": "agent"}')
            continue
        target = ids.make("vn", number.text)
        if not roles.pairs:
            yield Link(subject, target, number.line, release=_RELEASE)
        for argument, role in roles.pairs:
            if isinstance(role, _Text) and role.text and argument.text:
                yield Link(
                    subject, target, argument.line, argument.text, role.text, release=_RELEASE
                )
            else:
                yield _left_out(argument, 'an argument with its role, such as "ARG0": "agent"')


def _member(key: _Text, frames: list[object]) -> Iterator[Link | Problem]:
    match = _CLASS_AND_MEMBER.fullmatch(key.text)
    if not match:
        yield _left_out(key, "a class number and a member, such as 13.1-1-give")
        return
    subject = ids.make("vn", match[1])
    for frame in frames:
        if isinstance(frame, _Text) and frame.text:
            target = ids.make("fn", frame.text)
            yield Link(subject, target, frame.line, release=_RELEASE, verb=match[2])
        else:
            yield _left_out(key, "a frame's name as each item of its list")


def _left_out(key: _Text, expected: str) -> Problem:
    return Problem(
        "odd-value", f"a value at {key.text!r} is left out: expected {expected}", key.line
    )


def _string_lines(text: str) -> Iterator[int]:
    """Yield the line of each string in a JSON text, which the json module does not give."""
    line = 1
    for match in _STRING_OR_BREAK.finditer(text):
        if match[0] == "\n":
            line += 1
        else:
            yield line


def _located(value: object, lines: Iterator[int]) -> object:
    """Return a JSON value in which each string has its line. Objects come as tuples of pairs."""
    if isinstance(value, str):
        return _text(value, lines)
    if isinstance(value, tuple):
        return _JsonPairs([(_text(key, lines), _located(item, lines)) for key, item in value])
    if isinstance(value, list):
        return [_located(item, lines) for item in value]
    return value


def _text(value: str, lines: Iterator[int]) -> _Text:
    value.encode()  # JSON can escape what Unicode text cannot hold
    return _Text(clean(value), next(lines))
