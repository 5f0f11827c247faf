"""Pages that are not ready yet."""

import threading

import pytest
from fastapi.testclient import TestClient

from semroles import Hub
from semroles.api.web import waiting
from semroles.kg.errors import HubError
from semroles.kg.hub import preparation


class SlowHub(Hub):
    def __init__(self, path):
        super().__init__(path)
        self.go_on, self.asked, self.error = threading.Event(), [], None

    def stats(self, name, **options):
        self.asked.append(name)
        assert self.go_on.wait(60)
        if self.error:
            raise self.error
        return super().stats(name, **options)


@pytest.fixture
def slow(client, sample, monkeypatch):
    monkeypatch.setattr(waiting, "_PATIENCE", 0.01)
    monkeypatch.setattr(waiting, "_jobs", {})
    with client(hub := SlowHub(sample.path)) as made:
        yield hub, made
        hub.go_on.set()


def visit(client, url):
    """Without reloading."""
    return TestClient.request(client, "GET", url)


def test_a_page_says_that_it_is_in_preparation_and_its_reloads_count_once(slow):
    hub, web = slow
    for _ in range(2):
        response = visit(web, "/stats?name=nouns")
        assert (response.status_code, response.headers["Refresh"]) == (202, "1")
        assert "reloads itself" in response.text
    hub.go_on.set()
    assert web.page("/stats?name=nouns").xpath("//tbody/tr")
    assert hub.asked == ["nouns"]


def test_a_failure_after_the_first_visit_is_shown(slow):
    hub, web = slow
    assert visit(web, "/stats?name=nouns").status_code == 202
    hub.error = HubError("the hub is damaged")
    hub.go_on.set()
    assert "the hub is damaged" in web.page("/stats?name=nouns", 503).text_content()


def test_visitors_who_leave_take_bounded_room_and_block_nobody(slow):
    hub, web = slow
    for offset in range(20):
        assert visit(web, f"/stats?name=nouns&offset={offset}").status_code == 202
    assert len(waiting._jobs) == 16
    hub.go_on.set()
    assert web.page("/stats?name=realisation").xpath("//tbody/tr")


def test_findings_wait_for_a_validation_that_is_under_way(slow, sample):
    _, web = slow
    with preparation._validating(sample):
        assert "being validated" in visit(web, "/findings").text
    assert web.page("/findings").xpath("//ul[@class='facets']")


def test_a_json_twin_waits_for_its_data(slow, sample):
    hub, web = slow
    threading.Timer(0.1, hub.go_on.set).start()
    assert visit(web, "/stats?name=nouns&format=json").json() == sample.stats("nouns")


def test_findings_need_no_cache(client, sample, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SEMROLES_CACHE", str(tmp_path / "file"))
    with client(sample) as web:
        assert web.page("/findings").xpath("//ul[@class='facets']")
