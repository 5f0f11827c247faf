"""What a source's relations name and the source does not define. Another source may."""

from collections.abc import Iterable, Iterator

from ..model import ids
from ..model.families import FRAMENET
from ..model.records import Addition, Details, Lemma, Predicate, Problem, Role, Thing
from ..triples.provenance import Reference

_NAMING = ("semanticType", "superType", "relates", "relatesTo")
"""The details of predicates and things that name something by its id."""


class References:
    """The ids that one source has defined and named so far."""

    def __init__(self) -> None:
        self._defined: set[str] = set()
        self._undefined: dict[str, dict[str, int]] = {}
        """For each id that is not defined yet, the first line of each file that names it."""

    def add(self, file: str, record: object) -> None:
        match record:
            case Addition():
                targets = [value for value in record.details.values() if isinstance(value, ids.Ref)]
                self._name([record.subject, *targets], file, record.line)
            case Thing():
                self._define(record.id)
                self._name(_named_in(record.details), file, record.line)
            case Predicate():
                self._define(record.id)
                if record.kind == "Frame":  # no other predicate or role is named so
                    self._add_frame(file, record)
            case Problem(code="dangling-reference"):  # its reader knows already
                self._define(record.focus)

    def undefined(self) -> Iterator[Reference]:
        for id, lines in self._undefined.items():
            framework = FRAMENET.reference if ids.prefix(id) == "semtype" else ids.prefix(id)
            for file, line in lines.items():
                yield Reference(id, framework, file, line)

    def _add_frame(self, file: str, frame: Predicate) -> None:
        for role in frame.roles:
            self._define(ids.child(frame.id, role.name))
        parts: list[Predicate | Role | Lemma] = [frame, *frame.roles, *frame.lemmas]
        for part in parts:
            if part.details.get("semanticType"):
                self._name(_named_in(part.details), file, part.line)

    def _define(self, id: str) -> None:
        self._defined.add(id)
        self._undefined.pop(id, None)

    def _name(self, named: Iterable[str], file: str, line: int) -> None:
        for id in named:
            if id not in self._defined:
                self._undefined.setdefault(id, {}).setdefault(file, line)


def _named_in(details: Details) -> Iterator[str]:
    for name in _NAMING:
        value = details.get(name)
        if isinstance(value, ids.Ref):
            yield value
        elif isinstance(value, list):
            yield from (item for item in value if isinstance(item, ids.Ref))
