"""What every page knows of editing, on a server that was started with --edit."""

from dataclasses import dataclass
from urllib.parse import unquote

from fastapi import Request

from ...kg.building.answers import Changes, DecisionInfo
from ...kg.model import ids
from ..state import guard_of, writer_of

NOTICE = "decided"
"""The parameter that names the decision to report at the top of a page."""
AUTHOR_COOKIE = "semroles-author"


@dataclass
class Editing:
    log: list[DecisionInfo]
    busy: bool
    failure: str
    author: str
    must_sign_in: bool
    notice: DecisionInfo | None = None
    result: Changes | None = None
    """What the decision of the notice changed."""

    @property
    def seen(self) -> int:
        """The number of the latest decision."""
        return self.log[-1]["number"] if self.log else 0

    def pending(self, id: str, prefix: str) -> list[DecisionInfo]:
        """Return the decisions about a cell that the hub's answers do not show yet."""
        return [entry for entry in self.about(id, prefix) if entry["state"] == "pending"]

    def about(self, id: str, prefix: str) -> list[DecisionInfo]:
        """Return the decisions between an id and a lexicon."""
        return [entry for entry in self.log if ids.prefix(other_end(entry, id)) == prefix]


def other_end(decision: DecisionInfo, id: str) -> str:
    """Return what a decision links the id to; "" if it is about other ids."""
    if id == decision["subject"]:
        return decision["object"]
    return decision["subject"] if id == decision["object"] else ""


def author_of(request: Request) -> str:
    return unquote(request.cookies.get(AUTHOR_COOKIE, ""))


def editing_of(request: Request) -> Editing:
    writer = writer_of(request)
    busy = writer.busy  # before the log, so that a page never misses the end of the work
    must_sign_in = guard_of(request).wants_secret(request)
    editing = Editing(writer.log(), busy, writer.failure, author_of(request), must_sign_in)
    for decision in editing.log:
        if str(decision["number"]) == request.query_params.get(NOTICE):
            editing.notice = decision
            if decision["state"] != "pending":
                editing.result = writer.result(decision["number"])
    return editing
