"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import HTMLResponse
from pydantic import TypeAdapter

from ...kg.hub import Hub
from ...kg.sparql.pool import Pool
from .. import web
from . import descriptions, manuals, problems, protocol, rest
from .gate import Gate
from .settings import Settings


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """FastAPI lists a shape only where it is plain JSON, and errors are problem+json."""
        description = super().openapi()
        description["components"]["schemas"]["Problem"] = TypeAdapter(
            problems.Problem
        ).json_schema()
        return description


def create_app(hub: Hub | None = None, settings: Settings | None = None) -> FastAPI:
    """Routes find the hub in `app.state.hub`, and the workers for queries in `app.state.pool`."""
    settings = settings or Settings()
    app = _App(
        title="semroles",
        description="Semantic-role lexicons, mappings and corpora. For SPARQL there is /sparql.",
        version=version("semroles"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
    )
    app.state.hub = settings.served(hub or Hub())
    app.state.pool = Pool(settings.limits)
    for router in (rest.router, protocol.router, web.router, descriptions.router):
        app.include_router(router, include_in_schema=router is rest.router)

    @app.get("/api/docs", include_in_schema=False)
    @app.get("/api", include_in_schema=False)
    def docs() -> HTMLResponse:
        return HTMLResponse(manuals.api(app.openapi()))

    problems.install(app)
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
    yield
    app.state.pool.close()
