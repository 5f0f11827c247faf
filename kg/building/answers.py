"""What changing a hub answers, as plain data."""

from typing import Literal, TypedDict

from ..model.decisions import Verdict


class DecisionInfo(TypedDict):
    number: int
    subject: str
    object: str
    verdict: Verdict
    comment: str
    author: str
    time: str
    undone: str
    """When it was undone; "" if it was not."""
    undone_by: str
    state: Literal["applied", "pending", "undone", "overridden", "not-applied"]
    """`pending`: the hub's answers do not show it yet, or still show it although it was undone."""
    reason: str
    """Why it is overridden or not applied."""


class Change(TypedDict):
    """What became of one of `source`'s default answers. A pair is listed once, as links run."""

    source: str
    target: str
    change: Literal["gained", "lost", "now-best", "status"]
    status: str
    """The mapping's status now; "" if there is none."""


class Changes(TypedDict):
    decisions: list[DecisionInfo]
    """Those that were made or undone."""
    changes: list[Change]
    dry_run: bool
