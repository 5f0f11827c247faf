"""What makes a decision acceptable: one verdict, two ends that can be linked, and short texts."""

import getpass
from contextlib import suppress

from ..errors import IdError, SemrolesError
from ..linking.crosswalks import THEMATIC_ROLES
from ..lookup.graph import Graph
from ..lookup.resolve import resolve
from ..model import ids
from ..model.decisions import Decision, Verdict
from ..model.families import RI

LONGEST_TEXT = 2000
"""Characters in a comment, or in an author's name."""
_MOST_NAMED = 12


def new_decision(
    graph: Graph, subject: str, object: str, verdict: Verdict, comment: str, author: str
) -> Decision:
    """A decision as a user typed it. It gets its number and its time when it is recorded."""
    a, b = _pair(graph, _one_id(graph, subject), _one_id(graph, object))
    return Decision(0, a, b, verdict, _text("a comment", comment), author_name(author))


def imported_decision(graph: Graph, decision: Decision, author: str) -> Decision:
    """A decision from a file. An id that this hub lacks is kept, since another release has it."""
    ends = []
    for written in decision.subject, decision.object:
        id = ids.typed(written)
        with suppress(IdError):
            id = _one_id(graph, id)
        ends.append(id)
    subject, object = _pair(graph, *ends)
    return decision._replace(
        subject=subject,
        object=object,
        comment=_text("a comment", decision.comment),
        author=author_name(decision.author or author),
        time=_text("a time", decision.time),
    )


def one_verdict(*, deny: bool, prefer: bool, confirm: bool) -> Verdict:
    """The verdict that these flags give; "add" if none is set. Raises if several are."""
    if deny + prefer + confirm > 1:
        raise SemrolesError("a link can be only one of denied, preferred and confirmed")
    if deny:
        return "deny"
    if prefer:
        return "prefer"
    return "confirm" if confirm else "add"


def _one_id(graph: Graph, text: str) -> str:
    """The one predicate or role that a text stands for."""
    meant = resolve(graph, text)
    if len(meant) > 1:
        more = ", ..." if len(meant) > _MOST_NAMED else ""
        raise IdError(f"{text!r} can be {', '.join(meant[:_MOST_NAMED])}{more}; name one of them")
    id = meant[0]
    if ids.is_role(id):
        linkable = (id,) in graph.run_for("roles", [ids.owner(id)])
    else:
        linkable = id.startswith(THEMATIC_ROLES) or "sr:key" in graph.describe([id])[id]
    if not linkable or not graph.lexicons.of(id):
        raise IdError(f"{id} is neither a predicate nor a role, so it cannot be linked")
    return str(id)


def _pair(graph: Graph, a: str, b: str) -> tuple[str, str]:
    """Two ids in the order in which links run. Raises if they cannot be counterparts."""
    if not graph.lexicons.comes_first(a, b):
        a, b = b, a
    to_ri = graph.lexicons.family(b) is RI
    if ids.owner(a) == ids.owner(b):
        raise IdError(f"both ends belong to {ids.owner(a)}")
    if a.startswith(THEMATIC_ROLES) or b.startswith(THEMATIC_ROLES):
        if not to_ri:
            raise IdError("a thematic role as such can be mapped only to a role of RI-II")
    elif ids.is_role(a) != (ids.is_role(b) or to_ri):
        raise IdError("a role can be mapped only to a role, and a predicate to a predicate")
    return a, b


def author_name(given: str) -> str:
    """The given name, or else the user's login name."""
    if not given:
        with suppress(KeyError, OSError):  # a container's user may have no name
            given = getpass.getuser()
    return _text("an author's name", given)


def _text(what: str, text: str) -> str:
    """A text on one line. `what` names it in the error for one that is too long."""
    if len(text) > LONGEST_TEXT:
        raise SemrolesError(f"{what} is at most {LONGEST_TEXT:,} characters long")
    return " ".join(text.encode(errors="replace").decode().split())
