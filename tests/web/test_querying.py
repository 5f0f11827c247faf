"""The SPARQL page, its guide and the reference pages, without a browser."""

import codecs
import re

import pytest

from semroles import Hub
from semroles.api.http.settings import Settings
from semroles.api.web import guide
from semroles.kg.sparql.limits import Limits
from support import ROOT, SAMPLE, hostile

ROLES = "SELECT ?role { pb:give.01 pmo:semRole ?role } ORDER BY ?role"
LONG = ROLES + "\n" + "# a remark, to make it long\n" * 2750


def texts(page, path):
    return [" ".join(node.text_content().split()) for node in page.xpath(path)]


def typed(page):
    return page.xpath("//textarea")[0].text.removeprefix("\n")


def test_the_form_leads_to_an_address_that_shares_the_query(web):
    response = web.post("/query", data={"query": ROLES + "\r\n# ñ & #"})
    assert response.url.params["query"] == ROLES + "\n# ñ & #"
    assert texts(web.parse(response), "//tbody//td")[0] == "pb:give.01:ARG0"


def test_a_query_too_long_for_an_address_runs_and_downloads(web):
    assert len(LONG) > 77_000
    page = web.parse(web.post("/query", data={"query": LONG}, follow_redirects=False))
    assert typed(page) == LONG
    assert len(page.xpath("//*[@id='answer']//tbody/tr")) == 3
    (form,) = page.xpath("//*[@id='answer']//form")
    file = web.post(form.action, data={**form.fields, "type": "csv"})
    assert file.content.startswith(codecs.BOM_UTF8 + b"role\npb:give.01:ARG0\n")


@pytest.mark.parametrize(
    ("limits", "fields", "status", "words"),
    [
        ({"timeout": 0.2}, {"query": hostile.ENDLESS}, 422, "stopped after 0.2 s"),
        ({"result_size": 0.01}, {"query": "SELECT * { ?s ?p ?o }", "type": "csv"}, 422, "0.01 MB"),
        ({"query_size": 50}, {"query": LONG}, 413, "longer than the 50 KB"),
    ],
)
def test_past_a_limit_the_form_stays_with_advice(client, sample, limits, fields, status, words):
    with client(sample, Settings(limits=Limits(**limits))) as web:
        response = web.post("/query", data=fields)
    page = web.parse(response)
    (advice,) = texts(page, "//*[@id='error']")
    assert (response.status_code, typed(page)) == (status, fields["query"])
    assert words in advice
    assert "--" not in advice


def test_a_form_too_long_to_read_gets_the_same_advice(web):
    page = web.parse(web.post("/query", data={"query": LONG * 5}))
    assert "longer than the 100 KB" in texts(page, "//*[@id='error']")[0]
    assert page.xpath("//textarea")


def test_a_busy_server_keeps_the_editor(client, sample):
    with client(sample, Settings(limits=Limits(query_workers=1))) as web:
        other = web.app.state.sparql.stream(hostile.CROSS_PRODUCT, "csv")
        next(other)
        page = web.page("/query", 503, query=ROLES)
        other.close()
    assert typed(page) == ROLES
    assert "busy" in texts(page, "//*[@id='error']")[0]


def test_a_hint_leads_to_the_mended_query(web):
    query = "SELECT * { pb:give.01 sr:mapTo ?a.\r\n ?a sr:mapTo pb:give.01 . ?a sr:mapTo2 ?b }"
    page = web.page("/query", query=query.replace(". ?a sr:mapTo2 ?b", ""))
    assert texts(page, "//*[@class='hints']//p")[0] == "sr:mapTo is not in this hub. Try sr:mapsTo"
    assert "fn:Giving" in texts(web.page(page.xpath("//*[@class='hints']//a/@href")[0]), "//td")
    link = web.page("/query", query=query).xpath("//*[@class='hints']//a/@href")[0]
    assert "sr:mapTo2" in typed(web.page(link))


def test_markup_in_a_hint_stays_text(web, markup):
    page = web.page("/query", query=f'SELECT * {{ ?x sr:status """{markup}""" }}')
    assert "<img src=x" in texts(page, "//*[@class='hints']")[0]
    assert not page.xpath("//img")


def test_a_word_with_decomposed_accents_is_found(web):
    page = web.page("/query", query='SELECT ?e { ?e rdfs:label "dan\u0303o"@es }')
    assert texts(page, "//*[@id='answer']//td") == ["entry:es.daño.noun"]


def test_the_protocols_own_csv_stays_standard(web):
    response = web.get("/sparql", params={"query": ROLES}, headers={"Accept": "text/csv"})
    assert response.content.startswith(b"role\r\nhttps://w3id.org/semroles/pb/give.01:ARG0\r\n")


def test_the_guide_beside_the_editor_is_the_manuals_and_every_query_has_rows(web):
    manual = (ROOT / "docs" / "how-to" / "query.md").read_text("utf-8")
    assert len(manual.split()) <= 900
    queries = re.findall(r"```sparql\n(.*?)```", manual, re.DOTALL)
    assert [question.query for question in guide.questions()] == queries != []
    page = web.page("/query")
    assert texts(page, "//aside//summary") == re.findall(r"(?m)^### (.*)", manual)
    for link in page.xpath("//aside//details//a/@href"):
        result = web.get(link + "&format=json").json()["result"]
        assert result["hints"] == []
        assert all(any(cell is not None for cell in c) for c in zip(*result["rows"], strict=True))
        assert result["rows"]


def test_the_ontology_has_a_sorted_index_with_the_borrowed_terms(web):
    page = web.page("/ontology")
    sections = {section.get("id"): section for section in page.xpath("//section")}
    assert {link[1:] for link in page.xpath("//nav[@aria-label='Index']//@href")} == set(sections)
    assert {link[1:] for link in page.xpath("//section//@href")} <= set(sections)
    assert "A role of a predicate" in sections["pmo:semRole"].text_content()
    names = [id.rpartition(":")[2].lower() for id in sections]
    assert names == sorted(names)
    assert all(texts(section, "p")[0] for section in sections.values())


def tried(web):
    """What each button of the API's page answers when nothing is changed."""
    forms = web.page("/api/docs").xpath("//section//form[.//button]")
    return {form.action: web.get(form.action, params=form.form_values()) for form in forms}


def test_every_request_of_the_api_can_be_tried_as_it_stands(web):
    answers = tried(web)
    assert {path: answer.status_code for path, answer in answers.items() if answer.is_error} == {}
    assert answers["/api/document"].json()["sentences"]
    assert answers["/api/stats/realisation"].json()["rows"]
    (body,) = texts(web.page("/api/docs"), "//section/pre")
    posted = web.post("/api/map", content=body, headers={"Content-Type": "application/json"})
    assert posted.json()["unknown"] == []


def test_on_a_hub_without_the_usual_words_the_api_is_tried_with_its_own(client, tmp_path):
    with client(Hub.build([SAMPLE / "framenet"], tmp_path / "hub")) as web:
        answers = tried(web)
    assert {path: answer.text for path, answer in answers.items() if answer.is_error} == {}
    assert answers["/api/search"].json()["named"]


def test_a_result_links_to_the_query_as_it_ran(web):
    query = "SELECT * { ?r a pmopb:Roleset FILTER NOT EXISTS { ?f a pmofn:Frame ; sr:mapsTo ?r } }"
    assert "type=plan" in web.get("/query", params={"query": query}).text
    plan = web.get("/download", params={"query": query, "type": "plan"})
    assert plan.headers["content-type"].startswith("text/plain")
    assert "LATERAL" in plan.text
