"""Running the application under uvicorn."""

import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import APIRouter, FastAPI
from pydantic import TypeAdapter

from ...kg.errors import SemrolesError
from ...kg.hub import Hub, preparation
from ..guard import SECRET_VARIABLE
from ..web import rendering
from .app import create_app
from .clients import Clients
from .settings import Settings

_HANDOVER = "SEMROLES_SERVE"
"""How uvicorn's worker processes learn what to serve."""
_PLAN = TypeAdapter(tuple[Path, str, Settings])
SWITCH_INTERVAL = 0.0002
"""A look-up gives up the interpreter for each query, and waits this long for a busy thread."""


def serve(hub: Hub, settings: Settings, port: int, workers: int, access_log: bool) -> None:
    hub = settings.served(hub)
    hub.sources()  # a hub that cannot be served fails here, with its own message
    if settings.edit:
        hub.editor.check_writable()
    os.environ[_HANDOVER] = _PLAN.dump_json((hub.path, hub.endpoint, settings)).decode()
    options = uvicorn_options(access_log)
    options.update(app=f"{__name__}:application", factory=True)
    with listen(settings.host, port) as listener:
        port = listener.getsockname()[1]
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        logging.getLogger("semroles").info("Serving at http://%s:%d/ (Ctrl-C stops it)", host, port)
        if settings.secret and not os.environ.get(SECRET_VARIABLE):
            logging.getLogger("semroles").info("Writers sign in with: %s", settings.secret)
        if workers == 1:
            preparation.follow(hub)
            return uvicorn.Server(uvicorn.Config(**options)).run([listener])
    # Once for all workers, and only now: a process that is being started holds our sockets open.
    preparation.follow(hub)
    return uvicorn.run(host=settings.host, port=port, workers=workers, **options)


def uvicorn_options(access_log: bool = False) -> dict[str, Any]:
    """How each of our servers runs uvicorn."""
    return {
        "http": Clients(),
        "ws": "none",
        "log_level": "info" if access_log else "warning",
        "access_log": access_log,
        "server_header": False,
    }


def application() -> FastAPI:
    """Make the application in one of uvicorn's processes."""
    path, endpoint, settings = _PLAN.validate_json(os.environ[_HANDOVER])
    app = create_app(Hub(path, endpoint=endpoint), settings)
    app.include_router(APIRouter(lifespan=_tuned_interpreter))
    return app


@asynccontextmanager
async def _tuned_interpreter(app: FastAPI) -> AsyncIterator[None]:
    """Tune the interpreter, which an application may do only in a process of its own."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    _warm(app.state.hub)
    gc.freeze()  # or each full collection walks all that was imported, while requests wait
    # uvicorn would wait for every running query. Workers end with us.
    # A decision is on disk before it is acknowledged, and the next server applies what is pending.
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    yield


def _warm(hub: Hub) -> None:
    """Load what the first visitors would otherwise wait for."""
    rendering.compile_templates()
    if not hub.endpoint:
        with suppress(SemrolesError):  # each request reports it
            hub.pages.load_implicit_arguments()
            hub.search("a typo")  # loads the lemmas, and the libraries for forms and near misses


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise SemrolesError(
            f"cannot listen on {host}, port {port}: {cause}; choose another --port or --host"
        ) from None
