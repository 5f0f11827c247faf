"""Ids and role names that one source defines twice. Both are kept: the second gets a suffix."""

import sys
from collections import Counter
from collections.abc import Iterator

from ..model import ids
from ..model.families import is_core
from ..model.records import Link, Predicate, Problem


class Repeats:
    """The ids that one source has defined so far."""

    def __init__(self) -> None:
        self._first_places: dict[str, tuple[str, int]] = {}
        self._times: Counter[str] = Counter()
        self._latest: dict[str, str] = {}

    def unique_id(self, id: str, file: str, line: int) -> tuple[str, list[Problem]]:
        """Return the id that this definition gets, with a problem if that is not its own."""
        self._times[id] += 1
        if self._times[id] == 1:
            self._first_places[id] = file, line
            return id, []
        new = ids.repeat(id, self._times[id])
        self._latest[id] = new
        first_file, first_line = self._first_places[id]
        message = (
            f"{id} is already defined in {first_file}, line {first_line}; "
            f"this definition is kept as {new}"
        )
        return new, [Problem("duplicate-id", message, line, id)]

    def rename_in(self, record: Predicate, file: str) -> list[Problem]:
        """Rename a predicate and its roles where they repeat, and return a problem for each."""
        written = record.id
        # The parent comes first, or a subclass with its parent's id would become its own parent.
        record.parent = self._latest.get(record.parent, record.parent)
        record.id, problems = self.unique_id(written, file, record.line)
        if record.id != written:
            record.kind = "Redefinition"
            record.details["redefines"] = ids.Ref(written)
            for link in record.links:
                if link.subject == written:
                    link.subject = record.id
        if len({role.name for role in record.roles}) < len(record.roles):
            problems += _rename_roles(record)
        return problems


def _rename_roles(record: Predicate) -> Iterator[Problem]:
    """Rename each role that repeats a name, also in the links that stand on its lines."""
    times: Counter[str] = Counter()
    ends = [role.line for role in record.roles[1:]] + [sys.maxsize]
    for role, end in zip(record.roles, ends, strict=True):
        name = role.name
        times[name] += 1
        if times[name] == 1:
            continue
        role.name = ids.repeat(name, times[name])
        for link in record.links:
            stands_in_role = role.line <= link.line < end
            if isinstance(link, Link) and link.subject_role == name and stands_in_role:
                link.subject_role = role.name
        # Any number of modifiers is in order; the same one twice is only untidy.
        code = "repeated-role" if is_core(name) else "repeated-modifier"
        message = f"{record.id} declares {name} again; this one is kept as {role.name}"
        yield Problem(code, message, role.line, ids.child(record.id, role.name))
