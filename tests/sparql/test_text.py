"""Properties of the preparing of a query, and a fuzz run against the engine."""

import random
import re
from contextlib import suppress

import pyoxigraph as ox
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semroles import QueryError
from semroles.kg.errors import PlacedError
from semroles.kg.model import ids
from semroles.kg.sparql import guard
from semroles.kg.sparql.diagnosis import diagnose
from semroles.kg.sparql.text import form, prepare, tokens
from support import hostile

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

PIECES = [
    *"{}()[]<>\"'#\\.:;,?$@%^ \n\r",
    *('"""', "'''", "vn:", "a.b.c", "í", "\u0301", "%2F", "1", "_:", "service", "servqice"),
    *("SERVICE", "SILENT", "PREFIX ", "FILTER", "true", "?a ?b ?c", "<URL>", "\\u0022"),
]
texts = st.lists(st.sampled_from(PIECES) | st.characters(codec="utf-8"), max_size=25).map("".join)
names = st.text(st.sampled_from("ab1.-_'/ %:ñ付·") | st.characters(codec="utf-8"), max_size=12)


def answer(query, expand=False):
    prefixes = {} if expand else ids.PREFIXES
    (row,) = ox.Store().query(prepare(query, expand), prefixes=prefixes)
    return row[0].value


@seeded
@given(texts)
def test_tokens_cover_any_text_and_preparing_twice_changes_nothing(text):
    assert "".join(token[0] for token in tokens(text)) == text
    assert prepare(prepare(text)) == prepare(text)


@seeded
@given(names, names, st.sampled_from(["", ".", " .", ";", "#a.b.c\n"]), st.booleans())
def test_any_id_that_we_make_means_its_iri(name, role, after, expand):
    id = ids.child(ids.make("ancora", name), role)
    query = f"SELECT ?x {{ OPTIONAL {{ ?s ?p {id}{after}}} VALUES ?x {{{id}}} }}"
    assert answer(query, expand) == ids.expand(id)


@seeded
@given(texts, st.sampled_from(['"', "'", '"""', "'''"]), st.booleans())
def test_strings_and_comments_stay_as_they_are(text, quote, expand):
    escaped = re.sub(r"""[\\"']""", r"\\\g<0>", text)
    if len(quote) == 1:
        escaped = escaped.replace("\n", r"\n").replace("\r", r"\r")
    comment = re.sub("[\r\n]", "", text)
    query = f"SELECT ?x #{comment}\n{{ BIND({quote}{escaped}{quote} AS ?x) BIND(vn:a.b.c AS ?y) }}"
    assert answer(query, expand) == text


@pytest.mark.parametrize("expand", [False, True])
@pytest.mark.parametrize(
    ("query", "value"),
    [
        ("SELECT (<urn:vn:a.b.c#d> AS ?x) (vn:a.b.c AS ?y) {}", "urn:vn:a.b.c#d"),
        ("SELECT ?x { BIND(1 AS ?x) OPTIONAL { _:a.b ?p ?o.vn:a.b.c ?p 1.vn:a.b.c ?p ?o } }", "1"),
        ("SELECT (IF(1<2 && vn:a.b.c != vn:d && 3>2, 1, 0) AS ?x) {}", "1"),
        ("PREFIXvn:<urn:> SELECT (vn:a.b.c AS ?x) {}", "urn:a.b.c"),
        ("prefix # own\n vn: <urn:> SELECT (vn: AS ?x) {}", "urn:"),
        ("SELECT (vn: AS ?x) {}", ids.PREFIXES["vn"]),
        (r"SELECT (vn:a\/b.c.d%20e AS ?x) {}", ids.expand("vn:a/b.c.d%20e")),
    ],
)
def test_only_names_are_rewritten(query, value, expand):
    assert answer(query, expand) == value


@seeded
@given(texts, texts)
def test_the_disarmed_copy_has_no_service_and_keeps_names_apart(one, other):
    assert "service" not in guard.disarmed(one).lower()
    assert guard.disarmed("service" + one) != guard.disarmed("servqice" + one)
    assert (guard.disarmed(one) == guard.disarmed(other)) == (one == other)


@pytest.mark.parametrize("piece", ['"\\', "'''x", "<a", "a.", "vn:.", "vn:a%", "_:.", "servq"])
def test_a_long_run_of_one_piece_is_no_trouble(piece):
    """Were any pattern quadratic, this would take minutes."""
    assert len(guard.disarmed(prepare(piece * 50_000))) >= len(piece) * 50_000


def test_escapes_that_another_store_might_read_as_syntax_are_refused():
    guard.refuse_ascii_escapes(r'ASK { ?a ?b "\u00f1" }')
    with pytest.raises(PlacedError, match="column 9: write the character itself"):
        guard.refuse_ascii_escapes(r"ASK { # \u000a SERVICE ?x {}")


def mutations(count, seed=7):
    """Disguised services and ordinary queries, with pieces put in and cut out."""
    chance = random.Random(seed)
    ordinary = 'SELECT ?service { OPTIONAL { vn:a.b.c ?b "c"@en } FILTER (?b < 1) } LIMIT 1'
    for _ in range(count):
        query = chance.choice([*hostile.SERVICES, *[ordinary] * 8]).replace("<URL>", "\0")
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(query) + 1)
            piece = chance.choice([*PIECES, "", " ", " "]).replace("<URL>", "\0")
            query = query[:at] + piece + query[at + chance.choice([0, 0, 1, 4]) :]
        yield query.replace("\0", "<URL>")


def test_fuzzed_queries_fetch_nothing_and_fail_at_a_place_in_the_text():
    store, ran, refused = ox.Store(), 0, 0
    for predicate, value in (("sr:index", 1), ("sr:inDefault", True)):
        node = ox.NamedNode(ids.expand(predicate))
        store.add(ox.Quad(node, node, ox.Literal(value)))
    with hostile.listener() as (url, seen):
        for text in mutations(3000):
            text = text.replace("<URL>", f"<{url}>")
            try:
                form(text)
                guard.check(query := prepare(text))
                with suppress(TypeError):  # ASK has no rows
                    list(store.query(query, prefixes=ids.PREFIXES))
                ran += 1
            except SyntaxError as error:
                fault = diagnose(text, error)
                assert isinstance(fault, PlacedError), text
                assert fault.column <= len(re.split(r"\r\n|\r|\n", text)[fault.line - 1]) + 1
                refused += 1
            except (QueryError, RuntimeError):
                refused += 1
            assert not seen, text
    assert ran > 50
    assert refused > 1000
