"""Servers on loopback, started as a user would."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx


@contextmanager
def serving(*arguments):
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
