"""What holds for every format with one token a line."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semroles.kg import readers
from semroles.kg.readers.file import Folder
from support import ROOT, SAMPLE, read_path, read_text, seeded

CONLL_2009 = SAMPLE / "corpus-conll/bakery.conll"


@pytest.mark.parametrize("text", ["", (ROOT / "LICENSE").read_text(), "书\tNN\n捐赠\tVV\n"])
def test_prose_and_parts_of_speech_are_not_claimed(text):
    assert readers.recognise(Folder(["x"], lambda _: text.encode()).file("x")) is None


@pytest.mark.parametrize(
    "path", [CONLL_2009, *SAMPLE.glob("corpus-it/*"), SAMPLE / "corpus-zh/library-Anno1.txt"]
)
def test_white_space_after_a_row_changes_nothing(path):
    text = path.read_text("utf-8")
    assert read_text(text.replace("\n", " \t\n"), "x") == read_text(text, "x")


def test_names_tell_namesakes_apart_whichever_parent_folder_is_read(tmp_path):
    for name in ("a/dev.txt", "b/dev.txt", "b/dev.key"):
        path = tmp_path / "corpus" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(CONLL_2009.read_bytes())
    for folder in (tmp_path, tmp_path / "corpus"):
        assert [d.name for d in read_path(folder)] == ["a/dev.txt", "dev.key", "b/dev.txt"]


@seeded
@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=1, max_size=6))
def test_any_mentions_come_back_from_their_brackets(pairs):
    mentions = {str(entity): sorted(pair) for entity, pair in enumerate(pairs)}
    cells = [[] for _ in range(6)]
    for entity, (first, last) in mentions.items():
        cells[first].append(f"({entity})" if first == last else f"({entity}")
        cells[last] += [] if first == last else [f"{entity})"]
    rows = "".join(f"{n}\tw\t{'|'.join(cell) or '-'}\n" for n, cell in enumerate(cells, 1))
    (document,) = read_text(f"#begin document (d)\n{rows}", "x", language="en")
    assert {e.name: e.mentions[0].extent.spans for e in document.entities} == {
        entity: ((2 * first, 2 * last + 1),) for entity, (first, last) in mentions.items()
    }
