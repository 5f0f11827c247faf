"""A project's SQLite file. Texts and items never change, and decisions are only added."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import SemrolesError
from ..model import packing
from ..model.corpus import Document, Entity, Instance, Sentence
from .answers import Answer, ProjectSettings, ScoredEntity

FILE = "project.sqlite"
FORMAT = 1
SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE settings (json TEXT NOT NULL);
CREATE TABLE people (name TEXT PRIMARY KEY, secret TEXT NOT NULL);
CREATE TABLE documents (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, language TEXT NOT NULL, length INTEGER NOT NULL,
    automatic INTEGER NOT NULL, details TEXT NOT NULL, entities TEXT NOT NULL,
    instances TEXT NOT NULL
);
CREATE TABLE sentences (
    document INTEGER, number INTEGER, json TEXT NOT NULL, PRIMARY KEY (document, number)
);
CREATE TABLE items (
    id INTEGER PRIMARY KEY, document INTEGER NOT NULL, place INTEGER, by_lemma INTEGER NOT NULL,
    start TEXT NOT NULL, proposals TEXT NOT NULL
);
CREATE INDEX items_of_document ON items (document);
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY, person TEXT NOT NULL, item INTEGER NOT NULL, answer TEXT NOT NULL,
    made TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, undone INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX decisions_of_person ON decisions (person, undone, id);
CREATE INDEX decisions_on_item ON decisions (item, person);
-- Who has which item to do, and their standing decision on it.
CREATE TABLE work (
    person TEXT, item INTEGER, by_lemma INTEGER NOT NULL, decision INTEGER,
    done INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (person, item)
);
CREATE INDEX work_on_item ON work (item);
CREATE INDEX work_by_lemma ON work (person, by_lemma);
CREATE INDEX work_to_do ON work (person, done);
"""


class Item(NamedTuple):
    id: int
    document: int
    place: int | None
    """Its index among the document's instances; `None` for a word that is only a candidate."""
    start: Instance
    proposals: dict[str, list[ScoredEntity]]
    """For each empty role of the starting sense, a model's antecedents, the best first."""


class Work(NamedTuple):
    """One person's share in an item."""

    revision: int
    answer: Answer | None


class Database:
    """An open project. It can be shared between threads."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        if not self._path.is_file():
            raise SemrolesError(f"{folder} is not a project; `semroles annotate new` makes one")
        self._lock = threading.RLock()
        with self._errors():
            self._connection = sqlite3.connect(
                self._path, isolation_level=None, check_same_thread=False
            )
        ((format,),) = self.rows("PRAGMA user_version")
        if format != FORMAT:
            raise SemrolesError(
                f"{self._path} has format {format}, and this release reads format {FORMAT}; "
                "open it with the release that made it"
            )
        self.rows("PRAGMA synchronous = FULL")  # a commit is on the disk when it returns
        ((settings,),) = self.rows("SELECT json FROM settings")
        self.settings = ProjectSettings.model_validate_json(settings)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise SemrolesError(f"cannot use {self._path}: {error}") from None

    def rows(self, statement: str, *parameters: object) -> list[Any]:
        with self._lock, self._errors():
            return self._connection.execute(statement, parameters).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Write all of the block or nothing, with no other writer in between."""
        with self._lock, self._errors(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def items(self, column: str, value: int) -> list[Item]:
        """Return the items with this `id`, or those of this `document`."""
        statement = f"SELECT id, document, place, start, proposals FROM items WHERE {column} = ?"
        return [
            Item(id, document, place, packing.unpack_instance(json.loads(start)), json.loads(made))
            for id, document, place, start, made in self.rows(statement, value)
        ]

    def work(self, item: int) -> dict[str, Work]:
        """Return the share of each person who has this item."""
        rows = self.rows(
            "SELECT work.person, decision, answer FROM work "
            "LEFT JOIN decisions ON decisions.id = decision WHERE work.item = ? ORDER BY 1",
            item,
        )
        return {
            person: Work(decision or 0, Answer.model_validate_json(answer) if answer else None)
            for person, decision, answer in rows
        }

    def sentences(self, document: int, first: int, last: int) -> dict[int, Sentence]:
        rows = self.rows(
            "SELECT number, json FROM sentences WHERE document = ? AND number BETWEEN ? AND ?",
            document,
            first,
            last,
        )
        return {number: packing.unpack_sentence(json.loads(text)) for number, text in rows}

    def entities(self, document: int) -> list[Entity]:
        ((packed,),) = self.rows("SELECT entities FROM documents WHERE id = ?", document)
        return [packing.unpack_entity(entity) for entity in json.loads(packed)]

    def document(self, id: int) -> Document:
        """Return a document as the project started from it."""
        ((name, language, length, automatic, details, instances),) = self.rows(
            "SELECT name, language, length, automatic, details, instances FROM documents "
            "WHERE id = ?",
            id,
        )
        return Document(
            name=name,
            language=language,
            scheme=self.settings.scheme,
            line=1,
            sentences=list(self.sentences(id, 0, length).values()),
            instances=[packing.unpack_instance(each) for each in json.loads(instances)],
            entities=self.entities(id),
            automatic=bool(automatic),
            details=packing.unpack_details(json.loads(details)),
            credits=self.settings.credits,
        )
