"""What a server refuses, and what it survives."""

import os
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient

from semroles import Hub
from semroles.api.http import server as running
from semroles.api.http.app import create_app
from semroles.api.http.settings import Settings
from semroles.kg.sparql.limits import Limits, option
from semroles.kg.system.places import SAMPLE
from support import hostile

needs_proc = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux's /proc")


def ask(server, query="ASK {}"):
    return server.post("/sparql", data={"query": query})


def client(hub, **settings):
    """The application as it would be on any address, without a socket."""
    return TestClient(create_app(hub, Settings(**settings)), "http://localhost")


def workers(server):
    tasks = Path(f"/proc/{server.pid}/task").glob("*/children")
    found = []
    for children in tasks:
        with suppress(OSError):  # a thread or a process has just ended
            for pid in children.read_text().split():
                found += [int(pid)] * (b"sparql" in Path(f"/proc/{pid}/cmdline").read_bytes())
    return found


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        (hostile.CROSS_PRODUCT, 422, "size of a result: 2 MB (--result-size)"),
        (hostile.GREEDY, 422, "300 MB (--memory)"),
        (hostile.NESTED, 400, "nested too deeply"),
        ("ASK {} #" + "a" * 100_000, 413, "100 KB (--query-size)"),
        ("ASK {} #" + "a" * 400_000, 413, "100 KB (--query-size)"),
    ],
    ids=["cross product", "memory", "braces", "long query", "long body"],
)
def test_past_a_limit_the_error_names_it_and_the_next_query_is_answered(
    server, query, status, words
):
    response = ask(server, query)
    assert response.status_code == status
    assert words in response.json()["detail"]
    assert ask(server).json()["boolean"]


def test_no_service_is_called(server):
    with hostile.listener() as (url, seen):
        statuses = {
            ask(server, query.replace("URL", url)).status_code for query in hostile.SERVICES
        }
    assert (statuses, seen) == ({400}, [])
    assert ask(server).json()["boolean"]


def test_a_slow_query_holds_up_only_other_queries_and_only_until_its_limit(server):
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(ask, server, hostile.ENDLESS)
        while (busy := ask(server)).status_code == 200 and not slow.done():
            time.sleep(0.05)
        assert (busy.status_code, busy.json()["limit"]) == (503, "query_workers")
        assert int(busy.headers["Retry-After"]) > 0
        for path in ("/api/map?id=give.01", "/pb/give.01", "/"):
            assert server.get(path).status_code == 200
        assert "3 s (--timeout)" in slow.result().json()["detail"]
    assert ask(server).json()["boolean"]


@needs_proc
def test_a_killed_worker_is_replaced(server):
    ask(server)
    (worker,) = workers(server)
    os.kill(worker, signal.SIGKILL)
    assert ask(server).json()["boolean"]
    assert worker not in workers(server)


@pytest.mark.parametrize(
    ("settings", "host", "status"),
    [
        ({}, "localhost:8000", 200),
        ({}, "[::1]:8000", 200),
        ({}, "rebound.example", 421),
        ({}, "127.0.0.1.example", 421),
        ({}, "localhost@example", 421),
        ({"allow_hosts": ("Hub.example",)}, "hub.example", 200),
        ({"host": "0.0.0.0"}, "any.example", 200),
        ({"host": "0.0.0.0"}, "a> <b", 421),
        ({"host": "0.0.0.0", "allow_hosts": ("hub.example",)}, "any.example", 421),
    ],
)
def test_the_host_header_is_checked(sample, settings, host, status):
    response = client(sample, **settings).get("/.well-known/void", headers={"Host": host})
    assert response.status_code == status
    assert response.headers["X-Content-Type-Options"] == "nosniff"


def test_other_origins_read_nothing_unless_asked_for(sample):
    def allowed(client, origin):
        response = client.get("/api/health", headers={"Origin": origin})
        return response.headers.get("Access-Control-Allow-Origin")

    assert not allowed(client(sample), "https://a.example")
    asked = client(sample, cors=("https://a.example",))
    assert allowed(asked, "https://a.example") == "https://a.example"
    assert not allowed(asked, "https://b.example")


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    """A hub of PropBank that gets GermaNet under two running servers, with what each answered."""
    path = tmp_path_factory.mktemp("rebuilt")
    hub = Hub.build([SAMPLE / "propbank"], path)
    with client(hub) as local, client(hub, host="0.0.0.0") as shared:
        before = [ask(each, "ASK { ?a sr:restricted true }").json() for each in (local, shared)]
        meanwhile = set()
        with ThreadPoolExecutor() as threads:
            build = threads.submit(Hub.build, [SAMPLE / "propbank", SAMPLE / "germanet"], path)
            while not build.done():
                meanwhile |= {ask(local).status_code, local.get("/api/show?id=give").status_code}
        yield build.result(), local, shared, before, meanwhile


def test_a_rebuild_breaks_no_request_and_is_picked_up(rebuilt):
    _, local, _, before, meanwhile = rebuilt
    assert [answer["boolean"] for answer in before] == [False, False]
    assert meanwhile == {200}
    assert ask(local, "ASK { ?a sr:restricted true }").json()["boolean"]
    assert local.get("/api/search?q=bezahlen").json()["results"]


@pytest.mark.parametrize("accept", ["*/*", "text/html,*/*;q=0.1"])
@pytest.mark.parametrize(
    "path",
    [
        *("/sparql?query=ASK{}", "/api/search?q=bezahlen", "/pb/give.01", "/search?q=bezahlen"),
        *("/stats?name=coverage", "/api/stats/coverage", "/findings"),
    ],
)
def test_restricted_data_that_a_rebuild_brings_is_not_shared(rebuilt, path, accept):
    rebuilt[0].stats("coverage")  # which is then in the cache
    response = rebuilt[2].get(path, headers={"Accept": accept})
    assert response.status_code == 503
    assert "--include-restricted" in response.text


@pytest.mark.parametrize("way", ["--allow-host=hub.example", "--cors=*"])
def test_a_restricted_hub_is_refused_with_both_ways_on(rebuilt, cli, way):
    done = cli("serve", "--hub", rebuilt[0].path, "--port", 0, way, status=2, timeout=60)
    assert "Leave it out" in done.stderr
    assert "--include-restricted" in done.stderr


def test_a_restricted_hub_is_shared_on_request(rebuilt):
    shared = client(rebuilt[0], host="0.0.0.0", include_restricted=True)
    assert shared.get("/api/search?q=bezahlen").json()["results"]


@needs_proc
def test_ctrl_c_stops_a_server_whose_query_has_no_limit(serve, sample):
    with serve("--hub", sample.path, "--timeout", 0) as server, ThreadPoolExecutor() as threads:
        slow = threads.submit(ask, server, hostile.ENDLESS)
        while not workers(server) and not slow.done():
            time.sleep(0.05)
        os.kill(server.pid, signal.SIGINT)
        assert isinstance(slow.exception(), httpx.TransportError)


def test_several_processes_keep_the_settings(serve, sample):
    with serve("--hub", sample.path, "--workers", 2, "--batch-size", 1) as server:
        assert server.post("/api/map", json={"ids": ["give.01", "pay.01"]}).status_code == 413


def test_no_process_starts_while_we_hold_the_port_that_the_workers_need(sample, monkeypatch):
    listener, open_then = socket.create_server(("127.0.0.1", 0)), []
    monkeypatch.setenv(running._HANDOVER, "")
    monkeypatch.setattr(running, "listen", lambda *_: listener)
    monkeypatch.setattr(running.uvicorn, "run", lambda **_: None)
    monkeypatch.setattr(
        running.preparation, "follow", lambda _: open_then.append(listener.fileno())
    )
    running.serve(sample, running.Settings(), 0, 2, False)
    assert open_then == [-1]


def test_a_port_that_is_taken_is_named(server, sample, cli):
    port = server.base_url.port
    done = cli("serve", "--hub", sample.path, "--port", port, status=2, timeout=60)
    assert f"cannot listen on 127.0.0.1, port {port}" in done.stderr


def test_the_manual_has_every_limit_with_its_default():
    manual = (Path(__file__).parents[2] / "docs/reference/server.md").read_text("utf-8")
    for limit in fields(Limits):
        assert f"| `{option(limit.name)}` | {limit.default:,} {limit.metadata['unit']} |" in manual
