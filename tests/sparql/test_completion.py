"""What the start of a word may become."""

import pytest

from semroles.kg.errors import IdError
from semroles.kg.sparql.completion import complete


def texts(hub, typed):
    return [one["text"] for one in complete(hub.graph, typed)["completions"]]


@pytest.mark.parametrize(
    ("typed", "first", "definition"),
    [
        ("p", "pb:", "PropBank"),
        ("ontol", "ontolex:", "http://www.w3.org/ns/lemon/ontolex#"),
        ("sr:maps", "sr:mapsTo", "A counterpart in default answers"),
        ("evokes", "ontolex:evokes", "A predicate that an entry is a word of"),
        ("sr:semRol", "pmo:semRole", "A role of a predicate"),
        ("lexinfo:v", "lexinfo:verb", "The part of speech of verbs"),
        ("pb:GIVE", "pb:give.01", "hand something over"),
        ("pb:give.01:arg2", "pb:give.01:ARG2", ""),
        ("fn:commerce_p", "fn:Commerce_pay", ""),
        ("ancora:dano", "ancora:noun.daño.1", ""),
        ("ancora:role.ag", "ancora:role.agt", "acts on purpose"),
        ("vn:13.1", "vn:give-13.1", ""),
        ("vn:role.Rec", "vn:role.Recipient", ""),
        ("ri:Ag", "ri:Agent", "Someone who carries out"),
        ("doc:gran", "doc:granizo", ""),
    ],
)
def test_the_likeliest_completion_comes_first_with_its_definition(sample, typed, first, definition):
    best = complete(sample.graph, typed)["completions"][0]
    assert best["text"] == first
    assert definition in best["definition"]


def test_a_predicate_offers_its_roles(sample):
    assert texts(sample, "pb:give.01:") == [f"pb:give.01:ARG{n}" for n in range(3)]


def test_a_term_that_finds_nothing_in_this_hub_is_not_offered(sample):
    assert "sr:Proposal" not in texts(sample, "sr:Prop")
    assert "sr:Argument" not in texts(sample, "sr:Argument")


def test_a_list_that_is_cut_has_its_total(sample):
    answer = complete(sample.graph, "sr:")
    assert answer["total"] > len(answer["completions"]) > 10


@pytest.mark.parametrize("typed", ["pb:a> ?x <b:", 'pb:"\\:', "no:such:thing", "::", "pb:%:%"])
def test_odd_text_has_no_completions(sample, typed):
    assert texts(sample, typed) == []


def test_a_word_of_any_length_is_refused(sample):
    with pytest.raises(IdError, match="at most"):
        complete(sample.graph, "pb:" + "a" * 600)
