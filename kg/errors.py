"""Every error that a user can cause."""

from collections.abc import Sequence


class SemrolesError(Exception):
    """The command cannot run. The message says why, and what to do."""

    exit_status = 2


class InputError(SemrolesError):
    """A file cannot be read."""

    exit_status = 1

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class IdError(SemrolesError):
    """The text cannot be used as an id here."""


class UnknownIdError(IdError):
    """Nothing in the hub has this id."""

    exit_status = 1

    def __init__(self, text: str, nearest: Sequence[str]) -> None:
        super().__init__(text, nearest)
        self.text, self.nearest = text, list(nearest)

    def __str__(self) -> str:
        offer = f"; nearest: {', '.join(self.nearest)}" if self.nearest else ""
        return f"{self.text!r} is not in this hub{offer}"


class HubError(SemrolesError):
    """The hub is missing, damaged or of another format."""


class StoreError(SemrolesError):
    """A remote store cannot be reached, refuses a request, or gives less than a whole answer."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class QueryError(SemrolesError):
    """A SPARQL query is malformed, or asks for something that is not offered."""


class PlacedError(QueryError):
    """A fault at one place in a query. Lines and columns count from 1."""

    def __init__(self, line: int, column: int, cause: str) -> None:
        super().__init__(line, column, cause)
        self.line, self.column, self.cause = line, column, cause

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.cause}"


class WorkerError(SemrolesError):
    """A query's process was ended from outside. The query may well succeed if it is sent again."""


class UnusableInputError(SemrolesError):
    """So much is wrong with the input that going on would do harm."""

    exit_status = 1

    def __init__(self, errors: Sequence[InputError]) -> None:
        super().__init__(errors)
        self.errors = list(errors)

    def __str__(self) -> str:
        return "\n".join([*map(str, self.errors), "Nothing was changed."])
