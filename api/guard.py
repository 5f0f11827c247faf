"""Who may write through a server. It knows nothing of what is written.

    guard = WriteGuard(secret_for(shared=True))
    guard.check(request)                        # before every write; raises 401 or 403
    guard.sign_in(request, response, secret)    # gives a browser its cookie

A page of another site can never write. A server without a secret takes writes only from its own
machine, and under a loopback name, since another site can point its name at 127.0.0.1.
"""

import hashlib
import hmac
import ipaddress
import os
import secrets
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ..kg.errors import SemrolesError

SECRET_VARIABLE = "SEMROLES_SECRET"
SHORTEST_SECRET = 16
_COOKIE_SECONDS = 30 * 24 * 3600
_MOST_FIELDS = 1000
_FROM_A_PROXY = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def secret_for(shared: bool) -> str:
    """Return the user's secret; else a new one if others can reach the server; else ""."""
    given = os.environ.get(SECRET_VARIABLE, "")
    if given and len(given) < SHORTEST_SECRET:
        raise SemrolesError(f"{SECRET_VARIABLE} needs at least {SHORTEST_SECRET} characters")
    if given or not shared:
        return given
    return secrets.token_urlsafe(SHORTEST_SECRET)


@dataclass(frozen=True)
class WriteGuard:
    secret: str = field(default="", repr=False)

    def check(self, request: Request) -> None:
        """Raise `HTTPException` unless this request may write."""
        _refuse_other_sites(request)
        if not self.secret:
            _refuse_other_machines(request)
        elif self.wants_secret(request):
            cause = "writing needs this server's secret; sign in, or send it as a bearer token"
            raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})

    def wants_secret(self, request: Request) -> bool:
        """Whether there is a secret, and the request has neither that nor the cookie for it."""
        if not self.secret:
            return False
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and _equal(token, self.secret):
            return False
        name, value = self._cookie()
        return not _equal(request.cookies.get(name, ""), value)

    def sign_in(self, request: Request, response: Response, secret: str) -> None:
        """Let this browser write from now on. Raises `HTTPException` for a wrong secret."""
        _refuse_other_sites(request)
        if not _equal(secret.strip(), self.secret.strip()):
            raise HTTPException(403, "that is not this server's secret")
        name, value = self._cookie()
        secure = request.url.scheme == "https"
        response.set_cookie(name, value, _COOKIE_SECONDS, secure=secure, httponly=True)

    def _cookie(self) -> tuple[str, str]:
        """Return its name and value. Servers on one host share cookies, so the names differ too."""
        digest = hmac.new(self.secret.encode(), b"writer", hashlib.sha256).hexdigest()
        return f"semroles-writer-{digest[:8]}", digest[8:]


async def form_fields(request: Request) -> dict[str, str]:
    """Return the fields of a posted form."""
    try:
        text = (await request.body()).decode()
        return dict(parse_qsl(text, errors="strict", max_num_fields=_MOST_FIELDS))
    except ValueError:
        raise HTTPException(400, "the form is not UTF-8, or has too many fields") from None


def _refuse_other_sites(request: Request) -> None:
    """Raise `HTTPException` if a page of another site sent the request.

    A browser says where a request comes from, in headers that no page can set.
    """
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site:
        is_same_site = site in ("same-origin", "none")
    else:  # browsers send Sec-Fetch-Site only over HTTPS and to loopback
        host = request.headers.get("host", "").lower()
        is_same_site = origin is None or origin.lower() in (f"http://{host}", f"https://{host}")
    if not is_same_site:
        raise HTTPException(403, "a page of another site cannot write here")


def _refuse_other_machines(request: Request) -> None:
    """Raise `HTTPException` unless the request came from this machine, and through no proxy."""
    try:
        name = urlsplit("//" + request.headers.get("host", "")).hostname or ""
    except ValueError:
        name = ""
    is_local = request.client and is_loopback(request.client.host) and is_loopback(name)
    if not is_local or any(header in request.headers for header in _FROM_A_PROXY):
        cause = f"only this machine can write, unless the server is given {SECRET_VARIABLE}"
        raise HTTPException(403, cause)


def _equal(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
