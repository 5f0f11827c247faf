"""Measure a server under clients that stop reading, or never send anything. Needs Linux.

    python benchmarks/stalled_clients.py HUB [--project PROJECT]

The server has 1,024 file descriptors. Memory is that of its own process, without the query workers,
which `--memory` limits. With --project, the annotation editor gets the idle clients too.
"""

import argparse
import re
import resource
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import httpx

from common import table

DESCRIPTORS, IDLE_CLIENTS, STALLED_CLIENTS = 1024, 1050, (16, 64)
RESULT_BYTES = 41_000_000
_DIGITS = " ".join(f"VALUES ?d{n} {{ 0 1 2 3 4 5 6 7 8 9 }}" for n in range(4))
_QUERY = f'SELECT ("{"x" * (RESULT_BYTES // 10_000)}" AS ?text) {{ {_DIGITS} }}'
LARGE = "/sparql?" + urlencode({"query": _QUERY})


class Server:
    """A running server, and a path at which it gives a small answer."""

    def __init__(self, pid, url, small):
        self.pid, self.url, self.small = pid, url, small

    def connect(self):
        return socket.create_connection(("127.0.0.1", urlsplit(self.url).port), timeout=60)

    def megabytes(self, field):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1000

    def answers(self, path):
        """Whether a new client gets its whole answer."""
        with suppress(httpx.TransportError):
            return httpx.get(self.url + path, timeout=20, trust_env=False).is_success
        return False


@contextmanager
def started(small, *arguments):
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (DESCRIPTORS, DESCRIPTORS))

    command = [sys.executable, "-m", "semroles", *arguments, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=limit) as process:
        try:
            notice = process.stderr.readline()
            url = (re.search(r"http://[^\s/]+", notice) or sys.exit(notice))[0]
            server = Server(process.pid, url, small)
            if not server.answers(small):
                sys.exit("the server does not answer")
            yield server
        finally:
            process.send_signal(signal.SIGINT)


def stall(server):
    connection = server.connect()
    connection.sendall(f"GET {LARGE} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    connection.recv(1)
    return connection


def measure(server, name, count, open_one, has_sparql=True):
    before = server.megabytes("VmRSS")
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(open_one(server))
        answered = sum(server.answers(server.small) for _ in range(20))
        time.sleep(3)
        growth = server.megabytes("VmHWM") - before
        large = ("yes" if server.answers(LARGE) else "no") if has_sparql else ""
        time.sleep(32)
        still_open = len(list(Path(f"/proc/{server.pid}/fd").iterdir()))
    return f"{count:,} {name}", f"{growth:.0f}", f"{answered} of 20", large, still_open


def rows(hub, project):
    serve = "/api/map?id=pb:give.01", "serve", "--hub", hub
    for count in STALLED_CLIENTS:
        with started(*serve) as server:
            yield measure(server, "stop reading 41 MB", count, stall)
    with started(*serve) as server:
        yield measure(server, "are idle", IDLE_CLIENTS, Server.connect)
    if project:
        with started("/", "annotate", "serve", project) as server:
            yield measure(server, "are idle at the editor", IDLE_CLIENTS, Server.connect, False)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub")
    parser.add_argument("--project")
    given = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * IDLE_CLIENTS, most))
    header = ["Clients", "Peak growth, MB", "Others answered", "A 41 MB result after 3 s"]
    table([*header, "Descriptors after 35 s"], rows(given.hub, given.project))


if __name__ == "__main__":
    main()
