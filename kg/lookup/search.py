"""`search`: lemmas in all resources (exact, inflected, by prefix, with a typo), and names."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile

from ..errors import SemrolesError, UnknownIdError
from ..model import ids
from . import words
from .answers import Frequency, Hit, SearchAnswer
from .frequency import commonest_first, frequencies
from .glosses import glosses
from .graph import Graph
from .resolve import resolve, similar_keys
from .words import Evocation

MAX_LENGTH = 200
_BATCH = 12
"""Lemmas in the first query. Each further query takes as many as all before it."""
_MOST_NAMED = 12


def search(
    graph: Graph, text: str, limit: int, offset: int, language: str, counts: bool = False
) -> SearchAnswer:
    """A page of the predicates whose lemmas match, and on the first page what the text names.

    With `counts`, each has a gloss and a frequency, and a lemma's senses come commonest first.
    """
    if not 0 < len(ids.fold(text)) <= MAX_LENGTH:
        raise SemrolesError(f"the text to search for must be 1 to {MAX_LENGTH} characters long")
    hits: dict[tuple[str, str], Hit] = {}
    for batch, matches in _batches(graph, text, language):
        counted = frequencies(graph, [word.id for word in batch]) if counts else {}
        for word in _in_order(graph, batch, text, list(matches), counted):
            hit = hits.setdefault((word.id, word.lemma), _hit(word, matches[word.key]))
            if counts:
                hit["frequency"] = counted[word.id]
        if len(hits) > offset + limit:
            break
    results = list(hits.values())[offset : offset + limit]
    if counts:
        glossed = glosses(graph, [hit["id"] for hit in results])
        for hit in results:
            hit["gloss"] = glossed[hit["id"]]
    return SearchAnswer(
        results=results,
        named=[] if offset or language else _named(graph, text),
        more=len(hits) > offset + limit,
        sample=graph.sample,
    )


def _batches(
    graph: Graph, text: str, language: str
) -> Iterator[tuple[list[Evocation], dict[str, str]]]:
    """The words that match, some at a time. With them come their keys, each with how it matches.

    The closest keys are first. Only a text that is no lemma is taken for an inflected form.
    """
    key = ids.fold(text)
    matches = _starting_with(graph, key)
    first = words.evocations(graph, list(matches)[:_BATCH], language)
    forms = [] if words.spelt_as(text, first) else words.of_form(graph, text, language)
    if forms:
        yield forms, {word.key: "form" for word in forms}
    done = min(len(matches), _BATCH)
    yield first, dict(islice(matches.items(), done))
    if not forms and key not in matches and ":" not in key:
        for other in similar_keys(graph, key):
            matches.setdefault(other, "typo")
    while batch := dict(islice(matches.items(), done, done + max(done, _BATCH))):
        yield words.evocations(graph, batch, language), batch
        done += len(batch)


def _starting_with(graph: Graph, key: str) -> dict[str, str]:
    """The lemmas that start with the key, the shortest first, each as "exact" or "prefix"."""
    keys = graph.lemma_keys
    from_key_on = islice(keys, bisect_left(keys, key), None)
    starting = takewhile(lambda other: other.startswith(key), from_key_on)
    matches = dict.fromkeys(sorted(starting, key=len), "prefix")
    if key in matches:
        matches[key] = "exact"
    return matches


def _in_order(
    graph: Graph, batch: list[Evocation], text: str, keys: list[str], counted: dict[str, Frequency]
) -> list[Evocation]:
    """The words in the order of their keys; the spelling that was typed comes first."""

    def place(word: Evocation) -> tuple[object, ...]:
        return (
            keys.index(word.key),
            word.lemma != text,
            graph.lexicons.place(word.id),
            not word.is_namesake,
            commonest_first(counted[word.id]) if counted else (),
            ids.natural(word.id),
            word.pos != "lexinfo:verb",
            word.lemma,
        )

    return sorted(batch, key=place)


def _hit(word: Evocation, match: str) -> Hit:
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
