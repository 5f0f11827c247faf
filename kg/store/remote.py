"""A hub that was pushed to a SPARQL 1.1 store."""

import re
from collections.abc import Callable
from typing import TypeVar

from ..errors import HubError, QueryError
from . import Row, layout, pushed
from .connection import TIMEOUT, Connection, StoreError
from .endpoint import Endpoint

T = TypeVar("T")
_PROLOGUE = re.compile(r"(?:\s*PREFIX\s+\w*:\s*<[^>]*>)*")


class Remote:
    def __init__(self, url: str, timeout: float = TIMEOUT) -> None:
        self._endpoint = Endpoint(Connection(url, timeout=timeout))
        self._contents: pushed.Contents | None = None

    def select(self, query: str) -> list[Row]:
        body = _PROLOGUE.sub("", query, count=1)
        prologue = query.removesuffix(body)
        return self._on_hub(lambda graphs: self._endpoint.select(body, graphs, prologue))

    def respond(self, query: str, media_type: str) -> bytes:
        """The whole answer to a user's query, which must declare its prefixes.

        The media type is a results format for SELECT and ASK, and an RDF format for the others.
        """
        from . import relay

        relay.refuse_other_graphs(query)
        try:
            return self._on_hub(
                lambda graphs: relay.respond(self._endpoint, query, graphs, media_type)
            )
        except StoreError as error:
            raise QueryError(str(error)) if error.status == 400 else error from None

    def stamp(self) -> str:
        """Changes when another hub is pushed. Costs one request."""
        return self._current().stamp

    def _current(self) -> pushed.Contents:
        if self._contents and self._contents.stamp == pushed.stamp(self._endpoint):
            return self._contents
        contents, name = pushed.read(self._endpoint), self._endpoint.connection.name
        if not contents.digests:
            raise HubError(f"there is no hub in the store at {name}: run `semroles push`")
        if contents.format != layout.FORMAT:
            raise HubError(f"another release of semroles pushed the hub at {name}: push it again")
        if not contents.stamp:
            raise HubError(f"a push to {name} is under way or was interrupted: wait, or push again")
        self._contents = contents
        return contents

    def _on_hub(self, ask: Callable[[list[str]], T]) -> T:
        """An answer counts only if no push began while it was being made."""
        contents = self._contents or self._current()
        while True:
            answer = ask([pushed.iri(name) for name in contents.digests])
            asked, contents = contents, self._current()
            if asked.stamp == contents.stamp:
                return answer
