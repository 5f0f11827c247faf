"""`--format same`: a file as it is, with the best label in the place of each of its own."""

import codecs
import io
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from ..errors import InputError
from ..model.corpus import Instance, Mark
from ..model.families import PROPBANK, RI, Family, is_core
from ..model.lexicons import Lexicon
from ..readers import spreadsheet
from ..readers.file import File
from .choice import Use

_UNSAFE = re.compile(r'[\s()*|:/~",;\\\[\]]')
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_SHORT = re.compile(r"A(\d|M-)")
_WORDS = re.compile(r"(\S+)")


def _finnish(label: str) -> str:
    """PBArg is followed by _0 for ARG0, and by M_tmp for ARGM-TMP."""
    if label.startswith("ARGM-"):
        return f"M_{label[5:].lower()}"
    return "_" + label.removeprefix("ARG")


NOTATIONS: dict[str, Callable[[str], str]] = {
    "": str,
    "json": lambda label: json.dumps(label, ensure_ascii=False)[1:-1],
    "finnish": _finnish,
    "argtem": lambda label: re.sub(r"^(arg.)-", r"\1:", label),
    "concept": lambda roleset: "-".join(roleset.replace("_", "-").rsplit(".", 1)),
    "webanno": lambda label: label.replace("_", "\\_"),
}
"""How each format that has a way of its own spells a label."""


@lru_cache(maxsize=1 << 14)
def _spelt(label: str, old: str, notation: str, family: Family) -> str:
    """Return what a file writes for a label of this family, in the place of `old`."""
    if not label:
        return "?" + old.removeprefix("?")
    if notation == "concept" and family is not PROPBANK:
        return _UNSAFE.sub("_", label)
    if label.startswith("ARG") and _SHORT.match(old):
        return "A" + label.removeprefix("ARG")
    return NOTATIONS[notation](_UNSAFE.sub("_", label))


class FileRewriter:
    """Copies one file. Its instances must come in the order of their sentences."""

    def __init__(self, file: File, shown: str, to: Lexicon) -> None:
        self.shown, self._to = shown, to
        self._separator = spreadsheet.separator_of(file.head)
        stream = file.open()
        self.encoding = _UTF_16.get(stream.read(2), "utf-8")
        """The file's own. A byte-order mark stays in the text."""
        stream.seek(0)
        self._lines = io.TextIOWrapper(stream, self.encoding, "replace", newline="")
        self._written = 0
        self._edits: defaultdict[int, dict[Mark, str]] = defaultdict(dict)

    def replace(self, instance: Instance, use: Use) -> None:
        """Note an instance's new labels. One without a counterpart gets ? before it."""
        if self._to.family is not RI:  # which has no predicates
            for mark in instance.marks:
                self._note(mark, use.best_sense.label)
        for argument, label in zip(instance.arguments, use.labels, strict=True):
            if not argument.marks:
                cause = "--format same is for formats of columns, PENMAN and JSON; choose another"
                raise InputError(self.shown, argument.line, cause)
            if label or is_core(argument.label):
                for mark in argument.marks:
                    self._note(mark, label)

    def _note(self, mark: Mark, label: str) -> None:
        self._edits[mark.line][mark] = _spelt(label, mark.written, mark.notation, self._to.family)

    def before(self, end: int | None) -> Iterator[str]:
        """Yield the lines that are left before this one; with `None`, all."""
        while end is None or self._written + 1 < end:
            line = self._lines.readline()
            if not line:
                return
            self._written += 1
            edits = self._edits.pop(self._written, None)
            yield self._edited(line, edits) if edits else line

    def close(self) -> None:
        self._lines.close()

    def _edited(self, line: str, edits: dict[Mark, str]) -> str:
        start = "\ufeff" if line[0] == "\ufeff" else ""
        by_cell = defaultdict(list)
        for mark, new in edits.items():
            by_cell[mark.cell].append((mark.start, mark.written, new))
        line = line.removeprefix(start)
        if None in by_cell:
            return start + self._replaced(line, by_cell[None])
        pieces = self._pieces(line)
        for cell, own in by_cell.items():
            assert cell is not None
            text = "".join(pieces[2 * cell + 1 : 2 * cell + 2])
            pieces[2 * cell + 1] = self._replaced(unicodedata.normalize("NFC", text), own)
        return start + "".join(pieces)

    def _pieces(self, line: str) -> list[str]:
        """Return a row's cells at the odd places, with what separates them between."""
        if self._separator:
            return spreadsheet.pieces(line, self._separator)
        return spreadsheet.pieces(line, "\t") if "\t" in line.rstrip() else _WORDS.split(line)

    def _replaced(self, text: str, edits: list[tuple[int, str, str]]) -> str:
        """Return a text after its edits. Each label is sought, since quotes may shift it."""
        pieces: list[str] = []
        end = 0
        for start, old, new in sorted(edits):
            place = text.find(old, max(start, end))
            if place < 0:
                cause = f"cannot replace {old!r}: this row mixes tabs and spaces between its cells"
                raise InputError(self.shown, self._written, cause)
            pieces += text[end:place], new
            end = place + len(old)
        return "".join(pieces) + text[end:]
