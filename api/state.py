"""What the routes of the HTTP API and of the pages share: the hub, its workers, and paging."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Query, Request

from ..kg.hub import Hub
from ..kg.hub.sparql import Sparql
from ..kg.sparql.limits import Limits
from .guard import WriteGuard
from .writer import DecisionWriter

Offset = Annotated[int, Query(description="How many to skip.", ge=0, le=10**9)]


def root_of(request: Request) -> str:
    """Return the path under which a proxy offers this server; "" if there is none."""
    return str(request.scope.get("root_path", ""))


def hub_of(request: Request) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


def sparql_of(request: Request) -> Sparql:
    sparql: Sparql = request.app.state.sparql
    return sparql


def limits_of(request: Request) -> Limits:
    return sparql_of(request).limits


@asynccontextmanager
async def stopping_on_disconnect(request: Request) -> AsyncIterator[threading.Event]:
    """An event that is set when the client goes away. Read the request's body before this."""
    stop = threading.Event()

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        stop.set()

    watcher = asyncio.create_task(watch())
    try:
        yield stop
    finally:
        watcher.cancel()


def is_editable(request: Request) -> bool:
    """Whether the server was started with --edit. Only then has it a writer and a guard."""
    return hasattr(request.app.state, "writer")


def writer_of(request: Request) -> DecisionWriter:
    writer: DecisionWriter = request.app.state.writer
    return writer


def guard_of(request: Request) -> WriteGuard:
    guard: WriteGuard = request.app.state.guard
    return guard
