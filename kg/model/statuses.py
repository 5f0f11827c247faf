"""How far a mapping can be trusted, and what to say where there is none."""

from collections.abc import Container
from typing import Literal, TypeAlias, get_args

from . import ids
from .families import FRAMENET, PROPBANK, RI
from .lexicons import Lexicons

Status: TypeAlias = Literal[
    "curated", "stated", "model-labelled", "attested", "derived", "suggested", "rejected"
]

STRENGTH: dict[str, int] = {status: rank for rank, status in enumerate(get_args(Status))}
"""From the firmest to the weakest. Those before `suggested` are in default answers."""

ADDED = ("curated", "model-labelled")
"""The statuses of a link that a correction adds: a user's, or a bundled table's."""


def no_link(id: str, framework: str, lexicons: Lexicons) -> str:
    """The reason for a gap of which no source says anything."""
    owner, wanted = ids.owner(id), lexicons[framework]
    if framework == ids.prefix(id):
        return f"it is in {wanted.title} itself, and is linked to nothing else there"
    if wanted.family is RI:
        return "it reaches no role of VerbNet or AnCora, where the crosswalks start"
    if framework == FRAMENET.reference and ids.prefix(id) == PROPBANK.reference:
        return f"{owner} names no frame"
    return f"no source links {owner if framework in lexicons.expected else id} to {wanted.title}"


def holds_for(when: str, roles: Container[str]) -> bool:
    """Whether a use with these roles meets a mapping's condition.

    >>> holds_for("!ARG0 ARG1", {"ARG1"}), holds_for("!ARG0", {"ARG0", "ARG1"})
    (True, False)
    """
    return all((name.removeprefix("!") in roles) != name.startswith("!") for name in when.split())


def condition_in_words(when: str) -> list[str]:
    """Each part of a mapping's condition, as a reader is told it.

    >>> condition_in_words("!ARG0 ARG1")
    ['without ARG0', 'with ARG1']
    """
    return [
        f"without {name[1:]}" if name.startswith("!") else f"with {name}" for name in when.split()
    ]
