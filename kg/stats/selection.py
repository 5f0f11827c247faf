"""The documents that a glob selects, and what has been counted over them so far."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from ..errors import SemrolesError
from ..lookup.graph import Graph
from ..model.families import ANCORA, RI, VERBNET
from ..store import Row
from .counted import Counted

_GLOBS_REMEMBERED = 16
_PIECE = re.compile(r"\*+|\[!?[^\]]+\]|.", re.S)
_SPECIAL = re.compile(r"[\\|.?*+(){}$^\[\]]")


class CountedDocuments:
    def __init__(self, graph: Graph, glob: str) -> None:
        self.graph = graph
        self.tables: dict[str, Counted] = {}
        self._pattern = _pattern(glob)
        self._rows: dict[str, list[Row]] = {}
        if glob and not self.rows("names"):
            names = sorted(name for (name,) in graph.run("stats/names", documents=""))
            examples = ", ".join(dict.fromkeys(names[:1] + names[-1:]))
            hint = f"names are like {examples}" if names else "this hub has no corpus"
            raise SemrolesError(f"no document matches {glob!r}; {hint}")

    def rows(self, query: str) -> list[Row]:
        """The solutions of a query in queries/stats. Several tables can share one.

        Those over a whole corpus join subqueries. Oxigraph scans each once, where it would look up
        a plain pattern for every row, and a look-up costs as much as scanning twenty triples.
        """
        if query not in self._rows:
            self._rows[query] = self.graph.run(
                f"stats/{query}",
                documents=self._pattern,
                ancora=ANCORA.reference,
                ri=RI.reference,
                shared_roles=self.graph.lexicons.members(RI, VERBNET),
            )
        return self._rows[query]


_selections: WeakKeyDictionary[Graph, Callable[[str], CountedDocuments]] = WeakKeyDictionary()


def select(graph: Graph, glob: str) -> CountedDocuments:
    """The selection of a glob. It is remembered as long as its graph, so not past a rebuild."""
    if graph not in _selections:
        selection = partial(
            CountedDocuments, Graph(graph.store)
        )  # the key itself would never be freed
        _selections[graph] = lru_cache(_GLOBS_REMEMBERED)(selection)
    return _selections[graph](glob)


def _pattern(glob: str) -> str:
    """A glob as a regular expression of SPARQL, which lacks what `fnmatch.translate` uses."""
    pieces = _PIECE.findall(unicodedata.normalize("NFC", glob))
    return f"^{''.join(map(_piece, pieces))}$" if glob else ""


def _piece(glob: str) -> str:
    if glob[0] in "*?":
        return ".*" if glob[0] == "*" else "."
    if len(glob) == 1:
        return _SPECIAL.sub(r"\\\g<0>", glob)
    return "[" + re.sub("^!", "^", _SPECIAL.sub(r"\\\g<0>", glob[1:-1])) + "]"
