"""The editor's routes. A page holds no data: its script asks for all of that as one person."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, BackgroundTasks, Depends, FastAPI, Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException

from ...kg.annotation.answers import Answer, NotYoursError, Order, StaleError
from ...kg.errors import SemrolesError
from ...kg.hub.annotation import Project
from ..guard import WriteGuard
from ..web import assets
from .drawing import TEMPLATES, drawn

LARGEST_REQUEST = 200_000
_LARGEST_NUMBER = 2**53
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

pages = APIRouter()
calls = APIRouter(prefix="/api/{name}")


def create_app(project: Project, shared: bool = False) -> FastAPI:
    """Return the application. If it is `shared`, each person needs their secret."""
    app = FastAPI(openapi_url=None)
    app.state.project = project
    app.state.shared = shared
    app.state.guards = {
        name: WriteGuard(secret if shared else "") for name, secret in project.team.secrets.items()
    }
    for router in (pages, calls, assets.router):
        app.include_router(router)
    app.mount("/editor", StaticFiles(directory=Path(__file__).with_name("static")))
    app.add_exception_handler(SemrolesError, _refusal)
    return app


def _refusal(request: Request, error: Exception) -> Response:
    statuses: dict[type, int] = {StaleError: 409, NotYoursError: 404}
    return JSONResponse({"detail": str(error)}, statuses.get(type(error), 422))


async def _project(request: Request) -> Project:
    project: Project = request.app.state.project
    return project


async def _guard(request: Request, name: str) -> WriteGuard:
    guards: dict[str, WriteGuard] = request.app.state.guards
    if name not in guards:
        raise NotYoursError("nobody in this project has that name")
    return guards[name]


async def _person(request: Request, name: str) -> str:
    """Return who is asking. Their work is their own, so reading is guarded as writing is."""
    (await _guard(request, name)).check(request)
    return name


def _body(model: type[BaseModel]) -> Callable[[Request], Awaitable[BaseModel]]:
    """Return a dependency that reads JSON, and stops as soon as it is too long."""

    async def read(request: Request) -> BaseModel:
        data = b""
        async for chunk in request.stream():
            data += chunk
            if len(data) > LARGEST_REQUEST:
                raise HTTPException(413, f"a request can have {LARGEST_REQUEST:,} bytes")
        try:
            return model.model_validate_json(data)
        except ValidationError as error:
            first = error.errors()[0]
            raise HTTPException(
                422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
            ) from None

    return read


class Saving(BaseModel):
    item: int = Field(ge=0, le=_LARGEST_NUMBER)
    revision: int
    answer: Answer


class Secret(BaseModel):
    secret: str


Opened = Annotated[Project, Depends(_project)]
Person = Annotated[str, Depends(_person)]
ItemNumber = Annotated[int, Query(ge=0, le=_LARGEST_NUMBER)]


def _page(template: str, **context: Any) -> Response:
    return HTMLResponse(TEMPLATES.get_template(template).render(context), headers=_HEADERS)


def _json(data: object) -> Response:
    return Response(to_json(data), media_type="application/json", headers=_HEADERS)


@pages.get("/")
def home(request: Request, project: Opened) -> Response:
    if request.app.state.shared:
        return _page("people.html", settings=None)
    WriteGuard().check(request)
    return _page("people.html", settings=project.settings, status=project.team.status())


@pages.get("/work/{name}")
def work(name: str) -> Response:
    return _page("work.html", name=name)


@calls.post("/sign-in")
def sign_in(
    request: Request,
    guard: Annotated[WriteGuard, Depends(_guard)],
    given: Annotated[Secret, Depends(_body(Secret))],
) -> Response:
    response = _json({})
    if guard.secret:
        guard.sign_in(request, response, given.secret)
    return response


@calls.get("/project")
def about(person: Person, project: Opened) -> Response:
    settings = project.settings
    return _json(
        {
            "title": settings.credits["title"],
            "task": settings.task,
            "adjudicates": person == settings.adjudicator,
            "guide": project.guide,
            "null_types": project.null_types,
        }
    )


@calls.get("/item")
def item(
    person: Person,
    project: Opened,
    afterwards: BackgroundTasks,
    item: ItemNumber = 0,
    move: Literal["stay", "to-do", "next", "previous"] = "to-do",
    order: Order = "lemma",
    whole: bool = False,
) -> Response:
    """Return an item, or one beside it, or the next to do; `null` if there is none."""
    chosen: int | None = item
    if move == "to-do":
        chosen = project.team.following(person, item or None, order)
    elif move != "stay":
        chosen = project.team.beside(person, item, order, forward=move == "next")
    if chosen is None:
        return _json(None)
    afterwards.add_task(project.look_ahead, person, chosen, order)
    return _json(drawn(project.view(person, chosen, whole)))


@calls.post("/save")
def save(
    person: Person,
    project: Opened,
    saving: Annotated[Saving, Depends(_body(Saving))],
    whole: bool = False,
) -> Response:
    project.save(person, saving.item, saving.revision, saving.answer)
    return _json(drawn(project.view(person, saving.item, whole)))


@calls.post("/undo")
def undo(person: Person, project: Opened, whole: bool = False) -> Response:
    undone = project.team.undo(person)
    return _json(None if undone is None else drawn(project.view(person, undone, whole)))


@calls.get("/findings")
def findings(person: Person, project: Opened, item: ItemNumber) -> Response:
    return _json(project.findings(person, item))


@calls.get("/team")
def team(person: Person, project: Opened) -> Response:
    """Return the HTML of everyone's progress, their agreement, and this person's notes."""
    agreement = project.agreement()
    measures = agreement["measures"] if agreement else {}
    if project.settings.task == "implicit":  # the explicit arguments were given
        measures = {name: m for name, m in measures.items() if not name.startswith("role")}
    html = TEMPLATES.get_template("team.html").render(
        status=project.team.status(), measures=measures, flagged=project.team.flagged(person)
    )
    return _json(html)
