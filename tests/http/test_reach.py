"""The limit on counterparts to explain or follow."""

import re

import pytest
from fastapi.testclient import TestClient

from semroles.api.http.app import create_app
from semroles.api.http.settings import Settings
from semroles.kg.sparql.limits import Limits


def client(hub, **limits):
    return TestClient(create_app(hub, Settings(limits=Limits(**limits))), "http://localhost")


@pytest.fixture(scope="module")
def strict(sample):
    """The limit is just what ri:Agent has in FrameNet."""
    with client(sample, counterparts=len(sample.map("ri:Agent", "fn")["mappings"])) as made:
        yield made


@pytest.mark.parametrize(
    ("url", "way_on"),
    [
        ("/api/map?id=ri:Agent&explain=true", "to="),
        ("/api/map?id=ri:agent&explain=true&to=ancora", "leave out explain"),
        ("/api/show?id=ri:Agent&follow=true", "leave out follow"),
        ("/api/examples?id=ri:Agent&follow=true", "leave out follow"),
        ("/examples?id=ri:Agent&follow=1", "leave out follow"),
    ],
)
def test_too_many_counterparts_are_refused_with_a_way_on(strict, url, way_on):
    problem = strict.get(url).json()
    assert (problem["status"], problem["limit"]) == (422, "counterparts")
    assert "(--counterparts)" in problem["detail"]
    assert way_on in problem["detail"]
    assert strict.get(re.search(r"/map\?\S+", problem["detail"])[0]).status_code == 200


def test_they_are_still_listed_and_explained_for_one_framework(strict, sample):
    assert strict.get("/api/map?id=ri:Agent").json() == sample.map("ri:Agent")
    explained = strict.get("/api/map?id=ri:Agent&to=fn&explain=true").json()
    assert explained == sample.map("ri:Agent", "fn", explain=True)


def test_a_batch_has_the_limit_for_each_id_and_still_lists_unknown_ones(strict):
    def ask(*ids):
        return strict.post("/api/map", json={"ids": ids, "explain": True}).json()

    assert ask("gvie.01", "ri:Agent")["limit"] == "counterparts"
    assert [unknown["id"] for unknown in ask("gvie.01", "teach.01")["unknown"]] == ["gvie.01"]


def test_a_page_offers_to_follow_only_within_the_limit(strict, sample):
    assert "follow=1" not in strict.get("/show?id=ri:Agent").text
    assert "follow=1" in strict.get("/show?id=fn:Giving:Recipient").text


def test_zero_lifts_the_limit(sample):
    with client(sample, counterparts=0) as lax:
        assert lax.get("/examples?id=ri:Agent&follow=1").status_code == 200
        assert "follow=1" in lax.get("/show?id=ri:Agent").text
