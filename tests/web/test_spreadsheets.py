"""Every table of the workbench is a CSV file too, and a wrong value in a form keeps the form."""

import codecs
import csv
import io

import pytest

from semroles.api.http.settings import Settings
from semroles.api.web import corpus, lexicon, reports
from semroles.kg.sparql.limits import Limits

DOWNLOADS = "//*[@class='download']/a/@href"


def records(response):
    assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert response.content.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    ("address", "which", "column", "cell"),
    [
        ("/", 0, "name", "sample-propbank"),
        ("/search?q=dano", 0, "id", "ancora:noun.daño.1"),
        ("/map?id=ri:Agent&to=pb", 0, "target", "pb:give.01:ARG0"),
        ("/statements?id=ancora:verb.pagar.1", 0, "id", "ancora:verb.pagar.1.default:arg2"),
        ("/statements?id=vn:give-13.1-1", 1, "lemma", "give"),
        ("/statements?id=vn:give-13.1-1", 2, "subject", "pb:give.01:ARG2"),
        ("/documents?q=gran", 0, "id", "doc:granizo"),
        ("/stats?name=nouns", 0, "noun", "daño"),
        ("/sources", 0, "prefix", "pb"),
        ("/sources", 1, "restricted", "false"),
    ],
)
def test_a_table_downloads_with_short_ids(web, address, which, column, cell):
    rows = records(web.get(web.page(address).xpath(DOWNLOADS)[which]))
    assert cell in [row[column] for row in rows]
    assert "w3id.org" not in str(rows)


@pytest.mark.parametrize(
    ("module", "size", "address", "key"),
    [
        (reports, "_FINDINGS", "/findings?severity=warning", "findings"),
        (reports, "_ROWS", "/stats?name=thematic-roles", "rows"),
        (lexicon, "_HITS", "/search?q=d", "results"),
        (lexicon, "_COUNTERPARTS", "/map?id=ri:Agent&to=pb", "mappings"),
        (corpus, "_DOCUMENTS", "/documents?q=a", "documents"),
    ],
)
def test_a_file_has_every_page_and_keeps_the_filters(odd, monkeypatch, module, size, address, key):
    monkeypatch.setattr(module, size, 1000)
    everything = odd.get(f"{address}&format=json").json()[key]
    monkeypatch.setattr(module, size, 1)
    (link,) = odd.page(f"{address}&offset=1").xpath(DOWNLOADS)
    assert len(records(odd.get(link))) == len(everything) > 1


def test_a_users_text_is_no_formula_and_no_header(client, editable):
    editable.correct("pb:give.01", "fn:Commerce_pay", comment='=HYPERLINK("a")')
    with client(editable, Settings(edit=True)) as web:
        (decision,) = records(web.get(web.page("/decisions").xpath(DOWNLOADS)[0]))
        named = web.get("/search", params={"q": 'dañ"\r\nX: 1', "format": "csv"})
    assert (decision["subject"], decision["comment"]) == ("pb:give.01", '\'=HYPERLINK("a")')
    assert named.headers["Content-Disposition"] == 'attachment; filename="search-dan_x_1.csv"'


@pytest.mark.parametrize("pattern", ["no-such-*", "[z-a]", "["])
def test_a_wrong_pattern_keeps_its_form(web, pattern):
    page = web.page("/stats", 400, name="nouns", documents=pattern)
    assert page.xpath("//input[@name='documents'][@aria-invalid]/@value") == [pattern]
    assert "No document matches" in page.get_element_by_id("error").text_content()


def test_a_page_past_a_limit_names_no_option(client, sample):
    with client(sample, Settings(limits=Limits(counterparts=1))) as web:
        text = web.page("/examples?id=ri:Agent&follow=1", 422).text_content()
    assert "past the limit on counterparts" in text
    assert "--" not in text
