"""Clients that send nothing, or read nothing, cost a server only so much."""

import asyncio
import socket
import threading
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest
import uvicorn
from fastapi import FastAPI, Request, Response

from semroles.api.http.clients import Clients
from semroles.api.http.server import listen, uvicorn_options

SIZE = 12_000_000
LARGE = b"GET /large HTTP/1.1\r\nHost: localhost\r\n\r\n"
app = FastAPI()
app.get("/large")(lambda: Response(bytes(SIZE)))
app.get("/small")(lambda: "here")


@app.post("/slow")
async def slow(request: Request):
    await request.body()
    await asyncio.sleep(0.6)
    return "done"


@contextmanager
def serving(clients):
    """Yield an HTTP client, and a function that opens a bare connection and sends some bytes."""
    options = uvicorn_options() | {"http": clients, "log_config": None}
    server = uvicorn.Server(uvicorn.Config(app, **options))
    with listen("127.0.0.1", 0) as listener, ExitStack() as stack:
        address = listener.getsockname()

        def connect(data=b""):
            connection = stack.enter_context(socket.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
            connection.settimeout(20)
            connection.connect(address)
            connection.sendall(data)
            return connection

        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        client = httpx.Client(base_url=f"http://127.0.0.1:{address[1]}", trust_env=False)
        yield stack.enter_context(client), connect


def received(connection):
    """How many bytes come until the server ends the connection."""
    size = 0
    with suppress(ConnectionResetError):
        while block := connection.recv(1 << 20):
            size += len(block)
    return size


def test_a_client_that_keeps_the_server_waiting_is_dropped(caplog):
    with serving(Clients(timeout=0.3, timeout_when_full=0.1)) as (client, connect):
        half_a_body = b"POST /slow HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf"
        idle = [connect(data) for data in (b"", b"GET /small HT", half_a_body)]
        stalled = [connect(LARGE), connect(LARGE * 3)]
        assert client.post("/slow").json() == "done"  # the server's own time does not count
        assert client.post("/slow").json() == "done"
        assert [received(connection) for connection in idle] == [0, 0, 0]
        assert all(0 < received(connection) < SIZE for connection in stalled)
    assert not caplog.records


def test_headers_that_never_end_are_given_up_on():
    with serving(Clients(timeout=0.3, timeout_when_full=0.1)) as (_, connect):
        slowly = connect(b"GET /small HTTP/1.1\r\n")
        with pytest.raises(ConnectionError):
            for _ in range(200):
                slowly.sendall(b"A: b\r\n")
                time.sleep(0.05)
    with serving(Clients()) as (_, connect), pytest.raises(ConnectionError):
        connect(b"GET /small HTTP/1.1\r\nA: " + b"b" * 30_000_000)


def test_a_slow_reader_gets_its_whole_answer():
    clients = Clients(timeout=1, timeout_when_full=0.1)
    with serving(clients) as (client, _), client.stream("GET", "/large") as response:
        size = 0
        for block in response.iter_bytes(SIZE // 20):
            size += len(block)
            time.sleep(0.08)
    assert size == SIZE


def test_idle_connections_make_way_for_a_new_one():
    clients = Clients(most_connections=5)
    with serving(clients) as (client, connect):
        idle = [connect() for _ in range(20)]
        assert client.get("/small").json() == "here"
        assert len(clients.connections) == 5
        assert received(idle[0]) == 0


def test_unread_answers_are_bounded_and_then_make_way():
    clients = Clients(most_unsent=2.5 * SIZE, timeout_when_full=60)
    with serving(clients) as (client, connect):
        stalled = []
        for status in b"200", b"200", b"503":
            stalled.append(connect(LARGE))
            assert stalled[-1].recv(12).endswith(status)
        assert client.get("/large").headers["Retry-After"] == "2"
        assert client.get("/small").json() == "here"
        clients.timeout_when_full = 0.1
        time.sleep(0.3)
        assert len(client.get("/large").content) == SIZE
        assert sum(connection.unsent for connection in list(clients.connections)) <= 2 * SIZE
