"""Input that is long in one place is read, or refused, in time that grows with its length alone.

Each of these would take minutes otherwise. None is timed: a regression shows as a test that hangs.
"""

import io

import openpyxl
import pytest

from semroles.kg import readers
from semroles.kg.errors import InputError
from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Problem
from semroles.kg.readers import walk, workbook
from semroles.kg.readers.file import Folder
from support import only, read_text
from support.annotated import arguments
from support.clean_files import FORMATS, TEXTS, file
from support.system_output import CONLL_2012, FINNISH, conllu

MANY = 20_000
UP_2 = "# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS\n"
LONG = {
    "continued spans": (lambda: "pay\t(V*)\n" + "-\t(A0*)\n-\t(C-A0*)\n" * MANY, MANY),
    "heads": (lambda: f"{UP_2}1\ta.01\t{'A0:1|' * MANY}\t{'A1:1-1|' * MANY}\n", 2 * MANY),
    "roles on a noun": (
        lambda: conllu(*(f"{n} a a X 1 dep _ ArgTem=arg1:pat" for n in range(1, MANY + 1))),
        MANY,
    ),
    "digits": (lambda: FINNISH + "# " + "1" * 20 * MANY, 2),
    "open string": (lambda: '(a / b-01 :ARG0 "' + '\\"' * 10 * MANY + ")", 0),
    "wide alignments": (lambda: "(a / b)\n# alignment:\na: " + "1-999999, " * MANY + "1-1", 0),
}


@pytest.mark.parametrize("name", LONG)
def test_a_long_sentence_is_read(name):
    text, expected = LONG[name]
    records = read_text(text(), "x", language="en")
    assert len(arguments(only(Document, records))) == expected
    assert expected or only(Problem, records)


def test_a_long_word_in_a_tables_comment_is_passed_over():
    assert len(read_text(f"subject_id\tobject_id\npb:a.01\tfn:A\n# {'a' * 120_000}", "x")) == 1


def test_a_long_note_of_a_finnish_roleset_is_read():
    note = "".join(f"model:a.{n} model: " for n in range(MANY))
    table = file(TEXTS["propbank.finnish"].replace("(model:pay.01)", note))
    roleset, *problems = readers.read(table, FORMATS["propbank.finnish"])
    assert len(roleset.links) == len(problems) == MANY


def test_a_workbook_that_unpacks_to_too_much_is_refused(monkeypatch):
    saved = io.BytesIO()
    openpyxl.Workbook().save(saved)
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match=r"x\.xlsx:1: .*it unpacks to more than"):
        read_text(saved.getvalue(), "x.xlsx")


@pytest.mark.parametrize("module", ["tagger", "proposals", "semlink.links"])
def test_json_that_is_nested_too_deeply_is_refused(module):
    nested = '{"a": ' + "[" * MANY + "]" * MANY + ", "
    with pytest.raises(InputError, match="x:1: the JSON is nested too deeply"):
        list(readers.read(file(TEXTS[module].replace("{", nested, 1)), FORMATS[module]))


def test_a_graph_that_is_nested_too_deeply_costs_only_itself():
    text = "(a / b :ARG0 " * MANY + "c" + ")" * MANY + "\n\n(b / buy-01)"
    document, problem = read_text(text, "x", language="en")
    assert [instance.sense for instance in document.instances] == ["pb:buy.01"]
    assert "nested too deeply" in problem.message


def test_a_sentence_with_too_many_mentions_is_refused():
    text = conllu(*(f"{n} a a X 0 dep _ Entity=(e{n})" for n in range(1, 1002)))
    with pytest.raises(InputError, match="x:1001: this sentence has more than 1,000 mentions"):
        read_text(text, "x")


def test_a_long_file_of_columns_is_never_held_whole(tmp_path):
    def read_whole(name):
        raise AssertionError(f"{name} was read whole")

    path = tmp_path / "long.conll"
    path.write_text(CONLL_2012 * 50, "utf-8")
    folder = Folder([path.name], read_whole, piecemeal=True, long_files={path.name: path})
    records = [record for _, record in walk.Walk(folder).records()]
    assert len(only(Document, records)) == 50
