"""Looking into the store for what one pattern matches, with a bound on the work."""

from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

import pyoxigraph as ox

from ...store.counts import TYPE, Counts

EngineTerm: TypeAlias = Any
"""One of the engine's terms. In a pattern, `None` is any."""
EngineTriple: TypeAlias = tuple[EngineTerm, EngineTerm, EngineTerm]

_MOST_COUNTED = 30_000
_FEW = 4
"""Up to so many matches, reading them is quicker than asking the engine to count."""
_REMEMBERED = 10_000
_ALL_READ = 5000
"""A property with more triples is sampled from the start of the whole store."""
_MOST_REACHED = 100


class PathStep(NamedTuple):
    """A property in a path."""

    property: EngineTerm
    backwards: bool


class Matcher:
    """One build's store, which never changes. Without `counts`, it counts when it is asked."""

    def __init__(self, store: ox.Store, counts: Counts | None) -> None:
        self._store, self._counts = store, counts
        self.total = lru_cache(_REMEMBERED)(self._total)
        self.first = lru_cache(_REMEMBERED)(self._first)
        self.spread = lru_cache(_REMEMBERED // 100)(self._spread)

    def _total(self, pattern: EngineTriple) -> int:
        """How many triples match. Past a bound, a guess."""
        subject, property, object = pattern
        is_whole = subject is None and object is None
        if self._counts and is_whole:
            return self._counts.properties[str(property)] if property else self._counts.triples
        if self._counts and subject is None and property == TYPE:
            return self._counts.classes[str(object)]
        few = self.first(pattern, _FEW)
        if len(few) < _FEW:
            return len(few)
        places = zip("spo", pattern, strict=True)
        text = " ".join(f"?{name}" if term is None else str(term) for name, term in places)
        limit = "" if is_whole and property else f"LIMIT {_MOST_COUNTED}"
        (row,) = self._select(f"SELECT (COUNT(*) AS ?n) {{ SELECT * {{ {text} }} {limit} }}")
        counted = int(row[0].value)
        if limit and counted == _MOST_COUNTED:
            of_property = self.total((None, property, None)) if property else 0
            return max(2 * counted, of_property // 4)
        return counted

    def _first(self, pattern: EngineTriple, most: int) -> list[EngineTriple]:
        """The first matches. Indexes are in the order of hashes, so these are as good as any."""
        subject, property, _ = pattern
        if isinstance(subject, ox.Literal) or not isinstance(property, ox.NamedNode | None):
            return []
        quads = islice(self._store.quads_for_pattern(*pattern), most)
        return [(quad.subject, quad.predicate, quad.object) for quad in quads]

    def _spread(self, property: EngineTerm, most: int) -> list[EngineTriple]:
        """A fair sample of a property's triples. Its first ones would all have one object."""
        total = self.total((None, property, None))
        if total <= _ALL_READ:
            pairs = self._select(f"SELECT ?s ?o {{ ?s {property} ?o }}")
            pairs = islice(pairs, 0, None, max(total // most, 1))
        else:  # the whole store is in the order of its subjects
            pairs = self._select(
                f"SELECT ?s ?o {{ {{ SELECT * {{ ?s ?p ?o }} LIMIT {100 * _ALL_READ} }} "
                f"FILTER (sameTerm(?p, {property})) }} LIMIT {most}"
            )
        triples = [(subject, property, object) for subject, object in pairs]
        return triples or self.first((None, property, None), most)

    def matches(self, pattern: EngineTriple, most: int) -> list[EngineTriple]:
        """A sample of the matches."""
        if most <= _FEW:
            return self.first(pattern, _FEW)[:most]
        subject, property, object = pattern
        if property and subject is None and object is None:
            return self.spread(property, most)
        return self.first(pattern, most)

    def reached(
        self, start: EngineTerm, steps: list[PathStep], repeats: bool
    ) -> tuple[list[EngineTerm], float]:
        """Some of the nodes to which any of the steps lead, and a guess at how many there are."""
        nodes: dict[EngineTerm, None] = {}
        waiting, beyond = [start], 0
        while waiting and len(nodes) < _MOST_REACHED:
            node = waiting.pop()
            for property, backwards in steps:
                pattern = (None, property, node) if backwards else (node, property, None)
                triples = self.first(pattern, _MOST_REACHED)
                if len(triples) == _MOST_REACHED:
                    beyond += self.total(pattern) - len(triples)
                ends = (subject if backwards else object for subject, _, object in triples)
                new = [end for end in ends if end not in nodes]
                nodes.update(dict.fromkeys(new))
                if repeats:
                    waiting += new
        return list(nodes), len(nodes) + beyond + 10 * len(waiting)

    def _select(self, query: str) -> Any:
        return self._store.query(query)
