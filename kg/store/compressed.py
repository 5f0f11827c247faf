"""A build's Turtle and JSON files, which Zstandard shrinks to an eighth at almost no cost.

Code names a file without its `.zst`. What a hub of format 1 brought along is plain, and is read
just the same.
"""

import io
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

import zstandard

from .layout import COMPRESSED, damaged

_BUFFER = 1 << 20
_LONGEST_FRAME_HEADER = 18


def stored(path: Path) -> Path:
    """The file that is on the disk for this name."""
    compressed = _compressed_name(path)
    return compressed if compressed.exists() else path


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    """Open a file, whether or not it is compressed. If that fails, the hub is damaged."""
    path = stored(path)
    try:
        file = path.open("rb")
    except OSError as error:
        raise damaged(error) from None
    with file:
        if path.suffix != COMPRESSED:
            yield file
            return
        content = zstandard.ZstdDecompressor().stream_reader(file, read_size=_BUFFER)
        try:
            yield io.BufferedReader(cast(io.RawIOBase, content), _BUFFER)
        except zstandard.ZstdError as error:
            raise damaged(f"{path}: {error}") from None


def read(path: Path) -> bytes:
    with reading(path) as stream:
        return b"".join(iter(lambda: stream.read(_BUFFER), b""))  # `read()` takes small steps


def writing(path: Path, size: int = -1) -> BinaryIO:
    """Open the compressed file of this name. `size` is that of its content, if it is known."""
    compressor = zstandard.ZstdCompressor(level=1, write_checksum=True)
    return compressor.stream_writer(_compressed_name(path).open("wb"), size=size)


def compress(path: Path) -> None:
    """Replace a plain file by its compressed form."""
    with path.open("rb") as plain, writing(path, path.stat().st_size) as out:
        shutil.copyfileobj(plain, out, _BUFFER)
    path.unlink()


def plain_size(path: Path) -> int:
    """The size of a file's content; 0 if there is no such file, or it does not say."""
    path = stored(path)
    if not path.exists():
        return 0
    if path.suffix != COMPRESSED:
        return path.stat().st_size
    with path.open("rb") as file:
        try:
            return max(zstandard.frame_content_size(file.read(_LONGEST_FRAME_HEADER)), 0)
        except zstandard.ZstdError as error:
            raise damaged(f"{path}: {error}") from None


def _compressed_name(path: Path) -> Path:
    return path.with_name(path.name + COMPRESSED)
