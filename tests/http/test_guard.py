"""The guard on writing, around an application that has no hub."""

import pytest
from fastapi import FastAPI, Request, Response
from fastapi.testclient import TestClient

from semroles import SemrolesError
from semroles.api.guard import WriteGuard, secret_for

SECRET = "a secret of some length"


def client(secret="", url="http://localhost:8000", address="127.0.0.1"):
    app, guard = FastAPI(), WriteGuard(secret)

    @app.post("/write")
    def write(request: Request):
        guard.check(request)

    @app.post("/sign-in")
    def sign_in(request: Request, response: Response, secret: str):
        guard.sign_in(request, response, secret)

    return TestClient(app, url, client=(address, 1))


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "http://localhost:8000"}, 200),
        ({"Origin": "http://localhost:8000"}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Origin": "http://localhost:9000"}, 403),
        ({"Origin": "http://localhost:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "other.example:8000", "Origin": "http://other.example:8000"}, 403),
        ({"X-Forwarded-For": "192.0.2.1"}, 403),
    ],
)
def test_without_a_secret_only_this_machines_own_pages_and_programs_write(headers, status):
    assert client().post("/write", headers=headers).status_code == status


def test_without_a_secret_another_machine_cannot_write():
    assert client(address="192.0.2.1").post("/write").status_code == 403


def test_a_secret_is_sent_as_a_token_or_exchanged_for_a_cookie():
    browser = client(SECRET, "http://lab.example", "192.0.2.1")
    assert browser.post("/write").status_code == 401
    assert browser.post("/write", headers={"Authorization": "Bearer guess"}).status_code == 401
    assert browser.post("/write", headers={"Authorization": f"Bearer {SECRET}"}).status_code == 200
    assert browser.post("/sign-in", params={"secret": "ñ"}).status_code == 403
    cookie = browser.post("/sign-in", params={"secret": SECRET}).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert SECRET not in cookie
    assert browser.post("/write").status_code == 200
    assert browser.post("/write", headers={"Origin": "http://other.example"}).status_code == 403


def test_a_shared_server_always_has_a_secret(monkeypatch):
    monkeypatch.delenv("SEMROLES_SECRET", raising=False)
    assert secret_for(shared=False) == ""
    assert secret_for(shared=True) != secret_for(shared=True)
    monkeypatch.setenv("SEMROLES_SECRET", "short")
    with pytest.raises(SemrolesError, match="at least 16"):
        secret_for(shared=True)
