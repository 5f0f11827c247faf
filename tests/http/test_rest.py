"""/api."""

import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from semroles import Hub
from semroles.api.http.app import create_app


@pytest.mark.parametrize(
    ("path", "ask"),
    [
        ("map?id=give.01:A2", lambda hub: hub.map("pb:give.01:ARG2")),
        (
            "map?id=pagar&to=fn&all=true&explain=true",
            lambda hub: hub.map("pagar", "fn", all=True, explain=True),
        ),
        ("show?id=crítica&sentences=1", lambda hub: hub.show("crítica", sentences=1)),
        ("search?q=pa&limit=2&offset=1", lambda hub: hub.search("pa", limit=2, offset=1)),
        ("search?q=gave&counts=true", lambda hub: hub.search("gave", counts=True)),
        ("table?q=pagar, dar&to=fn,vn", lambda hub: hub.table(["pagar", "dar"], to=["fn", "vn"])),
        ("examples?id=pb:pay.01&follow=true", lambda hub: hub.examples("pb:pay.01", follow=True)),
        ("stats/realisation?documents=S*", lambda hub: hub.stats("realisation", documents="S*")),
        ("findings?severity=info&limit=3", lambda hub: hub.findings(severity="info", limit=3)),
        ("sources", lambda hub: {"sources": hub.sources()}),
    ],
)
def test_the_api_answers_as_the_hub_does(server, sample, path, ask):
    assert server.get(f"/api/{path}").json() == ask(sample)


@pytest.mark.parametrize(
    ("path", "detail"),
    [
        ("map?id=pagar&too=fn", "no parameter 'too' here; this takes id, to, all, best, explain"),
        ("map?id=pagar&id=dar", "'id' takes one value"),
        ("sources?format=csv", "no parameter 'format' here; this takes none"),
    ],
)
def test_no_parameter_is_ignored(server, path, detail):
    problem = server.get(f"/api/{path}").json()
    assert problem["status"] == 400
    assert detail in problem["detail"]


def test_the_address_of_a_json_twin_works_here_too(server):
    assert server.get("/api/search?q=dar&format=json").status_code == 200


def test_an_example_leads_to_its_document(server):
    example = server.get("/api/examples?id=pago").json()["examples"][0]
    document = server.get("/api/document", params={"id": example["document"]}).json()
    assert example["sentence"] in [sentence["id"] for sentence in document["sentences"]]


def test_a_batch_maps_what_it_can_and_lists_the_rest(server, sample):
    answer = server.post("/api/map", json={"ids": ["give.01:ARG2", "gvie.01"], "to": "fn"}).json()
    assert answer["mappings"] == sample.map("give.01:ARG2", "fn")["mappings"]
    (unknown,) = answer["unknown"]
    assert unknown["id"] == "gvie.01"
    assert "pb:give.01" in unknown["message"]


@pytest.mark.parametrize("count", [51, 50_000])
def test_a_batch_has_a_limit(server, count):
    problem = server.post("/api/map", json={"ids": ["a"] * count}).json()
    assert (problem["status"], problem["limit"]) == (413, "batch_size")


@pytest.mark.parametrize("body", [rb'{"ids": ["\ud800"]}', b"\xff", b"[" * 40_000, b'{"id": "a"}'])
def test_an_odd_batch_is_the_senders_fault(server, body):
    response = server.post("/api/map", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 400


@pytest.mark.parametrize(
    ("path", "status", "detail"),
    [
        ("map?id=gvie.01", 404, "nearest: pb:give.01"),
        ("map", 400, "id: Field required"),
        ("map?id=give.01&to=xx", 400, "choose from pb, nb, vn"),
        ("search?q=a&limit=-1", 400, "limit"),
        ("stats/none", 404, "realisation"),
        ("none", 404, "Not Found"),
    ],
)
def test_errors_are_problems_even_for_a_browser(server, path, status, detail):
    response = server.get(f"/api/{path}", headers={"Accept": "text/html"})
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.status_code == response.json()["status"] == status
    assert detail in response.json()["detail"]


def test_the_documentation_has_every_path_and_nothing_from_elsewhere(server):
    page, description = server.get("/api/docs").text, server.get("/api/openapi.json").json()
    assert all(path in page for path in description["paths"])
    assert "Problem" in description["components"]["schemas"]
    assert not re.search(r'https?://|<script(?! type="module" src="/static/)', page)


def test_look_ups_are_answered_while_tables_are_being_counted(sample):
    counting, go_on = threading.Event(), threading.Event()

    class SlowHub(Hub):
        def stats(self, name, **options):
            counting.set()
            assert go_on.wait(60)
            return super().stats(name, **options)

    app = create_app(SlowHub(sample.path))
    with TestClient(app, "http://localhost") as client, ThreadPoolExecutor(8) as threads:
        tables = [threads.submit(client.get, "/api/stats/realisation") for _ in range(8)]
        assert counting.wait(60)
        paths = ("/api/map?id=give.01", "/api/search?q=give", "/api/health", "/")
        statuses = [client.get(path).status_code for path in paths]
        go_on.set()
        assert statuses + [table.result().status_code for table in tables] == [200] * 12


def test_schemathesis_finds_no_crash_and_no_answer_that_breaks_the_description(server, tmp_path):
    pytest.importorskip("schemathesis")
    checks = "not_a_server_error,content_type_conformance,response_schema_conformance"
    options = ["--checks", checks, "--phases", "examples,fuzzing", "-n", "5", "--seed", "1"]
    command = ["-m", "schemathesis.cli", "run", f"{server.base_url}api/openapi.json", *options]
    done = subprocess.run([sys.executable, *command], capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "passed" in done.stdout
