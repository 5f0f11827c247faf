"""Linked data. An IRI's path under https://w3id.org/semroles/ is its path on this server."""

import io
from functools import partial

import pyoxigraph as ox
from fastapi import APIRouter, Request, Response

from ...kg.model import ids
from ...kg.sparql import descriptions, formats
from ...kg.sparql.results import write_graph
from .. import web
from . import manuals
from .negotiation import HTML, choose, negotiated

router = APIRouter(include_in_schema=False)

_READ = ["GET", "HEAD"]
_WITH_PAGE = {**formats.GRAPHS, "html": HTML}


def service(request: Request) -> Response:
    triples = descriptions.service(request.app.state.hub.graph, _root(request))
    return _rdf(triples, choose(request, formats.GRAPHS))


@router.api_route("/.well-known/void", methods=_READ)
def void(request: Request) -> Response:
    triples = descriptions.void(request.app.state.hub.graph, _root(request))
    return _rdf(triples, choose(request, formats.GRAPHS))


@router.api_route("/ontology", methods=_READ)
def ontology(request: Request) -> Response:
    format, triples = choose(request, _WITH_PAGE), descriptions.ontology()
    if format == "html":
        return negotiated(manuals.ontology(triples).encode(), HTML)
    return _rdf(triples, format)


def resource(prefix: str, request: Request) -> Response:
    # The decoded path cannot tell a colon in a name from one between names.
    name = request.scope["raw_path"].decode(errors="replace").partition(f"/{prefix}/")[2]
    id = ids.Ref(ids.typed(f"{prefix}:{name}"))
    format = choose(request, _WITH_PAGE)
    if format == "html":
        page = web.resource_page(request, id)
        page.headers["Vary"] = "Accept"
        return page
    return _rdf(descriptions.resource(request.app.state.hub.graph, id), format)


for _prefix, _namespace in ids.PREFIXES.items():
    if _namespace == f"{ids.BASE}{_prefix}/":
        router.add_route(f"/{_prefix}/{{name:path}}", partial(resource, _prefix), _READ)


def _root(request: Request) -> str:
    return str(request.base_url)


def _rdf(triples: list[ox.Triple], format: str) -> Response:
    output = io.BytesIO()
    write_graph(triples, format, output)
    return negotiated(output.getvalue(), formats.GRAPHS[format])
