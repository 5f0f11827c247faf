"""What holds for the writers, whatever they are given: their files read back as what went in."""

import io
import json
import re

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semroles.kg.annotation import webanno
from semroles.kg.errors import SemrolesError
from semroles.kg.exchange import decisions
from semroles.kg.model import packing
from semroles.kg.model.corpus import Argument, Document, Entity, Extent, Instance, Mention, Sentence
from semroles.kg.model.decisions import Decision
from semroles.kg.readers.file import clean
from support import read_text, seeded
from support import system_output as texts
from support.clean_files import PIECES

SYSTEM_OUTPUT = ("CONLL_2012", "SKELETON", "PROPS", "TAGGER", "AMR", "UMR", "UP_2", "UD_ANCORA")
ODD_TEXT = st.text("aé😀 |[]_;*\\->\"',=#\t\n", max_size=8)
TYPED = ODD_TEXT.filter(lambda text: not text.lstrip().startswith("'"))
"""A first apostrophe cannot be told from the one that keeps a cell from being a formula."""
WORD = st.text("aé😀|[]_;*\\->\"',=#", min_size=1, max_size=4)


@pytest.mark.parametrize("name", SYSTEM_OUTPUT)
@settings(seeded, max_examples=25)
@given(edits=st.lists(st.tuples(st.integers(0, 999), st.sampled_from(PIECES)), max_size=3))
def test_a_damaged_file_is_refused_or_rewritten_with_its_lines_and_cells(sample, name, edits):
    pieces = re.split(r"([\t\n ])", getattr(texts, name))
    for place, piece in edits:
        pieces[place % len(pieces)] = piece
    before = "".join(pieces)
    try:
        corpus = sample.relabel(io.BytesIO(before.encode()), "fn")
        after = b"".join(corpus.encoded()).decode()
    except SemrolesError:
        return
    if corpus.summary["unreadable"] and not after:
        return
    assert re.findall(r"\s+", after) == re.findall(r"\s+", before)
    assert re.findall(r'[()*|"{}]', after) == re.findall(r'[()*|"{}]', before)


def test_of_a_key_that_is_there_twice_the_one_that_is_read_is_rewritten(sample):
    unread = '"verbs": [{"tags": ["B-ARG0", "B-V"]}], '
    text = "{" + unread + texts.TAGGER[1:]
    after = "".join(sample.relabel(text, "fn").lines("same"))
    assert after == "{" + unread + "".join(sample.relabel(texts.TAGGER, "fn").lines("same"))[1:]


@st.composite
def documents(draw):
    words = draw(st.lists(WORD, min_size=1, max_size=5))
    text = " ".join(words)
    spans = [match.span() for match in re.finditer(r"\S+", text)]
    some_spans = st.lists(st.sampled_from(spans), min_size=1, max_size=3, unique=True)
    extents = some_spans.map(lambda chosen: Extent(0, tuple(sorted(chosen))))
    labels = st.sampled_from(["Donor", "A|;[1]", "a_b"])
    instances = []
    for extent in draw(st.lists(extents, min_size=1, max_size=2)):
        filled = draw(st.lists(st.tuples(labels, extents), max_size=3))
        arguments = [Argument(label, 0, extent=place) for label, place in filled]
        details = {"note": f"<{draw(ODD_TEXT)}>"}
        instances.append(Instance(extent, 0, arguments=arguments, details=details))
    mentions = [Mention(extent, 0) for extent in draw(st.lists(extents, min_size=1, max_size=3))]
    return Document("d", "en", "fn", 1, [Sentence(text, 1)], instances, [Entity("e", mentions)])


def content(document):
    packed = [*map(packing.pack_instance, document.instances)]
    packed += map(packing.pack_entity, document.entities)
    return document.sentences[0].text, sorted(json.dumps(each, sort_keys=True) for each in packed)


@settings(seeded, max_examples=100)
@given(documents())
def test_any_document_comes_back_from_the_editors_export(document):
    (again,) = read_text(webanno.text(document), "x.tsv")
    assert content(again) == content(document)


@settings(seeded, max_examples=60)
@given(
    notes=st.lists(
        st.tuples(st.sampled_from(["add", "deny", "prefer", "confirm"]), TYPED, TYPED),
        min_size=1,
        max_size=3,
    ),
)
def test_any_decisions_come_back_from_their_table(sample, tmp_path_factory, notes):
    ends = "ancora:noun.daño.1.default", "fn:Damaging"
    path = tmp_path_factory.getbasetemp() / "decisions.sssom.tsv"
    decisions.write(sample.graph, [Decision(0, *ends, *note) for note in notes], path)
    assert [decision for _, decision in decisions.read(sample.graph, path)] == [
        Decision(0, *ends, verdict, clean(comment), clean(author))
        for verdict, comment, author in notes
    ]


@settings(seeded, max_examples=40)
@given(comments=st.lists(ODD_TEXT, min_size=1, max_size=3), blank_rows=st.integers(0, 2))
def test_any_comments_come_back_from_a_workbook(comments, blank_rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    rows = [[]] * blank_rows + [["subject_id", "object_id", "comment"]]
    for row in rows + [["pb:a.01", "fn:A", comment] for comment in comments]:
        book.active.append(row)
    for (cell,) in book.active.iter_rows(min_col=3):
        cell.data_type = "s"
    book.save(saved)
    links = read_text(saved.getvalue(), "fixes.xlsx")
    assert [link.details["note"] for link in links] == list(map(clean, comments))


@settings(seeded, max_examples=15)
@given(
    gloss=st.lists(
        st.sampled_from(["=A1", "<r>", "</r>", "{=1}", "http://a", "é", "1"]), min_size=1
    )
)
def test_any_gloss_stays_text_in_a_tables_workbook(sample, gloss):
    table, saved = sample.table("pay.01"), io.BytesIO()
    table["senses"][0]["arguments"][0]["gloss"] = written = "".join(gloss)
    table.write(saved, "xlsx")
    book = openpyxl.load_workbook(saved)
    for sheet in "Table", "Data":
        cells = [cell.value for row in book[sheet] for cell in row if cell.data_type == "s"]
        assert written in [text.rstrip() for text in cells]
