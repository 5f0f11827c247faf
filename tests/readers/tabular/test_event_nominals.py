from collections import Counter
from math import log2

import pytest

from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Problem
from semroles.kg.readers.tabular.event_nominals import MODEL_MARK
from support import SAMPLE, only, read_path, read_text, real


def tagged(documents):
    return [(i.lemma, i.details["reading"]) for d in documents for i in d.instances]


def entropy(items):
    return -sum(n / len(items) * log2(n / len(items)) for n in Counter(items).values())


@pytest.fixture(scope="module")
def release():
    return read_path(real("event-nominals.tar.gz"))


def test_the_sample_is_two_layers_with_one_disagreement():
    first, second = read_path(SAMPLE / "corpus-zh")
    assert (first.annotator, second.annotator, first.language) == ("Anno1", "Anno2", "zh")
    assert [s.name for s in first.sentences] == [s.name for s in second.sentences]
    pairs = zip(tagged([first]), tagged([second]), strict=True)
    assert [(a, b) for a, b in pairs if a != b] == [(("销售", "VN"), ("销售", "VV"))]


def test_stray_tags_are_kept_and_lost_tabs_mended():
    text = (
        "# data/chtb_0001-1.json\t\n#\tNULL\n捐赠VV\n批评 VN\n销售\tEVE\n书\n了\tNULL\n。\tNULL\n"
    )
    document, *problems = read_text(text, "a.txt")
    (sentence,) = document.sentences
    assert (sentence.name, sentence.text) == ("chtb_0001-1", "# 捐赠 批评 销售 书 了 。")
    assert tagged([document]) == [("捐赠", "VV"), ("批评", "VN"), ("销售", "EVE")]
    assert [(p.code, p.line) for p in problems] == [("column-count", n) for n in (3, 4, 6)]


def test_a_blank_line_within_a_sentence_is_a_problem():
    _, problem = read_text("# a-1.json\n书\tNULL\n\n捐赠\tVN\n", "a.txt")
    assert (problem.code, problem.line) == ("missing-value", 4)


def test_counts_and_entropies_of_the_doubly_annotated_files(release):
    pairs = tagged(d for d in only(Document, release) if d.annotator == "Anno1-Anno2")
    tags = [tag for _, tag in pairs]
    assert Counter(tags) == {"VV": 1023, "VN": 930, "NN": 285}
    assert (round(entropy(tags), 4), round(entropy(pairs), 4)) == (1.4213, 7.9249)


def test_counts_of_the_release_without_the_second_layer(release):
    layer = [d for d in only(Document, release) if d.annotator != "Anno3"]
    names = [sentence.name for document in layer for sentence in document.sentences]
    assert len(names) == len(set(names)) == 1299
    tags = Counter(tag for _, tag in tagged(layer))
    assert tags == {"VV": 2238, "VN": 2083, "NN": 555, "EVE": 5, "VB": 1}
    assert [problem.code for problem in only(Problem, release)] == ["column-count"] * 2


def test_the_taggers_output_is_not_taken_for_peoples_annotation():
    text = (SAMPLE / "corpus-zh" / "library-Anno1.txt").read_text("utf-8")
    for start, automatic in ("", False), (f"{MODEL_MARK}\n", True):
        (document,) = only(Document, read_text(start + text, "tagged.txt"))
        assert document.automatic == automatic


@pytest.mark.parametrize("separator", "\t,;")
def test_a_tagged_word_that_starts_with_a_hash_is_no_comment(separator):
    text = "# a-1.json\n的\tNULL\n#1\tNULL\n#捐赠#\tVN\n# a comment\n"
    (document,) = read_text(text.replace("\t", separator), "x")
    assert [sentence.text for sentence in document.sentences] == ["的 #1 #捐赠#"]
    assert [instance.lemma for instance in document.instances] == ["#捐赠#"]


def test_a_column_of_notes_is_named_as_the_fault():
    _, *problems = read_text("的\tNULL\tsure\n捐赠\tVN\tunsure\n", "x")
    assert [p.message for p in problems] == ["this row has 3 columns where 2 are expected"] * 2
