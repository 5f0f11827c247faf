"""What SSSOM's slots mean, and the sheets in which a row could be lost or reversed."""

import io

import openpyxl
import pytest
from openpyxl.styles import Font

from semroles import Hub, InputError
from semroles.kg.model.families import PROPBANK
from semroles.kg.model.lexicons import Lexicons, for_files
from support import read_text

PAIR = {"subject_id": "pb:pay.01", "object_id": "fn:Giving"}
HEADER = ["subject_id", "predicate_modifier", "object_id"]


def outcomes(content, name="a.tsv", **hints):
    records = read_text(content, name, **hints)
    return [getattr(record, "status", None) or record.code for record in records]


def row(above="", **cells):
    cells = PAIR | cells
    return above + "\t".join(cells) + "\n" + "\t".join(cells.values()) + "\n"


def book(*sheets, change=lambda sheet: None):
    made = openpyxl.Workbook()
    for rows in sheets:
        sheet = made.create_sheet()
        for cells in rows:
            sheet.append(cells)
    change(sheet)
    out = io.BytesIO()
    made.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("cells", "outcome"),
    [
        ({"predicate_id": "skos:broadMatch"}, "curated"),
        ({"predicate_id": "owl:equivalentClass"}, "curated"),
        ({"predicate_id": "skos:relatedMatch"}, "unused-row"),
        ({"predicate_id": "skos:closeMatch", "predicate_modifier": "Not"}, "rejected"),
        ({"predicate_id": "skos:exactMatch", "predicate_modifier": "Not"}, "unused-row"),
        ({"reviewer_agreement": "-1"}, "rejected"),
        ({"reviewer_agreement": "0"}, "suggested"),
        ({"reviewer_agreement": "0,8", "mapping_tool": "t"}, "curated"),
        ({"reviewer_agreement": "-1", "predicate_modifier": "Not"}, "unused-row"),
        ({"reviewer_id": "orcid:0", "mapping_tool": "t"}, "curated"),
        ({"reviewer_id": "orcid:0", "review": "reject"}, "rejected"),
        ({"mapping_tool_id": "wikidata:Q1"}, "suggested"),
        ({"mapping_tool": "t", "predicate_modifier": "Not"}, "unused-row"),
        ({"subject_id": "sssom:NoTermFound"}, "unused-row"),
        ({"object_id": "sssom:NoTermFound"}, "unused-row"),
        ({"subject_label": "reject"}, "curated"),
    ],
)
def test_a_row_means_what_the_specification_says(cells, outcome):
    assert outcomes(row(**cells)) == [outcome]


@pytest.mark.parametrize("above", ["# mapping_tool: t\n", '"#mapping_tool_id: x:1"\t\n'])
def test_a_tool_in_the_header_holds_for_every_row(above):
    (link,) = read_text(row(above, confidence="0.1"), "a.tsv")
    assert (link.status, link.details["modelScore"]) == ("suggested", 0.1)


@pytest.mark.parametrize(
    "cells", [{"review_status": "reject"}, {"ok?": "0"}, {"mine": "Rechazado"}, {"": "wrong"}]
)
def test_a_verdict_in_another_column_never_becomes_a_link(cells):
    with pytest.raises(InputError, match=r"a\.tsv:2: .* may be a verdict"):
        outcomes(row(**cells))


@pytest.mark.parametrize("column", ["ticket", "note", "approved_by"])
def test_a_column_of_ones_own_is_reported(column):
    assert outcomes(row(**{column: "12"})) == ["curated", "unused-row"]


@pytest.mark.parametrize("shape", ['{0}\t{1}\t"\n', '{0}\t"\t{1}\n'])
def test_ditto_marks_swallow_no_row(shape):
    header = shape.format("subject_id", "object_id").replace('"', "comment")
    rows = shape.format("pb:a.01", "fn:A") + shape.format("pb:b.01", "fn:B")
    with pytest.raises(InputError, match=r"a\.tsv:2: a quotation mark .* to line 3"):
        outcomes(header + rows)


def test_an_id_needs_its_prefix_where_it_could_have_two():
    lexicons = Lexicons([for_files(PROPBANK, "pt", "")])
    with pytest.raises(InputError, match="such as pb: or pb-pt:"):
        outcomes(row(subject_id="pagar.01"), lexicons=lexicons)


def test_every_sheet_is_read_and_a_merged_cell_holds_for_all_its_rows():
    first = [["My fixes"], HEADER, ["pb:a.01", None, "fn:A"]]
    second = [HEADER, ["pb:b.01", "Not", "fn:B"], ["pb:c.01", None, "fn:C"]]
    content = book(first, [["a note"]], second, change=lambda sheet: sheet.merge_cells("B2:B3"))
    assert outcomes(content, "a.xlsx") == ["curated", "rejected", "rejected"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda sheet: setattr(sheet["A2"], "font", Font(strike=True)), ":2: .*struck out"),
        (lambda sheet: setattr(sheet, "sheet_state", "hidden"), "hidden"),
        (lambda sheet: sheet.delete_rows(1), "'Sheet2' has ids, but no row names"),
        (lambda sheet: sheet.cell(1_000_000, 16_000, "x"), "more than 2,000,000 cells"),
    ],
)
def test_a_workbook_that_is_in_doubt_is_refused(change, cause):
    rows = [HEADER, ["pb:a.01", None, "fn:A"]]
    with pytest.raises(InputError, match=cause):
        outcomes(book(rows, rows, change=change), "a.xlsx")


def test_a_workbook_corrects_a_hub_and_the_build_speaks_of_unused_rows(tmp_path, cli):
    rows = [HEADER, ["give.01", "Not", "Giving"], ["pay.01", None, "sssom:NoTermFound"]]
    (tmp_path / "a.xlsx").write_bytes(book(rows))
    done = cli("build", "--sample", "--hub", tmp_path / "hub", "--corrections", tmp_path / "a.xlsx")
    assert "neither add nor deny a link" in done.stderr
    mappings = Hub(tmp_path / "hub").map("pb:give.01", "fn", all=True)["mappings"]
    assert {m["target"]: m["status"] for m in mappings}["fn:Giving"] == "rejected"


def test_map_reads_ids_in_utf_16(tmp_path, cli, sample):
    (tmp_path / "ids.txt").write_text("give.01\r\nnoun.daño.1\r\n", "utf-16", newline="")
    with (tmp_path / "ids.txt").open("rb") as ids:
        assert "ancora:noun.daño.1" in cli("map", "-", "--hub", sample.path, stdin=ids).stdout
