"""Queries that must do no harm, and a server on loopback that notes who calls."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

CROSS_PRODUCT = "SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"
ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"
GREEDY = 'SELECT ?x { BIND("aaaaaaaaaa" AS ?x0) %s BIND(?x9 AS ?x) }' % " ".join(  # noqa: UP031
    f"BIND(CONCAT({', '.join([f'?x{n}'] * 10)}) AS ?x{n + 1})" for n in range(9)
)
NESTED = "SELECT * " + "{" * 5000 + "}" * 5000

SERVICES = [
    "SELECT * { SERVICE <URL> { ?a ?b ?c } }",
    "ASK { sErViCe silent <URL> { ?a ?b ?c } }",
    "SELECT * { SERVICESILENT<URL>{?a ?b ?c} }",
    "SELECT * { ?s sr:index 1SERVICE<URL>{?a ?b ?c} }",
    "SELECT * { ?s sr:inDefault trueSERVICE<URL>{?a ?b ?c} }",
    "SELECT * { ?s ?p ?o.SERVICE#\n<URL>{?a ?b ?c} }",
    "SELECT * { # remark\rSERVICE <URL> {?a ?b ?c} }",
    "PREFIX : <URL> SELECT * { SERVICE:a.b.c {?a ?b ?c} }",
    "PREFIX : <URL> PREFIX trueservqice: <a:> ASK { ?s sr:inDefault trueservice:x {?a ?b ?c} }",
    "SELECT * { FILTER(1<2)SERVICE?u#>\n{?a ?b ?c} }",
    "SELECT * { FILTER('a'<'b>')SERVICE<URL>{?a ?b ?c} FILTER('a') }",
    "SELECT * { BIND(<a:b#> AS ?x) SERVICE <URL> {?a ?b ?c} }",
    "SELECT * { BIND(pb:a\\#b AS ?x) SERVICE <URL> {?a ?b ?c} }",
    "SELECT * { FILTER EXISTS { SERVICE <URL> {?a ?b ?c} } }",
    "CONSTRUCT { ?a ?b ?c } { { SELECT * { SERVICE <URL> {?a ?b ?c} } } }",
    "SELECT * { \\u0053ERVICE <URL> {?a ?b ?c} }",
]


@contextmanager
def listener():
    """Gives its URL, and the list of the requests that it has had."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(self.path)
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.send_error(404)

        do_POST = do_GET

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", seen
        finally:
            server.shutdown()
