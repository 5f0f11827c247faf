"""Rewriting a user's query so that Oxigraph, which has no statistics, evaluates it well.

skimming    is it quick as it stands? Most queries end here, and rdflib is not imported
scanning    triple patterns from the words, for skimming; `guesses` has the engine's own order
parsing     rdflib's parse, as the parts in `tree`
scoping     which orders and methods give the same solutions
sampling    how many solutions each step leaves, from the hub's counts and a few look-ups
search      a cheap order; `bundling` offers it several patterns as one step
rewriting   the method for each step; `joining` has those that evaluate a part only once
steps       the SPARQL that pins order and method
"""

from collections.abc import Mapping
from functools import lru_cache

import pyoxigraph as ox

from ...store.counts import Counts
from .. import guard
from ..text import split_prologue
from .matching import Matcher
from .sampling import Sampler
from .skimming import cost_as_written

_GLANCE, _LOOK, _PLANNING = 3, 24, 32
"""Rows in a sample."""
_AT_ONCE, _QUICK = 2000, 50_000
"""Microseconds. Planning a query that costs less than `_QUICK` would not pay in a new process."""
_REMEMBERED = 64
_REFUSED = (SyntaxError, RuntimeError)
"""The engine refuses the query, and will say why when it runs; or it is nested too deeply."""


class Planner:
    """Plans queries for one store. A query is given as `text.prepare` writes it."""

    def __init__(self, store: ox.Store, counts: Counts | None) -> None:
        self._matcher = Matcher(store, counts)
        self._best = lru_cache(_REMEMBERED)(self._choose)

    def best(self, query: str, namespaces: Mapping[str, str]) -> str:
        """The text to run: a plan if the query looks slow and is understood, or else the query."""
        return self._best(query, tuple(namespaces.items()))

    def _choose(self, query: str, prefixes: tuple[tuple[str, str], ...]) -> str:
        namespaces = dict(prefixes)
        if self.is_quick(query, namespaces):
            return query
        return self.plan(query, namespaces) or query

    def is_quick(self, query: str, namespaces: Mapping[str, str]) -> bool:
        """Whether a query needs no plan. The more it seems to cost, the closer the look."""
        prologue, rest = split_prologue(query)

        def cost(width: int) -> float:
            return cost_as_written(
                rest, Sampler(self._matcher, prologue, namespaces, width), _QUICK
            )

        try:
            return cost(_GLANCE) < _AT_ONCE or cost(_LOOK) < _QUICK
        except _REFUSED:  # perhaps only a word that skimming took for a term
            return False

    def plan(self, query: str, namespaces: Mapping[str, str]) -> str | None:
        """A query with the same solutions, or `None` if this one is not fully understood."""
        from .names import Names
        from .parsing import parse
        from .rewriting import Rewriter
        from .steps import laid_out
        from .tree import NotUnderstoodError

        prologue, rest = split_prologue(query)
        sampler, names = Sampler(self._matcher, prologue, namespaces, _PLANNING), Names(query)
        try:
            guard.parse(query, namespaces)
            subquery = Rewriter(sampler, names).alone(parse(rest, names)).text
            planned = prologue + laid_out(subquery[1:-1].strip())
            guard.parse(planned, namespaces)
        except (NotUnderstoodError, *_REFUSED):
            return None
        return planned
