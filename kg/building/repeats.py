"""Ids and role names that one source defines twice. Both are kept: the second gets a suffix."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ..model import ids
from ..model.records import Link, Predicate, Problem, Role


class Repeats:
    def __init__(self) -> None:
        self._first: dict[str, tuple[str, int]] = {}
        self._times: Counter[str] = Counter()
        self._latest: dict[str, str] = {}

    def claim(self, id: str, file: str, line: int) -> tuple[str, list[Problem]]:
        """The id that this definition gets."""
        self._times[id] += 1
        if self._times[id] == 1:
            self._first[id] = file, line
            return id, []
        new = self._latest[id] = ids.repeat(id, self._times[id])
        where = "{}, line {}".format(*self._first[id])
        message = f"{id} is already defined in {where}; this definition is kept as {new}"
        return new, [Problem("duplicate-id", message, line, id)]

    def settle(self, record: Predicate, file: str) -> Iterator[Problem]:
        """Rename what repeats in a predicate, in place."""
        written = record.id
        # First, or a subclass with its parent's id would become its own parent.
        record.parent = self._latest.get(record.parent, record.parent)
        record.id, problems = self.claim(written, file, record.line)
        yield from problems
        if problems:
            record.kind = "Redefinition"
            record.details["redefines"] = ids.Ref(written)
            for link in record.links:
                if link.subject == written:
                    link.subject = record.id
        if len({role.name for role in record.roles}) < len(record.roles):
            yield from _rename_roles(record)


def _rename_roles(record: Predicate) -> Iterator[Problem]:
    times: Counter[str] = Counter()
    for role, following in pairwise([*record.roles, Role("", 2**62)]):
        name = role.name
        times[name] += 1
        if times[name] == 1:
            continue
        role.name = ids.repeat(name, times[name])
        for link in record.links:
            stands_in_it = role.line <= link.line < following.line
            if isinstance(link, Link) and link.subject_role == name and stands_in_it:
                link.subject_role = role.name
        # Any number of modifiers is in order; the same one twice is only untidy.
        code = "repeated-modifier" if name.lower().startswith(("argm", "argl")) else "repeated-role"
        message = f"{record.id} declares {name} again; this one is kept as {role.name}"
        yield Problem(code, message, role.line, ids.child(record.id, role.name))
