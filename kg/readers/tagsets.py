"""What a corpus's role labels, senses and tags mean, in formats that can hold any scheme."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from ..model import ids
from ..model.records import Details
from .ancora.common import predicate_id

_PROPBANK = re.compile(r"(?:ARG|A)(\d|A|M(?=-))(-\w+)?", re.I | re.A)
_SCHEMES = {
    "pb": re.compile(r"(?:[CR]-)?(?:V|(?:ARG|A)(?:\d|A|M(?=-))(?:-[A-Z]+)?)"),
    "ancora": re.compile(r"arg[0-4ML]-[a-z]+"),
}
_ROLESET = re.compile(r"[!-~]+\.(?:\d\d+|[A-Za-z]{2})")
_ANCORA_FRAME = re.compile(r"(?:verb|noun)\..+\.\d+\..+")
_PREFIXES = {"pb": "pb", "nb": "nb", "fn": "fn", "vn": "vn", "ri": "gn"}
# Universal, Penn, Chinese Treebank, STTS and AnCora tags.
_PARTS_OF_SPEECH = {
    "verb": re.compile(r"V.*|AUX|MD|v"),
    "noun": re.compile(r"NOUN|PROPN|NN.*|n"),
    "adjective": re.compile(r"ADJ.?|JJ.?|a"),
    "adverb": re.compile(r"ADV|RB.?|r"),
}


class Label(NamedTuple):
    name: str
    """In the scheme's canonical spelling; V for a word of the predicate itself."""
    role: str
    """The name of the lexicon role, or "" for a modifier."""
    continues: bool
    details: Details


def scheme_of(labels: Sequence[str]) -> str:
    """The scheme whose spelling most of these labels have. Role names alone do not tell: Agent
    and Theme are in FrameNet, VerbNet and RI-II."""
    for scheme, pattern in _SCHEMES.items():
        if 2 * sum(1 for label in labels if pattern.fullmatch(label)) > len(labels):
            return scheme
    return ""


@lru_cache(maxsize=4096)
def labels(cell: str, scheme: str) -> tuple[Label, ...]:
    """A word with two roles of one predicate has them joined by a bar."""
    return tuple(_label(written, scheme) for written in cell.split("|") if written)


def _label(written: str, scheme: str) -> Label:
    prefix = written[:2] if written.startswith(("C-", "R-")) and written[2:] else ""
    name = role = written.removeprefix(prefix)
    details: Details = {}
    if scheme == "ancora" and name != "V":
        name, _, thematic = name.partition("-")
        thematic = "" if thematic == "null" else thematic
        details = {"position": name, "thematicRole": thematic, "pair": f"{name}-{thematic}"}
        role = "" if name in ("argM", "argL") else name
    elif scheme in ("pb", "nb") and (match := _PROPBANK.fullmatch(name.upper())):
        name = f"ARG{match[1]}{match[2] or ''}"
        role = f"ARG{match[1]}" if match[1].isdigit() else ""
    return Label(f"R-{name}" if prefix == "R-" else name or written, role, prefix == "C-", details)


@lru_cache(maxsize=512)
def part_of_speech(tag: str) -> str:
    return next((name for name, tags in _PARTS_OF_SPEECH.items() if tags.fullmatch(tag)), "")


def sense(
    written: str, scheme: str, english_rolesets: bool, language: str = ""
) -> tuple[str, Details]:
    """The lexicon id that a sense stands for, if any, and what else it tells."""
    prefix, _, name = written.partition(":")
    if name and prefix in ids.FRAMEWORKS:
        return ids.make(prefix, unquote(name)), {}
    if scheme == "ancora":
        if _ANCORA_FRAME.fullmatch(written):
            return predicate_id(written, language), {}
        code = written.partition(".")[2].rpartition(".")[2]  # "0" and "_" stand for no class
        return "", {"semanticClass": "" if code in ("0", "_") else code.upper(), "written": written}
    # German and Chinese CoNLL-2009 have PropBank's labels, but lexicons of their own.
    foreign = scheme in ("pb", "nb") and not (english_rolesets or _ROLESET.fullmatch(written))
    if foreign or written in ("", "XXX") or scheme not in _PREFIXES:
        return "", {"written": written}
    return ids.make(_PREFIXES[scheme], written), {}
