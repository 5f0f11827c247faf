"""A graph store and SPARQL endpoint on loopback, which can be made to misbehave."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

import pyoxigraph as ox

JSON = {"Content-Type": "application/sparql-results+json"}


class Request(NamedTuple):
    method: str
    graph: str
    query: str
    headers: dict
    default_graphs: list


class MockStore:
    """`fault(request)` may return a status, headers and a body to send instead of the answer."""

    def __init__(self):
        self.data, self.requests = ox.Store(), []
        self.url, self.row_limit = "", None
        self.fault = lambda request: None

    def graphs(self):
        return {graph.value for graph in self.data.named_graphs()}

    def answer(self, method, path, headers, body):
        url = urlsplit(path)
        form = parse_qs(body.decode()) if url.path == "/query" else {}
        graph = parse_qs(url.query).get("graph", [""])[0]
        query, default_graphs = form.get("query", [""])[0], form.get("default-graph-uri", [])
        request = Request(method, graph, query, dict(headers), default_graphs)
        self.requests.append(request)
        if faulty := self.fault(request):
            return faulty
        if request.query:
            return self.query(query, default_graphs)
        return self._write(method, ox.NamedNode(graph), body) if graph else (404, {}, b"")

    def query(self, query, graphs):
        results = self.data.query(query, default_graph=[ox.NamedNode(name) for name in graphs])
        if isinstance(results, ox.QueryTriples):
            return 200, {}, results.serialize(format=ox.RdfFormat.N_TRIPLES)
        document = json.loads(results.serialize(format=ox.QueryResultsFormat.JSON))
        if self.row_limit and "results" in document:
            del document["results"]["bindings"][self.row_limit :]
        return 200, JSON, json.dumps(document).encode()

    def _write(self, method, graph, body):
        if method == "DELETE" and not self.data.contains_named_graph(graph):
            return 404, {}, b""
        if method != "POST":
            self.data.remove_graph(graph)
        if method != "DELETE":
            self.data.load(body, ox.RdfFormat.TURTLE, to_graph=graph)
        return 200, {}, b""


@contextmanager
def serving():
    store = MockStore()

    class Handler(BaseHTTPRequestHandler):
        def handle_any(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, headers, body = store.answer(self.command, self.path, self.headers, body)
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            with suppress(ConnectionError):  # the client may have given up
                self.end_headers()
                self.wfile.write(body)

        do_GET = do_POST = do_PUT = do_DELETE = handle_any

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        store.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield store
        finally:
            server.shutdown()
