import pyoxigraph as ox
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semroles.kg import queries
from semroles.kg.model.ids import Ref
from semroles.kg.store.embedded import Embedded

STORE = Embedded(ox.Store())


def selected(expression):
    query = f"SELECT ?a ?b {{ BIND ({expression} AS ?a) }}"
    [(value, unbound)] = STORE.select(queries.prologue(query) + query)
    assert unbound is None
    return value


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("pb:give.01", Ref("pb:give.01")),
        ("<urn:other>", Ref("urn:other")),
        ("'<pb:give.01>'", "<pb:give.01>"),
        ("''", ""),
        ("'1'", "1"),
        ("'daño'@es", "daño"),
        ("'2020'^^xsd:gYear", "2020"),
        ("-7", -7),
        ("1.0", 1.0),
        ("0.25", 0.25),
        ("1e3", 1000.0),
        ("1 = 2", False),
        ("BNODE('b')", "_:b"),
        ("1 / 0", None),
    ],
)
def test_a_term_becomes_its_python_value(expression, expected):
    value = selected(expression)
    assert (value, type(value)) == (expected, type(expected))


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(st.sampled_from("\t\n\r\b\f\0\x85\u2028\\\"'<>^@ tnuñ𝄞")))
def test_text_comes_back_as_it_is(text):
    assert selected(str(ox.Literal(text))) == text
