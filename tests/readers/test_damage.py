"""What holds for every format, whatever is done to a file of it."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semroles.kg import readers
from semroles.kg.errors import InputError
from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Predicate, Problem
from support import only, read_text, seeded
from support.annotated import extents
from support.clean_files import FORMATS, NOT_XML, PIECES, SAMPLES, TEXTS, VALUES, XML, file

PLACES = st.integers(0, 9999)


def check(text, module):
    """It is refused, or else its lines are in the file and its spans in their sentences."""
    damaged = file(text)
    try:
        readers.recognise(damaged)
        records = list(readers.read(damaged, FORMATS[module]))
    except (InputError, readers.NothingToReadError):
        return []
    assert all(1 <= getattr(r, "line", 1) <= damaged.text.count("\n") + 1 for r in records)
    for example in (e for predicate in only(Predicate, records) for e in predicate.examples):
        assert all(0 <= a <= b <= len(example.text) for a, b in example.target)
        assert all(example.text[slice(*f.span)] == f.text for f in example.fillers if f.span)
    for document in only(Document, records):
        for sentence in document.sentences:
            assert all(0 <= t.start <= t.end <= len(sentence.text) for t in sentence.tokens)
            assert all((t.head or 0) <= len(sentence.tokens) for t in sentence.tokens)
        for sentence, spans, *_ in extents(document):
            assert spans
            assert all(0 <= a <= b <= len(document.sentences[sentence].text) for a, b in spans)
    return records


@pytest.mark.parametrize("module", FORMATS)
def test_each_format_is_recognised_by_its_content(module):
    assert readers.recognise(file(TEXTS[module])) == FORMATS[module]
    assert check(TEXTS[module], module)


@pytest.mark.parametrize("end", ["\r\n", "\r"])
@pytest.mark.parametrize("module", FORMATS)
def test_a_byte_order_mark_line_ends_and_decomposed_accents_change_nothing(module, end):
    saved = "\ufeff" + unicodedata.normalize("NFD", TEXTS[module]).replace("\n", end)
    assert check(saved, module) == check(TEXTS[module], module)


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-16"])
@pytest.mark.parametrize("module", sorted({*XML} & {*SAMPLES}))
def test_a_declared_encoding_changes_nothing(module, encoding):
    body = re.sub(r"^<\?xml.*?\?>", "", TEXTS[module])
    saved = f'<?xml version="1.0" encoding="{encoding}"?>{body}'
    assert read_text(saved.encode(encoding, "xmlcharrefreplace"), "x") == read_text(body, "x")


@pytest.mark.parametrize("module", NOT_XML)
def test_text_in_another_encoding_is_refused_for_that_reason(module):
    with pytest.raises(InputError, match="save the file as UTF-8"):
        read_text(f"{TEXTS[module]}é".encode("cp1252", "replace"), "x")


@pytest.mark.parametrize("module", NOT_XML)
def test_utf_16_with_its_mark_changes_nothing(module):
    records = list(readers.read(file(TEXTS[module], "utf-16"), FORMATS[module]))
    assert records == check(TEXTS[module], module)


@pytest.mark.parametrize(
    ("module", "name"), [("semlink.links", "x.json"), ("standoff.webanno", "x.tsv")]
)
def test_a_stray_first_line_is_named_as_the_cause(module, name):
    with pytest.raises(InputError, match=f"{name}:1: "):
        read_text("My copy\n" + TEXTS[module], name)


@pytest.mark.parametrize(
    ("module", "old", "new"),
    [
        ("ancora.corpus", 'lng="es"', 'lng="es-11"'),
        ("ancora.lexicon", 'lng="es"', 'lng="es-11"'),
        ("standoff.salsa", 'lang="de"', 'lang="es-11"'),
        ("tabular.conll_coreference", "#begin", "# language = es-11\n#begin"),
    ],
)
def test_a_language_tag_that_the_store_would_refuse_is_reported_and_not_used(module, old, new):
    records = check(TEXTS[module].replace(old, new), module)
    assert any("'es-11' is not a language tag" in p.message for p in only(Problem, records))
    assert not any(getattr(record, "language", "") == "es-11" for record in records)


@pytest.mark.parametrize("module", NOT_XML)
@settings(seeded, max_examples=80)
@given(
    edits=st.lists(
        st.tuples(PLACES, st.sampled_from([0, 1, 1, 2, 30]), st.sampled_from(PIECES)), max_size=8
    )
)
def test_damaged_text_is_refused_or_read_within_bounds(module, edits):
    pieces = re.split(r"([\t\n ])", TEXTS[module])
    for place, length, piece in edits:
        start = place % len(pieces)
        pieces[start : start + length] = [piece]
    check("".join(pieces), module)


@pytest.mark.parametrize("module", XML)
@settings(seeded, max_examples=30)
@given(edits=st.lists(st.tuples(PLACES, PLACES | st.sampled_from(VALUES)), min_size=5, max_size=20))
def test_xml_with_wrong_values_is_refused_or_read_within_bounds(module, edits):
    pieces = re.split(r'(?<==")([^"]*)(?=")', TEXTS[module])
    values = pieces[1::2]
    for place, new in edits:
        values[place % len(values)] = new if isinstance(new, str) else values[new % len(values)]
    pieces[1::2] = values
    check("".join(pieces), module)
