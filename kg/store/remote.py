"""A hub that was pushed to a SPARQL 1.1 store."""

import json
import re
from collections.abc import Callable
from typing import TypeVar

import pyoxigraph as ox

from .. import ids
from ..errors import HubError, QueryError
from . import Row, layout, pushed
from .connection import TIMEOUT, StoreError
from .endpoint import Endpoint

T = TypeVar("T")
_PROLOGUE = re.compile(r"(?:\s*PREFIX\s+\w*:\s*<[^>]*>)*")
_BOOLEAN = ids.expand("xsd:boolean")


class Remote:
    def __init__(self, url: str, timeout: float = TIMEOUT) -> None:
        self._endpoint = Endpoint(url, timeout=timeout)
        self._contents: pushed.Contents | None = None

    def select(self, query: str) -> list[Row]:
        body = _PROLOGUE.sub("", query, count=1)
        prologue = query.removesuffix(body)
        return self._on_hub(lambda graphs: self._endpoint.select(body, graphs, prologue))

    def respond(self, query: str, media_type: str) -> bytes:
        """The whole answer to a user's query, which must declare its prefixes.

        The media type is a results format for SELECT and ASK, and an RDF format for the others.
        """
        # Each library class also claims the other's generic types, such as text/plain.
        tabular = "sparql-results" in media_type or "csv" in media_type or "tab-" in media_type
        answer = self._results if tabular else self._triples
        try:
            return self._on_hub(lambda graphs: answer(query, graphs, media_type))
        except StoreError as error:
            raise QueryError(str(error)) if error.status == 400 else error from None

    def stamp(self) -> str:
        """Changes when another hub is pushed. Costs one request."""
        return self._current().stamp

    def _current(self) -> pushed.Contents:
        contents, name = pushed.read(self._endpoint), self._endpoint.connection.name
        if not contents.digests:
            raise HubError(f"there is no hub in the store at {name}: run `semroles push`")
        if contents.format != layout.FORMAT:
            raise HubError(f"another release of semroles pushed the hub at {name}: push it again")
        if not contents.stamp:
            raise HubError(f"a push to {name} is under way or was interrupted: wait, or push again")
        self._contents = contents
        return contents

    def _on_hub(self, ask: Callable[[list[str]], T]) -> T:
        """An answer counts only if no push began while it was being made."""
        contents = self._contents or self._current()
        while True:
            answer = ask([pushed.iri(name) for name in contents.digests])
            asked, contents = contents, self._current()
            if asked.stamp == contents.stamp:
                return answer

    def _results(self, query: str, graphs: list[str], media_type: str) -> bytes:
        answer = self._endpoint.results(query, graphs)
        if isinstance(answer, bool):
            document: object = {"head": {}, "boolean": answer}
        else:
            self._refuse_at_limit(len(answer.bindings))
            for term in (term for binding in answer.bindings for term in binding.values()):
                if term.get("datatype") == _BOOLEAN:  # Virtuoso writes 1 and 0
                    term["value"] = "true" if term["value"] in ("true", "1") else "false"
                elif term["type"] == "bnode":  # and nodeID://b1, which is no label
                    term["value"] = "b" + term["value"].encode().hex()
            document = {
                "head": {"vars": answer.variables},
                "results": {"bindings": answer.bindings},
            }
        try:
            results = ox.parse_query_results(json.dumps(document), ox.QueryResultsFormat.JSON)
            return (
                results.serialize(format=ox.QueryResultsFormat.from_media_type(media_type)) or b""
            )
        except SyntaxError as error:
            raise self._endpoint.connection.error(f"gave a malformed answer ({error})") from None

    def _triples(self, query: str, graphs: list[str], media_type: str) -> bytes:
        response = self._endpoint.request(query, graphs, "application/n-triples, text/turtle;q=0.9")
        try:
            triples = list(ox.parse(response.content, ox.RdfFormat.TURTLE))
        except SyntaxError:
            raise self._endpoint.connection.error("cut its answer short") from None
        self._refuse_at_limit(len(triples))
        return ox.serialize(triples, format=ox.RdfFormat.from_media_type(media_type)) or b""

    def _refuse_at_limit(self, rows: int) -> None:
        if self._endpoint.at_limit(rows):
            raise QueryError(
                f"the answer reached the row limit of the store at {self._endpoint.connection.name}"
                f" ({rows:,} came): ask for fewer with LIMIT, or raise the store's limit"
            )
