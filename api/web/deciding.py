"""Deciding on links: a cell's form, previews, undoing and the log. Only --edit has these routes."""

import re
from typing import Annotated, Any, get_args
from urllib.parse import parse_qsl, quote, urlencode

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from ...kg.building.answers import DecisionInfo
from ...kg.errors import HubError, SemrolesError
from ...kg.model import ids
from ...kg.model.decisions import Verdict
from ..guard import form_fields
from ..state import Offset, guard_of, hub_of, root_of, writer_of
from ..writer import DisagreementError, DraftDecision
from . import spreadsheets
from .editing import AUTHOR_COOKIE, NOTICE, author_of
from .rendering import render, wants_json

router = APIRouter()

Form = Annotated[dict[str, str], Depends(form_fields)]

_CHOICES = 40
_LOG_PAGE = 50
_LONGEST_NAME = 100
_YEAR = 365 * 24 * 3600
_VERDICTS: dict[str, Verdict] = {verdict: verdict for verdict in get_args(Verdict)}
_LOCAL_ADDRESS = re.compile(r"/(?![/\\])[^\x00-\x20\\#]*")


def _guarded(request: Request) -> None:
    guard_of(request).check(request)


@router.get("/decide")
def cell(request: Request, source: str, to: str, target: str = "", back: str = "") -> Response:
    return _cell_page(request, {"source": source, "to": to, "target": target, "back": back})


@router.post("/decide", dependencies=[Depends(_guarded)])
def decide(request: Request, form: Form) -> Response:
    writer = writer_of(request)
    try:
        proposal = _proposal(request, form)
        if form.get("preview"):
            data = {**writer.preview(proposal), "proposal": proposal._asdict()}
            return render(
                request, "confirm", data, view=("/decisions", {}), **_confirmation_fields(form)
            )
        decision = writer.decide(proposal, _number(form, "seen") if "seen" in form else None)
    except DisagreementError as error:
        data = {"proposal": proposal._asdict(), "other": error.other}
        layout = _confirmation_fields(form | {"seen": str(error.other["number"])})
        return render(request, "confirm", data, status=409, view=("/decisions", {}), **layout)
    except SemrolesError as error:
        if isinstance(error, HubError) or wants_json(request) or "to" not in form:
            raise
        return _cell_page(request, form, str(error))
    return _acknowledged(request, form, decision)


@router.post("/undo", dependencies=[Depends(_guarded)])
def undo(request: Request, form: Form) -> Response:
    decision = writer_of(request).undo(_number(form, "number"), _author(request, form))
    return _acknowledged(request, form, decision)


@router.get("/decisions")
def decisions(request: Request, offset: Offset = 0) -> Response:
    log = writer_of(request).log()[::-1]
    if spreadsheets.wants_csv(request):
        return spreadsheets.of_records("decisions", spreadsheets.DECISIONS, log)
    data = {"decisions": log[offset : offset + _LOG_PAGE], "total": len(log)}
    return render(request, "decisions", data, offset=offset, size=_LOG_PAGE)


@router.get("/decisions/progress")
async def progress(request: Request) -> Response:
    return JSONResponse({"busy": writer_of(request).busy}, headers={"Cache-Control": "no-store"})


@router.get("/sign-in")
def sign_in_page(request: Request, back: str = "") -> Response:
    return render(request, "sign_in", {"error": ""}, back=_back({"back": back}))


@router.post("/sign-in")
def sign_in(request: Request, form: Form) -> Response:
    response = RedirectResponse(root_of(request) + _back(form), 303)
    try:
        guard_of(request).sign_in(request, response, form.get("secret", ""))
    except HTTPException as error:
        data = {"error": error.detail}
        return render(request, "sign_in", data, status=error.status_code, back=_back(form))
    return _remembering_author(form, response)


def _cell_page(request: Request, form: dict[str, str], error: str = "") -> Response:
    """The form for one id and one lexicon. After an error, it keeps what was typed."""
    pages = hub_of(request).pages
    id, to = pages.only_id(form.get("source", "")), form["to"]
    data = {
        "id": id,
        **pages.cell(id, to, all=True, limit=_CHOICES, offset=0),
        "description": pages.glosses([id])[id],
        "nearby": pages.roles_within_reach(id, to),
        "error": error,
    }
    return render(
        request,
        "decide",
        data,
        status=400 if error else 200,
        view=("/decide", {"source": id, "to": to}),
        form=form,
        back=_back(form, f"/show?id={quote(id)}"),
    )


def _proposal(request: Request, form: dict[str, str]) -> DraftDecision:
    if form.get("verdict") not in _VERDICTS:
        raise SemrolesError(f"verdict is one of {', '.join(_VERDICTS)}")
    pages = hub_of(request).pages
    # What is typed counts, though without JavaScript a listed choice stays ticked.
    target = form.get("other", "").strip() or form.get("target", "")
    if not target:
        raise SemrolesError("choose a counterpart, or type one")
    if form.get("to") and ids.prefix(ids.typed(target)) not in pages.lexicons:
        target = f"{form['to']}:{target}"
    return DraftDecision(
        source=pages.only_id(form.get("source", "")),
        target=pages.only_id(target),
        verdict=_VERDICTS[form["verdict"]],
        comment=" ".join(form.get("comment", "").split()),
        author=_author(request, form),
    )


def _author(request: Request, form: dict[str, str]) -> str:
    """Return the writer's name. Where several can write, it must not default to the server's."""
    author = " ".join((form.get("author") or author_of(request)).split())[:_LONGEST_NAME]
    return author or ("anonymous" if guard_of(request).secret else "")


def _number(form: dict[str, str], name: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", form.get(name, "")):
        raise HTTPException(400, f"{name} must be the number of a decision")
    return int(form[name])


def _confirmation_fields(form: dict[str, str]) -> dict[str, Any]:
    """Return what the page that asks for confirmation must send back with the decision."""
    return {"seen": form.get("seen", ""), "back": _back(form)}


def _acknowledged(request: Request, form: dict[str, str], decision: DecisionInfo) -> Response:
    """Lead back to the page that the decision came from, which then reports it."""
    if wants_json(request):
        return JSONResponse(decision)
    path, _, query = _back(form).partition("?")
    parameters = urlencode({**dict(parse_qsl(query)), NOTICE: decision["number"]}, safe=":")
    return _remembering_author(
        form, RedirectResponse(f"{root_of(request)}{path}?{parameters}", 303)
    )


def _remembering_author(form: dict[str, str], response: Response) -> Response:
    """Return the response, with a cookie for the author's name if the form gives one."""
    if form.get("author"):
        name = quote(form["author"][:_LONGEST_NAME])
        response.set_cookie(AUTHOR_COOKIE, name, _YEAR, httponly=True)
    return response


def _back(form: dict[str, str], default: str = "/decisions") -> str:
    """Return the address, below the server's root, to go back to. It is never another site's."""
    address = form.get("back", "")
    return address if _LOCAL_ADDRESS.fullmatch(address) else default
