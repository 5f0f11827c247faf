"""Users' SPARQL queries on a hub."""

import io
import logging
import pickle
import re
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from ..errors import QueryError, StoreError, WorkerError
from ..lookup.graph import Graph
from ..sparql import formats
from ..sparql.answers import Completions, Hint, hint_text
from ..sparql.limits import LOCAL, Limits
from ..sparql.pool import Dataset, Pool
from ..sparql.text import form

if TYPE_CHECKING:
    from .query_result import QueryResult

log = logging.getLogger("semroles")

_SECONDS_FOR_HINTS = 3
_AGGREGATE = re.compile(r"\b(COUNT|SUM|AVG|MIN|MAX|SAMPLE|GROUP_CONCAT)\s*\(", re.IGNORECASE)
_NOTHING = (None, "", 0, "0", "false")


class Sparql:
    """Runs queries on a hub's current build, in its own workers. Threads can share it."""

    def __init__(
        self, graph: Callable[[], Graph], endpoint: str, limits: Limits, as_written: bool = False
    ) -> None:
        self.limits = limits
        self._graph, self._endpoint, self._as_written = graph, endpoint, as_written
        self._pool = Pool(limits)

    @staticmethod
    def form(text: str) -> str:
        """SELECT, ASK, CONSTRUCT or DESCRIBE; "" for what is no query. An update is refused."""
        return form(text)

    def stream(
        self, text: str, format: str, stop: threading.Event | None = None
    ) -> Generator[bytes, None, None]:
        """The result piece by piece, in one of `formats`.

        To stop early is to kill the query, and so is to set `stop` from another thread.
        """
        return self._pool.stream(self._dataset(), text, format, stop=stop)

    def run(self, text: str, format: str, stop: threading.Event | None = None) -> bytes:
        """The whole result, or an error: never a part of it."""
        return b"".join(self.stream(text, format, stop))

    def rows(
        self, text: str, stop: threading.Event | None = None
    ) -> Generator[list[tuple[Any, ...]], None, None]:
        """Batches of rows, the first row being the heading. An IRI is a `Ref`, unbound `None`."""
        with closing(self.stream(text, formats.ROWS, stop)) as pieces:
            yield from map(pickle.loads, pieces)

    def explain(self, text: str) -> str:
        """The query that is run for this one: its plan, or itself if it needs or gets none."""
        return self.run(text, formats.PLAN).decode()

    @staticmethod
    def as_rows(text: str, format: str, result: bytes) -> list[tuple[Any, ...]]:
        """The heading and the rows of a query's whole result, from one of `formats`."""
        from ..sparql.results import read

        return read(result, format, form(text))

    def hints(
        self, text: str, table: Sequence[Sequence[Any]], stop: threading.Event | None = None
    ) -> list[Hint]:
        """Why a query found nothing, given the heading and the first rows of its result.

        If it found something, there are none, and the hub is not asked.
        """
        dataset = self._dataset()
        return _hints(partial(self._pool.stream, dataset, stop=stop), self.limits, text, table)

    def complete(self, typed: str) -> Completions:
        """The prefixes, terms and ids that a word of a query may become."""
        from ..sparql.completion import complete

        return complete(self._graph(), typed)

    def close(self) -> None:
        """End the idle workers."""
        self._pool.close()

    def _dataset(self) -> Dataset:
        return _dataset(self._graph(), self._endpoint)._replace(as_written=self._as_written)


def rdflib_result(
    graph: Graph, endpoint: str, text: str, limits: Limits, hints: bool
) -> "QueryResult":
    """Run a query in the workers that all hubs of this process share, and log its hints."""
    import rdflib

    from .query_result import QueryResult

    stream = partial(_shared_pool().stream, _dataset(graph, endpoint))
    kind = form(text)
    if kind in formats.GRAPH_FORMS:
        result = QueryResult(kind)
        triples = b"".join(stream(text, "ntriples", limits))
        result.graph = rdflib.Graph().parse(data=triples, format="nt")
    else:
        parsed = QueryResult.parse(
            io.BytesIO(b"".join(stream(text, "json", limits))), format="json"
        )
        result = QueryResult(parsed.type)
        result.vars, result.bindings = parsed.vars, parsed.bindings
        result.askAnswer = parsed.askAnswer
    if hints and (len(result) <= 1 or _concatenates(text)):
        heading, rows = result._columns_and_rows()
        result.hints = _hints(stream, limits, text, [heading, *rows])
    for hint in result.hints:
        level = logging.INFO if hint["kind"] == "pattern" else logging.WARNING
        log.log(level, "%s", hint_text(hint))
    return result


def explain(graph: Graph, endpoint: str, text: str) -> str:
    """`Sparql.explain`, in the workers that all hubs of this process share."""
    return b"".join(_shared_pool().stream(_dataset(graph, endpoint), text, formats.PLAN)).decode()


def _hints(
    stream: Callable[[str, str, Limits], Generator[bytes, None, None]],
    limits: Limits,
    text: str,
    table: Sequence[Sequence[Any]],
) -> list[Hint]:
    """Ask a worker why, if the table has no row, or only a count of 0 or a false answer."""
    text = text.removeprefix("\ufeff")
    has_no_row = len(table) == 1
    is_zero = len(table) == 2 and all(cell in _NOTHING for cell in table[1])
    hints: list[Hint] = []
    if has_no_row or (is_zero and (_AGGREGATE.search(text) or form(text) == "ASK")):
        seconds = min(limits.timeout or _SECONDS_FOR_HINTS, _SECONDS_FOR_HINTS)
        format = formats.WHY_NO_ROW if has_no_row else formats.WHY_ZERO
        try:
            for piece in stream(text, format, replace(limits, timeout=seconds)):
                hints.append(pickle.loads(piece))
        except (QueryError, StoreError, WorkerError):  # the query's own answer stands
            from ..sparql.probing import hint

            if has_no_row:
                hints.append(hint("pattern", "The search for the cause was cut short.", text, 0, 0))
    if not hints and _concatenates(text):
        from ..sparql.traps import empty_concatenations

        hints = empty_concatenations(text, table)
    return hints


def _concatenates(text: str) -> bool:
    return "group_concat" in text.lower()


@cache
def _shared_pool() -> Pool:
    return Pool(LOCAL)


def _dataset(graph: Graph, endpoint: str) -> Dataset:
    return Dataset(graph.build, endpoint, graph.lexicons.namespaces)
