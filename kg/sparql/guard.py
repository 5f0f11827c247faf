"""Refusing SERVICE, which fetches and has no switch, and whatever else is not a plain query."""

import re
from collections.abc import Mapping
from itertools import pairwise

import pyoxigraph as ox

from ..model import ids
from .text import error_at, significant

_SERVICE = re.compile(r"(serv)(q*ice)", re.IGNORECASE)
_GRAPH_KEYWORD = re.compile(r"(?<![\w:?$])(?:from|graph)\b", re.IGNORECASE)
_ASCII_ESCAPE = re.compile(r"\\(?:u|U0000)00[0-7][0-9a-f]", re.IGNORECASE)


def disarmed(query: str) -> str:
    """A copy without the word "service". It parses unless the word was the keyword.

    Names that differ stay different: one that looks renamed already gets a further letter too.
    """
    return _SERVICE.sub(r"\1q\2", query)


def parse(query: str, namespaces: Mapping[str, str] = ids.PREFIXES) -> None:
    """Raise SyntaxError unless this is a query without SERVICE. Nothing is read or fetched."""
    prefixes = {disarmed(prefix): iri for prefix, iri in namespaces.items()}
    ox.Store().query(disarmed(query), prefixes=prefixes)


def check(query: str, namespaces: Mapping[str, str] = ids.PREFIXES) -> None:
    """Refuse SERVICE and named graphs. The embedded engine finds all other faults as it runs."""
    if _GRAPH_KEYWORD.search(query):
        _refuse_named_graphs(query)
    if _SERVICE.search(query):
        parse(query, namespaces)


def _refuse_named_graphs(query: str) -> None:
    """Refuse FROM, and GRAPH with a name. The engine would take an unknown graph for empty."""
    for keyword, graph in pairwise(significant(query)):
        word = keyword[0].upper()
        if word == "FROM" or (word == "GRAPH" and (graph["iri"] or graph["name"])):
            cause = f"a hub is one default graph: leave out {word}, and choose by sr:source"
            raise error_at(query, keyword.start(), cause)


def refuse_ascii_escapes(text: str) -> None:
    """Refuse escapes of ASCII: a store that decodes them first would see another query."""
    if match := _ASCII_ESCAPE.search(text):
        raise error_at(text, match.start(), f"write the character itself, and not {match[0]}")
