"""A table as an Excel workbook: a sheet to read, a sheet to filter, and a key with the sources."""

import textwrap
from collections.abc import Sequence
from typing import Any, BinaryIO

import xlsxwriter  # type: ignore[import-untyped]

from ..exchange.answers import credit
from ..lookup.answers import Example
from ..model import brackets, ids
from . import answers, rows
from .answers import TableAnswer, TableLine, TableSense

_DARK, _PALE, _GREY, _AMBER = "#1F3A5F", "#E4ECF5", "#666666", "#9A5200"
_GLOSS_WIDTH, _STATUS_WIDTH, _KEY_WIDTH = 46, 12, 120
_LINE_HEIGHT = 15
_KEY = [
    ("Table", "A shaded row is a sense, with its example and arguments below it. Each lexicon's "
     "column has the best counterpart there, with its status beside it. A dash means none."),
    ("Data", "The same with whole ids and one value in each cell, for filters and pivot tables."),
    ("*", "The counterpart rests on a model-labelled link: a language model's decision, which no "
     "lexicographer has reviewed."),
    ("curated", "A correction of this hub's owner says so."),
    ("stated", "A published resource says so."),
    ("model-labelled", "A language model decided so."),
    ("attested", "Two layers of annotation put both labels on the same words."),
    ("derived", "It follows from other links."),
    ("Sure", "Corpus uses whose sense is certain. For an argument, those that have it."),
    ("Guessed", "Uses whose sense the corpus only guesses, or whose own class contradicts it."),
    ("Implicit", "How many of the sure and guessed uses leave the argument, or any, unsaid."),
    ("Estimate", "Roughly how often the sense occurs in its lexicon's own corpora."),
    ("Example", "The predicate is bold, and ∅ is an elliptic phrase."),
]  # fmt: skip


def write(table: TableAnswer, output: BinaryIO) -> None:
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        terms = dict.fromkeys(sense["term"] for sense in table["senses"])
        book.set_properties({"title": ", ".join(terms)[:200]})
        _ReadingSheet(_TextSheet(book, "Table"), table).write()
        _write_data(_TextSheet(book, "Data"), table)
        _write_key(_TextSheet(book, "Key and sources"), table)


class _TextSheet:
    """A worksheet in which text is always written as text, never as a formula or a link."""

    def __init__(self, book: Any, name: str) -> None:
        self._book = book
        self._formats: dict[tuple[object, ...], Any] = {}
        self.sheet = book.add_worksheet(name)
        self.sheet.set_landscape()
        self.sheet.set_margins(0.4, 0.4, 0.5, 0.5)
        self.sheet.fit_to_pages(1, 0)

    def format(self, **style: object) -> Any:
        key = tuple(style.items())
        if key not in self._formats:
            self._formats[key] = self._book.add_format({"valign": "top", **style})
        return self._formats[key]

    def put(self, row: int, column: int, value: rows.CellValue, **style: object) -> None:
        if isinstance(value, str) and value:
            if value.startswith("<r>"):  # XlsxWriter takes <r>...</r> for its own markup
                value += " "
            self.sheet.write_string(row, column, value, self.format(**style))
        else:
            self.sheet.write(row, column, value, self.format(**style))

    def fit_row(self, row: int, texts: Sequence[tuple[str, int]]) -> None:
        """Make a row high enough for these texts, each with its width. Few programs do it."""
        wrapped = [len(textwrap.wrap(text, width)) for text, width in texts if len(text) > width]
        self.sheet.set_row(row, _LINE_HEIGHT * max([1, *wrapped]) + 1)

    def heading(self, columns: Sequence[tuple[str, int]], frozen: int) -> None:
        """Write the titles, set the widths, and keep the first columns and the titles in view."""
        for place, (title, width) in enumerate(columns):
            self.put(0, place, title, bold=True, font_color="white", bg_color=_DARK)
            self.sheet.set_column(place, place, width)
        self.sheet.freeze_panes(1, frozen)
        self.sheet.repeat_rows(0)


class _ReadingSheet:
    def __init__(self, sheet: _TextSheet, table: TableAnswer) -> None:
        self._sheet, self._table = sheet, table
        self._counts = answers.count_columns(table)
        self._columns = self._titles_and_widths()

    def write(self) -> None:
        self._sheet.heading(self._columns, frozen=1)
        self._sheet.sheet.hide_gridlines(2)
        row = 1
        for sense in self._table["senses"]:
            self._write_line(row, sense, sense)
            row += 1
            if sense["example"]:
                self._write_example(row, sense["example"])
                row += 1
            for line in sense["arguments"]:
                self._write_line(row, sense, line)
                row += 1
        self._sheet.put(row + 1, 0, answers.MODEL_LABELLED, font_color=_AMBER)

    def _titles_and_widths(self) -> list[tuple[str, int]]:
        senses = self._table["senses"]
        lines = [(sense, line) for sense in senses for line in (sense, *sense["arguments"])]
        names = [answers.sense_name(sense) for sense in senses]
        columns = [("Sense and arguments", _width(names, 22, 40)), ("Gloss", _GLOSS_WIDTH)]
        for prefix, title in self._table["lexicons"].items():
            cells = [self._counterpart(sense, line, prefix) for sense, line in lines]
            columns += [(title, _width(cells, len(title) + 2, 30)), ("", _STATUS_WIDTH)]
        return columns + [(answers.COUNTS[key], 10) for key in self._counts]

    def _write_line(self, row: int, sense: TableSense, line: TableLine) -> None:
        cells: list[tuple[rows.CellValue, dict[str, object]]]
        if line is sense:
            style = {"bg_color": _PALE, "top": 1, "top_color": _DARK}
            cells = [(answers.sense_name(sense), {"bold": True}), (answers.sense_gloss(sense), {})]
        else:
            style = {"top": 1, "top_color": _PALE}
            cells = [(ids.name(line["id"]), {"align": "left", "indent": 2}), (line["gloss"], {})]
        for prefix in self._table["lexicons"]:
            mapping = line["counterparts"].get(prefix)
            colour = _AMBER if mapping and mapping["model_labelled"] else "black"
            name = self._counterpart(sense, line, prefix)
            cells.append((name, {"bold": line is sense, "font_color": colour}))
            status = answers.status(mapping) if mapping else ""
            cells.append((status, {"font_size": 8, "font_color": _GREY}))
        for number in answers.counts(line, self._counts):
            cells.append((number, {"num_format": "#,##0", "align": "center"}))
        texts = []
        for column, (value, own) in enumerate(cells):
            self._sheet.put(row, column, value, text_wrap=True, **style, **own)
            width = self._columns[column][1]
            texts.append((str(value), width * 4 // 3 if "font_size" in own else width))
        self._sheet.fit_row(row, texts)

    @staticmethod
    def _counterpart(sense: TableSense, line: TableLine, prefix: str) -> str:
        if mapping := line["counterparts"].get(prefix):
            return answers.counterpart_name(sense, mapping)
        return "–" if answers.could_have(line, prefix) else ""

    def _write_example(self, row: int, example: Example) -> None:
        """Write it across the sheet, with the predicate in bold and each label as a subscript."""
        format = self._sheet.format
        fragments, in_predicate = [], False
        for piece in brackets.pieces(example["text"], answers.example_marks(example)):
            if piece.kind == "star":
                in_predicate = not in_predicate
            elif piece.kind == "label" and piece.text:
                fragments += [format(font_script=2, font_color=_DARK, bold=True), piece.text]
            elif piece.text:
                fragments += [format(bold=in_predicate, italic=piece.kind == "text"), piece.text]
        sheet, last = self._sheet.sheet, len(self._columns) - 1
        if last > 1:
            sheet.merge_range(row, 1, row, last, "", format(text_wrap=True))
        if len(fragments) > 2:
            sheet.write_rich_string(row, 1, *fragments, format(text_wrap=True))
        else:
            self._sheet.put(row, 1, example["text"], text_wrap=True, italic=True)
        self._sheet.put(row, 0, "example", align="left", indent=2, font_color=_GREY, italic=True)
        text = "".join(fragments[1::2])
        self._sheet.fit_row(row, [(text, sum(width for _, width in self._columns[1:]))])


def _write_data(sheet: _TextSheet, table: TableAnswer) -> None:
    names, values = rows.columns(table), list(rows.rows(table))
    widths = [
        _width([str(row[place] or "") for row in values], len(name) + 4, 45)
        for place, name in enumerate(names)
    ]
    sheet.heading(list(zip(names, widths, strict=True)), frozen=0)
    for number, row in enumerate(values, 1):
        for place, value in enumerate(row):
            if value is not None:
                sheet.put(number, place, value)
    sheet.sheet.autofilter(0, 0, len(values), len(names) - 1)


def _write_key(sheet: _TextSheet, table: TableAnswer) -> None:
    lines = list(_KEY)
    if table["sample"]:
        lines.insert(0, ("Sample", "This is from the sample, a model-labelled illustration."))
    for source in table["sources"]:
        warning = " Its licence restricts passing this file on." if source["restricted"] else ""
        lines.append(("Source", credit(source) + warning))
    sheet.heading([("Key", 18), ("", _KEY_WIDTH)], frozen=0)
    sheet.sheet.hide_gridlines(2)
    for row, (name, text) in enumerate(lines, 1):
        sheet.put(row, 0, name, bold=True)
        sheet.put(row, 1, text, text_wrap=True)
        sheet.fit_row(row, [(text, _KEY_WIDTH)])


def _width(texts: Sequence[str], least: int, most: int) -> int:
    return min(max([least, *(len(text) + 4 for text in texts)]), most)
