"""The documents that a glob selects, and what has been counted over them so far."""

import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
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
    """The documents whose names match a regular expression; all of them, for an empty one."""

    def __init__(self, graph: Graph, pattern: str, note: str = "") -> None:
        self.graph, self.note = graph, note
        self.tables: dict[str, Counted] = {}
        self._pattern = pattern
        self._rows: dict[str, list[Row]] = {}
        self._running: dict[str, threading.Lock] = {}
        """A lock for each query, so that tables which are counted at once still share it."""

    @cached_property
    def searched_for_implicit(self) -> "CountedDocuments":
        """All documents but AnCora's folders without coreference, if other folders have some.

        An antecedent is an entity, so nobody looked for implicit arguments in those folders.
        Counting their nouns would make all that they leave unsaid look unresolved.
        """
        sizes, searched = Counter[str](), set()
        has_chains = False
        for name, is_ancora, chained in self.rows("chained"):
            folder = name[: name.rfind("/") + 1]
            sizes[folder] += 1
            if chained or not is_ancora:
                searched.add(folder)
            has_chains |= chained and is_ancora
        left_out = sorted(sizes.keys() - searched)
        if not left_out or not has_chains:
            return self
        names = ", ".join(folder.rstrip("/") or "the top folder" for folder in left_out)
        note = (
            f"Left out, for having no coreference annotation: {names}"
            f" ({sum(sizes[folder] for folder in left_out):,} of {sizes.total():,} documents)."
            " The pattern * selects all."
        )
        starts = "|".join(map(_escaped, sorted(searched)))
        return CountedDocuments(self.graph, f"^({starts})[^/]*$", note)

    def rows(self, query: str) -> list[Row]:
        """The solutions of a query in queries/stats. Several tables can share one.

        Those over a whole corpus join subqueries. Oxigraph scans each once, where it would look up
        a plain pattern for every row, and a look-up costs as much as scanning twenty triples.
        """
        with self._running.setdefault(query, threading.Lock()):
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
        selection = partial(_by_glob, Graph(graph.store))  # the key itself would never be freed
        _selections[graph] = lru_cache(_GLOBS_REMEMBERED)(selection)
    return _selections[graph](glob)


def _by_glob(graph: Graph, glob: str) -> CountedDocuments:
    selection = CountedDocuments(graph, _pattern(glob))
    if glob and not selection.rows("names"):
        names = sorted(name for (name,) in graph.run("stats/names", documents=""))
        examples = ", ".join(dict.fromkeys(names[:1] + names[-1:]))
        hint = f"names are like {examples}" if names else "this hub has no corpus"
        raise SemrolesError(f"no document matches {glob!r}; {hint}")
    return selection


def _pattern(glob: str) -> str:
    """A glob as a regular expression of SPARQL, which lacks what `fnmatch.translate` uses."""
    pieces = _PIECE.findall(unicodedata.normalize("NFC", glob))
    return f"^{''.join(map(_piece, pieces))}$" if glob else ""


def _piece(glob: str) -> str:
    """The regular expression for one of a glob's `_PIECE`s."""
    if glob.startswith("*"):
        return ".*"
    if glob == "?":
        return "."
    if len(glob) == 1:
        return _escaped(glob)
    members = _escaped(glob[1:-1])
    return f"[{re.sub('^!', '^', members)}]"


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)
