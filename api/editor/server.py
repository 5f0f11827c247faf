"""Running the editor under uvicorn."""

import gc
import logging
import socket
import sys
from urllib.parse import quote

import uvicorn

from ...kg.hub.annotation import Project
from ..http.server import SWITCH_INTERVAL, listen, uvicorn_options
from .app import create_app

log = logging.getLogger("semroles")


def serve(project: Project, host: str, port: int, shared: bool) -> None:
    """Serve until Ctrl-C. If the server is `shared`, first print everyone's secret link."""
    app = create_app(project, shared)
    with listen(host, port) as listener:
        # Or the body of each answer waits for the browser to acknowledge its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        name = socket.gethostname() if host in ("0.0.0.0", "::") else host
        address = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}/"
        if shared:
            for person, secret in project.team.secrets.items():
                log.info("%s: %swork/%s#%s", person, address, quote(person), secret)
        log.info("Serving at %s (Ctrl-C stops it)", address)
        sys.setswitchinterval(SWITCH_INTERVAL)
        gc.freeze()  # or each full collection walks all that was imported, while requests wait
        uvicorn.Server(uvicorn.Config(app, **uvicorn_options())).run([listener])
