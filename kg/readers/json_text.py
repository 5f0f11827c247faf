"""What the JSON formats share: errors that name their line, and a check of each object's keys."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..model.records import Problem
from .file import File
from .noting import UnreadNames, repeated


def is_json(file: File) -> bool:
    """Whether a file is meant to be JSON. Its name counts, so that a stray first line is named."""
    is_named_so = file.name.lower().endswith((".json", ".jsonl"))
    return is_named_so or file.head.lstrip().startswith(("{", "["))


@contextmanager
def decoding(file: File, first_line: int = 1) -> Iterator[None]:
    """Turn what the json module raises into an `InputError`. The text starts at `first_line`."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise file.error(first_line + error.lineno - 1, f"not valid JSON: {error.msg}") from None
    except UnicodeEncodeError as error:
        cause = f"{error.object!a:.80} holds half of a surrogate pair"
        raise file.error(first_line, cause) from None
    except (RecursionError, ValueError):
        cause = "the JSON is nested too deeply, or has a huge number"
        raise file.error(first_line, cause) from None


class JsonObject(dict[str, Any]):
    """A JSON object that remembers the keys that it was given twice, and lost a value of."""

    repeated_keys: Sequence[str] = ()

    @classmethod
    def of(cls, pairs: list[tuple[str, Any]]) -> "JsonObject":
        """Return the object with these keys and values. It serves as json's `object_pairs_hook`."""
        json_object = cls(pairs)
        if len(json_object) < len(pairs):
            times = Counter(key for key, _ in pairs)
            json_object.repeated_keys = [key for key in times if times[key] > 1]
        return json_object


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
