"""A table as plain rows, for CSV, pandas and the workbook's second sheet."""

from collections.abc import Iterator

from ..model import ids
from .answers import TableAnswer, TableLine, TableSense, bracketed_example, caveats

CellValue = str | int | bool | None
_OF_A_LEXICON = ("", "_status", "_model_labelled", "_note")


def columns(table: TableAnswer) -> list[str]:
    lexicons = [prefix + suffix for prefix in table["lexicons"] for suffix in _OF_A_LEXICON]
    start = ["term", "lemma", "sense", "noun_of", "argument", "gloss"]
    return [*start, *lexicons, "sure", "guessed", "implicit", "estimate", "example"]


def rows(table: TableAnswer) -> Iterator[list[CellValue]]:
    """A row for each sense, with no `argument`, and then one for each of its arguments."""
    for sense in table["senses"]:
        for line in (sense, *sense["arguments"]):
            yield [None if value == "" else value for value in _row(table, sense, line)]


def _row(table: TableAnswer, sense: TableSense, line: TableLine) -> list[CellValue]:
    argument = "" if line is sense else ids.name(line["id"])
    row: list[CellValue] = [sense["term"], sense["lemma"], str(sense["id"]), str(sense["noun_of"])]
    row += [argument, line["gloss"]]
    for prefix in table["lexicons"]:
        if mapping := line["counterparts"].get(prefix):
            row += [str(mapping["target"]), mapping["status"], mapping["model_labelled"]]
            row.append(", ".join(caveats(mapping)))
        else:
            row += [None] * len(_OF_A_LEXICON)
    counts = line["frequency"]
    row += [counts["sure"], counts["guessed"], counts["implicit"], counts["estimate"]]
    return [*row, "" if argument else bracketed_example(sense)]
