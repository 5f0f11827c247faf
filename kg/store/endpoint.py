"""A SPARQL endpoint whose answers are whole, or else an error."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import httpx
from SPARQLWrapper import POST, SELECT, SPARQLWrapper

from ..model import ids
from . import Row, literal
from .connection import Connection

RESULTS = "application/sparql-results+json"

Binding: TypeAlias = dict[str, dict[str, str]]


class Solutions(NamedTuple):
    variables: list[str]
    bindings: list[Binding]

    def rows(self) -> list[Row]:
        return [tuple([_value(b.get(name)) for name in self.variables]) for b in self.bindings]


class Endpoint:
    """Every request names its graphs, so whatever else the store holds is never seen."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._largest = 0
        self._cap: int | None = None

    def request(self, query: str, graphs: Sequence[str], accept: str) -> httpx.Response:
        # SPARQLWrapper would send it with urllib, which keeps no connection open, takes basic
        # credentials along on a redirect, and has one digest handler for the whole process.
        wrapper = SPARQLWrapper(self.connection.name, agent="semroles")
        wrapper.setMethod(POST)
        wrapper.setOnlyConneg(True)
        wrapper.queryString, wrapper.queryType = query, SELECT  # never sent as an update
        wrapper.addCustomHttpHeader("Accept", accept)
        for graph in graphs:
            wrapper.addParameter("default-graph-uri", graph)
        request = wrapper._createRequest()
        assert isinstance(request.data, bytes)
        response = self.connection.send(POST, dict(request.header_items()), request.data)
        # On a time-out, Virtuoso sends what it has found so far, and says so only in a header.
        if response.status_code == 206 or response.headers.get("X-SQL-State") == "S1TAT":
            raise self.connection.error("ran out of time and gave a partial answer", 408)
        return response

    def results(self, query: str, graphs: Sequence[str]) -> Solutions | bool:
        """The answer to a SELECT or an ASK, as far as the store's row limit lets it go."""
        response = self.request(query, graphs, RESULTS)
        try:
            answer = json.loads(response.content)
            if "boolean" in answer:
                return bool(answer["boolean"])
            return Solutions(answer["head"]["vars"], answer["results"]["bindings"])
        except (ValueError, KeyError, TypeError):
            if "json" in response.headers.get("Content-Type", ""):
                raise self.connection.error("cut its answer short") from None
            raise self.connection.error("does not answer as a SPARQL endpoint does") from None

    def select(self, query: str, graphs: Sequence[str], prologue: str = "") -> list[Row]:
        """All solutions, in pages if the store limits its rows."""
        first = self._solutions(prologue + query, graphs)
        if not self.at_limit(len(first.bindings)):
            return first.rows()
        names, size = " ".join(f"?{name}" for name in first.variables), len(first.bindings)

        def count(query: str) -> int:
            counting = f"{prologue}SELECT (COUNT(*) AS ?solutions_) {{ {{ {query}\n}} }}"
            return int(self._solutions(counting, graphs).rows()[0][0])

        total = count(query)
        if total == size:
            return first.rows()
        # Virtuoso refuses an OFFSET beyond 10,000 beside an ORDER BY, but not around one.
        ordered = query if "ORDER BY" in query else f"{query}\nORDER BY {names}"
        rows: list[Row] = []
        for offset in range(0, total, size):
            page = f"{prologue}SELECT {names} {{ {{ {ordered}\n}} }} LIMIT {size} OFFSET {offset}"
            rows += self._solutions(page, graphs).rows()
        if len(rows) != total or (
            (distinct := len(set(rows))) < total
            and distinct != count(f"SELECT DISTINCT {names} {{ {{ {query}\n}} }}")
        ):
            raise self.connection.error(
                f"gives at most {size:,} rows, and its pages do not add up; raise that limit"
            )
        return rows

    def at_limit(self, rows: int) -> bool:
        """Whether the store gives no more rows than this. Few say so, so ask it for more."""
        if rows and rows >= self._largest and self._cap is None:
            wanted = 2 * rows + 100
            digits = (f"VALUES ?d{n} {{ 0 1 2 3 4 5 6 7 8 9 }}" for n in range(len(str(wanted))))
            probe = f"SELECT ?d0 {{ {' '.join(digits)} }} LIMIT {wanted}"
            self._largest = given = len(self._solutions(probe, []).bindings)
            self._cap = given if given < wanted else None
        return self._cap is not None and rows >= self._cap

    def _solutions(self, query: str, graphs: Sequence[str]) -> Solutions:
        answer = self.results(query, graphs)
        if isinstance(answer, bool):
            raise self.connection.error("does not answer as a SPARQL endpoint does")
        return answer


def _value(term: dict[str, str] | None) -> Any:
    if term is None:
        return None
    if term["type"] == "uri":
        return ids.compact(term["value"])
    return literal(term["value"], term.get("datatype", ""))
