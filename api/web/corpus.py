"""The views of the corpora: sentences and documents."""

import re

from fastapi import APIRouter, Request, Response

from ...kg.lookup import alignment, documents
from ...kg.lookup.resolve import resolve
from ...kg.sparql import reach
from . import lanes
from .marking import Palette
from .rendering import Offset, everything, hub_of, limits_of, render

router = APIRouter()

_EXAMPLES, _SENTENCES, _DOCUMENTS = 20, 25, 100


@router.get("/examples")
def sentences(
    request: Request,
    id: str,
    follow: bool = False,
    implicit: bool = False,
    language: str = "",
    offset: Offset = 0,
) -> Response:
    hub = hub_of(request)
    if follow:
        reach.check_follow(hub.graph, limits_of(request), id)
    found = hub.examples(
        id, follow=follow, language=language, implicit=implicit, limit=_EXAMPLES, offset=offset
    )
    first, *others = resolve(hub.graph, id)
    own_roles = {} if others else alignment.own_roles(hub.graph, first, found["examples"])
    return render(
        request,
        "examples",
        {"id": id if others else first, **found, "own_roles": own_roles},
        chosen={"follow": follow, "implicit": implicit, "language": language},
        languages=sorted(set(hub.graph.languages.values())),
        palette=Palette((), own_roles or None),
        offset=offset,
        size=_EXAMPLES,
    )


@router.get("/document")
def document(request: Request, id: str) -> Response:
    """The id of a sentence, or of something in one, opens the page that it is on."""
    place = re.search(r":s([1-9][0-9]{0,8})(:|$)", id)
    offset = (int(place[1]) - 1) // _SENTENCES * _SENTENCES if place else 0
    hub = hub_of(request)
    found = hub.document(id, limit=_SENTENCES, offset=offset, suggested=everything(request))
    rows, width = lanes.layout(found["sentences"])
    return render(
        request,
        "document",
        {**found, "offset": offset},
        view=("/document", {"id": id}),
        rows=rows,
        lanes=width,
        palette=Palette(),
        size=_SENTENCES,
    )


@router.get("/documents")
def document_list(request: Request, source: str = "", q: str = "", offset: Offset = 0) -> Response:
    hub = hub_of(request)
    return render(
        request,
        "documents",
        documents.documents(hub.graph, source, q, _DOCUMENTS, offset),
        corpora=[info["name"] for info in hub.sources() if info["counts"].get("documents")],
        chosen={"source": source, "q": q},
        offset=offset,
        size=_DOCUMENTS,
    )
