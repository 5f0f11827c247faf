"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter
from starlette.routing import request_response

from ...kg.errors import SemrolesError
from ...kg.hub import Hub
from ...kg.model.lexicons import BUILT_IN
from .. import web
from ..guard import WriteGuard
from ..state import root_of
from ..writer import DecisionWriter
from . import descriptions, problems, protocol, rest
from .gate import Gate
from .settings import Settings


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """FastAPI's description, with the shape of errors and the hub's present lexicons."""
        description = deepcopy(super().openapi())
        schemas = description["components"]["schemas"]
        # FastAPI lists a shape only where it is plain JSON, and errors are problem+json.
        schemas["Problem"] = TypeAdapter(problems.Problem).json_schema()
        choices = ["", *self._prefixes()]
        schemas["Batch"]["properties"]["to"]["enum"] = choices
        for parameter in description["paths"]["/api/map"]["get"]["parameters"]:
            if parameter["name"] == "to":
                parameter["schema"]["enum"] = choices
        return description

    def _prefixes(self) -> list[str]:
        try:
            return list(self.state.hub.pages.lexicons)
        except SemrolesError:  # the API is described even while its hub cannot be read
            return list(BUILT_IN)


def create_app(hub: Hub | None = None, settings: Settings | None = None) -> FastAPI:
    """The application that serves a hub. Routes reach the hub through `api.state`."""
    settings = settings or Settings()
    app = _App(
        title="semroles",
        description="Semantic-role lexicons, mappings and corpora. For SPARQL there is /sparql.",
        version=version("semroles"),
        openapi_url=None,  # its own route would read the hub in the event loop
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
    )
    app.state.hub = settings.served(hub or Hub())
    app.state.sparql = app.state.hub.sparql(settings.limits)
    if settings.edit:
        app.state.writer = DecisionWriter(app.state.hub)
        app.state.guard = WriteGuard(settings.secret)
        app.state.queues = web.Queues()
        app.include_router(web.editing_router)
    for router in (rest.router, protocol.router, web.router, descriptions.router):
        app.include_router(router, include_in_schema=router is rest.router)

    @app.api_route("/api/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
    def description(request: Request) -> JSONResponse:
        root = root_of(request).rstrip("/")
        servers = {"servers": [{"url": root}]} if root else {}
        return JSONResponse(app.openapi() | servers)

    @app.get("/api/docs", include_in_schema=False)
    @app.get("/api", include_in_schema=False)
    def docs(request: Request) -> Response:
        return web.api_page(request, app.openapi())

    app.router.default = request_response(descriptions.resource)
    problems.install(app, web.error_page)
    if settings.cors:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.cors,
            allow_methods=["GET", "POST"],
            expose_headers=["Retry-After"],
        )
    app.add_middleware(Gate, settings=settings)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    writer: DecisionWriter | None = getattr(app.state, "writer", None)
    if writer:
        writer.apply_soon()  # what an earlier server acknowledged, but had not yet applied
    yield
    if writer:
        writer.close()
    app.state.sparql.close()
