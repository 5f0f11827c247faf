import pyoxigraph as ox
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semroles.kg.model import ids
from semroles.kg.model.lexicons import BUILT_IN
from semroles.kg.triples import turtle
from support import seeded

names = st.text(min_size=1, max_size=12)


@seeded
@given(names, names)
def test_any_name_makes_an_id_that_turtle_reads_as_its_iri(predicate, role):
    id = ids.child(ids.make("pb", predicate), role)
    (quad,) = ox.parse(f"{turtle.header(BUILT_IN)}{id} a sr:X .", ox.RdfFormat.TURTLE)
    assert quad.subject.value == ids.expand(id)
    assert ids.compact(quad.subject.value) == id
    assert ids.owner(id) == ids.make("pb", predicate)


@seeded
@given(names)
def test_an_id_as_printed_can_be_typed_back(name):
    id = ids.make("fn", name)
    assert ids.typed(id) == ids.typed(f" <{ids.expand(id)}> ") == id


@seeded
@given(st.lists(st.sampled_from(["pb", ":", "%", "%3A", "%C3", "\\.", "<", " ", "é"]) | names))
def test_whatever_is_typed_has_one_canonical_spelling(pieces):
    id = ids.typed("".join(pieces))
    assert ids.typed(id) == id


@seeded
@given(st.text())
def test_any_text_stays_text_in_turtle(text):
    (quad,) = ox.parse(f"<a:s> <a:p> {turtle.quoted(text)} .", ox.RdfFormat.TURTLE)
    assert quad.object.value == text
    assert "\n" not in turtle.quoted(text)


def test_ids_keep_the_resources_spelling_with_accents_composed():
    assert ids.make("ancora", "noun.cri\u0301tica.1") == "ancora:noun.crítica.1"
    assert ids.child("vn:give-13.1-1", "Co-Theme") == "vn:give-13.1-1:Co-Theme"
    assert ids.name(ids.make("fn", "Employee's scenario.")) == "Employee's scenario."


@pytest.mark.parametrize(
    ("name", "number"),
    [("give-13.1-1", "13.1-1"), ("13.1-1", "13.1-1"), ("non-agentive-9.10", "9.10")],
)
def test_a_class_number_is_a_string(name, number):
    assert ids.class_number(name) == number


def test_folding_ignores_case_accents_and_underscores_but_keeps_other_scripts():
    assert ids.fold(" DONACIÓN ") == "donacion"
    assert ids.fold("give_up") == ids.fold("Give  up")
    assert ids.fold("发展") == "发展"
