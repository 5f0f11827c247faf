"""What a corpus's role labels, senses and tags mean, in formats that can hold any scheme."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from ..model import ids
from ..model.families import FAMILIES, PROPBANK
from ..model.lexicons import BUILT_IN, for_files
from ..model.records import Details
from .ancora.common import predicate_id
from .file import File

_PROPBANK = re.compile(r"(?:ARG|A)(\d|A|M(?=-))(-\w+)?", re.I | re.A)
SCHEMES = ("pb", "nb", "fn", "vn", "ri", "ancora", "event-nominals")
"""The built-in label schemes. The prefix of a hub's own lexicon stands for its family's."""
_SPELLINGS = {
    family.reference: re.compile(family.label) for family in FAMILIES.values() if family.label
}
_ROLESET = re.compile(r"[!-~]+\.(?:\d\d+|[A-Za-z]{2})")
_ANCORA_FRAME = re.compile(r"(?:verb|noun)\..+\.\d+\..+")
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
    """Return the scheme whose spelling most of these labels have, or "".

    Role names alone do not tell: Agent and Theme are in FrameNet, VerbNet and RI-II.
    """
    for scheme, pattern in _SPELLINGS.items():
        if 2 * sum(1 for label in labels if pattern.fullmatch(label)) > len(labels):
            return scheme
    return ""


@lru_cache(maxsize=4096)
def label(written: str, scheme: str) -> Label:
    """Return what one label means. One that `relabel` found no counterpart for names no role."""
    prefix = written[:2] if written.startswith(("C-", "R-")) and written[2:] else ""
    name = role = written.removeprefix(prefix)
    details: Details = {}
    if name.startswith("?"):
        role = ""
    elif scheme == "ancora" and name != "V":
        implicit = name.startswith("iarg")
        name = name.removeprefix("i") if implicit else name
        name, _, thematic = name.partition("-")
        thematic = "" if thematic == "null" else thematic
        details = {"position": name, "thematicRole": thematic, "pair": f"{name}-{thematic}"}
        if implicit:
            details["resolvable"] = True
        role = "" if name in ("argM", "argL") else name
    elif scheme in ("pb", "nb"):
        match = _PROPBANK.fullmatch(name.upper())
        if match:
            name = f"ARG{match[1]}{match[2] or ''}"
            role = f"ARG{match[1]}" if match[1].isdigit() else ""
    if prefix == "R-":
        name = f"R-{name}"
    return Label(name or written, role, continues=prefix == "C-", details=details)


@lru_cache(maxsize=512)
def part_of_speech(tag: str) -> str:
    for name, tags in _PARTS_OF_SPEECH.items():
        if tags.fullmatch(tag):
            return name
    return ""


def given_scheme(file: File) -> str:
    """Return the label scheme that the user gave: pb for --scheme pb, and for --scheme pb-pt."""
    given = file.folder.scheme
    lexicon = file.folder.lexicons.get(given)
    if lexicon and given not in BUILT_IN:
        return lexicon.family.reference
    return given


def chosen_scheme(file: File, shown: str) -> str:
    """Return the scheme that a file's labels show, else the one that the user gave, else "".

    NomBank's labels look like PropBank's, so between those two the user's word decides.
    """
    given = given_scheme(file)
    if (shown, given) == ("pb", "nb"):
        return given
    return shown or given


def given_language(file: File) -> str:
    """Return the language that the user gave a corpus: pt for --language pt, or --scheme pb-pt."""
    folder = file.folder
    if not folder.language and folder.scheme in folder.lexicons and folder.scheme not in BUILT_IN:
        return folder.lexicons[folder.scheme].language
    return folder.language


def sense_prefix(file: File, scheme: str, language: str = "") -> str:
    """Return the prefix of the lexicon in which a corpus finds its senses; "" if there is none.

    That is the lexicon of the scheme's family which --scheme or --prefix names, else the hub's in
    the corpus's language, else the built-in one. Give no language for a format that is defined to
    use English senses.
    """
    folder = file.folder
    if scheme not in SCHEMES or scheme not in BUILT_IN:
        return ""
    if scheme == "ri":  # its senses are GermaNet's
        return "gn"
    family = BUILT_IN[scheme].family
    if folder.lexicons.family(folder.scheme) is family and folder.scheme not in BUILT_IN:
        return folder.scheme
    if not language:
        return scheme
    if folder.lexicons.family(folder.prefix) is family:
        return folder.prefix
    candidates = folder.lexicons.in_language(family, language)
    prefixes = [lexicon.prefix for lexicon in candidates]
    if not prefixes or scheme in prefixes:
        return scheme
    if len(prefixes) == 1:
        return prefixes[0]
    usual = [row for row in candidates if row.prefix == for_files(family, row.language).prefix]
    if len(usual) == 1:
        return usual[0].prefix
    raise file.error(1, f"its senses could be in {' or '.join(prefixes)}; give one as --scheme")


def noun_details(sense: str) -> Details:
    """Return what an AnCora sense tells of its word: every noun of AnCora-Nom is deverbal."""
    return {"deverbal": True} if sense.startswith("noun.") else {}


@dataclass(frozen=True)
class Senses:
    """How the senses that one file writes become ids."""

    scheme: str
    prefix: str
    """As `sense_prefix` gives it."""
    language: str
    hub_prefixes: Container[str]
    english_rolesets: bool
    """Whether every PropBank sense is known to be English, however it is spelt."""

    def read(self, written: str) -> tuple[str, Details]:
        """Return the lexicon id that a sense stands for, if any, and what else it tells."""
        if written.startswith("?"):  # as `relabel` writes a sense without a counterpart
            return "", {"written": written}
        prefix, _, name = written.partition(":")
        if name and prefix in self.hub_prefixes:
            return ids.make(prefix, unquote(name)), {}
        if self.scheme == "ancora":
            return self._ancora(written)
        if written in ("", "XXX") or not self.prefix or self._is_foreign(written):
            return "", {"written": written}
        return ids.make(self.prefix, written), {}

    def _ancora(self, written: str) -> tuple[str, Details]:
        if _ANCORA_FRAME.fullmatch(written):
            return predicate_id(written, self.language), noun_details(written)
        code = written.partition(".")[2].rpartition(".")[2]
        if code in ("0", "_"):  # no class
            code = ""
        return "", {"semanticClass": code.upper(), "written": written}

    def _is_foreign(self, written: str) -> bool:
        """Whether a sense belongs to a PropBank that the hub does not have.

        German and Chinese CoNLL-2009 have PropBank's labels, but lexicons of their own.
        """
        if BUILT_IN.family(self.prefix) is not PROPBANK:
            return False
        return not self.english_rolesets and not _ROLESET.fullmatch(written)
