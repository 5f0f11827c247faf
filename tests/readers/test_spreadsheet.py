import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semroles.kg.readers.spreadsheet import undo
from semroles.kg.readers.tabular.event_nominals import MODEL_MARK
from support import SAMPLE, read_text, seeded, system_output
from support.clean_files import DIALECTS


def _with_tabs(row):
    return "\t".join(row[0].split())


PUNCTUATED = """# language = en
# newdoc id = a
# text = " Pay , she said ; "
1	"	"	PUNCT	_	_	2	punct	_	_	_	_
2	Pay	pay	VERB	_	_	0	root	_	_	pay.01	V
3	,	,	PUNCT	_	_	2	punct	_	_	_	_
4	she	she	PRON	_	_	2	nsubj	_	_	_	ARG0
5	said	say	VERB	_	_	2	parataxis	_	_	_	_
6	;	;	PUNCT	_	_	2	punct	_	_	_	_
7	"	"	PUNCT	_	_	2	punct	_	_	_	_
"""
TEXTS = {
    path: (SAMPLE / path).read_text("utf-8")
    for path in (
        "corpus-conll/bakery.conll",
        "corpus-it/it-up-vicino.conllu",
        "corpus-it/quadro.txt",
        "corpus-zh/library-Anno1.txt",
        "corpus-de/markt-roles.tsv",
        "wordnet-keys/ili-map-pwn16.tab",
        "wordnet-keys/index.sense",
    )
} | {
    "punctuated": PUNCTUATED,
    "brackets": '#begin document (d); part 0\n1\t"\t(1\n2\t,\t1)\n\n1\tc\t(1)\n#end document\n',
    "spaced": "#begin document (d); part 0\n1 a (1)\n\n1 b -\n#end document\n",
    "model-labelled": f"{MODEL_MARK}\n# a-1.json\n#\tNULL\n,\tNULL\n捐赠\tVN\n",
    "CoNLL-2012": re.sub(r"(?m)^toy.*", _with_tabs, system_output.CONLL_2012),
    "props": system_output.PROPS,
    "Universal Propositions 2.0": system_output.UP_2,
    "UD AnCora": system_output.UD_ANCORA,
    "Finnish corpus": system_output.FINNISH,
    "editor's export": DIALECTS["editor's export"][1],
}
QUOTING = [csv.QUOTE_MINIMAL, csv.QUOTE_ALL]


def saved(text, separator, quoting):
    """Every row is as wide as the widest, blank ones too."""
    rows = [line.split("\t") for line in text.removesuffix("\n").split("\n")]
    width, out = max(map(len, rows)), io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=quoting, lineterminator="\n")
    writer.writerows(row + [""] * (width - len(row)) for row in rows)
    return out.getvalue()


@pytest.mark.parametrize("quoting", QUOTING)
@pytest.mark.parametrize("separator", "\t;,")
@pytest.mark.parametrize("name", TEXTS)
def test_a_file_that_a_spreadsheet_saved_gives_the_clean_files_records(name, separator, quoting):
    assert read_text(saved(TEXTS[name], separator, quoting), "x") == read_text(TEXTS[name], "x")


def test_a_confidence_may_have_a_decimal_comma():
    assert read_text("i71771;05032854-n;0,75\n", "x") == read_text(
        "i71771\t05032854-n\t0.75\n", "x"
    )


def test_quoted_commas_are_undone_beside_quotation_marks_that_are_words():
    """On opening, a spreadsheet takes two such marks for one cell, and saves them as they were."""
    text = PUNCTUATED.replace('# text = " Pay , she said ; "\n', "")
    (document,) = read_text(text.replace("\t,", '\t","'), "x")
    assert document.sentences[0].text == '" Pay , she said ; "'


@pytest.mark.parametrize(
    "text",
    [
        PUNCTUATED,
        '1\t"Hamlet"\t_\n2\tis\t_\n3\tlong\t_\n',
        '1\t""\t_\n2\t"\t_\n3\t","\t_\n4\t,\t_\n5\ta\t_\n',
        "#begin document (d); part 0\n1 a,b -\n2 , (1)\n",
    ],
)
def test_a_clean_files_quotation_marks_and_commas_are_its_words(text):
    assert undo(text) == text


@seeded
@given(
    st.lists(st.lists(st.text('a",; #', min_size=1, max_size=4), min_size=2, max_size=2)),
    st.sampled_from("\t;,"),
    st.sampled_from(QUOTING),
)
def test_any_words_come_back(rows, separator, quoting):
    text = "".join(f"{n}\t{word}\t{tag}\n" for n, (word, tag) in enumerate([("a", "b"), *rows]))
    assert undo(saved(text, separator, quoting)) == text
