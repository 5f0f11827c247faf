"""Listing what a file, a folder or an archive holds, with limits on what may be unpacked."""

import bz2
import gzip
import lzma
import os
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from io import BufferedIOBase
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError, SemrolesError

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
DAMAGED = (
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,  # gzip and bz2
    RuntimeError,  # zipfile: encrypted, or an unknown method
    ValueError,  # zipfile: a garbled name
)
_TAR_MAGIC, _TAR_MAGIC_AT = b"ustar", 257
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
"""These are zip files, but each is one file to its reader."""


class Member(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes] | None
    """`None` for what is not an ordinary file."""


def of_folder(folder: Path) -> Iterator[Member]:
    """Everything in a folder, at any depth."""
    return _walk(folder, "", {folder.resolve()})


def of_path(path: Path, stack: ExitStack) -> Iterator[Member]:
    """Everything in a folder or an archive, or else the one file. `stack` keeps it readable."""
    if path.is_dir():
        yield from of_folder(path)
        return
    if path.exists() and not path.is_file():
        raise SemrolesError(f"{path} is a pipe or a device; save its data in a file and give that")
    with path.open("rb") as stream:
        start = stream.read(512)
    size = path.stat().st_size
    limit = min(MAX_ARCHIVE_BYTES, max(size * MAX_EXPANSION, 16 << 20))
    unpack = _unpacker(start)
    if start.startswith(b"PK\x03\x04") and path.suffix.lower() not in _WORKBOOKS:
        yield from _checked(path, _zip(stack.enter_context(path.open("rb")), size), limit)
    elif unpack or start.startswith(_TAR_MAGIC, _TAR_MAGIC_AT):
        plain = stack.enter_context(_unpacked(path, unpack, limit) if unpack else path.open("rb"))
        length = plain.seek(0, os.SEEK_END)
        if _slice(plain, _TAR_MAGIC_AT, len(_TAR_MAGIC)) == _TAR_MAGIC:
            plain.seek(0)
            yield from _checked(path, _tar(plain), limit)
        else:
            yield Member(path.stem, length, partial(_slice, plain, 0, length))
    else:
        yield Member(path.name, size, path.read_bytes)


def _unpacker(start: bytes) -> _Unpacker | None:
    """What unpacks a file that starts with these bytes, if it is compressed."""
    for magic, unpack in _COMPRESSED.items():
        if start.startswith(magic):
            return unpack
    return None


@contextmanager
def _unpacked(path: Path, unpack: _Unpacker, limit: int) -> Iterator[BufferedIOBase]:
    """Yield a temporary plain copy, since a compressed stream cannot be read out of order."""
    with tempfile.TemporaryFile() as plain, unpack(path) as packed:
        while block := packed.read(1 << 20):
            plain.write(block)
            if plain.tell() > limit:
                raise _too_large(path, limit)
        yield plain


def _walk(folder: Path, prefix: str, above: set[Path]) -> Iterator[Member]:
    if len(above) > MAX_FOLDER_DEPTH:
        raise InputError(str(folder), 1, f"folders are nested more than {MAX_FOLDER_DEPTH} deep")
    with os.scandir(folder) as entries:
        for entry in entries:
            name, path = prefix + entry.name, folder / entry.name
            if entry.is_file():
                yield Member(name, entry.stat().st_size, path.read_bytes)
            elif entry.is_dir() and entry.name[0] != "." and path.resolve() not in above:
                yield from _walk(path, name + "/", above | {path.resolve()})
            else:
                yield Member(name, 0, None)


def _zip(stream: BufferedIOBase, size: int) -> Iterator[Member]:
    archive = zipfile.ZipFile(stream)
    # zipfile does not notice when a damaged directory lists fewer files than its end record says.
    tail = _slice(stream, max(size - (1 << 17), 0), size)
    _, _, end_record = tail.rpartition(b"PK\x05\x06")
    stated_files = int.from_bytes(end_record[6:8], "little")
    if stated_files not in (0xFFFF, len(archive.infolist()) & 0xFFFF):
        raise zipfile.BadZipFile("its directory is incomplete")
    for entry in archive.infolist():
        if not entry.filename.endswith("/"):
            yield Member(entry.filename, entry.file_size, partial(archive.read, entry))


def _tar(plain: BufferedIOBase) -> Iterator[Member]:
    with tarfile.open(fileobj=plain, mode="r:") as archive:
        for entry in archive:
            if not entry.isdir():
                read = partial(_slice, plain, entry.offset_data, entry.size)
                ordinary = entry.isfile() and not entry.issparse()
                yield Member(entry.name, entry.size, read if ordinary else None)
        # tarfile takes a damaged or missing header for the end, which is a block of zeros.
        if _slice(plain, archive.offset, tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
            raise tarfile.ReadError("it breaks off before its end")


def _slice(stream: BufferedIOBase, offset: int, size: int) -> bytes:
    stream.seek(offset)
    return stream.read(size)


def _checked(path: Path, members: Iterator[Member], limit: int) -> Iterator[Member]:
    """The members with plain paths. Raises at one that leaves the archive, or past a limit."""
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
