"""The files of a source, whether it is one file, a folder or an archive. Nothing is extracted."""

import bz2
import gzip
import hashlib
import lzma
import os
import re
import tarfile
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from fnmatch import fnmatchcase
from functools import partial
from io import BufferedIOBase
from pathlib import Path
from typing import NamedTuple, Protocol

from ..errors import InputError, SemrolesError

MAX_FILE_BYTES = 512 << 20
MAX_ARCHIVE_BYTES = 8 << 30
MAX_ARCHIVE_FILES = 500_000
MAX_FOLDER_DEPTH = 100
MAX_EXPANSION = 200
"""How many times its own size an archive may unpack to. The real resources stay under 20."""

_Unpacker = Callable[[Path], BufferedIOBase]
_COMPRESSED: dict[bytes, _Unpacker] = {
    b"\x1f\x8b": gzip.GzipFile,
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}
_DAMAGED = (
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,  # gzip and bz2
    RuntimeError,  # zipfile: encrypted, or an unknown method
    ValueError,  # zipfile: a garbled name
)
_BACKUP = re.compile(r"(~|\.(bak|bckup|orig|swp))$", re.IGNORECASE)
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
"""These are zip files, but each is one file to its reader."""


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


class _Member(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes] | None
    """`None` for what is not an ordinary file."""


@contextmanager
def opened(path: Path, patterns: Sequence[str] = ()) -> Iterator[tuple[Contents, list[Skipped]]]:
    """Yield the files to read, in a fixed order, and those passed over by name.

    With `patterns`, names lose the archive's top folder, and only those that match are read.
    """
    with ExitStack() as stack:
        try:
            members = list(_members(path, stack))
        except _DAMAGED as error:
            if isinstance(error, OSError) and error.errno:
                where = error.filename or path
                raise SemrolesError(f"cannot read {where}: {error.strerror}") from None
            raise InputError(str(path), 1, f"the archive is damaged: {error}") from None
        chosen: dict[str, _Member] = {}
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
        return sum(member.size for member in _walk(path, "", {path.resolve()}))
    return 0


def matches(name: str, patterns: Sequence[str]) -> bool:
    return any(name.count("/") == p.count("/") and fnmatchcase(name, p) for p in patterns)


def _reason_to_skip(name: str, member: _Member, patterns: Sequence[str], alone: bool) -> str:
    if patterns and not matches(name, patterns):
        return "not among the files that the catalogue reads"
    if not alone and any(part.startswith((".", "__MACOSX")) for part in name.split("/")):
        return "hidden"
    if not alone and _BACKUP.search(name):
        return "a backup copy"
    return "" if member.read else "not an ordinary file"


def _read(name: str, member: _Member) -> bytes:
    assert member.read
    if member.size > MAX_FILE_BYTES:
        raise InputError(name, 1, f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    try:
        return member.read()
    except _DAMAGED as error:
        raise InputError(name, 1, f"cannot be read: {error}") from None


def _members(path: Path, stack: ExitStack) -> Iterator[_Member]:
    if path.is_dir():
        yield from _walk(path, "", {path.resolve()})
        return
    if path.exists() and not path.is_file():
        raise SemrolesError(f"{path} is a pipe or a device; save its data in a file and give that")
    with path.open("rb") as stream:
        start = stream.read(512)
    size = path.stat().st_size
    limit = min(MAX_ARCHIVE_BYTES, max(size * MAX_EXPANSION, 16 << 20))
    unpack = next((f for magic, f in _COMPRESSED.items() if start.startswith(magic)), None)
    if start.startswith(b"PK\x03\x04") and path.suffix.lower() not in _WORKBOOKS:
        yield from _checked(path, _zip(stack.enter_context(path.open("rb")), size), limit)
    elif unpack or start[257:262] == b"ustar":
        plain = stack.enter_context(_unpacked(path, unpack, limit) if unpack else path.open("rb"))
        length = plain.seek(0, os.SEEK_END)
        if _slice(plain, 257, 5) == b"ustar":
            plain.seek(0)
            yield from _checked(path, _tar(plain), limit)
        else:
            yield _Member(path.stem, length, partial(_slice, plain, 0, length))
    else:
        yield _Member(path.name, size, path.read_bytes)


@contextmanager
def _unpacked(path: Path, unpack: _Unpacker, limit: int) -> Iterator[BufferedIOBase]:
    """Yield a temporary plain copy, since a compressed stream cannot be read out of order."""
    with tempfile.TemporaryFile() as plain, unpack(path) as packed:
        while block := packed.read(1 << 20):
            plain.write(block)
            if plain.tell() > limit:
                raise _too_large(path, limit)
        yield plain


def _walk(folder: Path, prefix: str, above: set[Path]) -> Iterator[_Member]:
    if len(above) > MAX_FOLDER_DEPTH:
        raise InputError(str(folder), 1, f"folders are nested more than {MAX_FOLDER_DEPTH} deep")
    with os.scandir(folder) as entries:
        for entry in entries:
            name, path = prefix + entry.name, folder / entry.name
            if entry.is_file():
                yield _Member(name, entry.stat().st_size, path.read_bytes)
            elif entry.is_dir() and entry.name[0] != "." and path.resolve() not in above:
                yield from _walk(path, name + "/", above | {path.resolve()})
            else:
                yield _Member(name, 0, None)


def _zip(stream: BufferedIOBase, size: int) -> Iterator[_Member]:
    archive = zipfile.ZipFile(stream)
    # zipfile does not notice when a damaged directory lists fewer files than its end record says.
    stated = _slice(stream, max(size - (1 << 17), 0), size).rpartition(b"PK\x05\x06")[2][6:8]
    if int.from_bytes(stated, "little") not in (0xFFFF, len(archive.infolist()) & 0xFFFF):
        raise zipfile.BadZipFile("its directory is incomplete")
    for entry in archive.infolist():
        if not entry.filename.endswith("/"):
            yield _Member(entry.filename, entry.file_size, partial(archive.read, entry))


def _tar(plain: BufferedIOBase) -> Iterator[_Member]:
    with tarfile.open(fileobj=plain, mode="r:") as archive:
        for entry in archive:
            if not entry.isdir():
                read = partial(_slice, plain, entry.offset_data, entry.size)
                ordinary = entry.isfile() and not entry.issparse()
                yield _Member(entry.name, entry.size, read if ordinary else None)
        # tarfile takes a damaged or missing header for the end, which is a block of zeros.
        if _slice(plain, archive.offset, tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
            raise tarfile.ReadError("it breaks off before its end")


def _slice(stream: BufferedIOBase, offset: int, size: int) -> bytes:
    stream.seek(offset)
    return stream.read(size)


def _checked(path: Path, members: Iterator[_Member], limit: int) -> Iterator[_Member]:
    total = 0
    for count, member in enumerate(members, 1):
        parts = [part for part in member.name.replace("\\", "/").split("/") if part != "."]
        if not parts or not parts[0] or ".." in parts:
            raise InputError(str(path), 1, f"the path {member.name!r} leaves the archive")
        total += member.size
        if total > limit:
            raise _too_large(path, limit)
        if count > MAX_ARCHIVE_FILES:
            raise InputError(str(path), 1, f"more than {MAX_ARCHIVE_FILES:,} files in one archive")
        yield member._replace(name="/".join(parts))


def _too_large(path: Path, limit: int) -> InputError:
    cause = f"the archive unpacks to more than {limit >> 20:,} MB; unpack it and give the folder"
    return InputError(str(path), 1, cause)
