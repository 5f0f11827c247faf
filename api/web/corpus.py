"""The views of the corpora: sentences and documents."""

import re

from fastapi import APIRouter, Request, Response

from ...kg.hub import reach
from ..state import hub_of, limits_of
from . import lanes
from .marking import Palette
from .rendering import Offset, render, wants_all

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
        reach.check_follow(hub, limits_of(request), id)
    answer = hub.examples(
        id, follow=follow, language=language, implicit=implicit, limit=_EXAMPLES, offset=offset
    )
    pages = hub.pages
    first, *others = pages.resolve(id)
    own_roles = {} if others else pages.own_roles(first, answer["examples"])
    return render(
        request,
        "examples",
        {"id": id if others else first, **answer, "own_roles": own_roles},
        chosen={"follow": follow, "implicit": implicit, "language": language},
        languages=pages.corpus_languages(),
        palette=Palette((), own_roles or None),
        offset=offset,
        size=_EXAMPLES,
    )


@router.get("/document")
def document(request: Request, id: str) -> Response:
    """A page of a document: the first, or the one that has the sentence which the id is in."""
    place = re.search(r":s([1-9][0-9]{0,8})(:|$)", id)
    offset = (int(place[1]) - 1) // _SENTENCES * _SENTENCES if place else 0
    hub = hub_of(request)
    answer = hub.document(id, limit=_SENTENCES, offset=offset, suggested=wants_all(request))
    rows, width = lanes.layout(answer["sentences"])
    return render(
        request,
        "document",
        {**answer, "offset": offset},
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
        hub.pages.document_list(source, q, limit=_DOCUMENTS, offset=offset),
        corpora=[info["name"] for info in hub.sources() if info["counts"].get("documents")],
        chosen={"source": source, "q": q},
        offset=offset,
        size=_DOCUMENTS,
    )
