"""SemLink's VN-FNRoleMapping.txt: VerbNet 3.2 roles and frame elements, by top class and frame."""

from collections.abc import Iterator

from ...model import ids
from ...model.records import Link, Problem
from .. import xml
from ..file import File, clean
from ..outline import Outline

_OUTLINE = Outline(
    {
        "verbnetRoles-framenetFEs_RoleMappingData": "vncls",
        "vncls": "@class @fnframe roles",
        "roles": "role",
        "role": "@vnrole @fnrole",
    }
)


def read(file: File) -> Iterator[Link | Problem]:
    yield from _OUTLINE.prune(file.root)
    for pair in file.root:
        subject = ids.make("vn", clean(pair.get("class")))
        target = ids.make("fn", clean(pair.get("fnframe")))
        roles = list(pair.iter("role"))
        if not roles:
            yield Problem("missing-value", f"{subject} and {target} have no roles", xml.line(pair))
        for role in roles:
            names = clean(role.get("vnrole")), clean(role.get("fnrole"))
            yield Link(subject, target, xml.line(role), *names, release="3.2")
