"""HTTP to a remote store: credentials, retries, and failures as messages."""

import os
from collections.abc import Mapping
from functools import partial

import httpx

from ..errors import SemrolesError, StoreError
from ..system import network

USER, PASSWORD = "SEMROLES_STORE_USER", "SEMROLES_STORE_PASSWORD"
TIMEOUT = 300.0
PAUSES = (0.5, 2.0, 8.0, 30.0)
"""Seconds before each new attempt at a request."""


class Connection:
    """Requests to one URL. No redirect is followed, so credentials go nowhere else.

    A request that fails on the way is made once more. A `patient` connection, for a long job,
    tries several times, and also after status 500, which is how Virtuoso reports a deadlock.
    """

    def __init__(self, url: str, patient: bool = False, timeout: float = TIMEOUT) -> None:
        self.url = _checked(url.strip())
        self.name = str(self.url.copy_with(query=None))  # a query string may hold a token
        self._patient = patient
        self._user, self._password = os.environ.get(USER, ""), os.environ.get(PASSWORD, "")
        self._client = network.client(httpx.Timeout(timeout, connect=min(timeout, 10)))

    def send(
        self, method: str, headers: Mapping[str, str], body: bytes = b"", **parameters: str
    ) -> httpx.Response:
        """Send a request that is safe to repeat, and return the whole successful response."""
        url = self.url.copy_merge_params(parameters)
        attempt = partial(self._attempt, method, url, headers, body)
        return network.retried(attempt, PAUSES if self._patient else PAUSES[:1], self._is_transient)

    def error(self, cause: str, status: int = 0) -> StoreError:
        """An error about this store, in which the password is hidden."""
        if self._password:
            cause = cause.replace(self._password, "***")
        return StoreError(f"the store at {self.name} {cause}"[:600], status)

    def _is_transient(self, error: SemrolesError) -> bool:
        if not isinstance(error, StoreError):
            return False
        got_no_response = error.status == 0
        may_be_deadlock = self._patient and error.status == 500
        return got_no_response or may_be_deadlock or error.status in network.TRANSIENT_STATUSES

    def _attempt(
        self, method: str, url: httpx.URL, headers: Mapping[str, str], body: bytes
    ) -> httpx.Response:
        try:
            response = self._client.request(method, url, headers=headers, content=body)
            if response.status_code == 401 and self._user:
                digest = "digest" in response.headers.get("WWW-Authenticate", "").lower()
                scheme = httpx.DigestAuth if digest else httpx.BasicAuth
                self._client.auth = scheme(self._user, self._password)
                response = self._client.request(method, url, headers=headers, content=body)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise self.error(f"cannot be reached ({error})") from None
        except httpx.TimeoutException:
            raise self.error(f"gave no answer in {self._client.timeout.read:g} s", 408) from None
        except httpx.RequestError as error:
            raise self.error(f"broke off its answer ({error})") from None
        if not response.is_success:
            raise self.error(self._refusal(response), response.status_code)
        return response

    def _refusal(self, response: httpx.Response) -> str:
        """Say what an unsuccessful response means."""
        if response.next_request:
            target = response.next_request.url.copy_with(query=None, userinfo=b"")
            return f"redirects to {target}; if that is the store, give that URL"
        if response.status_code == 401:
            advice = "refused the credentials in" if self._user else "wants credentials: set"
            return f"{advice} {USER} and {PASSWORD}"
        reason = ""
        if "html" not in response.headers.get("Content-Type", ""):
            first_paragraph = response.text.strip().partition("\n\n")[0]
            reason = " ".join(first_paragraph.split())
        return f"answered {response.status_code}: {reason or response.reason_phrase}"


def _checked(text: str) -> httpx.URL:
    """Parse a store's URL. The errors do not repeat it, since it may hold a password."""
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise SemrolesError("a store's URL looks like http://localhost:8890/sparql")
    if url.userinfo:
        raise SemrolesError(f"give credentials in {USER} and {PASSWORD}, not in the URL")
    return url
