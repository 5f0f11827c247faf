"""Servers on loopback."""

import re
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import httpx
import uvicorn

from semroles.api.http.app import create_app


@contextmanager
def serving(*arguments):
    """A client of a server that was started as a user would."""
    command = [sys.executable, "-m", "semroles", "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            notice = process.stderr.readline()
            url = re.search(r"http://\S+", notice)
            assert url, notice
            transport = httpx.HTTPTransport(retries=7)  # --workers listens after the notice
            with httpx.Client(base_url=url[0], timeout=60, transport=transport) as client:
                client.pid = process.pid
                yield client
        finally:
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=60)
    assert "Traceback" not in errors


@contextmanager
def in_a_thread(hub):
    """The address of a server in this process, which shares its `Hub` with the test."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(hub), log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
