"""The triples of a build's Turtle files, parsed in batches and written as N-Triples."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import pyoxigraph as ox

from ..store import compressed
from ..store.layout import damaged

_BATCH = 10_000


def batches(files: Iterable[Path]) -> Iterator[list[ox.Quad]]:
    """The triples of a build's Turtle files, some thousands at a time."""
    for path in files:
        try:
            with compressed.reading(path) as stream:
                parser = ox.parse(stream, ox.RdfFormat.TURTLE, lenient=True)
                while batch := list(islice(parser, _BATCH)):
                    yield batch
        except (OSError, SyntaxError) as error:
            raise damaged(f"{path}: {error}") from None


def ntriples(quads: Iterable[ox.Quad]) -> bytes:
    return ox.serialize(quads, format=ox.RdfFormat.N_TRIPLES) or b""
