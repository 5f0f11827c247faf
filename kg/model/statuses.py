"""How far a mapping can be trusted, and what to say where there is none."""

from typing import Literal, TypeAlias, get_args

from . import ids

Status: TypeAlias = Literal["curated", "stated", "attested", "derived", "suggested", "rejected"]

STRENGTH: dict[str, int] = {status: rank for rank, status in enumerate(get_args(Status))}
"""The order in which answers are ranked. The first four are in default answers."""

CORE = ("pb", "vn", "fn", "ancora")
"""The frameworks in which a missing counterpart is reported without being asked for."""


def no_link(id: str, framework: str) -> str:
    """The reason for a gap of which no source says anything."""
    owner = ids.owner(id)
    if framework == ids.prefix(id):
        return f"it is in {ids.FRAMEWORKS[framework]} itself, and is linked to nothing else there"
    if framework == "ri":
        return "it reaches no role of VerbNet or AnCora, where the crosswalks start"
    if framework == "fn" and owner.startswith("pb:"):
        return f"{owner} names no frame"
    return f"no source links {owner if framework in CORE else id} to {ids.FRAMEWORKS[framework]}"
