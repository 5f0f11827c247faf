"""The files of a source, whether it is one file, a folder or an archive. Nothing is extracted."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple, Protocol

from ..errors import InputError, SemrolesError
from .members import DAMAGED, Member, of_folder, of_path

MAX_FILE_BYTES = 512 << 20
_BACKUP = re.compile(r"(~|\.(bak|bckup|orig|swp))$", re.IGNORECASE)


class Skipped(NamedTuple):
    file: str
    reason: str


class Contents(NamedTuple):
    """The files of a source that are to be read."""

    names: Sequence[str]
    read: Callable[[str], bytes]


class HasFiles(Protocol):
    """`Contents`, or a reader's `Folder`."""

    @property
    def names(self) -> Sequence[str]: ...

    @property
    def read(self) -> Callable[[str], bytes]: ...


@contextmanager
def opened(path: Path, patterns: Sequence[str] = ()) -> Iterator[tuple[Contents, list[Skipped]]]:
    """Yield the files to read, in a fixed order, and those passed over by name.

    With `patterns`, names lose the archive's top folder, and only those that match are read.
    """
    with ExitStack() as stack:
        try:
            members = list(of_path(path, stack))
        except DAMAGED as error:
            if isinstance(error, OSError) and error.errno:
                where = error.filename or path
                raise SemrolesError(f"cannot read {where}: {error.strerror}") from None
            raise InputError(str(path), 1, f"the archive is damaged: {error}") from None
        chosen: dict[str, Member] = {}
        skipped = []
        is_alone = len(members) == 1 and not path.is_dir()
        for member in members:
            name = unicodedata.normalize("NFC", os.fsencode(member.name).decode(errors="replace"))
            if patterns:
                name = name.partition("/")[2]
            reason = _reason_to_skip(name, member, patterns, is_alone)
            if reason:
                skipped.append(Skipped(name, reason))
            elif name in chosen:
                raise InputError(str(path), 1, f"two files are called {name}")
            else:
                chosen[name] = member
        names = sorted(chosen, key=_reading_order)
        yield Contents(names, lambda name: _read(name, chosen[name])), sorted(skipped)


def _reading_order(name: str) -> tuple[bool, str]:
    """Sort a stray copy without an extension last, so that the real file keeps its ids."""
    has_extension = "." in name and name.rpartition(".")[2].isalpha()
    return not has_extension, name


def digest(folder: HasFiles) -> str:
    """Return a SHA-256 over the names and contents of the files, whatever they were packed in."""
    total = hashlib.sha256()
    for name in sorted(folder.names):
        try:
            content = hashlib.sha256(folder.read(name)).hexdigest()
        except InputError as error:
            content = error.cause  # reading it for real reports this
        total.update(f"{name}\0{content}\n".encode())
    return total.hexdigest()


def size(path: Path) -> int:
    if not path.is_dir():
        return path.stat().st_size
    with suppress(InputError, OSError):  # which `opened` reports
        return sum(member.size for member in of_folder(path))
    return 0


def matches(name: str, patterns: Sequence[str]) -> bool:
    """Whether a name fits one of the patterns, in which * does not stand for a slash."""
    depth = name.count("/")
    return any(pattern.count("/") == depth and fnmatchcase(name, pattern) for pattern in patterns)


def _reason_to_skip(name: str, member: Member, patterns: Sequence[str], alone: bool) -> str:
    if patterns and not matches(name, patterns):
        return "not among the files that the catalogue reads"
    if not alone and any(part.startswith((".", "__MACOSX")) for part in name.split("/")):
        return "hidden"
    if not alone and _BACKUP.search(name):
        return "a backup copy"
    return "" if member.read else "not an ordinary file"


def _read(name: str, member: Member) -> bytes:
    assert member.read
    if member.size > MAX_FILE_BYTES:
        raise InputError(name, 1, f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    try:
        return member.read()
    except DAMAGED as error:
        raise InputError(name, 1, f"cannot be read: {error}") from None
