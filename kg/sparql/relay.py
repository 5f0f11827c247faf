"""A user's query, passed on to a remote store. Its answer is read in full and written anew."""

import json
import re
from collections.abc import Sequence

import pyoxigraph as ox

from ..errors import QueryError, StoreError
from ..model import ids
from ..store.endpoint import Endpoint, Solutions
from ..store.remote import Remote
from . import guard
from .formats import GRAPH_FORMS
from .text import form, significant

_DATASET = re.compile(r"(fr|gr)(q*(?:om|aph))", re.IGNORECASE)
_BOOLEAN = ids.expand("xsd:boolean")


def respond(remote: Remote, query: str, media_type: str) -> bytes:
    """The whole answer to a user's query, which must declare its prefixes.

    The media type is a results format for SELECT and ASK, and an RDF format for the others.
    """
    _refuse_other_graphs(query)
    try:
        return remote.on_hub(lambda graphs: _answer(remote.endpoint, query, graphs, media_type))
    except StoreError as error:
        if error.status == 400:
            raise QueryError(str(error)) from None
        raise


def _refuse_other_graphs(query: str) -> None:
    """Refuse FROM and GRAPH: with both renamed, a query parses unless one was a keyword."""
    for text, cause in (
        (query, "the query does not parse"),
        (_DATASET.sub(r"\1q\2", query), "FROM and GRAPH are not offered: a hub is one graph"),
    ):
        try:
            guard.parse(text)
        except SyntaxError:
            raise QueryError(cause) from None


def _answer(endpoint: Endpoint, query: str, graphs: Sequence[str], media_type: str) -> bytes:
    try:
        if form(query) in GRAPH_FORMS:
            triples = _triples(endpoint, query, graphs)
            return ox.serialize(triples, format=ox.RdfFormat.from_media_type(media_type)) or b""
        document = json.dumps(_results(endpoint, query, graphs))
        results = ox.parse_query_results(document, ox.QueryResultsFormat.JSON)
        return results.serialize(format=ox.QueryResultsFormat.from_media_type(media_type)) or b""
    except SyntaxError as error:
        raise endpoint.connection.error(f"cut its answer short, or garbled it ({error})") from None


def _results(endpoint: Endpoint, query: str, graphs: Sequence[str]) -> object:
    answer = endpoint.results(query, graphs)
    if not isinstance(answer, Solutions):
        return {"head": {}, "boolean": answer}
    _refuse_at_limit(endpoint, len(answer.bindings))
    for binding in answer.bindings:
        for term in binding.values():
            if term.get("datatype") == _BOOLEAN:  # Virtuoso writes 1 and 0
                term["value"] = "true" if term["value"] in ("true", "1") else "false"
            elif term["type"] == "bnode":  # Virtuoso writes nodeID://b1, which is no label
                term["value"] = "b" + term["value"].encode().hex()
    return {"head": {"vars": answer.variables}, "results": {"bindings": answer.bindings}}


def _triples(endpoint: Endpoint, query: str, graphs: Sequence[str]) -> list[ox.Quad]:
    # Virtuoso limits the solutions behind a graph, and then nothing in the graph shows it.
    if selecting := _as_select(query):
        _results(endpoint, selecting, graphs)
    response = endpoint.request(query, graphs, "application/n-triples, text/turtle;q=0.9")
    triples = list(ox.parse(response.content, ox.RdfFormat.TURTLE))
    _refuse_at_limit(endpoint, len(triples))
    return triples


def _as_select(query: str) -> str:
    """A SELECT with a row for each solution of a CONSTRUCT or DESCRIBE; "" without a pattern."""
    kind, tokens = form(query), list(significant(query))
    start = next(n for n, token in enumerate(tokens) if token[0].upper().startswith(kind))
    braces = [token.start() for token in tokens[start:] if token[0] == "{"]
    has_template = kind == "CONSTRUCT" and tokens[start + 1][0] == "{"
    if has_template:
        del braces[0]
    if not braces:
        return ""
    prologue, pattern = query[: tokens[start].start()], query[braces[0] :]
    return f"{prologue}SELECT (1 AS ?row_) {pattern}"


def _refuse_at_limit(endpoint: Endpoint, rows: int) -> None:
    if endpoint.at_limit(rows):
        raise QueryError(
            f"the answer reached the row limit of the store at {endpoint.connection.name} "
            f"({rows:,} came): ask for fewer with LIMIT, or raise the store's limit"
        )
