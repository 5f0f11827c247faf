"""What a reader of any format notes as it goes: ids that repeat, and content that it leaves out."""

from collections.abc import Iterable

from ..model.records import Problem


class SeenIds:
    """The ids that have been given so far, where each may be given once."""

    def __init__(self, what: str, problems: list[Problem]) -> None:
        """`what` names them in a message: "the sent_id"."""
        self._what, self._problems = what, problems
        self._seen: set[str] = set()

    def add(self, id: str, line: int) -> None:
        if id in self._seen:
            self._problems.append(repeated(f"{self._what} {id!r}", line))
        elif id:
            self._seen.add(id)

    def clear(self) -> None:
        self._seen.clear()


def repeated(what: str, line: int) -> Problem:
    return Problem("repeated-id", f"{what} is given a second time", line)


class UnreadNames:
    """The keys, columns or layers of one file that are not read. Each is reported once."""

    def __init__(self, what: str, known: Iterable[str], problems: list[Problem]) -> None:
        """`what` names them in a message: "the key". The `known` ones are never reported."""
        self._what, self._problems = what, problems
        self._not_to_report = set(known)

    def add(self, names: Iterable[str], line: int) -> None:
        for name in names:
            if name not in self._not_to_report:
                self._not_to_report.add(name)
                message = f"{self._what} {name!r} is not read"
                self._problems.append(Problem("unread-layer", message, line))
