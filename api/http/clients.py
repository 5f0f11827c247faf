"""A server's connections, and what an idle or stalled client may cost.

uvicorn times a connection only between two requests. It would wait for ever for a first request,
and keep an answer in memory for as long as its client does not read it.
"""

import asyncio
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from ...kg.sparql.limits import MB
from . import problems

_LARGE = 1 * MB
"""A smaller answer is never refused, and the head of a request is never larger."""
_MOST_CONNECTIONS = 1000
_MOST_UNANSWERED_REQUESTS = 100


def _most_connections() -> int:
    """Return how many connections to hold: at most half of the process's file descriptors.

    The store and the query workers need some too.
    """
    if sys.platform == "win32":
        return _MOST_CONNECTIONS
    import resource

    descriptors, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if descriptors == resource.RLIM_INFINITY:
        return _MOST_CONNECTIONS
    return min(descriptors // 2, _MOST_CONNECTIONS)


@dataclass(eq=False)
class Clients:
    """The connections of one process. uvicorn calls this, as its `http`, to make each."""

    most_connections: int = field(default_factory=_most_connections)
    most_unsent: float = 200 * MB
    """The bytes of all answers that wait for their clients."""
    timeout: float = 30
    """The seconds for which a client may keep the server waiting."""
    timeout_when_full: float = 2
    """The same, if another answer needs the memory."""
    connections: set["_ClientConnection"] = field(default_factory=set)

    def __call__(self, **options: Any) -> asyncio.Protocol:
        return _ClientConnection(self, **options)

    def admit(self, connection: "_ClientConnection") -> None:
        """Add a connection. If there are too many, drop the one that was waited for longest."""
        self.connections.add(connection)
        if len(self.connections) > self.most_connections:
            waited_for = (each for each in self.connections if each.is_waited_for())
            min(waited_for, key=lambda each: each.last_progress).drop()

    def make_room(self, size: int) -> bool:
        """Drop stalled clients until an answer of this size fits, and return whether it does."""
        senders = [each for each in self.connections if each.unsent]
        for connection in senders:
            connection.note_progress()
        unsent = sum(connection.unsent for connection in senders)
        stalled_since = time.monotonic() - self.timeout_when_full
        for connection in sorted(senders, key=lambda each: each.last_progress):
            if unsent + size > self.most_unsent and connection.last_progress < stalled_since:
                unsent -= connection.unsent
                connection.drop()
        return size < _LARGE or not unsent or unsent + size <= self.most_unsent


class _ClientConnection(HttpToolsProtocol):
    """One connection, which knows when its client last sent a request or read of an answer."""

    def __init__(self, clients: Clients, **options: Any) -> None:
        super().__init__(**options)
        self._clients = clients
        self._application, self.app = self.app, self._answer
        self.last_progress = time.monotonic()
        self.unsent = 0
        """The size of the answers in memory. Each stays whole until its last byte has gone."""
        self._requests: list[RequestResponseCycle] = []
        """The unanswered requests. A client may send the next without waiting."""
        self._buffered = 0
        self._head_size: int | None = 0
        """The bytes so far of a request's head; `None` while its body comes."""

    def is_waited_for(self) -> bool:
        """Whether it is the client's turn: to send a request, or to read an answer."""
        if self.transport.get_write_buffer_size() or not self._is_answering():
            return True
        return self.cycle.more_body and not self.flow.read_paused

    def note_progress(self) -> None:
        """Look whether the client has read anything since the last look."""
        buffered = self.transport.get_write_buffer_size()
        if buffered != self._buffered or not self.is_waited_for():
            self.last_progress = time.monotonic()
        self._buffered = buffered
        if not buffered:
            self.unsent = 0

    def drop(self) -> None:
        """End the connection at once. `close` would first wait until all is sent."""
        self._clients.connections.discard(self)
        self._abandon_requests()
        self.transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()
        self._clients.admit(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._clients.connections.discard(self)
        self._abandon_requests()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_size is not None:
            self._head_size += len(data)
        super().data_received(data)
        if (self._head_size or 0) > _LARGE and not self.transport.is_closing():
            self.send_400_response("The address and the headers are too long.")

    def on_headers_complete(self) -> None:
        self._head_size, self.last_progress = None, time.monotonic()
        super().on_headers_complete()
        self._requests.append(self.cycle)
        self._requests = [request for request in self._requests if not request.response_complete]
        if len(self._requests) > _MOST_UNANSWERED_REQUESTS:
            self.drop()

    def on_body(self, body: bytes) -> None:
        self.last_progress = time.monotonic()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_size = 0
        super().on_message_complete()

    def resume_writing(self) -> None:
        self.last_progress = time.monotonic()
        super().resume_writing()

    def _abandon_requests(self) -> None:
        """Have nothing more written for any request. uvicorn sees to only the last."""
        while self._requests:
            self._requests.pop().disconnected = True

    def _is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _watch(self) -> None:
        """Drop the client if its time is up, and else look again soon."""
        self._timer = self.loop.call_later(self._clients.timeout_when_full / 2, self._watch)
        self.note_progress()
        if time.monotonic() - self.last_progress > self._clients.timeout:
            self.drop()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Run the application. A large answer for which there is no room becomes a 503."""
        await self.flow.drain()  # no answer is made while the last one waits to be read
        if self.transport.is_closing():
            self._abandon_requests()
            return
        is_refused = False

        async def send_if_room(message: Message) -> None:
            nonlocal is_refused
            if message["type"] == "http.response.start":
                size = int(dict(message["headers"]).get(b"content-length", 0))
                is_refused = not self._clients.make_room(size)
                if is_refused:
                    await _busy(scope, receive, send)
            if not is_refused:
                await send(message)
                self.note_progress()
                self.last_progress = time.monotonic()
                if self._buffered:
                    self.unsent = max(self.unsent, self._buffered, len(message.get("body", b"")))

        with suppress(ClientDisconnect):  # it went, or was dropped, before its body was whole
            await self._application(scope, receive, send_if_room)


async def _busy(scope: Scope, receive: Receive, send: Send) -> None:
    cause = "too many large answers are on their way to other clients; try again"
    response = problems.as_json(problems.describe(HTTPException(503, cause)))
    response.headers["Retry-After"] = "2"
    await response(scope, receive, send)
