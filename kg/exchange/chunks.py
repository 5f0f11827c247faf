"""A build's graphs as chunks of N-Triples, in which no triple comes twice.

The files repeat triples, such as those of a lexical entry that two lexicons share. Stores differ
in whether a triple in two graphs is one solution or two, so only the first graph gets it.
"""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .streaming import batches, ntriples


class Chunks:
    """The chunks of a push, in a temporary database that SQLite always deletes."""

    def __init__(self, size: int) -> None:
        self._size = size
        self.counts: dict[str, int] = {}
        self.digests: dict[str, str] = {}
        self._db = sqlite3.connect("")
        self._db.executescript("PRAGMA journal_mode = OFF; CREATE TABLE chunks (name, count, data)")
        self._seen: list[NDArray[np.int64]] = []
        """The hashes of all triples so far, in sorted runs that get shorter."""

    def add(self, name: str, files: Iterable[Path]) -> None:
        lines = chain.from_iterable(self._new(ntriples(quads)) for quads in batches(files))
        count, digest = 0, hashlib.sha256()
        while chunk := list(islice(lines, self._size)):
            data = b"".join(chunk)
            digest.update(data)
            count += len(chunk)
            row = name, len(chunk), zlib.compress(data, 1)
            self._db.execute("INSERT INTO chunks VALUES (?, ?, ?)", row)
        self.counts[name], self.digests[name] = count, digest.hexdigest()

    def of(self, name: str) -> Iterator[tuple[int, bytes]]:
        """Each chunk of a graph, after the number of its triples."""
        rows = self._db.execute("SELECT count, data FROM chunks WHERE name = ?", [name])
        return ((count, zlib.decompress(data)) for count, data in rows)

    def close(self) -> None:
        self._db.close()

    def _new(self, text: bytes) -> list[bytes]:
        """The lines that have not been seen before, in their order."""
        lines = text.splitlines(keepends=True)
        hashes, places = np.unique(np.fromiter(map(hash, lines), np.int64), return_index=True)
        for run in self._seen:
            new = run.take(run.searchsorted(hashes), mode="clip") != hashes
            hashes, places = hashes[new], places[new]
        while self._seen and len(self._seen[-1]) < 2 * len(hashes):
            hashes = np.sort(np.concatenate([self._seen.pop(), hashes]), kind="stable")
        if len(hashes):
            self._seen.append(hashes)
        return [lines[place] for place in np.sort(places).tolist()]
