"""What a hub's user decided: its sources, its corrections files and single decisions.

This is the only part of a hub that cannot be made again, so it lies beside the builds, in SQLite.
Each call is one transaction on a connection of its own, so threads and processes can share it.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import HubError, SemrolesError
from ..model.decisions import Decision

FILE = "semroles-hub.sqlite"
_PATIENCE = 60
"""Seconds to wait for another writer."""
_SCHEMA = """
CREATE TABLE IF NOT EXISTS decisions (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL, object TEXT NOT NULL, verdict TEXT NOT NULL,
    comment TEXT NOT NULL, author TEXT NOT NULL, time TEXT NOT NULL,
    undone TEXT NOT NULL, undone_by TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS sources (place INTEGER PRIMARY KEY, fields TEXT NOT NULL, copy BLOB);
"""
_COLUMNS = ", ".join(Decision._fields)


class ListedSource(NamedTuple):
    fields: dict[str, Any]
    """Those of its `Source`."""
    copy: bytes | None
    """The content of a corrections file."""


class Ledger:
    def __init__(self, hub: Path) -> None:
        self.path = hub / FILE

    def decisions(self) -> list[Decision]:
        """The whole log, oldest first, with the decisions that were undone."""
        rows = self._read(f"SELECT {_COLUMNS} FROM decisions ORDER BY number")
        return list(map(Decision._make, rows))

    def standing(self) -> list[Decision]:
        """The decisions that were not undone."""
        return [decision for decision in self.decisions() if not decision.undone]

    def record(self, decisions: Iterable[Decision]) -> list[Decision]:
        """Add all of these to the log or none, and return them with their numbers and times."""
        recorded = []
        insert = f"INSERT INTO decisions ({_COLUMNS}) VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
        with self._transaction() as database:
            for decision in decisions:
                dated = decision._replace(time=decision.time or now())
                _, *values = dated
                number = database.execute(insert, values).lastrowid
                assert number
                recorded.append(dated._replace(number=number))
        return recorded

    def undo(self, number: int, author: str) -> Decision:
        """Mark a decision as undone. It stays in the log."""
        decision = self.to_undo(number)._replace(undone=now(), undone_by=author)
        update = "UPDATE decisions SET undone = ?, undone_by = ? WHERE number = ? AND undone = ''"
        with self._transaction() as database:
            database.execute(update, (decision.undone, author, number))
        return decision

    def to_undo(self, number: int) -> Decision:
        """The decision with this number. Raises unless it stands."""
        for decision in self.decisions():
            if decision.number == number and decision.undone:
                raise SemrolesError(f"decision {number} was undone already, at {decision.undone}")
            if decision.number == number:
                return decision
        raise SemrolesError(f"there is no decision {number}; `semroles correct --list` lists them")

    def sources(self) -> list[ListedSource]:
        """The hub's sources in order of precedence; none, if release 0.2 built it."""
        rows = self._read("SELECT fields, copy FROM sources ORDER BY place")
        return [ListedSource(json.loads(fields), copy) for fields, copy in rows]

    def replace_sources(self, sources: Iterable[ListedSource]) -> None:
        rows = [(json.dumps(source.fields), source.copy) for source in sources]
        with self._transaction() as database:
            database.execute("DELETE FROM sources")
            database.executemany("INSERT INTO sources (fields, copy) VALUES (?, ?)", rows)

    def _read(self, query: str) -> list[Any]:
        if not self.path.exists():
            return []
        with self._transaction() as database:
            return database.execute(query).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=_PATIENCE)) as database, database:
                database.executescript(_SCHEMA)
                yield database
        except sqlite3.Error as error:
            raise HubError(
                f"cannot use {self.path}, which holds the hub's decisions: {error}"
            ) from None


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
