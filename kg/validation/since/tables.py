"""Changed files that hold nothing but links. A long one is validated only where it differs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ...linking.outline import Statement
from ...model import ids
from ...model.families import VERBNET
from ...model.lexicons import Lexicons
from ...model.records import Link, SynsetLink
from ...readers import Record
from ...readers.walk import Walk
from ..inputs import Inputs
from .survey import Survey, content


class Differences:
    """The entries about which two versions say something different.

    All links of such an entry are validated, since one can contradict or supersede another.
    """

    def __init__(self, before: Survey, after: Survey, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        old, new = (Counter(map(content, each.statements)) for each in (before, after))
        self._entries = set()
        differing = {said for said, _ in old.items() ^ new.items()}
        for statement in (*before.statements, *after.statements):
            if content(statement) not in differing:
                continue
            self._entries.add(self._entry(statement.subject))
            if statement.status != "stated":  # a correction may be written either way round
                self._entries.add(self._entry(statement.target))

    def include(self, link: Link | SynsetLink | Statement) -> bool:
        return self._entry(link.subject) in self._entries

    def _entry(self, id: str) -> str:
        """An id, but for a class the number of its family."""
        if self._lexicons.family(id) is VERBNET:
            return ids.class_number(ids.name(id)).partition("-")[0]
        return id


class AbridgedWalk(Walk):
    """A pass that has `tables` read already, and gives only those of their links that differ."""

    def __init__(
        self, given: Inputs, tables: Mapping[str, Sequence[Record]], differences: Differences
    ) -> None:
        given.read_only([name for name in given.names if name not in tables])
        super().__init__(given, given.skipped)
        self._tables, self._differences = tables, differences

    def records(self) -> Iterator[tuple[str, Record]]:
        yield from super().records()
        for name, records in self._tables.items():
            for record in records:
                if not isinstance(record, Link | SynsetLink) or self._differences.include(record):
                    yield name, record
