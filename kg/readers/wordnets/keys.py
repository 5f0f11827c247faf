"""WordNet's `index.sense` and CILI's tables, which lead from sense keys and offsets to `ili:` ids.

None of these files names its WordNet release. But an offset is a byte position in that release's
data files, so a few known rows (landmarks) tell the release, whatever the file is called.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...model.records import Problem, SynsetKeys
from .. import NothingToReadError, Record
from ..file import File

_SENSE = re.compile(r"\s*(\S+%[1-5]:\d\d:\d\d:\S*:\d*)\s+(\d{8})\s+\d+\s+\d+\s*", re.ASCII)
_CILI = re.compile(r"\s*(i\d+)\s+(\d{8}-[nvasr])(?:\s+(1(?:[.,]0*)?|0(?:[.,]\d+)?))?\s*", re.ASCII)

_SENSE_LANDMARKS = {
    "give%2:40:00::": "02199590",
    "pay%2:40:00::": "02251743",
    "deflagrate%2:43:00::": "02772310",  # the last verb synset, which any edit would move
}
_CILI_LANDMARKS = {
    "pwn30": {"i32996": "02251743-v", "i117659": "15300051-n"},
    "pwn16": {"i71771": "05032854-n", "i117648": "10989410-n"},
}
MIN_CONFIDENCE = 2 / 3
"""The 1.6 table was made automatically, and shares a confidence of 1 among an offset's candidates.
One is taken only if it is at least twice as likely as the others together."""


class _KeyRow(NamedTuple):
    key: str
    meaning: str
    """The key that it stands for."""
    line: int


def recognise(file: File) -> bool:
    return _starts_like(file, _SENSE) or _starts_like(file, _CILI)


def _starts_like(file: File, row: re.Pattern[str]) -> bool:
    return any(row.fullmatch(line) for line in file.tabbed_head.lstrip().split("\n", 3)[:3])


def read(file: File) -> Iterator[Record]:
    return _sense_index(file) if _starts_like(file, _SENSE) else _cili(file)


def _sense_index(file: File) -> Iterator[Record]:
    rows: list[_KeyRow] = []
    for number, line in enumerate(file.tabbed.split("\n"), 1):
        if "%" in line and "%2:" not in line:  # only VerbNet cites sense keys
            continue
        match = _SENSE.fullmatch(line)
        if match:
            rows.append(_KeyRow(match[1], match[2], number))
        elif line.strip():
            yield _damaged(line, number, "a sense key, an offset of 8 digits and two numbers")
    landmarks = [row for row in rows if row.key in _SENSE_LANDMARKS]
    if not landmarks:
        cause = "cannot tell whether this is WordNet 3.0: it has none of the sense keys"
        raise file.error(1, f"{cause} {', '.join(_SENSE_LANDMARKS)}")
    for key, offset, number in landmarks:
        if offset != _SENSE_LANDMARKS[key]:
            cause = f"{key} is at {offset}, not {_SENSE_LANDMARKS[key]}"
            raise file.error(number, f"this is not Princeton's WordNet 3.0: {cause}")
    yield from _table([_KeyRow(f"sense:{key}", f"pwn30:{offset}-v", n) for key, offset, n in rows])


def _cili(file: File) -> Iterator[Record]:
    rows: list[_KeyRow] = []
    for number, line in enumerate(file.tabbed.split("\n"), 1):
        match = _CILI.fullmatch(line)
        if match:
            ili, offset, confidence = match.groups()
            if confidence is None or float(confidence.replace(",", ".")) >= MIN_CONFIDENCE:
                # Satellites share the adjectives' data file, and other resources write them as -a.
                rows.append(_KeyRow(offset.replace("s", "a"), ili, number))
        elif line.strip():
            yield _damaged(line, number, "an ILI id, an offset and perhaps a confidence")
    for release, landmarks in _CILI_LANDMARKS.items():
        agreements = [landmarks[ili] == offset for offset, ili, _ in rows if ili in landmarks]
        if agreements and all(agreements):
            yield from _table(
                [_KeyRow(f"{release}:{offset}", f"ili:{ili}", n) for offset, ili, n in rows]
            )
            return
    raise NothingToReadError("a CILI table whose offsets show neither WordNet 3.0 nor 1.6")


def _damaged(line: str, number: int, expected: str) -> Problem:
    return Problem("odd-value", f"expected {expected}, found {line.strip()[:80]!r}", number)


def _table(rows: list[_KeyRow]) -> Iterator[Record]:
    table: dict[str, tuple[str, int]] = {}
    contradicted = set()
    for key, value, line in rows:
        first, first_line = table.setdefault(key, (value, line))
        if first != value:
            contradicted.add(key)
            message = f"{key} is {value} here and {first} on line {first_line}; neither is used"
            yield Problem("odd-value", message, line)
    for key in contradicted:
        del table[key]
    yield SynsetKeys(table)
