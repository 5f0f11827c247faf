"""The editor's server: who may do what, and what a crash leaves."""

import httpx
from fastapi.testclient import TestClient

from semroles.api.editor.app import create_app


def saving(view, **changes):
    answer = view["answer"] | changes
    return {"item": view["item"], "revision": view["revision"], "answer": answer}


def client(project, shared=False):
    return TestClient(create_app(project, shared), "http://localhost", client=("127.0.0.1", 1))


def test_killing_the_server_loses_no_acknowledged_decision(make, serving):
    make()
    with serving() as (server, address, _), httpx.Client(base_url=address, trust_env=False) as web:
        view = web.get("/api/A/item").json()
        for number in range(20):
            view = web.post("/api/A/save", json=saving(view, note=str(number))).json()
        server.kill()
    with serving() as (_, address, _):
        resumed = httpx.get(f"{address}/api/A/item", trust_env=False).json()
    assert (resumed["item"], resumed["answer"]["note"]) == (view["item"], "19")


def test_other_sites_and_names_are_refused(make):
    web = client(make())
    body = saving(web.get("/api/A/item").json(), note="x")
    for headers in {"Origin": "http://other.invalid"}, {"Host": "other.invalid"}:
        assert web.post("/api/A/save", json=body, headers=headers).status_code == 403
        assert web.get("/api/A/item", headers=headers).status_code == 403
    assert web.get("/api/C/item").status_code == 404
    assert web.post("/api/A/save", content=b" " * 300_000).status_code == 413
    assert web.post("/api/A/save", json={"item": 1}).status_code == 422
    assert web.post("/api/A/save", json=body).status_code == 200
    assert web.post("/api/A/save", json=body).status_code == 409


def test_a_secret_opens_only_its_owners_work(make):
    project = make(title="Unpublished")
    web = client(project, shared=True)
    assert "Unpublished" not in web.get("/").text + web.get("/work/A").text
    assert web.get("/api/A/item").status_code == 401
    secret = {"secret": project.team.secrets["A"]}
    assert web.post("/api/B/sign-in", json=secret).status_code == 403
    assert web.post("/api/A/sign-in", json=secret).status_code == 200
    statuses = [web.get(f"/api/{name}/item").status_code for name in ("A", "B", "adjudicator")]
    assert statuses == [200, 401, 401]
