"""/sparql: the query operation of the SPARQL 1.1 Protocol."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs

from fastapi import APIRouter, HTTPException, Request, Response

from ...kg.errors import QueryError
from ...kg.sparql import formats
from ..state import sparql_of
from . import descriptions
from .negotiation import choose, negotiated

router = APIRouter(include_in_schema=False)

_FORM, _QUERY = "application/x-www-form-urlencoded", "application/sparql-query"
_RDFLIB_DEFAULT_GRAPH = "urn:x-rdflib:default"
"""What an rdflib `Dataset` sends when it means no graph in particular."""
_THREADS = ThreadPoolExecutor(1000)
"""They start as needed. The pool bounds the queries, and none takes a thread from the pages."""


async def sparql(request: Request) -> Response:
    body = await request.body() if request.method == "POST" else b""
    return await asyncio.get_running_loop().run_in_executor(_THREADS, _answer, request, body)


router.add_route("/sparql", sparql, ["GET", "HEAD", "POST"])


def _answer(request: Request, body: bytes) -> Response:
    parameters = _parameters(request, body)
    if "update" in parameters:
        raise QueryError(formats.NO_UPDATES)
    graphs = {*parameters.get("default-graph-uri", ()), *parameters.get("named-graph-uri", ())}
    if graphs - {"", _RDFLIB_DEFAULT_GRAPH}:
        raise QueryError("the hub is one default graph: leave out the graph parameters")
    if "query" not in parameters and request.method != "POST":
        return descriptions.service(request)
    if len(parameters.get("query", ())) != 1:
        raise QueryError("send exactly one query")
    (text,) = parameters["query"]
    workers = sparql_of(request)
    kind = workers.form(text)
    offered = formats.offered(kind)
    format = choose(request, offered) if kind else "json"  # what is no query gets its own error
    return negotiated(workers.run(text, format), offered[format])


def _parameters(request: Request, body: bytes) -> dict[str, list[str]]:
    """Return the values of each parameter, from the address and from a POST's body."""
    encoded, direct = request.scope["query_string"], []
    if request.method == "POST":
        media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        if media_type == _FORM:
            encoded += b"&" + body
        elif media_type == _QUERY:
            direct = [body]
        elif media_type == "application/sparql-update":
            raise QueryError(formats.NO_UPDATES)
        else:
            raise HTTPException(415, f"send a query as {_QUERY} or {_FORM}")
    try:
        parameters = parse_qs(encoded.decode(), keep_blank_values=True, errors="strict")
        for query in direct:
            parameters.setdefault("query", []).append(query.decode())
    except UnicodeDecodeError:
        raise QueryError("the query is not UTF-8") from None
    for name, values in list(parameters.items()):
        # A form's empty field is no parameter, but an empty query is a mistake.
        if not any(values) and name != "query":
            del parameters[name]
    return parameters
