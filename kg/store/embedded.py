"""The store inside a hub: Oxigraph, opened read-only."""

from pathlib import Path
from typing import Any

import pyoxigraph as ox

from .. import ids
from . import Row, literal
from .layout import damaged


class Embedded:
    def __init__(self, graph: ox.Store) -> None:
        self.graph = graph

    @classmethod
    def open(cls, path: Path) -> "Embedded":
        try:
            return cls(ox.Store.read_only(str(path)))
        except (OSError, RuntimeError) as error:
            raise damaged(error) from None

    def select(self, query: str) -> list[Row]:
        try:
            solutions = self.graph.query(query)
            assert isinstance(solutions, ox.QuerySolutions)
            return [tuple([value(term) for term in solution]) for solution in solutions]
        except (OSError, RuntimeError) as error:
            raise damaged(error) from None


def value(term: Any) -> Any:
    if type(term) is ox.NamedNode:
        return ids.compact(term.value)
    if type(term) is ox.Literal:
        return literal(term.value, term.datatype.value)
    return term and str(term)
