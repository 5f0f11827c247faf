"""Tables are kept in the cache for each build."""

import gzip

import pytest

from semroles import Hub
from semroles.kg.lookup import cache
from semroles.kg.stats import TABLES
from semroles.kg.stats.catalogue import COUNTERS
from support import SAMPLE, mock_store


@pytest.fixture
def folder(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("SEMROLES_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "stats"


def afresh(hub, name="nouns", **options):
    """With nothing in memory, as in a new process."""
    return Hub(hub.path, endpoint=hub.endpoint).stats(name, **options)


def test_a_second_process_counts_nothing_and_has_the_same_tables(sample, folder, monkeypatch):
    first = [afresh(sample, name) for name in TABLES]
    narrowed = afresh(sample, documents="*granizo")
    for name in TABLES:
        monkeypatch.setitem(COUNTERS, name, None)
    assert [afresh(sample, name) for name in TABLES] == first
    assert afresh(sample, documents="*granizo") == narrowed
    assert narrowed["rows"] != afresh(sample)["rows"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data[:40] + bytes([data[40] ^ 1]) + data[41:],
        lambda data: gzip.compress(b"7"),
    ],
    ids=["empty", "cut short", "one bit", "no table"],
)
def test_a_damaged_file_is_counted_again(sample, folder, damage):
    table = afresh(sample)
    (path,) = folder.iterdir()
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert afresh(sample) == table
    assert gzip.decompress(path.read_bytes()) == gzip.decompress(whole)


def test_a_cache_that_cannot_be_written_is_done_without(sample, folder):
    folder.parent.write_text("a file, not a folder")
    assert afresh(sample)["rows"]


def test_another_release_counts_again(sample, folder, monkeypatch):
    afresh(sample)
    monkeypatch.setattr(cache, "_CODE", "another")
    monkeypatch.setitem(COUNTERS, "nouns", COUNTERS["realisation"])
    assert afresh(sample)["columns"][0] == "position"


def test_a_rebuild_or_a_push_leaves_nothing_of_the_old_tables(folder, tmp_path):
    story, path = SAMPLE / "corpus-es" / "granizo.tbf.xml", tmp_path / "hub"
    with mock_store.serving() as store:
        pushed = Hub(endpoint=f"{store.url}/query")
        for sources, has_nouns in ([story], True), ([SAMPLE / "propbank"], False):
            hub = Hub.build(sources, path)
            assert bool(afresh(hub)["rows"]) == has_nouns
            assert len(list(folder.iterdir())) == (1 if has_nouns else 2)  # with the first push's
            hub.push(f"{store.url}/store")
            assert afresh(pushed) == afresh(hub)
    assert {file.stat().st_mode & 0o077 for file in folder.iterdir()} == {0}


def test_the_files_are_bounded(sample, folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_FILES", 2)
    for glob in ("*", "**", "***", "****"):
        afresh(sample, "corpora", documents=glob)
    assert len(list(folder.iterdir())) == 2
