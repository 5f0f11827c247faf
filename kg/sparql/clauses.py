"""The clauses of a query's pattern, each with its place in the text as it was typed.

Help needs those places, and no parser keeps them. The query is known to parse, and the engine
checks whatever is made of its clauses.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .text import QueryToken, is_variable

_OPENING, _CLOSING = ("{", "(", "["), ("}", ")", "]")
_KEYWORDS = ("FILTER", "BIND", "VALUES", "OPTIONAL", "MINUS", "GRAPH", "LATERAL", "{")


class Clause(NamedTuple):
    """A triple pattern, or a FILTER, an OPTIONAL or the like."""

    words: list[QueryToken]
    keyword: str
    """FILTER and so on; { for a group or a UNION; "" for a triple pattern."""
    subject: QueryToken | None = None
    """That of the pattern before it, if this one follows a semicolon."""

    @property
    def start(self) -> int:
        return self.words[0].start()

    @property
    def end(self) -> int:
        return self.words[-1].end()

    @property
    def terms(self) -> list[QueryToken]:
        """Its words, with its subject even where it does not repeat that."""
        return [self.subject, *self.words] if self.subject else self.words

    @property
    def variables(self) -> set[str]:
        """Its variables, each written with a question mark."""
        return {"?" + word[0][1:] for word in self.terms if word["atom"] and is_variable(word[0])}

    def text(self, change: "Replacement | None" = None) -> str:
        """The clause so that it stands by itself, with a change if that falls within it."""
        query = self.words[0].string
        text = query[self.start : self.end]
        if change and self.start <= change.start < self.end:
            text = query[self.start : change.start] + change.text + query[change.end : self.end]
        return f"{self.subject[0]} {text}" if self.subject else text


class Replacement(NamedTuple):
    """Other text for a stretch of the query."""

    start: int
    end: int
    text: str


def pattern(words: list[QueryToken]) -> list[QueryToken]:
    """The words within the braces after WHERE, given those of a query or a subquery."""
    for start, end in _brackets(words):
        is_template = start > 0 and words[start - 1][0].upper() == "CONSTRUCT"
        if words[start][0] == "{" and not is_template:
            return words[start + 1 : end - 1]
    return []


def clauses(words: list[QueryToken]) -> list[Clause]:
    """Split the words of a group. Those of a subquery give the clauses of its own pattern."""
    if words and words[0][0].upper() == "SELECT":
        return clauses(pattern(words))
    ends = dict(_brackets(words))
    split: list[Clause] = []
    start, subject = 0, None
    while start < len(words):
        first = words[start][0].upper()
        if first in (".", ";"):
            subject = split[-1].terms[0] if first == ";" else None
            start += 1
            continue
        if first in _KEYWORDS:
            end = _end_of_keyword(words, start, ends)
            split.append(Clause(words[start:end], first))
        else:
            end = _end_of_triples(words, start, ends, subject or words[start])
            split.append(Clause(words[start:end], "", subject))
        start, subject = end, None
    return split


def within(clause: Clause) -> list[Clause]:
    """The clauses inside one that is a single group or subquery."""
    if clause.keyword == "{" and len(list(_brackets(clause.words))) == 1:
        return clauses(clause.words[1:-1])
    return []


def with_filters_placed(group: list[Clause]) -> list[Clause]:
    """A group's clauses with each FILTER just after those that bind its variables, or else last.

    A FILTER holds for its whole group wherever it stands, so the order as typed would mislead.
    """
    waiting = [clause for clause in group if clause.keyword == "FILTER"]
    placed: list[Clause] = []
    bound: set[str] = set()
    for clause in group:
        if clause.keyword == "FILTER":
            continue
        if not clause.keyword:
            bound |= clause.variables
        placed.append(clause)
        placed += [condition for condition in waiting if condition.variables <= bound]
        waiting = [condition for condition in waiting if not condition.variables <= bound]
    return placed + waiting


def _brackets(words: list[QueryToken]) -> Iterator[tuple[int, int]]:
    """The outermost pairs of brackets, each as the bounds of a slice of the words."""
    depth = start = 0
    for index, word in enumerate(words):
        if word[0] in _OPENING:
            if not depth:
                start = index
            depth += 1
        elif word[0] in _CLOSING:
            depth -= 1
            if not depth:
                yield start, index + 1


def _end_of_keyword(words: list[QueryToken], start: int, ends: dict[int, int]) -> int:
    """Where a clause that starts with a keyword ends.

    That is after its first brackets, unless a UNION or the rows of VALUES follow.
    """
    is_values = words[start][0].upper() == "VALUES"
    for index in range(start, len(words)):
        end = ends.get(index)
        if not end or (is_values and words[index][0] == "("):
            continue
        if end == len(words) or words[end][0].upper() != "UNION":
            return end
    return len(words)


def _end_of_triples(
    words: list[QueryToken], start: int, ends: dict[int, int], subject: QueryToken
) -> int:
    """Where a clause of triples ends.

    A semicolon ends it only after a subject of one word, since only that can be repeated.
    """
    can_repeat = subject.lastgroup in ("name", "iri") or subject[0].startswith(("?", "$", "_"))
    index = start
    while index < len(words):
        word = words[index]
        is_decimal_point = word.string[word.end() : word.end() + 1].isdigit()
        if word[0].upper() in _KEYWORDS or (word[0] == "." and not is_decimal_point):
            break
        if word[0] == ";" and can_repeat:
            break
        index = ends.get(index, index + 1)
    return index
