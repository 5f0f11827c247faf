"""Names for the variables that stand for blank nodes, steps of paths and the like."""

from itertools import count


class Names:
    """Gives out variables that are not in a query's text."""

    def __init__(self, text: str) -> None:
        self._prefix, self._numbers = "?_", count(1)
        while self._prefix in text or self._prefix.replace("?", "$") in text:
            self._prefix += "_"

    def new(self) -> str:
        return f"{self._prefix}{next(self._numbers)}"

    def is_users(self, variable: str) -> bool:
        return not variable.startswith(self._prefix)
