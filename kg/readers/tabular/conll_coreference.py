"""Coreference as brackets in the last column: CoNLL-2012, SemEval-2010, and what scorers take."""

from collections.abc import Iterator

from ...model.corpus import Document
from ...model.records import Problem
from ..file import File
from . import columns, coreference, dividing, languages
from .columns import BLANK, TokenColumns
from .coreference import BRACKETS


def recognise(file: File) -> bool:
    rows = columns.first_rows(file, str.split)
    has_header = bool(coreference.BEGIN.search(file.tabbed_head))
    if has_header:
        _restore_empty_cells(rows)
    if not columns.mostly(rows, lambda row: row[-1] in BLANK or BRACKETS.fullmatch(row[-1])):
        return has_header and not rows
    if has_header:
        return True
    last_cells = [row[-1] for row in rows]
    return any(map(BRACKETS.fullmatch, last_cells)) and not BLANK.isdisjoint(last_cells)


def read(file: File) -> Iterator[Document | Problem]:
    problems: list[Problem] = []
    language = languages.of_file(file, problems)
    for document, blocks in coreference.documents(file, language, _cells):
        rows = [row for block in blocks for row in block.rows]
        _restore_empty_cells(rows)
        layout = _layout(rows)
        cells = [
            coreference.last_cells(block, columns.usual_width(block.rows), layout.form, problems)
            for block in blocks
        ]
        document.sentences = [coreference.sentence(block, layout, problems) for block in blocks]
        mentions = coreference.bracketed(document.sentences, cells, problems)
        document.entities = coreference.entities(mentions)
        yield document
        yield from dividing.drain(problems)


def _cells(line: str) -> list[str]:
    """Split a row into its cells.

    Scorers take the last column after any white space, even in a line with tabs.
    """
    *others, last = columns.cells(line)
    return others + last.split()


def _layout(rows: list[list[str]]) -> TokenColumns:
    width = columns.usual_width(rows)
    if columns.mostly(rows, lambda row: len(row) > 4 and row[1].isdecimal() and row[2].isdecimal()):
        return TokenColumns(3, pos=(4,) if width >= 12 else (), number=2)  # CoNLL-2012
    if width > 2 and columns.mostly(rows, lambda row: row[0].isdecimal()):  # SemEval-2010
        return columns.CONLL_2009 if width >= 17 else TokenColumns(1, number=0)
    # Any other file's words are in its first column that is neither a name nor a count.
    for index in range(width - 1):
        values = {row[index] for row in rows if len(row) == width}
        if len(values) > 1 and not all(value.isdecimal() for value in values):
            return TokenColumns(index)
    return TokenColumns(None)


def _restore_empty_cells(rows: list[list[str]]) -> None:
    """Give rows back their last cell, where a file leaves that empty for no bracket, as LitBank."""
    marked = [row for row in rows if BRACKETS.fullmatch(row[-1])]
    others = [row for row in rows if not BRACKETS.fullmatch(row[-1])]
    width = columns.usual_width(marked)
    short = [row for row in others if len(row) == width - 1]
    if len(short) > 1 and columns.usual_width(others) == width - 1:
        for row in short:
            row.append("-")
