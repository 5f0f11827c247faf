"""What a reader is given."""

import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO

from ..errors import InputError
from ..model.encoding import NOT_UTF_8, UTF_16_MARKS, decode
from ..model.families import Family
from ..model.lexicons import BUILT_IN, Lexicon, Lexicons, for_files
from . import spreadsheet, xml

_HEAD = 16384
_CHUNK = 1 << 18


@dataclass
class Folder:
    """The source that a file came in, for formats whose files only make sense together."""

    names: Sequence[str]
    read: Callable[[str], bytes]
    language: str = ""
    scheme: str = ""
    prefix: str = ""
    """The language, scheme and prefix that the user gave. They hold where a file does not say."""
    lexicons: Lexicons = field(default_factory=lambda: BUILT_IN)
    """Those of the hub, in which the ids and senses that a file names are sought."""
    model_labelled: bool = False
    """Whether a model, and not the user, decided the rows of its mapping tables."""
    memo: dict[str, Any] = field(default_factory=dict)
    """What a reader has worked out about the whole source, so that it does so once."""
    piecemeal: bool = False
    """Whether a reader may give a long document in pieces, each with its own entities."""
    with_marks: bool = False
    """Whether marks are wanted even from a reader that has to work for them."""
    long_files: Mapping[str, Path] = field(default_factory=dict)
    """The paths of the files that are better read from the disk bit by bit."""

    def file(self, name: str) -> "File":
        if name in self.long_files:
            return LongFile(name, self)
        return File(name, self.read(name), self)

    def lexicon(self, family: Family) -> Lexicon:
        """Return the lexicon that its files in this family's schema define."""
        return for_files(family, self.language, self.prefix)

    @property
    def options(self) -> tuple[str, str, str]:
        """Its language, scheme and prefix. Folders with equal options read a file alike."""
        return self.language, self.scheme, self.prefix

    def with_files(self, names: Sequence[str], read: Callable[[str], bytes]) -> "Folder":
        """Return a folder of other files, which are read with the same options."""
        return replace(self, names=names, read=read, memo={}, long_files={})


@dataclass
class File:
    name: str
    """Its path within the source, with forward slashes."""
    data: bytes
    folder: Folder

    @cached_property
    def root(self) -> xml.Element:
        """The root element, for an XML format."""
        return xml.parse(self.name, self.data)

    @cached_property
    def text(self) -> str:
        """The content, for a text format."""
        return _newlines(decode(self.name, self.data))

    @cached_property
    def head(self) -> str:
        """Enough of the start to tell the format by, even if the file cannot be read."""
        return _head(self.data)

    @cached_property
    def tabbed(self) -> str:
        """The text of a format of columns, as it was before any spreadsheet saved it."""
        return spreadsheet.undo(self.text)

    @cached_property
    def tabbed_head(self) -> str:
        return spreadsheet.undo(self.head)

    def open(self) -> BinaryIO:
        return io.BytesIO(self.data)

    def chunks(self) -> Iterator[str]:
        """Yield `tabbed` in runs of whole lines, each without its last line break."""
        yield self.tabbed

    def lines(self) -> Iterator[str]:
        """Yield the lines of `text`, without their line breaks."""
        yield from self.text.split("\n")

    @property
    def markup(self) -> bytes:
        """The data, in which ASCII patterns can be sought without parsing, even if it is UTF-16."""
        return self.data.replace(b"\0", b"")

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    def siblings(self) -> Iterator["File"]:
        """Yield the XML files in its directory, itself included."""
        directory = self.name.rpartition("/")[0]
        return self.others(n for n in self.folder.names if n.rpartition("/")[0] == directory)

    def others(self, names: Iterable[str]) -> Iterator["File"]:
        """Yield these XML files of its source.

        One that cannot be opened is reported in its own turn.
        """
        for name in names:
            if name.lower().endswith(".xml"):
                with suppress(InputError):
                    yield self.folder.file(name)

    def error(self, line: int, cause: str) -> InputError:
        """Return the error to raise when the rest of the file cannot be read."""
        return InputError(self.name, line, cause)


class LongFile(File):
    """A file whose `chunks` and `lines` come from the disk, so that it need not fit in memory."""

    def __init__(self, name: str, folder: Folder) -> None:
        self.name, self.folder = name, folder
        self._path = folder.long_files[name]

    @cached_property
    def data(self) -> bytes:  # type: ignore[override]
        return self.folder.read(self.name)

    @cached_property
    def head(self) -> str:
        with self.open() as stream:
            return _head(stream.read(_HEAD))

    def open(self) -> BinaryIO:
        return self._path.open("rb")

    def chunks(self) -> Iterator[str]:
        return self._runs() if self.tabbed_head == self.head else super().chunks()

    def lines(self) -> Iterator[str]:
        for run in self._runs():
            yield from run.split("\n")

    def _runs(self) -> Iterator[str]:
        line = 1
        with self._path.open("rb") as stream:
            if stream.peek().startswith(UTF_16_MARKS):  # which cannot be cut at a newline's byte
                yield self.text.removesuffix("\n")
                return
            while data := stream.read(_CHUNK) + stream.readline():
                try:
                    text = _newlines(data.decode("utf-8-sig" if line == 1 else "utf-8"))
                except UnicodeDecodeError as error:
                    line += data.count(b"\n", 0, error.start)
                    raise self.error(line, NOT_UTF_8) from None
                line += text.count("\n")
                yield text.removesuffix("\n")


def _head(data: bytes) -> str:
    start = data[:_HEAD].replace(b"\0", b"").decode("utf-8", "ignore")
    return _newlines(start.lstrip("\ufeff"))


def _newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def clean(text: str | None) -> str:
    """Return text on one line, with single spaces and composed accents."""
    if not text:
        return ""
    if text.isascii():
        return text if text.isalnum() else " ".join(text.split())
    return unicodedata.normalize("NFC", " ".join(text.split()))
