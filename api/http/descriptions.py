"""Linked data. An IRI's path under https://w3id.org/semroles/ is its path on this server."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from ...kg.hub import linked_data
from ...kg.model import ids
from ...kg.sparql import formats
from .. import web
from ..state import hub_of, root_of
from .negotiation import HTML, choose, negotiated

router = APIRouter(include_in_schema=False)

_READ = ["GET", "HEAD"]
_WITH_PAGE = {**formats.GRAPHS, "html": HTML}


def service(request: Request) -> Response:
    """Describe the SPARQL endpoint to a program, and lead a browser to the editor."""
    format = choose(request, _WITH_PAGE)
    if format == "html":
        root = root_of(request)
        return RedirectResponse(f"{root}/query", 303, {"Vary": "Accept"})
    content = linked_data.service(hub_of(request), str(request.base_url), format)
    return negotiated(content, formats.GRAPHS[format])


@router.api_route("/.well-known/void", methods=_READ)
def void(request: Request) -> Response:
    format = choose(request, formats.GRAPHS)
    content = linked_data.void(hub_of(request), str(request.base_url), format)
    return negotiated(content, formats.GRAPHS[format])


@router.api_route("/ontology", methods=_READ)
def ontology(request: Request) -> Response:
    format = choose(request, _WITH_PAGE)
    if format == "html":
        page = web.ontology_page(request)
        page.headers["Vary"] = "Accept"
        return page
    return negotiated(linked_data.ontology(format), formats.GRAPHS[format])


def resource(request: Request) -> Response:
    """Answer a path that no route has, such as /pb-pt/pagar.01.

    The prefixes cannot be routes, since a rebuild may add a lexicon while the server runs.
    """
    hub, root = hub_of(request), root_of(request)
    prefix, slash, _ = request.scope["path"].removeprefix(root).removeprefix("/").partition("/")
    if not slash or not linked_data.has_namespace(hub, prefix):
        raise HTTPException(404)
    if request.method not in _READ:
        raise HTTPException(405, headers={"Allow": ", ".join(_READ)})
    # The decoded path cannot tell a colon in a name from one between names.
    name = request.scope["raw_path"].decode(errors="replace").partition(f"/{prefix}/")[2]
    id = ids.typed(f"{prefix}:{name}") if name else f"{prefix}:"
    format = choose(request, _WITH_PAGE)
    if format != "html":
        return negotiated(linked_data.resource(hub, id, format), formats.GRAPHS[format])
    if not name and prefix not in ids.PREFIXES:  # the IRI of one of the hub's own lexicons
        return RedirectResponse(f"{root}/sources#lexicons", 303, {"Vary": "Accept"})
    page = web.resource_page(request, id)
    page.headers["Vary"] = "Accept"
    return page
