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

from ..triples.turtle import HEADER

BATCH_BYTES = 24 << 20
MEMORY_BYTES = 144 << 20


class Line(NamedTuple):
    """Where a record stands in the file. Each is one line, which starts with its id."""

    start: int
    size: int


class Content:
    def __init__(self, path: Path, in_batches: bool) -> None:
        self._path, self._in_batches = path, in_batches
        self._main: list[Line] = []
        self._aside: list[Line] = []
        self._read = self._documents = self._size = 0
        self._ready: ox.Store | None = ox.Store()

    @contextmanager
    def following(self) -> Iterator[None]:
        """Load the file on another core while the block writes it."""
        finished = threading.Event()

        def follow() -> None:
            rest, last = b"", False
            with self._path.open("rb") as stream:
                while not last:
                    last = finished.wait(0.1)
                    while block := stream.read(BATCH_BYTES):
                        *lines, rest = (rest + block).split(b"\n")
                        self._take(lines)

        self._path.touch()
        with ThreadPoolExecutor(1) as loader:
            followed = loader.submit(follow)
            try:
                yield
            finally:
                finished.set()
            followed.result()

    def keep_together(self) -> None:
        """Have no batches after all."""
        if self._aside:
            self._main, self._aside, self._ready = self._main + self._aside, [], None

    def main(self, more: int) -> ox.Store:
        """All but the batches, in a store that has room for `more` bytes of Turtle."""
        ready, self._ready = self._ready, None
        if ready is not None and self._size + more <= MEMORY_BYTES:
            return ready
        del ready
        return self.loaded(self._main, more)

    def batches(self) -> list[list[Line]]:
        return list(_pieces(self._aside))

    def loaded(self, lines: Sequence[Line], more: int = 0) -> ox.Store:
        on_disk = sum(line.size for line in lines) + more > MEMORY_BYTES
        store = ox.Store(tempfile.mkdtemp(dir=self._path.parent)) if on_disk else ox.Store()
        load = store.bulk_load if on_disk else store.load
        with self._path.open("rb") as stream:
            for piece in _pieces(lines):
                text = [HEADER.encode()]
                for start, size in piece:
                    stream.seek(start)
                    text.append(stream.read(size))
                load(b"".join(text), ox.RdfFormat.TURTLE, lenient=True)
        return store

    def _take(self, lines: Sequence[bytes]) -> None:
        text = [HEADER.encode()]
        for line in lines:
            place = Line(self._read, len(line) + 1)
            self._read += place.size
            if self._in_batches and line.startswith(b"doc:"):
                self._documents += place.size
                if self._documents > BATCH_BYTES:
                    self._aside.append(place)
                    continue
            self._main.append(place)
            self._size += place.size
            text.append(line)
        if self._size > MEMORY_BYTES:
            self._ready = None
        if self._ready is not None:
            self._ready.load(b"\n".join(text), ox.RdfFormat.TURTLE, lenient=True)


def _pieces(lines: Sequence[Line]) -> Iterator[list[Line]]:
    piece, size = list[Line](), 0
    for line in lines:
        piece.append(line)
        size += line.size
        if size >= BATCH_BYTES:
            yield piece
            piece, size = [], 0
    if piece:
        yield piece
