"""What holds for every format, whatever is done to a file of it."""

import io
import re
import unicodedata
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semroles.kg import readers
from semroles.kg.errors import InputError
from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Link, Predicate, Problem
from semroles.kg.readers.file import Folder
from support import only, read_text, seeded
from support.annotated import extents
from support.clean_files import (
    FORMATS,
    PIECES,
    SAMPLES,
    TEXT_FILES,
    TEXTS,
    VALUES,
    XML,
    file,
)

PLACES = st.integers(0, 9999)
FILES = {module: (module, TEXTS[module]) for module in XML} | TEXT_FILES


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


@pytest.mark.parametrize("name", FILES)
def test_each_format_is_recognised_by_its_content(name):
    module, text = FILES[name]
    assert readers.recognise(file(text)) == FORMATS[module]
    assert check(text, module)


@pytest.mark.parametrize("end", ["\r\n", "\r"])
@pytest.mark.parametrize("name", FILES)
def test_a_byte_order_mark_line_ends_and_decomposed_accents_change_nothing(name, end):
    module, text = FILES[name]
    saved = "\ufeff" + unicodedata.normalize("NFD", text).replace("\n", end)
    assert check(saved, module) == check(text, module)


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-16"])
@pytest.mark.parametrize("module", sorted({*XML} & {*SAMPLES}))
def test_a_declared_encoding_changes_nothing(module, encoding):
    body = re.sub(r"^<\?xml.*?\?>", "", TEXTS[module])
    saved = f'<?xml version="1.0" encoding="{encoding}"?>{body}'
    assert read_text(saved.encode(encoding, "xmlcharrefreplace"), "x") == read_text(body, "x")


@pytest.mark.parametrize("name", TEXT_FILES)
def test_text_in_another_encoding_is_refused_for_that_reason(name):
    _, text = FILES[name]
    with pytest.raises(InputError, match="save the file as UTF-8"):
        read_text(f"{text}é".encode("cp1252", "replace"), "x")


@pytest.mark.parametrize("name", TEXT_FILES)
def test_utf_16_with_its_mark_changes_nothing(name):
    module, text = FILES[name]
    assert list(readers.read(file(text, "utf-16"), FORMATS[module])) == check(text, module)


@pytest.mark.parametrize(
    ("module", "name"),
    [
        ("semlink.links", "x.json"),
        ("standoff.webanno", "x.tsv"),
        ("proposals", "x.jsonl"),
        ("tagger", "x.jsonl"),
    ],
)
def test_a_stray_first_line_is_named_as_the_cause(module, name):
    with pytest.raises(InputError, match=f"{name}:1: "):
        read_text("My copy\n" + TEXTS[module], name)


@pytest.mark.parametrize("module", ["tabular.span_columns", "tabular.conll_coreference"])
def test_a_documents_header_may_be_in_capitals(module):
    text = TEXTS[module] * 2
    capitals = re.sub("#(begin|end) document", lambda header: header[0].upper(), text)
    assert check(capitals, module) == check(text, module)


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


@pytest.mark.parametrize("name", TEXT_FILES)
@settings(seeded, max_examples=80)
@given(
    edits=st.lists(
        st.tuples(PLACES, st.sampled_from([0, 1, 1, 2, 30]), st.sampled_from(PIECES)), max_size=8
    )
)
def test_damaged_text_is_refused_or_read_within_bounds(name, edits):
    module, text = FILES[name]
    pieces = re.split(r"([\t\n ])", text)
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


@settings(seeded, max_examples=60)
@given(edits=st.lists(st.tuples(PLACES, st.sampled_from(["-1", "0", "999", "null"])), max_size=3))
def test_wrong_numbers_in_the_editors_export_are_refused_or_read_within_bounds(edits):
    """Its JSON has offsets and heads of its own, beside those of the rows."""
    module, text = FILES["editor's export"]
    pieces = re.split(r"(?<=[,:\[])([0-9]+)(?=[,\\}])", text)
    numbers = pieces[1::2]
    for place, number in edits:
        numbers[place % len(numbers)] = number
    pieces[1::2] = numbers
    check("".join(pieces), module)


@settings(seeded, max_examples=40)
@given(edits=st.lists(st.tuples(PLACES, st.sampled_from(VALUES)), min_size=1, max_size=3))
def test_a_damaged_workbook_is_refused_or_read(edits):
    book, clean, damaged = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in TEXTS["sssom"].splitlines():
        book.active.append(row.split("\t"))
    book.save(clean)
    with zipfile.ZipFile(clean) as old, zipfile.ZipFile(damaged, "w") as new:
        for name in old.namelist():
            pieces = re.split(r'(?<==")([^"]*)(?=")', old.read(name).decode())
            for place, value in edits if "worksheets" in name else []:
                pieces[place % (len(pieces) // 2) * 2 + 1] = value
            new.writestr(name, "".join(pieces))
    folder = Folder(["x.xlsx"], lambda _: damaged.getvalue())
    with suppress(InputError):
        records = list(readers.read(folder.file("x.xlsx"), readers.SSSOM))
        assert {link.target for link in only(Link, records)} <= {"fn:A"}
