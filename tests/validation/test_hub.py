"""A hub's own findings, as the HTTP API and the web pages ask for them."""

import socket

import pytest

from semroles import Hub
from semroles.kg.errors import SemrolesError
from semroles.kg.validation import engine


def test_pages_cover_the_findings(faulty):
    everything = faulty.validate()["findings"]
    pages = [faulty.findings(limit=2, offset=n) for n in range(0, len(everything), 2)]
    assert [f for page in pages for f in page["findings"]] == everything
    assert pages[0]["total"] == len(everything) > 2


def test_each_count_is_what_choosing_it_would_give(faulty):
    page = faulty.findings(rule="dangling-link", source="nouns")
    assert len(page["rules"]) == 2
    for row in page["rules"]:
        assert faulty.findings(rule=row["rule"], source="nouns")["total"] == row["count"]
    assert len(page["sources"]) == 2
    for source, count in page["sources"].items():
        assert faulty.findings(rule="dangling-link", source=source)["total"] == count
    assert faulty.findings(severity="warning")["total"] == faulty.findings()["counts"]["warning"]


def test_a_finding_has_the_path_that_its_user_can_open(faulty):
    (finding,) = faulty.findings(rule="ancora-unknown-role")["findings"]
    with open(finding["file"], encoding="utf-8") as lines:  # noqa: PTH123
        assert '"bn"' in list(lines)[finding["line"] - 1]


def test_a_build_is_validated_once(faulty, monkeypatch):
    first = faulty.findings()
    monkeypatch.delattr(engine, "run")
    assert Hub(faulty.path).findings() == first


def test_a_new_build_is_validated_again(faulty, tmp_path):
    nouns, venta = (entry["source"]["path"] for entry in faulty.manifest["sources"][-2:])
    hub = Hub.build([nouns], tmp_path)
    assert hub.findings(rule="ancora-unknown-role")["total"] == 1
    Hub.build([venta], tmp_path)
    assert hub.findings(rule="ancora-unknown-role")["total"] == 0


def test_a_cache_that_cannot_be_written_does_no_harm(faulty, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SEMROLES_CACHE", str(tmp_path / "file"))
    assert Hub(faulty.path).findings()["total"] == faulty.findings()["total"]


def test_a_remote_store_is_refused_without_being_asked():
    with socket.create_server(("127.0.0.1", 0)) as server:
        hub = Hub(endpoint=f"http://127.0.0.1:{server.getsockname()[1]}/sparql")
        for ask in (hub.validate, hub.findings):
            with pytest.raises(SemrolesError, match="not --endpoint"):
                ask()
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    "options", [{"rule": "nope"}, {"source": "nope"}, {"severity": "grave"}, {"offset": -1}]
)
def test_an_unknown_filter_is_an_error_not_an_empty_page(faulty, options):
    with pytest.raises(SemrolesError):
        faulty.findings(**options)
