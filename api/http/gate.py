"""What every request passes: the Host check, a cap on its body, and headers for browsers."""

import re

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...kg.hub.reach import MAX_LENGTH
from ...kg.sparql.limits import KB
from . import problems
from .settings import Settings

_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")
_HEADERS = {
    b"x-content-type-options": b"nosniff",
    b"content-security-policy": b"default-src 'self'; style-src 'self' 'unsafe-inline'; "
    b"img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
}


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app, self.settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                present = {name for name, _ in message["headers"]}
                added = [(name, value) for name, value in _HEADERS.items() if name not in present]
                message["headers"] = [*message["headers"], *added]
            await send(message)

        app = self.app
        host = _HOST.fullmatch(Headers(scope=scope).get("host", "").lower())
        if not host or not self.settings.answers_to(host["ipv6"] or host["name"]):
            refusal = HTTPException(421, "this server has another name; see --allow-host")
            app = problems.as_json(problems.describe(refusal))
        return await app(scope, self._capped(scope, receive), send_with_headers)

    def _capped(self, scope: Scope, receive: Receive) -> Receive:
        """Wrap `receive` to refuse a body as soon as it is too long to be within the limits."""
        limits, size = self.settings.limits, 0
        if scope["path"].startswith("/api/"):
            limit, most = "batch_size", limits.batch_size * 2.0 * MAX_LENGTH
        else:
            limit, most = "query_size", limits.query_size * KB * len("%20")

        async def capped() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if most and size > most + KB:
                # FastAPI lets no other kind of error through while it reads a body.
                raise HTTPException(413) from limits.exceeded(limit)
            return message

        return capped
