"""The language of a corpus whose format has no field for it."""

import re

from ...model.languages import LANGUAGE
from ...model.records import Problem
from .. import tagsets
from ..file import File
from .columns import first_rows

_ENGLISH_TAG = re.compile(r"VB[DGNPZ]|NNS|NNPS?")
_LANGUAGE = re.compile(r"^#\s*language\s*[=:]\s*([a-z]{2,3}(?:-[a-z\d]{2,8})*)\s*$", re.M | re.I)


def of_file(file: File, problems: list[Problem], named: str = "", certain: str = "") -> str:
    """Return the language that the file or its name states, else the user's, else `certain`."""
    stated = _LANGUAGE.search(file.tabbed_head)
    if stated and not LANGUAGE.fullmatch(stated[1]):
        line = file.tabbed_head.count("\n", 0, stated.start()) + 1
        problems.append(Problem("odd-value", f"{stated[1]!r} is not a language tag", line))
        stated = None
    if stated:
        return stated[1].lower()
    known = named or tagsets.given_language(file) or certain
    if known:
        return known
    message = "the file does not state its language: give one, or add a line '# language = CODE'"
    problems.append(Problem("unknown-language", message, 1))
    return "und"


def of_tags(file: File) -> str:
    """Return en if a file's first rows have tags that only the Penn Treebank has, else ""."""
    cells = (cell for row in first_rows(file) for cell in row[1:6])
    return "en" if any(map(_ENGLISH_TAG.fullmatch, cells)) else ""
