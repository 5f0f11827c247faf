"""Telling from a query's words whether the engine will be quick with it as it is written.

Parsing and planning take longer than most queries, so this comes first. It follows the engine's own
order of joins with a very small sample. It only ever decides whether to plan, so it may be rough.
"""

from collections.abc import Iterator
from itertools import count
from math import inf, prod

from ..text import significant
from . import costs
from .sampling import START, Sample, Sampler
from .triples import Triple, Values, is_variable

_ENGINES_GUESS = {
    (True, True, True): 1,
    (True, False, True): 2,
    (True, True, False): 10,
    (True, False, False): 100,
    (False, True, True): 1000,
    (False, False, True): 10_000,
    (False, True, False): 1_000_000,
    (False, False, False): 1_000_000_000,
}
"""The matches that Oxigraph expects, by whether subject, verb and object are bound."""
_LARGEST = 2**64
_CLAUSES = {"OPTIONAL", "MINUS", "FILTER", "BIND", "VALUES", "UNION", "SELECT", "{", "}"}
_READS_ALL = {"ORDER", "GROUP", "COUNT", "SUM", "MIN", "MAX", "AVG", "SAMPLE", "GROUP_CONCAT"}


class _UnsureError(Exception):
    """The query looks slow, or has something that skimming cannot follow."""


def cost_as_written(query: str, sampler: Sampler, most: float) -> float:
    """What a query without its prologue costs. Infinite if that is unclear, or above `most`."""
    words = _words(query)
    keywords = [word.upper() for word in words]
    if "{" not in words or "LATERAL" in keywords or "GRAPH" in keywords:
        return 0  # there is nothing to plan, its author has done so, or it finds nothing
    limit = 1 if keywords[0] == "ASK" else None
    if "LIMIT" in keywords[-4:] and all(word.isdecimal() for word in words[-1:]):
        limit = sum(int(word) for word in words[-3:] if word.isdecimal())
    if not _READS_ALL.isdisjoint(keywords):
        limit = None
    start = words.index("}") if keywords[:2] == ["CONSTRUCT", "{"] else 0
    try:
        pattern = words[words.index("{", start) + 1 :]
        skimmer = _Skimmer(pattern, sampler, most, stops=limit is not None)
        sample = skimmer.group(START)
    except (_UnsureError, IndexError, ValueError):
        return inf
    if limit is not None:
        selected = filter(is_variable, words[: words.index("{")])
        rows = sample.distinct(selected) if "DISTINCT" in keywords else sample.size
        return skimmer.whole + skimmer.cost * min(limit / rows, 1)
    is_sorted = "ORDER" in keywords and "GROUP" not in keywords
    return skimmer.whole + skimmer.cost + is_sorted * costs.sorting(sample.size)


def _words(query: str) -> list[str]:
    """The tokens, with a literal's language or type joined to it."""
    words: list[str] = []
    for token in significant(query):
        is_suffix = token[0][0] in "@^" and words and words[-1].rstrip("^")[-1:] in ("'", '"')
        if is_suffix or (words and words[-1].endswith("^^")):
            words[-1] += token[0]
        else:
            words.append(token[0])
    return words


class _Skimmer:
    """Reads words from just inside a brace, and adds up what the engine would spend on them."""

    def __init__(self, words: list[str], sampler: Sampler, most: float, stops: bool) -> None:
        self._words, self._sampler, self._stops = words[::-1], sampler, stops
        self._most = most
        self._guessed = 1
        """How many solutions the engine expects so far."""
        self._unnamed = (f"? {number}" for number in count())
        self.cost = 0.0
        self.whole = 0.0
        """The cost of the parts that are read to their end even if the query stops early."""

    def group(self, start: Sample, way: str = "") -> Sample:
        """The solutions of a group. `way` is OPTIONAL or EXISTS for the pattern of one."""
        sample, tests = start, 0
        parts: list[Triple | Values] = []
        while (word := self._words[-1].upper()) != "}":
            if word not in _CLAUSES:
                parts += self._statement()
                continue
            self._words.pop()
            if word == "VALUES":
                parts.append(self._values())
            elif word == "FILTER" and "EXISTS" not in map(str.upper, self._words[-2:]):
                self._skip("(", ")")
                tests += 1
            else:
                sample = self._clause(word, self._join(parts, sample, start, way), start)
                parts = []
        self._words.pop()
        sample = self._join(parts, sample, start, way)
        self._spend(tests * sample.size * costs.DECODE)
        return sample

    def _clause(self, word: str, sample: Sample, start: Sample) -> Sample:
        if word == "BIND":
            *expression, _, variable, _ = self._skip("(", ")")[1:]
            if len(expression) == 1 and not is_variable(expression[0]):
                term = self._sampler.term(expression[0])
                return sample.changed(lambda row: row | {variable: term})
            return sample
        if word == "SELECT":
            self._until("{")
            inner = self._whole()
            self._until("}")
            self._words.append("}")
            return self._sampler.paired(start, inner)
        if word == "{":
            return self._union(sample, start)
        self._until("{")
        if word == "MINUS":
            self._whole()
            return sample
        inner = self.group(sample, "OPTIONAL" if word == "OPTIONAL" else "EXISTS")
        return inner if word == "OPTIONAL" and inner.size >= sample.size else sample

    def _union(self, sample: Sample, start: Sample) -> Sample:
        """The engine only sometimes hands a union its bindings. Assume that it does not."""
        rows = list(self.group(start).rows)
        while self._words[-1].upper() == "UNION":
            self._until("{")
            rows += self.group(start).rows
        return Sample(rows) if sample is start else self._sampler.paired(sample, Sample(rows))

    def _whole(self) -> Sample:
        before = self.cost
        sample = self.group(START)
        self.whole, self.cost = self.whole + self.cost - before, before
        return sample

    def _join(
        self, parts: list[Triple | Values], sample: Sample, start: Sample, way: str
    ) -> Sample:
        """Join a run of patterns, which the engine may look up for each solution so far."""
        if way == "EXISTS" and len(parts) > 1:  # it reads each by itself, and tries all pairs
            raise _UnsureError
        if sample is not start and any(map(_has_constant_end, parts)):  # it may start with that
            self._ordered(parts, START)
        guessed = self._guessed
        after, pieces = self._ordered(parts, sample)
        if way == "OPTIONAL":
            if pieces > 1 or not _looks_up_optional(parts, set(sample.rows[0][0]), guessed):
                self._ordered(parts, START)  # it reads all matches, whatever is bound
            self._guessed = guessed
        return after

    def _ordered(self, parts: list[Triple | Values], sample: Sample) -> tuple[Sample, int]:
        """The solutions in the engine's order, and how many unconnected pieces the parts form."""
        given, waiting, pieces = set(sample.rows[0][0]), list(parts), 0
        bound: set[str] = set()
        while waiting:
            connected = [part for part in waiting if not bound.isdisjoint(part.variables)]
            pieces += not connected
            part = min(connected or waiting, key=lambda part: _guess(part, given | bound))
            waiting.remove(part)
            self._guessed *= _guess(part, given | bound)
            bound |= set(part.variables) - given
            if isinstance(part, Values):
                sample = self._sampler.paired(sample, self._sampler.table(part))
            else:
                if sample is START and not self._stops:  # spares sampling what is surely slow
                    self._spend(self._sampler.total(part) * costs.ROW)
                sample, cost = self._sampler.join(sample, part)
                self._spend(cost)
        return sample, pieces

    def _spend(self, cost: float) -> None:
        self.cost += cost
        if self.whole + self.cost * (not self._stops) > self._most:
            raise _UnsureError

    def _statement(self) -> list[Triple]:
        """The patterns of one subject."""
        if self._take("."):
            return []
        triples: list[Triple] = []
        self._properties(self._node(triples), triples)
        return triples

    def _node(self, triples: list[Triple]) -> str:
        word = self._words.pop()
        if word == "[":
            word = next(self._unnamed)
            self._properties(word, triples)
            self._until("]")
        return f"?{word}" if word.startswith("_:") else word.replace("$", "?", word[0] == "$")

    def _properties(self, subject: str, triples: list[Triple]) -> None:
        while self._words[-1].upper() not in (*_CLAUSES, ".", "]"):
            steps = [self._step()]
            while self._take("/"):
                steps.append(self._step())
            triples += self._sequence(subject, steps, self._node(triples))
            while self._take(","):
                triples += self._sequence(subject, steps, self._node(triples))
            if not self._take(";"):
                return

    def _step(self) -> list[str]:
        """The words of a path up to the next slash."""
        words = ["^"] * self._take("^")
        words += self._skip("(", ")") if self._words[-1] == "(" else [self._words.pop()]
        if self._words[-1] in ("*", "+", "?"):
            words.append(self._words.pop())
        return [*words, "|", *self._step()] if self._take("|") else words

    def _sequence(self, subject: str, steps: list[list[str]], object: str) -> Iterator[Triple]:
        stops = [subject, *(next(self._unnamed) for _ in steps[1:]), object]
        for n, words in enumerate(steps):
            if len(words) == 2 and words[0] == "^":
                yield Triple(stops[n + 1], words[1], stops[n])
            else:
                yield Triple(stops[n], " ".join(words), stops[n + 1], is_path=len(words) > 1)

    def _values(self) -> Values:
        variables = tuple(filter(is_variable, self._until("{")))
        terms = iter([word for word in self._until("}") if word not in "()"])
        return Values(variables, tuple(zip(*[terms] * len(variables), strict=True)))

    def _take(self, word: str) -> bool:
        return self._words[-1] == word and bool(self._words.pop())

    def _until(self, end: str) -> list[str]:
        """The words before the next of this one, which is dropped."""
        words = []
        while not self._take(end):
            words.append(self._words.pop())
        return words

    def _skip(self, opening: str, closing: str) -> list[str]:
        """The words from the next bracket to the one that closes it."""
        self._until(opening)
        words, depth = [opening], 1
        while depth:
            words.append(self._words.pop())
            depth += (words[-1] == opening) - (words[-1] == closing)
        if "{" in words:
            raise _UnsureError
        return words


def _looks_up_optional(parts: list[Triple | Values], bound: set[str], solutions: int) -> bool:
    """The engine's own rule, in its arithmetic. With several patterns, that soon overflows."""
    keys = bound.intersection(variable for part in parts for variable in part.variables)
    looking_up = min(solutions * prod(_guess(part, bound) for part in parts), _LARGEST)
    hashing = min(solutions * prod(_guess(part, set()) for part in parts), _LARGEST)
    return bool(looking_up <= hashing // 1000 ** len(keys) * 100)


def _has_constant_end(part: Triple | Values) -> bool:
    return isinstance(part, Triple) and not (is_variable(part.subject) and is_variable(part.object))


def _guess(part: Triple | Values, bound: set[str]) -> int:
    if isinstance(part, Values):
        return len(part.rows)
    subject, verb, object = (term in bound or not is_variable(term) for term in part.terms)
    guess = _ENGINES_GUESS[subject, verb, object] + (part.verb in ("a", "rdf:type"))
    return guess * 1000 if part.verb[-1] in "*+" and not (subject and object) else guess
