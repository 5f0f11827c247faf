"""Estimating how many solutions a step leaves, by taking it with a few of them.

Counts alone mislead here: `sr:mapsTo` leads from one role to three others, and from `ri:Agent` to
thousands. A sample knows which of these a query is about. Nothing is random, so a query always
gets the same plan on the same build.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import cycle, pairwise
from typing import Any, NamedTuple, TypeAlias

import pyoxigraph as ox

from ...store.counts import TYPE
from ..text import significant
from . import costs
from .matching import EngineTerm, EngineTriple, Matcher, PathStep
from .triples import Triple, Values, is_variable

Solution: TypeAlias = dict[str, EngineTerm]

_UNSEEN = 0.3
"""If no row of a sample passes a step, this much of one is taken to."""
_NOWHERE = ox.Literal("")
_EVERY_NODE = 1e7


class Sample:
    """Some solutions, each with the number of solutions that it stands for. Never empty."""

    def __init__(self, rows: list[tuple[Solution, float]]) -> None:
        self.rows = rows
        self.size = sum(weight for _, weight in rows)

    def scaled(self, size: float) -> "Sample":
        return Sample([(row, weight * size / self.size) for row, weight in self.rows])

    def changed(self, change: Callable[[Solution], Solution]) -> "Sample":
        return Sample([(change(row), weight) for row, weight in self.rows])

    def kept(self, shares: Iterable[float]) -> "Sample":
        """What is left if each row passes in this share of the cases."""
        pairs = zip(self.rows, shares, strict=True)
        rows = [(row, weight * share) for (row, weight), share in pairs if share > 0]
        return Sample(rows) if rows else self.scaled(self.size * _UNSEEN / len(self.rows))

    def thinned(self, most: int) -> "Sample":
        """About so many of its rows, chosen at even steps through their weights."""
        if len(self.rows) <= most:
            return self
        rows, step, reached = [], self.size / most, 0.5
        for row, weight in self.rows:
            before, reached = reached, reached + weight / step
            if times := int(reached) - int(before):
                rows.append((row, times * step))
        return Sample(rows)

    def distinct(self, variables: Iterable[str]) -> float:
        """How many different values these variables have. One seen once stands for more."""
        names = sorted(variables)
        seen = Counter(tuple(map(row.get, names)) for row, _ in self.rows)
        once = sum(times == 1 for times in seen.values())
        unseen: float = max(self.size / len(self.rows), 1) ** (0.5 + 0.5 * once / len(self.rows))
        return min(once * unseen + len(seen) - once, self.size)


START = Sample([({}, 1.0)])
"""The one solution of the empty pattern."""


class Estimate(NamedTuple):
    sample: Sample
    cost: float


class Sampler:
    """Takes the steps of one query with samples of about `width` rows."""

    def __init__(
        self, matcher: Matcher, prologue: str, namespaces: Mapping[str, str], width: int
    ) -> None:
        self.width = width
        self.effort = 0.0
        """What the sampling has cost so far. It is counted and not timed, so plans do not vary."""
        self._seen: set[EngineTriple] = set()
        self._matcher, self._prologue, self._namespaces = matcher, prologue, namespaces

    def term(self, text: str) -> EngineTerm:
        """The engine's term for a constant, or `None` for a variable."""
        if is_variable(text) or text == "UNDEF":
            return None
        prefix = text.rpartition("^^")[2].partition(":")[0]
        return _constant(text, self._prologue, prefix, self._namespaces.get(prefix))

    def total(self, triple: Triple) -> float:
        """How many matches a pattern has by itself."""
        if triple.is_path:
            return self._along(triple, {})[0]
        return self._matcher.total(self._pattern(triple, {}))

    def join(self, sample: Sample, triple: Triple) -> Estimate:
        """Look a pattern up for each solution."""
        if triple.is_path:
            return self._join_path(sample, triple)
        subject, verb, object = triple.terms
        s, p, o = self._pattern(triple, {})
        patterns = [(r.get(subject, s), r.get(verb, p), r.get(object, o)) for r, _ in sample.rows]
        new = set(patterns) - self._seen
        self._seen |= new
        self.effort += (len(new) + len(patterns) / 5 + 1) * costs.SAMPLE
        totals = [self._matcher.total(pattern) for pattern in patterns]
        after = self._extended(
            sample, triple, totals, lambda n, most: self._matcher.matches(patterns[n], most)
        )
        return Estimate(after, sample.size * costs.SEEK + after.size * costs.ROW)

    def _pattern(self, triple: Triple, row: Solution) -> EngineTriple:
        verb = None if triple.is_path else self.term(triple.verb)
        subject, object = (row.get(end, self.term(end)) for end in (triple.subject, triple.object))
        return subject, verb, object

    def _extended(
        self,
        sample: Sample,
        triple: Triple,
        totals: list[Any],
        matches: Callable[[int, int], list[EngineTriple]],
    ) -> Sample:
        """Each row with some of its matches: more of them, the more solutions it leads to."""
        sizes = [weight * total for (_, weight), total in zip(sample.rows, totals, strict=True)]
        size, rows = sum(sizes), []
        places = [(n, term) for n, term in enumerate(triple.terms) if is_variable(term)]
        for n, (row, _) in enumerate(sample.rows):
            if sizes[n] and (found := matches(n, max(int(self.width * sizes[n] / size), 1))):
                for match in found:
                    new = {variable: match[place] for place, variable in places}
                    rows.append((new | row, sizes[n] / len(found)))
        if rows:
            return Sample(rows).thinned(2 * self.width)
        return self._rare(sample, triple)

    def _rare(self, sample: Sample, triple: Triple) -> Sample:
        """The sample after a pattern that none of its rows matches.

        The rows take the terms of any of the pattern's matches. With their own, which do not
        match, all that follows would seem to find nothing.
        """
        some = [] if triple.is_path else self._matcher.first(self._pattern(triple, {}), self.width)
        places = [(n, term) for n, term in enumerate(triple.terms) if is_variable(term)]
        rest = sample.kept(0 for _ in sample.rows)
        if not some:
            return rest.changed(lambda row: {variable: _NOWHERE for _, variable in places} | row)
        matches = cycle({variable: match[n] for n, variable in places} for match in some)
        return rest.changed(lambda row: row | next(matches))

    def _join_path(self, sample: Sample, triple: Triple) -> Estimate:
        totals, found, seeks = zip(*(self._along(triple, r) for r, _ in sample.rows), strict=True)
        self.effort += sum(1 + min(one, self.width) for one in seeks) * costs.SAMPLE
        after = self._extended(sample, triple, list(totals), lambda n, most: found[n][:most])
        looked_up = sum(weight * one for (_, weight), one in zip(sample.rows, seeks, strict=True))
        return Estimate(after, looked_up * costs.SEEK + after.size * costs.ROW)

    def _along(self, triple: Triple, row: Solution) -> tuple[float, list[EngineTriple], float]:
        """A path's matches for a row, some of them, and the look-ups that the engine needs.

        The path is taken for any of its properties, in any order.
        """
        words = [token[0] for token in significant(triple.verb) if token[0] not in "()"]
        subject, _, object = self._pattern(triple, row)
        steps = [
            PathStep(self.term(word), (before == "^") != (subject is None))
            for before, word in pairwise(["", *words])
            if word not in "^/|*+?"
        ]
        may_stay, repeats = words[-1] in "*?", not {"*", "+", "/"}.isdisjoint(words)
        start = object if subject is None else subject
        if start is None:
            total = sum(self._matcher.total((None, step.property, None)) for step in steps)
            some = self._matcher.matches((None, steps[0].property, None), self.width)
            return (_EVERY_NODE, some, _EVERY_NODE) if may_stay else (total, some, total * repeats)
        ends, reached = self._matcher.reached(start, steps, repeats)
        seeks = (1 + reached * repeats) * len(steps) + may_stay
        ends = [start] * may_stay + ends
        if subject is None:
            return reached + may_stay, [(end, None, object) for end in ends], seeks
        if object is None:
            return reached + may_stay, [(subject, None, end) for end in ends], seeks
        return object in ends, [(subject, None, object)], seeks

    def table(self, values: Values) -> Sample:
        """A sample of the rows of VALUES."""
        rows = []
        for row in values.rows[:: len(values.rows) // self.width + 1]:
            terms = zip(values.variables, map(self.term, row), strict=True)
            rows.append(({variable: term for variable, term in terms if term is not None}, 1.0))
        return Sample(rows).scaled(len(values.rows)) if rows else START.kept([0])

    def paired(self, sample: Sample, other: Sample) -> Sample:
        """Two samples joined. Where they share variables, a solution is taken to meet one."""
        shared = sample.rows[0][0].keys() & other.rows[0][0].keys()
        size = sample.size * other.size
        if shared:
            size /= max(sample.distinct(shared), other.distinct(shared), 1)
        rows = []
        for n in range(max(len(sample.rows), len(other.rows))):
            (left, weight), (right, times) = (s.rows[n % len(s.rows)] for s in (sample, other))
            rows.append((right | left, weight * times))
        return Sample(rows).scaled(size)

    def evaluate(
        self, sample: Sample, expression: str, variables: Iterable[str]
    ) -> list[EngineTerm]:
        """An expression's value for each row, or `None`."""
        self.effort += len(sample.rows) * costs.SAMPLE
        names = sorted(variables)
        number, value = (f"?{'_'.join(names).replace('?', '')}_{word}" for word in "nv")
        rows = [(str(n), *(_text(r.get(v)) for v in names)) for n, (r, _) in enumerate(sample.rows)]
        query = (
            f"{self._prologue} SELECT {value} {{ {Values((number, *names), tuple(rows))} "
            f"BIND ({expression} AS {value}) }} ORDER BY {number}"
        )
        solutions: Any = ox.Store().query(query, prefixes=dict(self._namespaces))
        return [solution[0] for solution in solutions]


def _text(term: EngineTerm) -> str:
    return str(term) if isinstance(term, ox.NamedNode | ox.Literal) else "UNDEF"


@lru_cache(4096)
def _constant(text: str, prologue: str, prefix: str, namespace: str | None) -> EngineTerm:
    if text == "a":
        return TYPE
    query = f"{prologue} SELECT ?term {{ VALUES ?term {{ {text} }} }}"
    solutions: Any = ox.Store().query(query, prefixes={prefix: namespace} if namespace else None)
    return next(solutions)[0]
