"""Telling from a query's words whether the engine will be quick with it as it is written.

Parsing and planning take longer than most queries, so this comes first. It follows the engine's own
order of joins with a very small sample. It only ever decides whether to plan, so it may be rough.
"""

from math import inf

from . import costs, guesses
from .sampling import START, Sample, Sampler
from .scanning import CLAUSES, Scanner, words_of
from .triples import Triple, Values, is_variable

_READS_ALL = {"ORDER", "GROUP", "COUNT", "SUM", "MIN", "MAX", "AVG", "SAMPLE", "GROUP_CONCAT"}


class _UnsureError(Exception):
    """The query looks slow, or has something that skimming cannot follow."""


def cost_as_written(query: str, sampler: Sampler, most: float) -> float:
    """What a query without its prologue costs. Infinite if that is unclear, or above `most`."""
    words = words_of(query)
    keywords = [word.upper() for word in words]
    if "{" not in words or "LATERAL" in keywords or "GRAPH" in keywords:
        return 0  # there is nothing to plan, its author has done so, or it finds nothing
    limit = _rows_wanted(keywords)
    after_template = words.index("}") if keywords[:2] == ["CONSTRUCT", "{"] else 0
    try:
        pattern = words[words.index("{", after_template) + 1 :]
        skimmer = _Skimmer(Scanner(pattern), sampler, most, stops_early=limit is not None)
        sample = skimmer.group(START)
    except (_UnsureError, IndexError, ValueError):
        return inf
    if limit is not None:
        selected = filter(is_variable, words[: words.index("{")])
        rows = sample.distinct(selected) if "DISTINCT" in keywords else sample.size
        return skimmer.fixed_cost + skimmer.cost * min(limit / rows, 1)
    cost = skimmer.fixed_cost + skimmer.cost
    if "ORDER" in keywords and "GROUP" not in keywords:
        cost += costs.sorting(sample.size)
    return cost


def _rows_wanted(keywords: list[str]) -> int | None:
    """The number of solutions after which the engine stops, or `None` if it reads them all."""
    if not _READS_ALL.isdisjoint(keywords):
        return None
    if "LIMIT" in keywords[-4:] and keywords[-1].isdecimal():
        return sum(int(word) for word in keywords[-3:] if word.isdecimal())  # with any OFFSET
    return 1 if keywords[0] == "ASK" else None


class _Skimmer:
    """Reads words from just inside a brace, and adds up what the engine would spend on them."""

    def __init__(self, scanner: Scanner, sampler: Sampler, most: float, stops_early: bool) -> None:
        self._scanner, self._sampler = scanner, sampler
        self._most, self._stops_early = most, stops_early
        self._guessed = 1
        """How many solutions the engine expects so far."""
        self.cost = 0.0
        self.fixed_cost = 0.0
        """The cost of the parts that are read to their end even if the query stops early."""

    def group(self, start: Sample, inside: str = "") -> Sample:
        """The solutions of a group. `inside` is OPTIONAL or EXISTS if the group belongs to that."""
        sample, filters = start, 0
        parts: list[Triple | Values] = []
        while (word := self._scanner.peek()) != "}":
            if word not in CLAUSES:
                parts += self._scanner.statement()
                continue
            self._scanner.take()
            if word == "VALUES":
                parts.append(self._scanner.values())
            elif word == "FILTER" and not self._scanner.is_at_exists():
                self._scanner.parenthesised()
                filters += 1
            else:
                sample = self._clause(word, self._join(parts, sample, start, inside), start)
                parts = []
        self._scanner.take()
        sample = self._join(parts, sample, start, inside)
        self._spend(filters * sample.size * costs.DECODE)
        return sample

    def _clause(self, word: str, sample: Sample, start: Sample) -> Sample:
        """The solutions after the clause that this word starts."""
        if word == "BIND":
            _opening, *expression, _as, variable, _closing = self._scanner.parenthesised()
            if len(expression) == 1 and not is_variable(expression[0]):
                term = self._sampler.term(expression[0])
                return sample.changed(lambda row: row | {variable: term})
            return sample
        if word == "SELECT":
            self._scanner.until("{")
            inner = self._group_read_in_full()
            self._scanner.until("}")
            self._scanner.put_back("}")
            return self._sampler.paired(start, inner)
        if word == "{":
            return self._union(sample, start)
        self._scanner.until("{")
        if word == "MINUS":
            self._group_read_in_full()
            return sample
        if word == "OPTIONAL":
            inner = self.group(sample, inside="OPTIONAL")
            return inner if inner.size >= sample.size else sample
        self.group(sample, inside="EXISTS")
        return sample

    def _union(self, sample: Sample, start: Sample) -> Sample:
        """The solutions after a union, assuming that the engine hands it no bindings."""
        rows = list(self.group(start).rows)
        while self._scanner.peek() == "UNION":
            self._scanner.until("{")
            rows += self.group(start).rows
        return Sample(rows) if sample is start else self._sampler.paired(sample, Sample(rows))

    def _group_read_in_full(self) -> Sample:
        before = self.cost
        sample = self.group(START)
        self.fixed_cost += self.cost - before
        self.cost = before
        return sample

    def _join(
        self, parts: list[Triple | Values], sample: Sample, start: Sample, inside: str
    ) -> Sample:
        """Join a run of patterns, which the engine may look up for each solution so far."""
        if inside == "EXISTS" and len(parts) > 1:  # it reads each by itself, and tries all pairs
            raise _UnsureError
        if sample is not start and any(map(_has_constant_end, parts)):  # it may start with that
            self._ordered(parts, START)
        guessed = self._guessed
        after, pieces = self._ordered(parts, sample)
        if inside == "OPTIONAL":
            if pieces > 1 or not guesses.looks_up_optional(parts, _bound_in(sample), guessed):
                self._ordered(parts, START)  # it reads all matches, whatever is bound
            self._guessed = guessed
        return after

    def _ordered(self, parts: list[Triple | Values], sample: Sample) -> tuple[Sample, int]:
        """The solutions in the engine's order, and how many unconnected pieces the parts form."""
        given, waiting, pieces = _bound_in(sample), list(parts), 0
        bound: set[str] = set()
        while waiting:
            connected = [part for part in waiting if not bound.isdisjoint(part.variables)]
            if not connected:
                pieces += 1
            part = min(connected or waiting, key=lambda part: guesses.matches(part, given | bound))
            waiting.remove(part)
            self._guessed *= guesses.matches(part, given | bound)
            bound |= set(part.variables) - given
            if isinstance(part, Values):
                sample = self._sampler.paired(sample, self._sampler.table(part))
            else:
                if sample is START and not self._stops_early:  # give up before sampling
                    self._spend(self._sampler.total(part) * costs.ROW)
                sample, cost = self._sampler.join(sample, part)
                self._spend(cost)
        return sample, pieces

    def _spend(self, cost: float) -> None:
        self.cost += cost
        certain_cost = self.fixed_cost
        if not self._stops_early:
            certain_cost += self.cost
        if certain_cost > self._most:
            raise _UnsureError


def _bound_in(sample: Sample) -> set[str]:
    """The variables of a sample's first solution."""
    solution, _ = sample.rows[0]
    return set(solution)


def _has_constant_end(part: Triple | Values) -> bool:
    return isinstance(part, Triple) and not (is_variable(part.subject) and is_variable(part.object))
