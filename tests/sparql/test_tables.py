"""Cells stay text in a spreadsheet."""

import csv
import io
import random

import pytest

from semroles.kg.system import tables


@pytest.mark.parametrize(
    "text", ["=1+1", "+animate", "-a", "@x", " =1", "\tx", "\rx", "-1+1", "＝1"]
)
def test_what_would_be_a_formula_gets_an_apostrophe(text):
    assert tables.spreadsheet_safe(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "-1", "+2.5", "-1e-3", "a=b", "pb:give.01"])
def test_numbers_and_other_text_stay(text):
    assert tables.spreadsheet_safe(text) == text


@pytest.mark.parametrize("delimiter", ",\t")
def test_no_cell_can_start_another(delimiter):
    lines = tables.lines([["a,=1", "b\t=1", "c\r=1", 'd"', None, -1]], delimiter)
    assert list(csv.reader(lines, delimiter=delimiter)) == [
        ["a,=1", "b\t=1", "c\r=1", 'd"', "", "-1"]
    ]


@pytest.mark.parametrize("delimiter", ",\t")
def test_a_row_is_what_the_csv_module_writes_of_its_safe_cells(delimiter):
    chance = random.Random(1)
    letters = 'aaaa1 \t\n\r\u00a0,"=+-@＝'
    for _ in range(20_000):
        sizes = chance.choices(range(4), k=chance.randint(1, 3))
        cells = ["".join(chance.choices(letters, k=size)) for size in sizes]
        expected = io.StringIO()
        csv.writer(expected, delimiter=delimiter).writerow(map(tables.spreadsheet_safe, cells))
        assert tables.line(cells, delimiter) + "\r\n" == expected.getvalue()
