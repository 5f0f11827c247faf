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
    """The answer to a SELECT, as the JSON results format has it."""

    variables: list[str]
    bindings: list[Binding]

    def rows(self) -> list[Row]:
        return [self._row(binding) for binding in self.bindings]

    def _row(self, binding: Binding) -> Row:
        return tuple([_value(binding.get(name)) for name in self.variables])


class Endpoint:
    """A store's query service. Each request names its graphs, so no other data is ever seen."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._most_rows_given = 0
        self._row_limit: int | None = None
        """`None` until the store has shown one."""

    def request(self, query: str, graphs: Sequence[str], accept: str) -> httpx.Response:
        """Send a query, and return the response unless the store says that it is partial."""
        # SPARQLWrapper only encodes the request. It would send it with urllib, which keeps no
        # connection open, takes basic credentials along on a redirect, and has one digest handler
        # for the whole process. No public method gives the request without sending it.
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
        total = self._count(query, graphs, prologue)
        if total == len(first.bindings):
            return first.rows()
        return self._in_pages(query, graphs, prologue, first, total)

    def at_limit(self, rows: int) -> bool:
        """Whether the store gives no more rows than this. Few say so, so it is asked for more."""
        if rows and rows >= self._most_rows_given and self._row_limit is None:
            wanted = 2 * rows + 100
            digits = (f"VALUES ?d{n} {{ 0 1 2 3 4 5 6 7 8 9 }}" for n in range(len(str(wanted))))
            probe = f"SELECT ?d0 {{ {' '.join(digits)} }} LIMIT {wanted}"
            given = len(self._solutions(probe, []).bindings)
            self._most_rows_given = given
            if given < wanted:
                self._row_limit = given
        return self._row_limit is not None and rows >= self._row_limit

    def _in_pages(
        self, query: str, graphs: Sequence[str], prologue: str, first: Solutions, total: int
    ) -> list[Row]:
        """Fetch all `total` rows in pages as long as `first`, and check that none is lost."""
        names = " ".join(f"?{name}" for name in first.variables)
        size = len(first.bindings)
        # Virtuoso refuses an OFFSET beyond 10,000 beside an ORDER BY, but not around one.
        ordered = query if "ORDER BY" in query else f"{query}\nORDER BY {names}"
        rows: list[Row] = []
        for offset in range(0, total, size):
            page = f"{prologue}SELECT {names} {{ {{ {ordered}\n}} }} LIMIT {size} OFFSET {offset}"
            rows += self._solutions(page, graphs).rows()
        adds_up = len(rows) == total
        distinct = len(set(rows))
        if adds_up and distinct < total:  # either rows repeat, or pages overlap
            without_repeats = f"SELECT DISTINCT {names} {{ {{ {query}\n}} }}"
            adds_up = distinct == self._count(without_repeats, graphs, prologue)
        if not adds_up:
            raise self.connection.error(
                f"gives at most {size:,} rows, and its pages do not add up; raise that limit"
            )
        return rows

    def _count(self, query: str, graphs: Sequence[str], prologue: str) -> int:
        counting = f"{prologue}SELECT (COUNT(*) AS ?solutions_) {{ {{ {query}\n}} }}"
        (count,) = self._solutions(counting, graphs).rows()[0]
        return int(count)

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
