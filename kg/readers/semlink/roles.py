"""SemLink's VN-FNRoleMapping.txt: VerbNet 3.2 roles and frame elements, by top class and frame."""

from collections.abc import Iterator

from ...model import ids
from ...model.records import Link, Problem
from .. import xml
from ..file import File, clean
from ..schema import Schema, Tag
from ..xml_values import value

_SCHEMA = Schema(
    {
        # The date is the file's own, not a link's.
        "verbnetRoles-framenetFEs_RoleMappingData": Tag("vncls", ignored="date versionID"),
        "vncls": Tag("roles", required="class fnframe"),
        "roles": Tag("role"),
        "role": Tag(required="vnrole fnrole"),
    }
)


def read(file: File) -> Iterator[Link | Problem]:
    yield from _SCHEMA.check(file.root)
    for pair in file.root:
        subject = ids.make("vn", clean(pair.get("class")))
        target = ids.make("fn", clean(pair.get("fnframe")))
        roles = list(pair.iter("role"))
        if not roles:
            yield Problem("missing-value", f"{subject} and {target} have no roles", xml.line(pair))
        for role in roles:
            yield Link(
                subject,
                target,
                xml.line(role),
                subject_role=value(role, "vnrole"),
                target_role=value(role, "fnrole"),
                release="3.2",
            )
