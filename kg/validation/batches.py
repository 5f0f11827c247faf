"""Converted Turtle, loaded without holding all of a large corpus in memory.

A store in memory takes some 15 bytes for each byte of our Turtle. Documents past the first batch
are therefore set aside, to be loaded a batch at a time; and what is still too large goes to disk.
"""

import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pyoxigraph as ox

BATCH_BYTES = 24 << 20
MEMORY_BYTES = 144 << 20


class TurtleLine(NamedTuple):
    """Where a record stands in the file. Each is one line, which starts with its id."""

    start: int
    size: int


class BatchLoader:
    """Loads one converted file: into a main store, and `in_batches` its later documents apart."""

    def __init__(self, path: Path, header: str, in_batches: bool) -> None:
        self._path = path
        self._header = header.encode()
        self._in_batches = in_batches
        self._main_lines: list[TurtleLine] = []
        self._batch_lines: list[TurtleLine] = []
        self._bytes_read = 0
        self._document_bytes = 0
        self._main_bytes = 0
        self._preloaded: ox.Store | None = ox.Store()
        """The main store, for as long as it fits in memory."""

    @contextmanager
    def following(self) -> Iterator[None]:
        """Load the file on another core while the block writes it."""
        finished = threading.Event()
        self._path.touch()
        with ThreadPoolExecutor(1) as loader:
            followed = loader.submit(self._follow, finished)
            try:
                yield
            finally:
                finished.set()
            followed.result()

    def give_up_batches(self) -> None:
        """Put all documents into the main store after all."""
        if self._batch_lines:
            self._main_lines += self._batch_lines
            self._batch_lines = []
            self._preloaded = None

    def main_store(self, more: int) -> ox.Store:
        """All but the batches, in a store that has room for `more` bytes of Turtle."""
        if self._preloaded is not None and self._main_bytes + more <= MEMORY_BYTES:
            return self._preloaded
        self._preloaded = None
        return self.store_of(self._main_lines, more)

    def batches(self) -> list[list[TurtleLine]]:
        return list(_pieces(self._batch_lines))

    def store_of(self, lines: Sequence[TurtleLine], more: int = 0) -> ox.Store:
        """A new store of these lines. It is on disk if, with `more` bytes, they are too many."""
        if sum(line.size for line in lines) + more > MEMORY_BYTES:
            store = ox.Store(tempfile.mkdtemp(dir=self._path.parent))
            load = store.bulk_load
        else:
            store = ox.Store()
            load = store.load
        with self._path.open("rb") as stream:
            for piece in _pieces(lines):
                text = [self._header]
                for line in piece:
                    stream.seek(line.start)
                    text.append(stream.read(line.size))
                load(b"".join(text), ox.RdfFormat.TURTLE, lenient=True)
        return store

    def _follow(self, finished: threading.Event) -> None:
        partial_line = b""
        is_complete = False
        with self._path.open("rb") as stream:
            while not is_complete:
                is_complete = finished.wait(0.1)
                while block := stream.read(BATCH_BYTES):
                    *lines, partial_line = (partial_line + block).split(b"\n")
                    self._distribute(lines)

    def _distribute(self, lines: Sequence[bytes]) -> None:
        """Note each line for the main store or for a batch, and preload the former."""
        text = [self._header]
        for line in lines:
            place = TurtleLine(self._bytes_read, len(line) + 1)
            self._bytes_read += place.size
            if self._in_batches and line.startswith(b"doc:"):
                self._document_bytes += place.size
                if self._document_bytes > BATCH_BYTES:
                    self._batch_lines.append(place)
                    continue
            self._main_lines.append(place)
            self._main_bytes += place.size
            text.append(line)
        if self._main_bytes > MEMORY_BYTES:
            self._preloaded = None
        if self._preloaded is not None:
            self._preloaded.load(b"\n".join(text), ox.RdfFormat.TURTLE, lenient=True)


def _pieces(lines: Sequence[TurtleLine]) -> Iterator[list[TurtleLine]]:
    """Yield the lines in runs of about `BATCH_BYTES`."""
    piece: list[TurtleLine] = []
    size = 0
    for line in lines:
        piece.append(line)
        size += line.size
        if size >= BATCH_BYTES:
            yield piece
            piece, size = [], 0
    if piece:
        yield piece
