"""What `Hub.table` returns."""

from pathlib import Path
from typing import Any, BinaryIO, cast

from ..errors import SemrolesError
from ..model import ids
from ..system import notebooks, tables
from ..system.writing import replacing
from . import answers, rows
from .answers import TableAnswer, TableLine, TableSense


class SenseTable(dict[str, Any], notebooks.NotebookTable):
    """A dictionary with the keys of `TableAnswer`, which can also be written and shown.

    `to_pandas` gives a row for each sense and each of its arguments, with the columns of the CSV.
    """

    @property
    def answer(self) -> TableAnswer:
        """The same, for type checkers."""
        return cast(TableAnswer, self)

    def _columns_and_rows(self) -> tuple[list[str], list[list[rows.CellValue]]]:
        return rows.columns(self.answer), list(rows.rows(self.answer))

    def write(self, output: str | Path | BinaryIO, format: str = "") -> None:
        """Write it as csv or xlsx, which a path's extension implies."""
        if not format and isinstance(output, str | Path):
            format = Path(output).suffix.removeprefix(".").lower()
        if format not in answers.MEDIA_TYPES:
            raise SemrolesError(f"say which format to write: {' or '.join(answers.MEDIA_TYPES)}")
        with replacing(output) as stream:
            if format == "xlsx":
                from . import workbook

                workbook.write(self.answer, stream)
            else:
                lines = tables.lines([rows.columns(self.answer), *rows.rows(self.answer)])
                stream.write("".join(lines).encode(errors="replace"))

    def _repr_html_(self) -> str:
        table = self.answer
        counts = answers.count_columns(table)
        titles = [*table["lexicons"].values(), *(answers.COUNTS[key] for key in counts)]
        shown: list[list[object]] = []
        for sense in table["senses"]:
            start = [answers.sense_name(sense), "", answers.sense_gloss(sense)]
            shown.append(
                [*start, *self._cells(sense, sense, counts), answers.bracketed_example(sense)]
            )
            for line in sense["arguments"]:
                start = ["", ids.name(line["id"]), line["gloss"]]
                shown.append([*start, *self._cells(sense, line, counts), ""])
        heading = ["Sense", "Argument", "Gloss", *titles, "Example"]
        return notebooks.html_table(heading, shown, answers.MODEL_LABELLED)

    def _cells(self, sense: TableSense, line: TableLine, counts: list[str]) -> list[object]:
        cells: list[object] = []
        for prefix in self.answer["lexicons"]:
            if mapping := line["counterparts"].get(prefix):
                name = answers.counterpart_name(sense, mapping)
                cells.append(f"{name} ({answers.status(mapping)})")
            else:
                cells.append("")
        return [*cells, *answers.counts(line, counts)]
