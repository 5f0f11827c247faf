"""The pages, without a browser and so without JavaScript."""

import csv
import io
from urllib.parse import parse_qs, urlsplit

import pytest

from semroles import Hub
from semroles.api import web as workbench
from semroles.kg import stats

VIEWS = {
    "/": {},
    "/search": {"q": "pagar"},
    "/show": {"id": "pb:give.01"},
    "/statements": {"id": "vn:give-13.1-1"},
    "/map": {"id": "ri:Agent", "to": "pb"},
    "/path": {"source": "pb:give.01:ARG2", "target": "ri:Recipient"},
    "/examples": {"id": "pb:give.01", "follow": 1},
    "/document": {"id": "doc:granizo"},
    "/documents": {},
    "/roles": {},
    "/classes": {},
    "/frames": {},
    "/stats": {"name": "realisation"},
    "/findings": {},
    "/sources": {},
    "/query": {"example": "role-counterparts"},
}
INLINE = "//script[not(@src)] | //style | //*[@style] | //@*[starts-with(name(), 'on')] | //img"


def texts(page, path):
    return [" ".join(node.text_content().split()) for node in page.xpath(path)]


def test_every_view_is_tested_here():
    modules = (workbench.lexicon, workbench.corpus, workbench.reports, workbench.querying)
    paths = {route.path for module in modules for route in module.router.routes}
    assert paths == {*VIEWS, "/download", "/completions"}


@pytest.mark.parametrize("path", VIEWS)
def test_a_view_says_that_it_is_the_sample_and_has_a_json_twin(web, path):
    page = web.page(path, **VIEWS[path])
    assert "This is the sample" in page.text_content()
    assert len(page.xpath("//h1")) == 1
    twin = web.get(page.xpath("//link[@rel='alternate']/@href")[0]).json()
    assert twin.pop("sample") is True
    assert twin


@pytest.mark.parametrize("path", VIEWS)
def test_a_view_needs_nothing_inline_and_nothing_from_elsewhere(web, path):
    policy = web.get(path, params=VIEWS[path]).headers["Content-Security-Policy"]
    page = web.page(path, **VIEWS[path])
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert not page.xpath(INLINE)
    assert all(url.startswith("/") for url in page.xpath("//@src | //link/@href"))


def test_the_table_has_roles_as_rows_and_frameworks_as_columns(web):
    page = web.page("/show", id="give.01")
    assert texts(page, "//thead//th")[:4] == ["PropBank", "VerbNet", "FrameNet", "AnCora"]
    assert texts(page, "//tbody/tr/th/a") == ["give.01", "ARG0", "ARG1", "ARG2"]
    assert texts(page, "//tbody/tr[4]/td[2]//a[@class='id']") == ["Giving:Recipient"]


def test_a_wordnet_sense_is_shown_with_its_lemma(web):
    assert "geben l1" in texts(web.page("/show", id="pb:give.01"), "//td//a")


def test_a_gap_holds_its_reason(web, sample):
    (gap,) = sample.map("fn:Giving:Time", "pb")["gaps"]
    assert f"{gap['reason']}." in texts(web.page("/show", id="fn:Giving"), "//details/p")


def test_an_argument_has_the_colour_of_its_row_in_any_language(web):
    page = web.page("/examples", id="fn:Giving:Recipient", follow=1)
    labels = {sub.text_content().split()[-1]: sub.get("class") for sub in page.xpath("//sub")}
    assert labels["Recipient"] == labels["arg2-ben"] == labels["ARG2"] != labels["Donor"]


def test_a_resource_iri_is_the_same_page(web):
    assert web.get("/pb/give.01:ARG2").text == web.get("/show?id=pb:give.01:ARG2").text
    assert texts(web.page("/doc/granizo:s2"), "//h1") == ["granizo"]


def test_search_finds_lemmas_across_languages_names_and_ids(web):
    assert {hit["language"] for hit in web.twin("/search", q="dar")["results"]} == {"es", "it"}
    assert web.twin("/search", q="commerce p")["named"] == ["fn:Commerce_pay"]
    assert web.twin("/search", q=" Give.01:A2")["named"] == ["pb:give.01:ARG2"]
    assert texts(web.page("/search", q="  "), "//h1") == texts(web.page("/"), "//h1")


def test_a_lemma_offers_a_choice_and_a_typo_the_nearest(web):
    assert "fn:Giving" in texts(web.page("/show", id="give"), "//td/a")
    assert "pb:give.01" in texts(web.page("/show", 404, id="pb:giv.01"), "//main//li")


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("/show", 400),
        ("/show?id=", 404),
        ("/show?id=%00%ff:%25", 404),
        ("/show?id=" + "a" * 600, 400),
        ("/search?q=a&offset=-1", 400),
        ("/search?q=a&offset=999&self=1&path=1", 200),
        ("/map?id=pb:give.01&to=xx", 400),
        ("/map?id=pb:give.01&to=nb&offset=500", 200),
        ("/map?id=doc:granizo&to=pb", 400),
        ("/path?source=pb:give.01&target=pb:give.01", 404),
        ("/document?id=pb:give.01", 404),
        ("/document?id=doc:granizo:s999", 404),
        ("/examples?id=doc:granizo&follow=1", 200),
        ("/stats?name=nothing", 400),
        ("/stats?name=nouns&documents=nothing*", 400),
        ("/findings?rule=nothing", 400),
        ("/query?example=nothing", 400),
        ("/download?query=ASK{}&type=ttl", 400),
        ("/static/..%2fassets.py", 404),
        ("/static/nothing.css", 404),
    ],
)
def test_an_odd_address_gets_a_page(web, url, status):
    assert len(web.page(url, status).xpath("//h1")) == 1


def test_a_missing_hub_is_a_page_that_says_what_to_do(client, tmp_path):
    with client(Hub(tmp_path / "none")) as empty:
        assert "semroles build" in texts(empty.page("/", 503), "//main")[0]


def test_links_keep_to_the_root_path_of_a_proxy(client, sample):
    with client(sample, root_path="/roles") as proxied:
        page = proxied.page("/roles/show", id="pb:give.01")
    addresses = page.xpath("//@href[starts-with(., '/')] | //@src | //@action")
    assert all(address.startswith("/roles/") for address in addresses)
    assert "/roles/show?id=pb:give.01&format=json" in addresses


@pytest.mark.parametrize("name", stats.TABLES)
def test_a_table_of_statistics_is_shown_with_its_chart(web, sample, name):
    table, page = sample.stats(name), web.page("/stats", name=name)
    assert len(page.xpath("//tbody/tr")) == min(len(table["rows"]), 100)
    bars = min(len(table["rows"]), 30) if table["chart"]["values"] else 0
    assert len(page.xpath("//figure/svg")) == bars


def test_findings_narrow_by_rule_and_source(odd):
    page = odd.page("/findings")
    page = odd.page(page.xpath("//a[.='dangling-link']/@href")[0])
    page = odd.page(page.xpath("//ul[@class='facets']//a[starts-with(., 'mark')]/@href")[0])
    (origin,) = texts(page, "//p[@class='origin']")
    assert origin.startswith("dangling-link · pb:mark.01:ARG0")


def test_sources_have_their_licences(web, sample):
    text = web.page("/sources").text_content()
    assert all(source["licence"] in text for source in sample.sources())


def test_a_document_links_implicit_arguments_to_marked_antecedents(web):
    page = web.page("/document", id="doc:granizo")
    assert texts(page, "//div[contains(@class, 'implicit')]/p")[0] == (
        "1 arg0-cau of daños: El granizo sentence 1 (2 mentions)"
    )
    assert texts(page, "//*[@id='s1']/div/p/mark") == ["El granizo", "el tejado", "las ventanas"]
    assert len(page.xpath("//*[@id='s1']//svg//path")) == 3


def test_suggested_and_rejected_mappings_are_behind_the_switch(odd):
    for id, status in ("pb:give.01", "rejected"), ("pb:mark.01", "suggested"):
        page, shown = odd.page("/show", id=id), f"//td//span[.='{status}']"
        assert not page.xpath(shown)
        page = odd.page(page.xpath("//a[contains(@class, 'switch')]/@href")[0])
        assert page.xpath(shown)
        assert all("all=1" in link for link in page.xpath("//td//a[@class='id']/@href"))
    assert "a model’s score is 0.25" in odd.page(page.xpath(f"{shown}/../@href")[0]).text_content()


def test_a_models_arguments_are_drawn_apart_and_only_on_request(odd, odd_hub):
    assert not odd.page("/document", id="doc:granizo").xpath("//*[contains(@class, 'suggested')]")
    page = odd.page("/document", id="doc:granizo", all=1)
    (row,) = texts(page, "//div[contains(@class, 'suggested')]/p")
    assert row.endswith("El granizo sentence 1 a model’s suggestion, rank 1, score 0.37")
    assert page.xpath("//*[@id='s1']//g[contains(@class, 'suggested')]//path")
    assert "modelScore" not in str(odd_hub.examples("ancora:noun.daño.1"))


def test_the_api_gives_a_models_arguments_on_request(odd):
    assert "modelScore" not in odd.get("/api/document?id=doc:granizo").text
    assert '"modelScore":0.37' in odd.get("/api/document?id=doc:granizo&all=true").text


def test_results_are_linked_and_other_iris_are_not(web):
    query = 'SELECT * { VALUES ?x { vn:give-13.1-1 <javascript:alert(1)> "pb:give.01" 0 UNDEF } }'
    page = web.page("/query", query=query)
    assert texts(page, "//*[@id='answer']//td") == [
        *("vn:give-13.1-1", "javascript:alert(1)", "pb:give.01", "0", "")
    ]
    assert page.xpath("//tbody//a/@href") == ["/show?id=vn:give-13.1-1"]


def test_a_long_result_says_that_it_is_cut_and_downloads_whole(web):
    page = web.page("/query", query="SELECT ?s { ?s ?p ?o } LIMIT 6000")
    assert "The first 300 are shown" in texts(page, "//h2")[0]
    assert web.get(page.xpath("//a[.='csv']/@href")[0]).text.count("\n") == 6001


def test_downloads_are_files_and_no_cell_is_a_formula(web):
    response = web.get("/download", params={"query": 'SELECT ("=1+1" AS ?x) {}', "type": "csv"})
    assert response.headers["Content-Disposition"] == 'attachment; filename="result.csv"'
    assert list(csv.reader(io.StringIO(response.text)))[1] == ["'=1+1"]
    page = web.page("/query", example="construct-alignment")
    graph = web.get(page.xpath("//a[.='ttl']/@href")[0])
    assert graph.headers["Content-Type"].startswith("text/turtle")
    assert "Commerce_pay:Buyer" in graph.text


def test_an_error_points_to_its_place_and_keeps_the_query(web):
    query = "\r\nSELECT * {\r\n  ?a sx:b ?c }"
    page = web.page("/query", 400, query=query)
    assert texts(page, "//*[@id='error']/p") == ["line 3, column 6: the prefix sx: is not declared"]
    assert page.xpath("//*[@id='error']/pre//text()") == ["  ?a ", "s", "x:b ?c }"]
    assert "?a sx:b ?c" in page.xpath("//textarea")[0].text
    assert web.twin("/query", query=query)["error"]["line"] == 3


def test_an_update_is_refused_on_the_page(web):
    assert texts(web.page("/query", 400, query="DROP ALL"), "//*[@id='error']/p")[0].startswith(
        "line 1, column 1"
    )


@pytest.mark.parametrize(
    ("path", "parameters"),
    [
        ("/search", {"q": "mark"}),
        ("/show", {"id": "pb:mark.01"}),
        ("/show", {"id": "pb:mark.01:ARG0"}),
        ("/statements", {"id": "pb:mark.01"}),
        ("/map", {"id": "fn:Giving", "to": "pb"}),
        ("/path", {"source": "pb:mark.01", "target": "fn:Giving"}),
        ("/examples", {"id": "romper"}),
        ("/document", {"id": "doc:a%27%26b"}),
        ("/query", {"query": "SELECT ?text { pb:mark.01 skos:definition ?text }"}),
    ],
)
def test_markup_in_the_data_stays_text(odd, markup, path, parameters):
    page = odd.page(path, **parameters)
    assert markup in page.text_content()
    assert not page.xpath(INLINE)
    assert "This is the sample" not in page.text_content()


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/search", "q"),
        ("/search?q=a&", "language"),
        ("/show", "id"),
        ("/documents", "q"),
        ("/findings", "rule"),
        ("/stats?name=nouns&", "documents"),
        ("/query", "query"),
    ],
)
def test_markup_from_a_user_stays_text(odd, markup, path, name):
    address = urlsplit(path)
    response = odd.get(address.path, params={**parse_qs(address.query), name: markup})
    assert "&lt;img src=x" in response.text
    assert not odd.parse(response).xpath(INLINE)


def test_a_name_with_quotes_has_a_working_link(odd):
    (link,) = odd.page("/documents", q="'&").xpath("//tbody//a/@href")
    assert texts(odd.page(link), "//h1") == ["a'&b"]
