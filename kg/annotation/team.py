"""Who has what to do, and the recording of decisions. It knows nothing of lexicons."""

import json

from . import decisions
from .answers import (
    AnnotatorProgress,
    Answer,
    Listed,
    NotYoursError,
    Order,
    ProjectStatus,
    StaleError,
)
from .database import Database, Work

_POSITION = {"lemma": "by_lemma", "document": "item"}


class Team:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._adjudicator = database.settings.adjudicator
        self.secrets: dict[str, str] = dict(database.rows("SELECT name, secret FROM people"))

    def work(self, person: str, item: int) -> dict[str, Work]:
        """Return everyone's share in an item that this person may open. The adjudicator may all."""
        work = self._database.work(item)
        if not work or (person not in work and person != self._adjudicator):
            raise NotYoursError(f"{person} has no item {item}")
        return {person: Work(0, None), **work}

    def record(self, person: str, item: int, revision: int, answer: Answer) -> None:
        """Add a decision, unless another came since `revision`. It is on the disk on return."""
        database = self._database
        with database.transaction():
            if self.work(person, item)[person].revision != revision:
                raise StaleError("this item was changed in another tab or window")
            database.rows(
                "INSERT INTO decisions (person, item, answer) VALUES (?, ?, ?)",
                person,
                item,
                answer.model_dump_json(),
            )
            self._update_work(person, item)

    def undo(self, person: str) -> int | None:
        """Take back a person's last decision, and return its item. It stays in the log."""
        database = self._database
        with database.transaction():
            last = self._last_decision(person)
            if not last:
                return None
            id, item = last
            database.rows("UPDATE decisions SET undone = 1 WHERE id = ?", id)
            self._update_work(person, item)
        return item

    def _last_decision(self, person: str) -> tuple[int, int] | None:
        rows = self._database.rows(
            "SELECT id, item FROM decisions WHERE person = ? AND undone = 0 "
            "ORDER BY id DESC LIMIT 1",
            person,
        )
        return rows[0] if rows else None

    def _update_work(self, person: str, item: int) -> None:
        """Bring the table of work up to date with a person's decisions on an item."""
        database = self._database
        standing = database.rows(
            "SELECT id, answer FROM decisions WHERE item = ? AND person = ? AND NOT undone "
            "ORDER BY id DESC LIMIT 1",
            item,
            person,
        )
        decision, answer = standing[0] if standing else (None, None)
        self._assign(person, item, decision, done=bool(answer and json.loads(answer)["done"]))
        work = database.work(item)
        ruling = work.pop(self._adjudicator, Work(0, None))
        answers = decisions.finished(work.values())
        is_disputed = answers and (not decisions.agree(answers) or any(a.unsure for a in answers))
        if not is_disputed and not ruling.answer:
            statement = "DELETE FROM work WHERE person = ? AND item = ?"
            database.rows(statement, self._adjudicator, item)
        elif person != self._adjudicator:  # so a ruling comes up again if its grounds change
            self._assign(self._adjudicator, item, ruling.revision or None, done=False)

    def _assign(self, person: str, item: int, decision: int | None, done: bool) -> None:
        self._database.rows(
            "INSERT OR REPLACE INTO work SELECT ?, id, by_lemma, ?, ? FROM items WHERE id = ?",
            person,
            decision,
            done,
            item,
        )

    def following(self, person: str, item: int | None, order: Order) -> int | None:
        """Return the next item that is not done, starting over at the end.

        Without an item, work resumes at the person's last decision.
        """
        last = self._last_decision(person)
        start = 0
        if item is not None:
            start = self._position(item, order) + 1
        elif last:
            _, last_item = last
            start = self._position(last_item, order)
        column = _POSITION[order]
        for first in (start, 0):
            rows = self._database.rows(
                f"SELECT item FROM work WHERE person = ? AND {column} >= ? AND NOT done "
                f"ORDER BY {column} LIMIT 1",
                person,
                first,
            )
            if rows:
                return int(rows[0][0])
        return None

    def beside(self, person: str, item: int, order: Order, forward: bool) -> int | None:
        """Return the person's item after or before this one, done or not."""
        column = _POSITION[order]
        sign, direction = (">", "ASC") if forward else ("<", "DESC")
        rows = self._database.rows(
            f"SELECT item FROM work WHERE person = ? AND {column} {sign} ? "
            f"ORDER BY {column} {direction} LIMIT 1",
            person,
            self._position(item, order),
        )
        return int(rows[0][0]) if rows else None

    def _position(self, item: int, order: Order) -> int:
        for (by_lemma,) in self._database.rows("SELECT by_lemma FROM items WHERE id = ?", item):
            return int(by_lemma) if order == "lemma" else item
        raise NotYoursError(f"there is no item {item}")

    def progress(self, person: str) -> AnnotatorProgress:
        ((done, total),) = self._database.rows(
            "SELECT total(done), count(*) FROM work WHERE person = ?", person
        )
        return AnnotatorProgress(done=int(done), total=total)

    def flagged(self, person: str) -> list[Listed]:
        """Return the person's items that have a note, or are marked as unsure."""
        rows = self._database.rows(
            "SELECT work.item, answer FROM work JOIN decisions ON decisions.id = decision "
            "WHERE work.person = ? "
            "AND (json_extract(answer, '$.unsure') OR json_extract(answer, '$.note') != '') "
            "ORDER BY 1",
            person,
        )
        answers = {item: Answer.model_validate_json(answer) for item, answer in rows}
        return [
            Listed(item=item, lemma=answer.lemma, note=answer.note, unsure=answer.unsure)
            for item, answer in answers.items()
        ]

    def status(self) -> ProjectStatus:
        ((items, settled),) = self._database.rows(
            "SELECT count(*), total(settled) FROM ("
            "SELECT min(done) OR max(done AND person = ?) AS settled FROM work GROUP BY item)",
            self._adjudicator,
        )
        people = [*self._database.settings.annotators, self._adjudicator]
        progress = {name: self.progress(name) for name in people}
        return ProjectStatus(people=progress, items=items, settled=int(settled))
