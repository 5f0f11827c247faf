"""`search`: lemmas in all resources (exact, inflected, by prefix, with a typo), and names."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, takewhile

from ..errors import SemrolesError, UnknownIdError
from ..model import ids
from . import words
from .answers import Frequency, Hit, SearchAnswer
from .cited import resolve_or_cited
from .frequency import commonest_first, frequencies
from .glosses import glosses
from .graph import Graph
from .resolve import similar_keys, similar_names
from .words import Evocation

MAX_LENGTH = 200
_BATCH = 12
"""Lemmas in the first query. Each further query takes as many as all before it."""
_KEYS_IN_A_QUERY = 100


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
    more = len(hits) > offset + limit
    languages = {hit["language"].lower() for hit in hits.values()}
    if more or language:
        languages = _languages(graph, text)
    answer = SearchAnswer(
        results=results,
        named=[],
        roles=[],
        nearest=[],
        languages=sorted(languages),
        more=more,
        sample=graph.sample,
    )
    if not offset and not language:
        _add_names(graph, text, answer)
    return answer


def _batches(
    graph: Graph, text: str, language: str
) -> Iterator[tuple[list[Evocation], dict[str, str]]]:
    """The words that match, some at a time. With them come their keys, each with how it matches.

    The closest keys are first.
    """
    forms = _forms(graph, text, language)
    if forms:
        yield forms, {word.key: "form" for word in forms}
    matches, done = _matching_keys(graph, text, with_typos=not forms), 0
    while batch := dict(islice(matches, max(done, _BATCH))):
        yield words.evocations(graph, batch, language), batch
        done += len(batch)


def _languages(graph: Graph, text: str) -> set[str]:
    """The languages of all words that match, without reading those words."""
    forms = _forms(graph, text, "")
    tags = {word.language.lower() for word in forms}
    matches = _matching_keys(graph, text, with_typos=not forms)
    while batch := dict(islice(matches, _KEYS_IN_A_QUERY)):
        tags.update(tag.lower() for (tag,) in graph.run("key-languages", keys=batch))
        if len(batch) == _KEYS_IN_A_QUERY and tags.issuperset(graph.lemma_languages):
            break
    return tags


def _forms(graph: Graph, text: str, language: str) -> list[Evocation]:
    """The words of which the text is an inflected form, unless it is a lemma itself."""
    if words.spelt_as(text, words.evocations(graph, [ids.fold(text)], language)):
        return []
    return words.of_form(graph, text, language)


def _matching_keys(graph: Graph, text: str, with_typos: bool) -> Iterator[tuple[str, str]]:
    """The lemmas that start with the text, then near misses, each with how it matches."""
    key = ids.fold(text)
    matches = _starting_with(graph, key)
    yield from matches.items()
    if with_typos and key not in matches and ":" not in key:
        yield from ((other, "typo") for other in similar_keys(graph, key) if other not in matches)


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


def _add_names(graph: Graph, text: str, answer: SearchAnswer) -> None:
    """Add what the text names, and if it matches nothing well, what it nearly names."""
    named: list[str] = []
    nearest: list[str] = []
    if ":" in text or any(letter.isdigit() for letter in text):
        try:
            named += resolve_or_cited(graph, text)
        except UnknownIdError as error:
            nearest = error.nearest
    key = ids.fold(text)
    for name in sorted((name for name in graph.names if name.startswith(key)), key=len):
        named += graph.names[name]
    answer["named"] = list(dict.fromkeys(named))
    answer["roles"] = _roles_named(graph, text)
    only_typos = all(hit["match"] == "typo" for hit in answer["results"])
    if only_typos and not named and not answer["roles"]:
        answer["nearest"] = nearest or similar_names(graph, text)


def _roles_named(graph: Graph, text: str) -> list[str]:
    """The roles of this name, spelt as FrameNet's Initial_value or VerbNet's Initial_State.

    Numbered arguments are left out, since nearly every predicate has them.
    """
    name = "_".join(text.split())
    if ids.fold(name).startswith(("argm", "argl")) or ids.fold(name).rstrip("0123456789") == "arg":
        return []
    rows = graph.run("roles-named", labels={name, name.capitalize(), name.title()})
    return sorted((id for (id,) in rows), key=lambda id: (graph.lexicons.place(id), id))
