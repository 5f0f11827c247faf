"""Which instances use a predicate or role."""

import pytest

from semroles import Hub
from semroles.kg.lookup import uses

DAMAGE = "ancora:noun.daño.1"


@pytest.mark.parametrize("many", [0, uses.MANY], ids=["from the list of all", "looked up"])
def test_an_implicit_use_is_found_either_way(sample, monkeypatch, many):
    monkeypatch.setattr(uses, "MANY", many)
    graph, noun = Hub(sample.path).graph, "doc:granizo:s2:p2"
    assert sorted(uses.uses(graph, [DAMAGE])) == [(DAMAGE, noun, False), (DAMAGE, noun, True)]
    cause = f"{DAMAGE}.default:arg0"
    assert uses.uses(graph, [cause]) == [(cause, noun, True)]


def test_a_lexicons_own_example_is_no_use_in_a_corpus(sample):
    assert sample.show("pb:give.01:ARG0")["entries"][0]["examples"]
    assert not [use for use in uses.uses(sample.graph, ["pb:give.01:ARG0"]) if "pb:" in use[1]]
