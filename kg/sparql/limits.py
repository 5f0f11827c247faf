"""What one request may use. The options of `query` and `serve` are made from this table."""

from dataclasses import dataclass, field, fields
from typing import Any

from ..errors import QueryError, SemrolesError

KB, MB = 1000, 1000_000
_LARGEST = 1000_000
"""Timers and the system's own limits overflow on huge values."""


def _limit(default: float, unit: str, what: str) -> Any:
    return field(default=default, metadata={"unit": unit, "what": what})


@dataclass(frozen=True)
class Limits:
    """What a query or a request may cost. The defaults are a server's, and 0 means no limit."""

    timeout: float = _limit(10, "s", "time for a query")
    memory: float = _limit(1000, "MB", "memory for a query")
    query_size: float = _limit(100, "KB", "size of a query")
    result_size: float = _limit(50, "MB", "size of a result")
    query_workers: int = _limit(4, "queries", "queries at once")
    batch_size: int = _limit(1000, "ids", "ids in a batch")
    counterparts: int = _limit(2500, "ids", "counterparts to explain or follow")

    def __post_init__(self) -> None:
        for limit in fields(self):
            if not 0 <= getattr(self, limit.name) <= _LARGEST:
                raise SemrolesError(f"{option(limit.name)} takes 0 (no limit) to {_LARGEST}")

    def exceeded(self, name: str, advice: str = "") -> "LimitError":
        about = next(limit.metadata for limit in fields(self) if limit.name == name)
        value = f"{getattr(self, name):g} {about['unit']}"
        message = f"past the limit on {about['what']}: {value} ({option(name)})"
        return LimitError(name, f"{message}; {advice}" if advice else message)


LOCAL = Limits(timeout=0, memory=4000, query_size=0, result_size=0, query_workers=0)
"""For the command line and Python: only what keeps the machine alive."""


def option(name: str) -> str:
    return "--" + name.replace("_", "-")


class LimitError(QueryError):
    """A request needs more than it may use. `limit` is the name of a field of `Limits`."""

    def __init__(self, limit: str, message: str) -> None:
        super().__init__(limit, message)
        self.limit, self.message = limit, message

    def __str__(self) -> str:
        return self.message

    def without_option(self) -> str:
        """The message for a page's visitor, who cannot change the server's options."""
        return self.message.replace(f" ({option(self.limit)})", "")
