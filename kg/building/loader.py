"""Filling a store with Turtle, on all cores, while more of it is still being written."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from queue import SimpleQueue

import pyoxigraph as ox

from ..store import compressed

_BLOCK_BYTES = 2 << 20
"""Larger files are cut between lines. Those of the ontology, which must not be, are far smaller."""
_PIECE_BYTES = 26 << 20
"""What one bulk load takes: just under the million triples that Oxigraph sorts at once. It rewrites
the whole store after every second such batch, so smaller pieces cost more. Larger ones take more
memory, and more time for each triple."""
_BULK_LOAD_BYTES = 200_000
"""A bulk load has a fixed cost, so less than this is loaded plainly."""
_MOST_THREADS = 4


@contextmanager
def loading(store: ox.Store, files: Iterable[Path]) -> Iterator[Callable[[bytes], None]]:
    """Load a build's files in the background, and then the Turtle given to the yielded function.

    The calling thread keeps a core to itself until it leaves this context, and then it loads too.
    """
    added: SimpleQueue[bytes] = SimpleQueue()
    pieces = chain(_pieces(_blocks(files)), _pieces(iter(added.get, b"")))
    taking, stopped = threading.Lock(), threading.Event()

    def load() -> None:
        while True:
            with taking:
                piece = next(pieces, b"")
            if not piece or stopped.is_set():
                return
            load_piece = store.bulk_load if len(piece) > _BULK_LOAD_BYTES else store.load
            load_piece(piece, ox.RdfFormat.TURTLE, lenient=True)

    threads = max(min(os.cpu_count() or 1, _MOST_THREADS) - 1, 1)
    with ThreadPoolExecutor(threads) as pool:
        try:
            loads = [pool.submit(load) for _ in range(threads)]
            yield added.put
            added.put(b"")
            load()
            for future in loads:
                future.result()
        finally:
            stopped.set()
            added.put(b"")


def _blocks(files: Iterable[Path]) -> Iterator[bytes]:
    """Yield the files' Turtle in blocks, each of which starts with its file's prefixes."""
    for path in files:
        with compressed.reading(path) as stream:
            header = b""
            while (line := stream.readline()).startswith(b"@prefix"):
                header += line
            block = line + stream.read(_BLOCK_BYTES)
            while block:
                yield b"".join([header, block, stream.readline(), b"\n"])
                block = stream.read(_BLOCK_BYTES)


def _pieces(blocks: Iterable[bytes]) -> Iterator[bytes]:
    gathered, size = [], 0
    for block in blocks:
        gathered.append(block)
        size += len(block)
        if size >= _PIECE_BYTES:
            yield b"".join(gathered)
            gathered, size = [], 0
    if gathered:
        yield b"".join(gathered)
