"""One thing that a hub's user decided about one link."""

from typing import Literal, NamedTuple, TypeAlias

Verdict: TypeAlias = Literal["add", "confirm", "deny", "prefer"]
"""An added link comes before those of the sources. A confirmed one keeps its place among them."""


class Decision(NamedTuple):
    number: int
    """Its place in the hub's log, from 1. Of two decisions about one pair, the later wins."""
    subject: str
    object: str
    verdict: Verdict
    comment: str = ""
    author: str = ""
    time: str = ""
    """In ISO 8601, as is `undone`."""
    undone: str = ""
    """When it was undone; "" if it stands."""
    undone_by: str = ""
