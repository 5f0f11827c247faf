"""HTTP clients that follow the environment's proxies, and requests that are made again."""

import ipaddress
import logging
import os
import ssl
import time
import urllib.request
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

import httpx

from ..errors import SemrolesError

T = TypeVar("T")
TRANSIENT_STATUSES = (429, 502, 503, 504)
"""Those after which another attempt may succeed."""
_PROXY_SCHEMES = {"socks": "socks5", "socks5h": "socks5"}
"""Other names for the same thing: httpx always lets a SOCKS proxy resolve the host."""

log = logging.getLogger("semroles")


def client(timeout: httpx.Timeout) -> httpx.Client:
    """A client that uses HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY."""
    return httpx.Client(timeout=timeout, transport=_Routes())


def retried(
    attempt: Callable[[], T], pauses: Sequence[float], is_transient: Callable[[SemrolesError], bool]
) -> T:
    """Call `attempt`, and again after each pause for as long as its error is transient."""
    for pause in pauses:
        try:
            return attempt()
        except SemrolesError as error:
            if not is_transient(error):
                raise
            log.warning("%s; trying again", error)
            time.sleep(pause)
    return attempt()


class _Routes(httpx.BaseTransport):
    """Sends each request directly or through its proxy.

    httpx's own choice fails on a range in NO_PROXY, and on an odd proxy that it would never use.
    """

    def __init__(self) -> None:
        self._proxies = urllib.request.getproxies()
        self._transports: dict[str, httpx.HTTPTransport] = {}

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        kind = self._kind_of_proxy(request.url)
        if kind not in self._transports:
            proxy = _proxy(kind, self._proxies[kind]) if kind else None
            self._transports[kind] = httpx.HTTPTransport(verify=_certificates(), proxy=proxy)
        if not kind:
            return self._transports[kind].handle_request(request)
        from socksio import SOCKSError

        try:
            return self._transports[kind].handle_request(request)
        except SOCKSError as error:  # httpx lets these through
            raise httpx.ConnectError(_through(kind, error), request=request) from None
        except httpx.TransportError as error:
            raise type(error)(_through(kind, error), request=request) from None

    def close(self) -> None:
        for transport in self._transports.values():
            transport.close()

    def _kind_of_proxy(self, url: httpx.URL) -> str:
        """The first word of the variable that names this URL's proxy; "" if it has none."""
        for entry in self._proxies.get("no", "").replace(",", " ").split():
            if _is_exempted(url, entry.lower()):
                return ""
        return next((kind for kind in (url.scheme, "all") if kind in self._proxies), "")


def _is_exempted(url: httpx.URL, entry: str) -> bool:
    """Whether an entry of NO_PROXY, which is a domain, an address or a range, covers the URL."""
    with suppress(ValueError):
        addresses = ipaddress.ip_network(entry.strip("[]"), strict=False)
        return ipaddress.ip_address(url.host) in addresses
    domain = entry.removeprefix(f"{url.scheme}://").lstrip("*.")
    names = (f".{url.host}", f".{url.netloc.decode()}")
    return entry == "*" or any(name.endswith(f".{domain}") for name in names)


def _proxy(kind: str, address: str) -> httpx.Proxy:
    scheme, _, rest = address.strip().rpartition("://")
    try:
        proxy = httpx.Proxy(f"{_PROXY_SCHEMES.get(scheme, scheme or 'http')}://{rest}")
    except (ValueError, httpx.InvalidURL):
        proxy = None
    if not proxy or not proxy.url.host or (proxy.url.port or 0) > 65535:
        # The message does not repeat the value, which may hold a password.
        raise SemrolesError(
            f"{_variable(kind)} must name a proxy as http://HOST:PORT, https://HOST:PORT or "
            "socks5://HOST:PORT"
        )
    return proxy


def _through(kind: str, error: Exception) -> str:
    return f"{error}, through the proxy in {_variable(kind)}"


def _variable(kind: str) -> str:
    """The variable's name as it is set. The one in lower case counts first."""
    name = f"{kind}_proxy"
    return name if os.environ.get(name) else name.upper()


@cache
def _certificates() -> ssl.SSLContext:
    try:
        return httpx.create_ssl_context()
    except OSError as error:
        raise SemrolesError(f"cannot read the certificates in SSL_CERT_FILE: {error}") from None
