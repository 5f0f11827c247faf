"""What holds for every format with one token a line."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semroles.kg import readers
from semroles.kg.corpus import Document
from semroles.kg.errors import InputError
from semroles.kg.readers.file import Folder
from support import ROOT, SAMPLE, only, read_path, read_text

FORMATS = {format.module.removeprefix("tabular."): format for format in readers.FORMATS}
TEXTS = {
    module: (SAMPLE / path).read_text(encoding="utf-8")
    for module, path in {
        "conll2009": "corpus-conll/bakery.conll",
        "universal_propositions": "corpus-it/it-up-vicino.conllu",
        "event_nominals": "corpus-zh/library-Anno1.txt",
        "evalita": "corpus-it/quadro.txt",
    }.items()
} | {"conll_coreference": "#begin document (d)\n1\ta\t(1\n2\tb\t(2)|1)\n\n1\tc\t-\n#end document\n"}
PIECES = st.sampled_from(
    [
        *("", "\t", "\n", "\n\n", " ", "_", "#", "0", "1", "99", "²", "٣", "9" * 5000, "Y", "V"),
        *("1-2", "3-1", "2-99", "1.1", "C-", "C-A1", "|", "(1", "1)", "@", "I-M_1=set_1", "VN"),
        *("\n# newdoc\n", "\n# text = a\n", "\n#begin document\n", "\n# a.json\n", "arg0-agt"),
    ]
)
EDITS = st.lists(
    st.tuples(st.integers(0, 999), st.sampled_from([0, 1, 1, 2, 30]), PIECES), max_size=8
)


def file(text):
    return Folder(["x"], lambda _: text.encode()).file("x")


@pytest.mark.parametrize("module", TEXTS)
def test_each_format_is_recognised_by_its_content(module):
    assert readers.recognise(file(TEXTS[module])) == FORMATS[module]


@pytest.mark.parametrize("text", ["", (ROOT / "LICENSE").read_text(), "书\tNN\n捐赠\tVV\n"])
def test_prose_and_parts_of_speech_are_not_claimed(text):
    assert readers.recognise(file(text)) is None


@pytest.mark.parametrize("module", TEXTS)
def test_how_a_file_was_saved_changes_nothing(module):
    saved = "\ufeff" + unicodedata.normalize("NFD", TEXTS[module]).replace("\n", " \t\r\n")
    assert read_text(saved, "x") == read_text(TEXTS[module], "x")


def test_names_tell_namesakes_apart_whichever_parent_folder_is_read(tmp_path):
    for name in ("a/dev.txt", "b/dev.txt", "b/dev.key"):
        path = tmp_path / "corpus" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(TEXTS["conll2009"], encoding="utf-8")
    for folder in (tmp_path, tmp_path / "corpus"):
        assert [d.name for d in read_path(folder)] == ["a/dev.txt", "dev.key", "b/dev.txt"]


@pytest.mark.parametrize("module", TEXTS)
@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(edits=EDITS)
def test_a_damaged_file_is_read_or_refused_and_its_spans_stay_in_their_sentences(module, edits):
    pieces = re.split(r"([\t\n])", TEXTS[module])
    for place, length, piece in edits:
        start = place % len(pieces)
        pieces[start : start + length] = [piece]
    damaged = file("".join(pieces))
    readers.recognise(damaged)
    try:
        records = list(readers.read(damaged, FORMATS[module]))
    except (InputError, readers.NothingToReadError):
        return
    assert all(1 <= record.line <= damaged.text.count("\n") + 1 for record in records)
    for document in only(Document, records):
        for sentence in document.sentences:
            assert all(0 <= t.start <= t.end <= len(sentence.text) for t in sentence.tokens)
            assert all((t.head or 0) <= len(sentence.tokens) for t in sentence.tokens)
        marked = [part for i in document.instances for part in (i, *i.arguments)]
        marked += [mention for entity in document.entities for mention in entity.mentions]
        for sentence, spans, _ in (part.extent for part in marked):
            assert spans
            assert all(0 <= a <= b <= len(document.sentences[sentence].text) for a, b in spans)
