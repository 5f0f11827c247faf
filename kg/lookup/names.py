"""What a text names other than by a lemma: an id, or the start of a frame's or class's name."""

from contextlib import suppress

from ..errors import UnknownIdError
from ..model import ids
from .answers import SearchAnswer
from .graph import Graph
from .resolve import resolve
from .search import search

_MOST = 12


def search_with_names(
    graph: Graph, text: str, limit: int, offset: int, language: str
) -> SearchAnswer:
    answer = search(graph, text, limit, offset, language)
    answer["named"] = [] if offset or language else _named(graph, text)
    return answer


def _named(graph: Graph, text: str) -> list[str]:
    found: list[str] = []
    if ":" in text or any(letter.isdigit() for letter in text):
        with suppress(UnknownIdError):
            found += resolve(graph, text)
    key = ids.fold(text)
    starting = sorted((name for name in graph.names if name.startswith(key)), key=len)
    return list(dict.fromkeys([*found, *(graph.names[name] for name in starting)]))[:_MOST]
