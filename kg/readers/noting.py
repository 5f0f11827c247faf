"""What a reader of any format notes as it goes: ids that repeat, and content that it leaves out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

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
        self._settled = set(known)

    def add(self, names: Iterable[str], line: int) -> None:
        for name in names:
            if name not in self._settled:
                self._settled.add(name)
                message = f"{self._what} {name!r} is not read"
                self._problems.append(Problem("unread-layer", message, line))


class JsonObject(dict[str, Any]):
    """A JSON object that remembers the keys that it was given twice, and lost a value of."""

    repeated_keys: Sequence[str] = ()

    @classmethod
    def of(cls, pairs: list[tuple[str, Any]]) -> "JsonObject":
        """For json's `object_pairs_hook`."""
        made = cls(pairs)
        if len(made) < len(pairs):
            times = Counter(key for key, _ in pairs)
            made.repeated_keys = [key for key in times if times[key] > 1]
        return made


class KeyCheck:
    """Reports the keys of one file's JSON objects that are not read, or are there twice."""

    def __init__(self, problems: list[Problem]) -> None:
        self._problems = problems
        self._unread = UnreadNames("the key", (), problems)

    def add(self, value: object, read: Iterable[str], line: int) -> None:
        if isinstance(value, JsonObject):
            self._unread.add(sorted(value.keys() - read), line)
            for key in value.repeated_keys:
                self._problems.append(repeated(f"the key {key!r}", line))
