"""Which lexicon a frame file's rolesets belong to, and whether they are verbs or nouns.

NomBank has the schema of PropBank 1.0, so the first of these decides between them: the source's
--scheme; a name such as pay-n.xml; a mark in the file that only one of them uses; the marks in the
first files of the same folder. Without any, the file is PropBank's.
"""

import posixpath
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from ...errors import InputError
from ...model.families import PROPBANK
from ...model.lexicons import for_files
from ..file import File
from ..xml_values import value

_NOMBANK = "nb"
_NOMBANK_MARK = re.compile(
    rb"<roleset\s[^<>]*\bsource\s*=|<example\s+name\s*=\s*.autogen|\sn\s*=\s*.Support\b"
)
_PROPBANK_MARK = re.compile(rb"<(?:aliases|inflection|usagenotes|propbank)\b")
_NEIGHBOURS_ASKED = 25

# PropBank 2 has a file for each part of speech, such as pay-v.xml, and numbers each apart.
_FILE_NAME = re.compile(r"(?P<stem>.+)-(?P<code>[vnj])\.xml")
_POS = {"v": "verb", "n": "noun", "j": "adjective"}


@dataclass(frozen=True)
class Placement:
    """Where the rolesets of one file go."""

    prefix: str
    language: str
    pos: str
    """The part of speech of all its rolesets; "" if the file does not show one."""
    verb_prefix: str
    """The prefix of the verbs that its nouns derive from."""
    taken: frozenset[str] = frozenset()
    """The names that the same word's verb has in the same lexicon."""
    code: str = ""
    """The letter for the part of speech in the file's name."""

    def name(self, written: str) -> str:
        """Return a roleset's name: plim-n.01 for a noun whose verb is plim.01 too."""
        if written not in self.taken:
            return written
        lemma, dot, number = written.partition(".")
        return f"{lemma}-{self.code}{dot}{number}"


def placement_of(file: File) -> Placement:
    """Return where a file's rolesets go, given its name, its marks and its source's options."""
    folder = file.folder
    lexicon = folder.lexicon(PROPBANK)
    named = _FILE_NAME.fullmatch(file.name)
    if named:
        pos = _POS[named["code"]]
    elif folder.scheme == PROPBANK.reference or not _is_nombank(file):
        pos = ""
    else:
        pos = "noun"
    if folder.scheme == _NOMBANK:
        pos = "noun"

    prefix = verb_prefix = lexicon.prefix
    if lexicon.is_reference and pos == "noun" and folder.scheme != PROPBANK.reference:
        prefix = _NOMBANK
    # Nouns that are a lexicon of their own derive from their language's usual PropBank.
    usual = for_files(PROPBANK, lexicon.language).prefix
    if pos == "noun" and not named and usual in folder.lexicons:
        verb_prefix = usual

    if not named or pos == "verb" or prefix == _NOMBANK:
        return Placement(prefix, lexicon.language, pos, verb_prefix)
    taken = _roleset_names(file, f"{named['stem']}-v.xml")
    return Placement(prefix, lexicon.language, pos, verb_prefix, taken, named["code"])


def _roleset_names(file: File, other_name: str) -> frozenset[str]:
    """Return the ids in another file of the source, if it is there and can be read."""
    if other_name not in file.folder.names:
        return frozenset()
    try:
        root = file.folder.file(other_name).root
    except InputError:  # reported when that file's turn comes
        return frozenset()
    return frozenset(value(roleset, "id") for roleset in root.iter("{*}roleset"))


def _is_nombank(file: File) -> bool:
    """Whether a file is one of NomBank's.

    NomBank has PropBank 1.0's schema, so a file with no mark of either goes with its folder.
    """
    mark = _mark(file)
    if mark:
        return mark == _NOMBANK
    memo, key = file.folder.memo, f"propbank:{posixpath.dirname(file.name)}"
    if key not in memo:
        marks = Counter(map(_mark, islice(file.siblings(), _NEIGHBOURS_ASKED)))
        memo[key] = marks[_NOMBANK] > marks[PROPBANK.reference]
    return bool(memo[key])


def _mark(file: File) -> str:
    """Return the prefix of the resource that a file's elements point to, or ""."""
    data = file.markup
    if _PROPBANK_MARK.search(data):
        return PROPBANK.reference
    return _NOMBANK if _NOMBANK_MARK.search(data) else ""
