"""Writing to a remote store, in an order that is safe to interrupt at any request."""

from collections.abc import Callable
from uuid import uuid4

from ..errors import StoreError
from ..store import layout, pushed
from ..store.connection import Connection
from ..store.endpoint import Endpoint
from .chunks import Chunks

_QUERY_PATHS = {
    "/sparql-graph-crud-auth": "/sparql",  # Virtuoso
    "/sparql-graph-crud": "/sparql",
    "/store": "/query",  # Oxigraph
    "/data": "/query",  # Fuseki
    "/rdf-graphs/service": "",  # RDF4J, GraphDB
}
_TURTLE = {"Content-Type": "text/turtle; charset=utf-8"}
"""N-Triples is Turtle, which is the one format that the protocol requires."""


def _query_path(store_path: str) -> str:
    """Where the stores that we know answer queries, given the path of their graph store."""
    path = store_path.rstrip("/")
    for ending, replacement in _QUERY_PATHS.items():
        if path.endswith(ending):
            return (path.removesuffix(ending) + replacement) or "/"
    return path or "/"


class GraphStore:
    def __init__(self, url: str, query_url: str) -> None:
        self._connection = Connection(url, patient=True)
        beside = self._connection.url.copy_with(path=_query_path(self._connection.url.path))
        self._query_url = query_url or str(beside)
        self.endpoint = Endpoint(Connection(self._query_url, patient=True))

    def contents(self) -> pushed.PushedContents:
        """What earlier pushes left. As the first request, it does not wait long for an answer."""
        try:
            return pushed.read(Endpoint(Connection(self._query_url)))
        except StoreError as error:
            if error.status in (0, 401):
                raise
            advice = "If it answers queries at another URL, give that with --query-url."
            raise StoreError(f"{error}. {advice}", error.status) from None

    def holds(self, earlier: pushed.PushedContents, origin: str) -> bool:
        """Whether the last push was of the same files, was finished, and is still all there."""
        if not earlier.stamp or earlier.origin != origin:
            return False
        return all(self._count(name) == earlier.counts.get(name) for name in earlier.digests)

    def replace(
        self,
        earlier: pushed.PushedContents,
        chunks: Chunks,
        origin: str,
        advance: Callable[[int], object],
    ) -> list[str]:
        """Make the store's hub that of the chunks. Returns the graphs that had to be sent."""
        whole = pushed.PushedContents(
            digests=chunks.digests,
            stamp=uuid4().hex,
            format=layout.FORMAT,
            origin=origin,
            counts=chunks.counts,
        )
        missing = [
            name
            for name, digest in chunks.digests.items()
            if earlier.digests.get(name) != digest or self._count(name) != chunks.counts[name]
        ]
        advance(sum(count for name, count in chunks.counts.items() if name not in missing))
        stale = [name for name in earlier.digests if name not in chunks.digests]
        if not missing and not stale and earlier.stamp and earlier.format == layout.FORMAT:
            self._record(whole._replace(stamp=earlier.stamp))  # the same triples, from other files
            return []
        # A graph is listed before it is written, so that a later push knows it for ours.
        digests = {**earlier.digests, **dict.fromkeys(missing, "")}
        self._record(pushed.PushedContents(digests, format=layout.FORMAT))
        for name in stale:
            self._delete(name)
        for name in missing:
            self._load(name, chunks, advance)
            digests[name] = chunks.digests[name]
            done = pushed.PushedContents({name: digests[name]}, format=layout.FORMAT)
            self._connection.send("POST", _TURTLE, done.ntriples(), graph=pushed.GRAPH)
        self._record(whole)
        return missing

    def _load(self, name: str, chunks: Chunks, advance: Callable[[int], object]) -> None:
        self._delete(name)
        for count, data in chunks.of(name):
            self._connection.send("POST", _TURTLE, data, graph=pushed.iri(name))
            advance(count)
        held = self._count(name)
        if held != chunks.counts[name]:
            raise self.endpoint.connection.error(
                f"holds {held:,} triples of {pushed.iri(name)}, "
                f"though {chunks.counts[name]:,} were sent"
            )

    def _delete(self, name: str) -> None:
        try:
            self._connection.send("DELETE", {}, graph=pushed.iri(name))
        except StoreError as error:
            if error.status != 404:
                raise

    def _record(self, contents: pushed.PushedContents) -> None:
        self._connection.send("PUT", _TURTLE, contents.ntriples(), graph=pushed.GRAPH)
        if pushed.read(self.endpoint) != contents:
            raise self.endpoint.connection.error(
                f"does not show what was written to {self._connection.name}; "
                "the two URLs must be the graph store and the SPARQL endpoint of one dataset"
            )

    def _count(self, name: str) -> int:
        query = "SELECT (COUNT(*) AS ?count) { ?s ?p ?o }"
        (count,) = self.endpoint.select(query, [pushed.iri(name)])[0]
        return int(count)
