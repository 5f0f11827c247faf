"""The untouched files that may bear on a change. They are found by their text, without parsing.

A file that defines or names an id has its name in it, so git can pick the few worth reading.
"""

import codecs
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ...errors import InputError
from ...model import ids
from ...model.encoding import UTF_16_MARKS
from ...model.families import ANCORA, FRAMENET, VERBNET, WORDNET
from ...model.lexicons import Lexicons
from ...readers import FORMATS, NothingToReadError, recognise
from ...readers.file import File, Folder
from ...readers.standoff.semeval_implicit import annotation_of
from ..inputs import Inputs
from .versions import Versions

ANY_FORMAT = frozenset(format.title for format in FORMATS)
_OTHER_LEXICON_READERS = {
    ANCORA: ("ancora.lexicon",),
    WORDNET: ("wordnets.germanet", "wordnets.lmf"),
}
"""Those that `Format.family` does not tell."""
_MOST_FOR_GIT = 24
"""Git goes through the files once for each word. With more, it is quicker to open them all."""
_WORKBOOK = b"PK\x03\x04"
"""How one starts. Its text is compressed, so it may hold any name."""
_DECLARED_ENCODING = re.compile(r"""<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+)""")
_WORD_BREAKS = bytes(byte if byte > 127 or chr(byte).isalnum() else 32 for byte in range(256))


class IdSearch:
    """Ids to look for, each in files of some formats."""

    def __init__(self, lexicons: Lexicons, encodings: Iterable[str]) -> None:
        self._lexicons = lexicons
        self._encodings = {"utf-8", "latin-1", *encodings}
        self._wanted: dict[str, dict[bytes, set[bytes]]] = defaultdict(lambda: defaultdict(set))
        """For each format's title, the spellings by their longest word."""
        self._spellings: set[bytes] = set()
        self._stems: set[str] = set()

    def add(self, id: str, formats: Iterable[str]) -> None:
        """Look for an id in the formats that have these titles."""
        name = written_name(id, self._lexicons)
        if ids.prefix(id) == "doc":  # a document may have its name only from its file
            self._stems.update(_stem(part) for part in re.split("[/#]", name))
            name = name.rpartition("/")[2]
        for spelling in self._spell(name):
            word = max(spelling.translate(_WORD_BREAKS).split(), key=len, default=b"")
            for title in formats:
                self._wanted[title][word].add(spelling)
                self._spellings.add(spelling)

    def add_definition(self, id: str) -> None:
        """Look for the file that defines a predicate or a semantic type."""
        family = FRAMENET if ids.prefix(id) == "semtype" else self._lexicons.family(id)
        if family:
            others = _OTHER_LEXICON_READERS.get(family, ())
            self.add(id, [f.title for f in FORMATS if f.family is family or f.module in others])

    def run(self, versions: Versions) -> list[str]:
        """The untouched files that have one of the names."""
        if not self._spellings:
            return []
        paths = versions.untouched
        namesakes = []
        if self._stems:
            namesakes = [path for path in paths if _stem(path) in self._stems]
        if len(self._spellings) <= _MOST_FOR_GIT:
            words = [*self._spellings, *UTF_16_MARKS, _WORKBOOK]
            held = versions.repository.holding(words, versions.folders)
            paths = sorted(set(held).intersection(paths))
        top = versions.repository.top
        return [*namesakes, *(path for path in paths if self._has_name(top / path))]

    def _has_name(self, path: Path) -> bool:
        with suppress(OSError, InputError, NothingToReadError):
            file = _on_disk(path)
            format = recognise(file)
            wanted = self._wanted.get(format.title) if format else None
            if wanted:
                data = file.data
                if data.startswith(_WORKBOOK):
                    return True
                if data.startswith(UTF_16_MARKS):
                    data = data.decode("utf-16", "replace").encode()
                words = wanted.keys() & data.translate(_WORD_BREAKS).split()
                return any(spelling in data for word in words for spelling in wanted[word])
        return False

    def _spell(self, name: str) -> set[bytes]:
        """A name as files may have it: its accents composed or not, in each encoding."""
        forms = {name, unicodedata.normalize("NFD", name)}
        spellings = {name.encode("ascii", "xmlcharrefreplace")}
        for encoding in self._encodings:
            for form in forms:
                with suppress(UnicodeError):
                    spellings.add(form.encode(encoding))
        return spellings


def written_name(id: str, lexicons: Lexicons) -> str:
    """What any file that defines or names a predicate must say: pay.01, 13.1-1, pagar."""
    owner = ids.owner(id)
    if lexicons.family(id) is VERBNET:
        return ids.class_number(ids.name(owner))
    for start in (*ANCORA.verb_starts, *ANCORA.noun_starts):
        if owner.startswith(start):
            return ids.name(owner.removeprefix(start)).partition(".")[0]
    return ids.name(owner)


def encodings_of(given: Inputs) -> Iterator[str]:
    """Yield the encodings that files declare, since the untouched ones may have them too."""
    for file in _files(given):
        declared = _DECLARED_ENCODING.match(file.head)
        with suppress(LookupError):
            if declared and "<".encode(declared[1]) == b"<":
                yield codecs.lookup(declared[1]).name


def companions(given: Inputs) -> Iterator[str]:
    """Yield the files without which these cannot be read: an annotation, or a table's twin."""
    for file in _files(given):
        with suppress(InputError, NothingToReadError):
            format = recognise(file)
            if not format:
                yield from filter(None, [annotation_of(file)])
            elif format.family and not format.roots:
                yield from _beside(file, file.folder.names)


def _beside(file: File, names: Collection[str]) -> Iterator[str]:
    folder = PurePosixPath(file.name).parent
    for name in names:
        if PurePosixPath(name).parent == folder:
            with suppress(InputError, NothingToReadError):
                if recognise(file.folder.file(name)) == recognise(file):
                    yield name


def _files(given: Inputs) -> Iterator[File]:
    for name in given.names:
        with suppress(InputError):
            yield given.file(name)


def _on_disk(path: Path) -> File:
    """A file of which only the start is read, until more is asked for."""
    folder = Folder([path.name], lambda _: path.read_bytes(), long_files={path.name: path})
    return folder.file(path.name)


def _stem(path: str) -> str:
    return path.rpartition("/")[2].partition(".")[0]
