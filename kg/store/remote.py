"""A hub that was pushed to a SPARQL 1.1 store."""

import re
from collections.abc import Callable
from typing import TypeVar

from ..errors import HubError
from . import Row, layout, pushed
from .connection import TIMEOUT, Connection
from .endpoint import Endpoint

T = TypeVar("T")
_PROLOGUE = re.compile(r"(?:\s*PREFIX\s+[\w-]*:\s*<[^>]*>)*")


class Remote:
    """The `Store` for a pushed hub. It follows later pushes."""

    def __init__(self, url: str, timeout: float = TIMEOUT) -> None:
        self.endpoint = Endpoint(Connection(url, timeout=timeout))
        self._contents: pushed.PushedContents | None = None

    def select(self, query: str) -> list[Row]:
        body = _PROLOGUE.sub("", query, count=1)
        prologue = query.removesuffix(body)
        return self.on_hub(lambda graphs: self.endpoint.select(body, graphs, prologue))

    def stamp(self) -> str:
        """A value that changes when another hub is pushed. Costs one request."""
        return self._current().stamp

    def on_hub(self, ask: Callable[[list[str]], T]) -> T:
        """Call `ask` with the IRIs of the hub's graphs, and again if a push came in between."""
        before = self._contents or self._current()
        while True:
            answer = ask([pushed.iri(name) for name in before.digests])
            after = self._current()
            if after.stamp == before.stamp:
                return answer
            before = after

    def _current(self) -> pushed.PushedContents:
        if self._contents and self._contents.stamp == pushed.stamp(self.endpoint):
            return self._contents
        contents = pushed.read(self.endpoint)
        name = self.endpoint.connection.name
        if not contents.digests:
            raise HubError(f"there is no hub in the store at {name}: run `semroles push`")
        if contents.format not in layout.READABLE_FORMATS:
            raise HubError(f"another release of semroles pushed the hub at {name}: push it again")
        if not contents.stamp:
            raise HubError(f"a push to {name} is under way or was interrupted: wait, or push again")
        self._contents = contents
        return contents
