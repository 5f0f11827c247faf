"""Sources whose licence forbids passing them on, such as GermaNet."""

from collections.abc import Iterable

from ..errors import HubError
from .answers import SourceInfo


class RestrictedError(HubError):
    """Restricted data would leave this machine."""


def refuse_restricted(sources: Iterable[SourceInfo], action: str) -> None:
    """Raise if any source is restricted. `action` completes "cannot ...": "export this hub"."""
    if names := [source["name"] for source in sources if source["restricted"]]:
        raise RestrictedError(
            f"cannot {action}: the licence of {', '.join(names)} restricts passing it on. "
            "Leave it out (build the hub without it), or pass --include-restricted if your "
            "licence allows this"
        )


def notice(sources: Iterable[SourceInfo]) -> str:
    """What to tell a user whose output may quote these sources; "" if none is restricted."""
    names = dict.fromkeys(source["name"] for source in sources if source["restricted"])
    if not names:
        return ""
    return f"This output may hold data of {', '.join(names)}, whose licence restricts passing it on"
