"""Users' SPARQL queries on a hub."""

import io
import pickle
from collections.abc import Callable, Generator
from contextlib import closing
from functools import cache
from typing import TYPE_CHECKING, Any

from ..lookup.graph import Graph
from ..sparql import formats
from ..sparql.limits import LOCAL, Limits
from ..sparql.pool import Dataset, Pool
from ..sparql.text import form

if TYPE_CHECKING:
    from .query_result import QueryResult


class Sparql:
    """Runs queries on a hub's current build, in its own workers. Threads can share it."""

    def __init__(self, graph: Callable[[], Graph], endpoint: str, limits: Limits) -> None:
        self.limits = limits
        self._graph, self._endpoint = graph, endpoint
        self._pool = Pool(limits)

    @staticmethod
    def form(text: str) -> str:
        """SELECT, ASK, CONSTRUCT or DESCRIBE; "" for what is no query. An update is refused."""
        return form(text)

    def stream(self, text: str, format: str) -> Generator[bytes, None, None]:
        """The result piece by piece, in one of `formats`. To stop early is to kill the query."""
        return self._pool.stream(_dataset(self._graph(), self._endpoint), text, format)

    def run(self, text: str, format: str) -> bytes:
        """The whole result, or an error: never a part of it."""
        return b"".join(self.stream(text, format))

    def rows(self, text: str) -> Generator[list[tuple[Any, ...]], None, None]:
        """Batches of rows, the first row being the heading. An IRI is a `Ref`, unbound `None`."""
        with closing(self.stream(text, formats.ROWS)) as pieces:
            yield from map(pickle.loads, pieces)

    def close(self) -> None:
        """End the idle workers."""
        self._pool.close()


def rdflib_result(graph: Graph, endpoint: str, text: str, limits: Limits) -> "QueryResult":
    """Run a query in the workers that all hubs of this process share."""
    import rdflib

    from .query_result import QueryResult

    def run(format: str) -> bytes:
        return b"".join(_shared_pool().stream(_dataset(graph, endpoint), text, format, limits))

    kind = form(text)
    if kind in formats.GRAPH_FORMS:
        result = QueryResult(kind)
        result.graph = rdflib.Graph().parse(data=run("ntriples"), format="nt")
        return result
    parsed = QueryResult.parse(io.BytesIO(run("json")), format="json")
    result = QueryResult(parsed.type)
    result.vars, result.bindings, result.askAnswer = parsed.vars, parsed.bindings, parsed.askAnswer
    return result


@cache
def _shared_pool() -> Pool:
    return Pool(LOCAL)


def _dataset(graph: Graph, endpoint: str) -> Dataset:
    return Dataset(graph.build, endpoint, graph.lexicons.namespaces)
