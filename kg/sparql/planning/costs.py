"""What Oxigraph's steps cost, in microseconds. Only their ratios decide between plans."""

from math import log2

SEEK = 3.5
"""Looking a pattern up in an index."""
ROW = 0.2
"""Reading or passing on one solution."""
BUILD, PROBE = 1.0, 0.15
"""Putting a solution into a hash table, and looking for one there."""
DECODE = 1.5
"""Fetching the text of an IRI or a long literal, which an index holds only as a hash."""
SAMPLE = 25.0
"""Our own look-up for one row of a sample."""
_MOST_HASHED = 600_000


def sorting(rows: float) -> float:
    """The engine fetches both texts anew for each comparison."""
    return rows * log2(rows + 1) * 2 * DECODE


def building(rows: float) -> float:
    """A hash table. A huge one is avoided, because a server limits a query's memory."""
    return rows * BUILD * (100 if rows > _MOST_HASHED else 1)
