"""Small queries made of a query's own words, and the hints that are made of their answers."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import pyoxigraph as ox

from ..model import ids
from .answers import Hint, HintKind
from .clauses import Clause, Replacement
from .text import error_at

Run: TypeAlias = Callable[[str], Any]
"""Answers a query as the user's own was answered: with the same prefixes, guards and plan."""

MOST_VALUES = 200
_LONGEST_QUOTE = 80


class Probe(NamedTuple):
    prologue: str
    run: Run

    def matches(self, clauses: Sequence[Clause], change: Replacement | None = None) -> bool:
        """Whether the clauses have a match together, after a change to one of them."""
        return self.ask(" .\n".join(clause.text(change) for clause in clauses))

    def ask(self, pattern: str) -> bool:
        return bool(self.run(f"{self.prologue}\nASK {{ {pattern}\n}}"))

    def has(self, value: str) -> bool:
        """Whether any triple has this value, which is quicker to ask than where."""
        return self.ask(f"?subject_ ?property_ {value}")

    def values(self, clauses: Sequence[Clause], triple: str) -> list[str]:
        """What ?value_ is in the matches of clauses and a triple: at most one too many."""
        pattern = " .\n".join([*(clause.text() for clause in clauses), triple])
        query = f"SELECT DISTINCT ?value_ {{ {pattern} }} LIMIT {MOST_VALUES + 1}"
        return sorted(_as_typed(row[0]) for row in self.run(f"{self.prologue}\n{query}"))

    def iris(self, names: Sequence[str]) -> list[str]:
        """The IRIs that these prefixed names and relative IRIs stand for in the query."""
        rows = " ".join(f"({number} {name})" for number, name in enumerate(names))
        query = f"{self.prologue}\nSELECT ?iri {{ VALUES (?n ?iri) {{ {rows} }} }} ORDER BY ?n"
        return [row[0].value for row in self.run(query)]


def hint(
    kind: HintKind, message: str, text: str, start: int, end: int, instead: Iterable[str] = ()
) -> Hint:
    """A hint about a stretch of a query's text."""
    place = error_at(text, start, message)
    return Hint(
        kind=kind,
        message=message,
        line=place.line,
        column=place.column,
        start=start,
        end=end,
        instead=list(instead),
    )


def quoted(text: str) -> str:
    """Part of a query, short enough for one line of a message."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def _as_typed(term: Any) -> str:
    if isinstance(term, ox.NamedNode):
        return ids.compact(term.value)
    is_bare = isinstance(term, ox.Literal) and term.datatype.value.endswith(("integer", "boolean"))
    return term.value if is_bare else str(term)
