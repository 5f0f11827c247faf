"""What some files define, link and use: all that is compared between two versions of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from ...building.references import References
from ...errors import InputError
from ...linking import outline
from ...linking.outline import Statement
from ...model import ids
from ...model.corpus import Document
from ...model.records import Addition, Link, Predicate, Problem, Role, SynsetLink, Thing
from ...readers import NothingToReadError, Record, recognise
from ...readers.walk import Walk
from ..inputs import Inputs

content = attrgetter(
    "owner", "subject", "subject_role", "target", "target_role", "says", "release", "verb", "status"
)
"""Return what a statement says, as a key that is the same wherever it stands."""


class SurveyedPredicate(NamedTuple):
    """A predicate, with what tells its meaning."""

    id: str
    file: str
    line: int
    parent: str
    description: str
    words: list[str]
    examples: list[str]
    roles: dict[str, Role]
    """By id."""


class Relation(NamedTuple):
    """A relation within one lexicon, as between a frame and the frame that it inherits from."""

    subject: str
    target: str
    file: str
    line: int


class Survey:
    """One reading of the files."""

    def __init__(self, given: Inputs) -> None:
        self.entries: dict[str, list[SurveyedPredicate]] = defaultdict(list)
        """Each predicate's definitions."""
        self.defined: dict[str, set[str]] = defaultdict(set)
        """Each file's predicates, documents and other things."""
        self.statements: list[Statement] = []
        self.relations: list[Relation] = []
        self._references = References()
        self.uses: dict[str, Counter[str]] = defaultdict(Counter)
        """For each file, how many instances have each sense, and each role."""
        self.tables: dict[str, list[Record]] = {}
        """The records of each file that holds nothing but links."""
        reading = Walk(given, given.skipped)
        for file, of_file in groupby(reading.records(), key=itemgetter(0)):
            table: list[Record] | None = []
            for _, record in of_file:
                self._note(file, record)
                if table is not None and isinstance(record, Link | SynsetLink | Problem):
                    table.append(record)
                else:
                    table = None
            if table:
                self.tables[file] = table
        self.files = [*given.names, *given.rdf]
        self.formats = set(reading.formats)
        self.skipped = reading.skipped
        self.unreadable = {entry.file for entry in reading.unreadable}
        self.unrecognised = {file for file, _ in self.skipped if _has_no_format(given, file)}
        """The files that hold something, but not in a known format."""

    def joined_to(self, untouched: "Survey") -> "Survey":
        """This survey with what other files, which come first, define, link and use."""
        both = copy(self)
        both.entries = dict(untouched.entries)
        for id, entries in self.entries.items():
            both.entries[id] = both.entries.get(id, []) + entries
        both.defined = untouched.defined | self.defined
        both.statements = untouched.statements + self.statements
        both.relations = untouched.relations + self.relations
        both.uses = untouched.uses | self.uses
        return both

    def ids(self) -> set[str]:
        return set().union(*self.defined.values())

    def references(self) -> set[str]:
        """What links, instances and relations name, as it is written."""
        named = {id for uses in self.uses.values() for id in uses}
        named.update(reference.id for reference in self._references.undefined())
        for statement in self.statements:
            named.update(_ends(statement))
        return named

    def _note(self, file: str, record: Record) -> None:
        self._references.add(file, record)
        match record:
            case Predicate():
                self.defined[file].add(record.id)
                self.entries[record.id].append(_entry(record, file))
                for link in record.links:
                    self.statements.append(outline.statement(link, "", file, record.id))
            case Link() | SynsetLink():
                self.statements.append(outline.statement(record, "", file))
            case Addition():
                self.relations += _relations(record, file)
            case Thing():
                self.defined[file].add(record.id)
            case Document():
                self.defined[file].add(record.id)
                for instance in record.instances:
                    if instance.sense and not instance.details.get("doubtful"):
                        roles = {argument.role for argument in instance.arguments if argument.role}
                        self.uses[file].update([instance.sense, *roles])


def _ends(statement: Statement) -> Iterator[str]:
    ends = [(statement.subject, statement.subject_role)]
    if statement.says not in ("synset", "placeholder"):
        ends.append((statement.target, statement.target_role))
    for predicate, role in ends:
        yield ids.role_or_owner(predicate, role)


def _relations(record: Addition, file: str) -> Iterator[Relation]:
    for target in record.details.values():
        if isinstance(target, ids.Ref):
            yield Relation(record.subject, target, file, record.line)


def _entry(record: Predicate, file: str) -> SurveyedPredicate:
    return SurveyedPredicate(
        id=record.id,
        file=file,
        line=record.line,
        parent=record.parent,
        description=record.description,
        words=[lemma.text for lemma in record.lemmas],
        examples=[example.text for example in record.examples],
        roles={ids.child(record.id, role.name): role for role in reversed(record.roles)},
    )


def _has_no_format(given: Inputs, name: str) -> bool:
    with suppress(KeyError, InputError, NothingToReadError):  # KeyError: passed over by its name
        file = given.file(name)
        return bool(file.data.strip()) and not recognise(file)
    return False
