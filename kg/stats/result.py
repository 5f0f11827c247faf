"""What `Hub.stats` returns."""

from typing import Any, cast

from ..system.notebooks import NotebookTable
from .answers import Cell, Table


class StatsTable(dict[str, Any], NotebookTable):
    """A dictionary with the keys of `Table`. `to_pandas` gives its rows, without the total."""

    @property
    def answer(self) -> Table:
        """The same, for type checkers."""
        return cast(Table, self)

    def _columns_and_rows(self) -> tuple[list[str], list[list[Cell]]]:
        return self.answer["columns"], self.answer["rows"]

    def _note(self) -> str:
        return self.answer["note"]
