"""A server fills the cache by itself."""

import time

from semroles import Hub
from semroles.kg.stats import TABLES
from support import SAMPLE


def test_each_build_is_prepared_before_anyone_asks(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("SEMROLES_CACHE", str(cache := tmp_path / "cache"))

    def new_tables(old):
        for _ in range(1200):
            if len(found := set(cache.glob("stats/*-*-*")) - old) == len(TABLES):
                break
            time.sleep(0.1)
        assert len(found) == len(TABLES)
        return found

    hub = Hub.build([SAMPLE / "propbank"], tmp_path / "hub")
    with serve("--hub", hub.path) as server:
        first = new_tables(set())
        assert list(cache.glob("findings/*"))
        Hub.build([SAMPLE / "corpus-es"], hub.path)
        assert new_tables(first) == set(cache.glob("stats/*"))
        assert server.get("/api/stats/nouns").json()["rows"]
