"""An entry's page offers its table as files."""

import codecs
import io

import openpyxl


def test_both_downloads_hold_the_entrys_table(web):
    page = web.page("/show", id="ancora:noun.crítica.1")
    workbook, text = map(web.get, page.xpath("//a[@download]/@href"))
    assert workbook.headers["content-disposition"].endswith("''noun.cr%C3%ADtica.1.xlsx")
    sheet = openpyxl.load_workbook(io.BytesIO(workbook.content))["Table"]
    assert sheet["A2"].value == "ancora:noun.crítica.1.default"
    assert text.headers["content-type"] == "text/csv; charset=utf-8"
    assert text.content.startswith(codecs.BOM_UTF8)
    assert ",crítica,ancora:noun.crítica.1.default," in text.text


def test_a_role_of_ri_has_no_table(web):
    assert web.page("/show", id="ri:Agent").xpath("//a[@download]") == []
