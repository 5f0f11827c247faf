"""The views of the corpora: sentences and documents."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ...kg.hub import reach
from ...kg.model import ids
from ...kg.model.families import RI
from ..state import Offset, hub_of, limits_of
from . import lanes, spreadsheets
from .links import sentence_number
from .marking import Palette
from .rendering import links_of, render, wants_all

router = APIRouter()

_EXAMPLES, _SENTENCES, _DOCUMENTS = 20, 25, 100


@router.get("/examples")
def sentences(
    request: Request,
    id: str,
    follow: bool = False,
    implicit: bool = False,
    expressed: bool = False,
    language: str = "",
    offset: Offset = 0,
) -> Response:
    hub = hub_of(request)
    if follow:
        reach.check_follow(hub, limits_of(request), id)
    answer = hub.examples(
        id,
        follow=follow,
        language=language,
        implicit=implicit,
        expressed=expressed,
        limit=_EXAMPLES,
        offset=offset,
    )
    pages = hub.pages
    first, *others = pages.resolve(id)
    own_roles, roles = {}, []
    if not others:
        own_roles = pages.own_roles(first, answer["examples"])
        roles = pages.role_order(first)
    chosen = {"follow": follow, "implicit": implicit, "expressed": expressed, "language": language}
    return render(
        request,
        "examples",
        {"id": id if others else first, **answer, "own_roles": own_roles},
        chosen=chosen,
        is_role=ids.is_role(first) or ids.prefix(first) == RI.reference,
        can_follow=reach.can_follow(hub, limits_of(request), id),
        palette=Palette(roles, own_roles if roles else None),
        offset=offset,
        size=_EXAMPLES,
    )


@router.get("/document")
def document(request: Request, id: str, sentence: Offset = 0) -> Response:
    """A page of a document: the first, or the one that has the sentence which the id is in.

    With the number of a `sentence`, it leads on to that sentence, or to the last.
    """
    hub = hub_of(request)
    if sentence:
        whole = hub.document(id, limit=0)
        place = ids.child(whole["id"], f"s{min(sentence, whole['total'])}")
        return RedirectResponse(links_of(request).sentence(place), 303)
    number = sentence_number(hub.pages.resolve(id)[0])
    pages_before = max(number - 1, 0) // _SENTENCES
    offset = pages_before * _SENTENCES
    answer = hub.document(id, limit=_SENTENCES, offset=offset, suggested=wants_all(request))
    rows, width = lanes.layout(answer)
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
    if spreadsheets.wants_csv(request):
        every = hub.pages.document_list(source, q, limit=spreadsheets.EVERY_ROW, offset=0)
        return spreadsheets.of_records("documents", spreadsheets.DOCUMENTS, every["documents"])
    return render(
        request,
        "documents",
        hub.pages.document_list(source, q, limit=_DOCUMENTS, offset=offset),
        corpora=[info["name"] for info in hub.sources() if info["counts"].get("documents")],
        chosen={"source": source, "q": q},
        offset=offset,
        size=_DOCUMENTS,
    )
