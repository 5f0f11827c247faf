"""The store inside a hub: Oxigraph, opened read-only."""

import json
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from ..model import ids
from . import Row, literal
from .layout import OtherSeriesError, damaged

_string = json.JSONDecoder(strict=False).raw_decode
_OTHER_SERIES = re.compile("newer Oxigraph version|encoding version")
"""How Oxigraph refuses the store of an earlier and of a later series."""


class Embedded:
    """The `Store` for an Oxigraph store, on disk or in memory."""

    def __init__(self, graph: ox.Store) -> None:
        self.graph = graph

    @classmethod
    def open(cls, path: Path) -> "Embedded":
        try:
            return cls(ox.Store.read_only(str(path)))
        except (OSError, RuntimeError) as error:
            if _OTHER_SERIES.search(str(error)):
                raise OtherSeriesError(f"another Oxigraph wrote {path}: {error}") from None
            raise damaged(error) from None

    def select(self, query: str) -> list[Row]:
        # As text, the whole answer is made without Python's lock, and a term is converted once.
        try:
            solutions = self.graph.query(query)
            assert isinstance(solutions, ox.QuerySolutions)
            text = (solutions.serialize(format=ox.QueryResultsFormat.TSV) or b"").decode()
        except (OSError, RuntimeError) as error:
            raise damaged(error) from None
        lines = text.split("\n")[1:-1]  # without the heading, and what follows the last line end
        return [tuple(map(_value, line.split("\t"))) for line in lines]


@lru_cache(1 << 16)
def _value(term: str) -> Any:
    """The value of a term in Turtle's syntax, in which numbers and booleans may stand bare."""
    if term.startswith('"'):
        text, end = _string(term)
        if not term.endswith(">"):
            return text
        return literal(text, datatype=term[end + len("^^<") : -1])
    if not term or term.startswith(("_:", "<<")):
        return term or None
    if term.startswith("<"):
        return ids.compact(term[1:-1])
    if term in ("true", "false"):
        return term == "true"
    return int(term) if term.lstrip("+-").isdigit() else float(term)
