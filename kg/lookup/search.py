"""`search`: lemmas across all resources (exact, then by prefix, then with a typo), and names."""

from bisect import bisect_left
from contextlib import suppress
from itertools import islice, takewhile
from typing import NamedTuple

from ..errors import SemrolesError, UnknownIdError
from ..model import ids
from .answers import Hit, SearchAnswer
from .graph import Graph
from .resolve import resolve, similar_keys

MAX_LENGTH = 200
_BATCH = 12
"""Lemmas in the first query. Each further query takes as many as all before it."""
_MOST_NAMED = 12


class _Word(NamedTuple):
    """A word that evokes a predicate."""

    key: str
    id: str
    lemma: str
    language: str
    pos: str | None
    description: str | None


def search(graph: Graph, text: str, limit: int, offset: int, language: str) -> SearchAnswer:
    """A page of the predicates whose lemmas match, and on the first page what the text names."""
    if not 0 < len(ids.fold(text)) <= MAX_LENGTH:
        raise SemrolesError(f"the text to search for must be 1 to {MAX_LENGTH} characters long")
    matches = _matching_keys(graph, ids.fold(text))
    hits: dict[tuple[str, str], Hit] = {}
    pending = list(matches)
    while pending and len(hits) <= offset + limit:
        size = max(_BATCH, len(matches) - len(pending))
        batch, pending = pending[:size], pending[size:]
        for word in _words(graph, batch, text):
            if language in ("", word.language.lower()):
                hits.setdefault((word.id, word.lemma), _hit(word, matches[word.key]))
    return SearchAnswer(
        results=list(hits.values())[offset : offset + limit],
        named=[] if offset or language else _named(graph, text),
        more=len(hits) > offset + limit,
        sample=graph.sample,
    )


def _matching_keys(graph: Graph, key: str) -> dict[str, str]:
    """The lemmas that match, the closest first, each with how it does."""
    keys = graph.lemma_keys
    from_key_on = islice(keys, bisect_left(keys, key), None)
    starting = takewhile(lambda other: other.startswith(key), from_key_on)
    matches = dict.fromkeys(sorted(starting, key=len), "prefix")
    if key in matches:
        matches[key] = "exact"
    elif ":" not in key:
        for other in similar_keys(graph, key):
            matches.setdefault(other, "typo")
    return matches


def _words(graph: Graph, keys: list[str], text: str) -> list[_Word]:
    """The words with these keys, in the keys' order; the spelling that was typed comes first."""

    def place(word: _Word) -> tuple[object, ...]:
        named_after_it = ids.fold(ids.name(word.id)).startswith(word.key + ".")
        return (
            keys.index(word.key),
            word.lemma != text,
            graph.lexicons.place(word.id),
            not named_after_it,
            ids.natural(word.id),
            word.pos != "lexinfo:verb",
            word.lemma,
        )

    return sorted(map(_Word._make, graph.run("search", keys=keys)), key=place)


def _hit(word: _Word, match: str) -> Hit:
    return Hit(
        id=word.id,
        lemma=word.lemma,
        language=word.language,
        pos=ids.name(word.pos or ""),
        description=word.description or "",
        match=match,
    )


def _named(graph: Graph, text: str) -> list[str]:
    """The ids that the text stands for, and the frames and classes whose names start with it."""
    named: list[str] = []
    if ":" in text or any(letter.isdigit() for letter in text):
        with suppress(UnknownIdError):
            named += resolve(graph, text)
    key = ids.fold(text)
    for name in sorted((name for name in graph.names if name.startswith(key)), key=len):
        named += graph.names[name]
    return list(dict.fromkeys(named))[:_MOST_NAMED]
