"""Deciding on links with plain forms, as a browser without JavaScript does."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from semroles import Hub, SemrolesError
from semroles.api.http.app import create_app
from semroles.api.http.settings import Settings
from semroles.kg.hub.editing import Editor

GIVING = {"source": "pb:give.01", "target": "fn:Giving"}
LOCAL = ("127.0.0.1", 1)


@pytest.fixture
def held(monkeypatch):
    """Decisions are recorded but not applied, as in the first moment after each."""
    monkeypatch.setattr(Editor, "pending", lambda self: False)


@pytest.fixture
def site(client, editable):
    with client(editable, Settings(edit=True), client=LOCAL) as made:
        yield made


def settle(site):
    while site.get("/decisions/progress").json()["busy"]:
        time.sleep(0.02)


def submit(site, form, **fields):
    return site.post(form.action, data=dict(form.form_values()) | fields)


def frames(hub):
    return [mapping["target"] for mapping in hub.map("pb:give.01", "fn")["mappings"]]


def test_without_edit_nothing_can_be_written(client, editable):
    with client(editable, client=LOCAL) as site:
        assert site.post("/decide", data=GIVING | {"verdict": "deny"}).status_code in (404, 405)
        assert site.get("/review").status_code == 404
        assert not site.page("/show", id="pb:give.01").find_class("edit")
    assert editable.decisions() == []


def test_the_shared_sample_cannot_be_edited(sample):
    with pytest.raises(SemrolesError, match="makes a copy"):
        create_app(Hub(sample.path), Settings(edit=True))


@pytest.mark.parametrize("path", ["/decide", "/undo"])
def test_another_site_cannot_write(site, editable, path):
    fields = GIVING | {"verdict": "deny", "number": "1"}
    assert site.post(path, data=fields, headers={"Origin": "http://a.example"}).status_code == 403
    assert site.post(path, data=fields, headers={"Host": "a.example"}).status_code == 421
    assert editable.decisions() == []


def test_a_shared_server_wants_its_secret(client, editable, held):
    with client(editable, Settings(host="0.0.0.0", edit=True, secret="s" * 16)) as site:
        assert site.post("/decide", data=GIVING | {"verdict": "deny"}).status_code == 401
        page = site.page("/decide", source="pb:give.01", to="fn")
        form = site.page(page.xpath("//a[.='Sign in to decide']/@href")[0]).forms[1]
        assert submit(site, form, author="José", secret="wrong").status_code == 403
        submit(site, form, author="José", secret="s" * 16)
        site.post("/decide", data=GIVING | {"verdict": "deny"})
    assert [decision["author"] for decision in editable.decisions()] == ["José"]


def test_a_preview_saves_nothing_and_lists_what_saving_changes(site, editable):
    form = site.page("/decide", source="pb:give.01", to="fn").forms[1]
    preview = site.parse(submit(site, form, verdict="deny", preview="on", comment="no"))
    expected = preview.find_class("changes")[0].text_content()
    assert "ancora:verb.dar.1" in expected
    assert editable.decisions() == []

    saved = submit(site, preview.forms[1])
    settle(site)
    assert site.page(str(saved.url)).find_class("changes")[0].text_content() == expected
    assert frames(editable) == []


def test_a_decision_shows_in_its_cell_before_it_is_applied(site, held, markup):
    form = site.page("/decide", source="give.01:ARG2", to="fn", back="/show?id=give.01").forms[1]
    page = site.parse(submit(site, form, verdict="add", other="giving:theme", comment=markup))
    assert page.find_class("pending")[0].text_content().split() == ["accepted", "Giving:Theme"]
    log = site.page("/decisions")
    assert markup in log.text_content()
    assert not log.xpath("//main//script | //main//img")


@pytest.mark.parametrize(
    ("typed", "cause"), [("Givng", "fn:Giving"), ("Giving:Donor", "a role can be mapped only")]
)
def test_a_wrong_id_keeps_the_form(site, editable, typed, cause):
    form = site.page("/decide", source="pb:give.01", to="fn").forms[1]
    response = submit(site, form, verdict="add", other=typed, comment="kept")
    page = site.parse(response)
    assert response.status_code == 400
    assert cause in page.find_class("error")[0].text_content()
    assert (page.forms[1].fields["other"], page.forms[1].fields["comment"]) == (typed, "kept")
    assert editable.decisions() == []


@pytest.mark.parametrize("back", ["//a.example/", "/\\a.example", "https://a.example"])
def test_a_form_never_leads_to_another_site(site, held, back):
    fields = GIVING | {"verdict": "add", "back": back}
    response = site.post("/decide", data=fields, follow_redirects=False)
    assert response.headers["location"] == "/decisions?decided=1"


def test_the_second_of_two_who_disagree_is_told_and_neither_decision_is_lost(site, editable, held):
    form = site.page("/decide", source="pb:give.01", to="fn").forms[1]
    for _ in range(2):  # a double click
        submit(site, form, verdict="deny", author="first", comment="too wide")
    told = submit(site, form, verdict="add", author="second")
    assert told.status_code == 409
    assert "too wide" in told.text
    submit(site, site.parse(told).forms[1])
    log = [(one["author"], one["verdict"]) for one in editable.decisions()]
    assert log == [("first", "deny"), ("second", "add")]


def test_decisions_that_arrive_together_are_all_kept(site, editable, held):
    def decide(n):
        fields = GIVING | {"verdict": "add", "comment": n}
        return site.post("/decide?format=json", data=fields).json()

    with ThreadPoolExecutor(8) as threads:
        acknowledged = {one["number"]: one["comment"] for one in threads.map(decide, range(24))}
    assert len(acknowledged) == 24
    assert {one["number"]: one["comment"] for one in editable.decisions()} == acknowledged


def test_a_failure_to_apply_is_shown_and_the_decision_kept(site, editable, monkeypatch):
    def fail(self):
        raise SemrolesError("the disk is full")

    monkeypatch.setattr(Editor, "apply", fail)
    site.post("/decide", data=GIVING | {"verdict": "deny"})
    settle(site)
    assert "the disk is full" in site.page("/").get_element_by_id("notice").text_content()
    assert editable.decisions()[0]["state"] == "pending"


def test_the_queue_has_the_commonest_first_and_drops_the_roles_of_a_rejected_link(site, held):
    first = site.twin("/review", kind="suggested")
    assert (first["total"], first["link"]["source"]) == (3, "pb:give.01")
    assert first["next"]["source"] == "pb:give.01:ARG0"
    assert all(side["description"] and side["sentences"] for side in first["link"]["sides"])
    page = site.page("/review", kind="suggested")
    others = site.page(page.find_class("edit")[0].get("href")).forms[1]
    assert others.fields["target"] == "fn:Commerce_pay"  # not the best, which stands first
    submit(site, page.forms[1], verdict="deny")
    after = site.twin("/review", kind="suggested")
    assert (after["total"], after["link"]["source"]) == (1, "pb:damage.01")


def test_the_real_conflicts_are_those_that_the_statistics_list(full):
    table = full.stats("conflicts")
    rows = [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]
    listed = {frozenset((r["source"], r["target"])) for r in rows if r["status"] != "rejected"}
    queue = full.pages.queue("conflicts").candidates
    assert {frozenset((one.source, one.target)) for one in queue} == listed
