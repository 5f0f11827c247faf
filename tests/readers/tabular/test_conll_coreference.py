import pytest

from semroles.kg.model.corpus import Document, Extent
from semroles.kg.model.records import Problem
from support import only, read_path, read_text, real


def read(rows):
    document, *problems = read_text(
        f"#begin document (d);\n{rows}#end document", "k", language="en"
    )
    return document, [(problem.code, problem.line) for problem in problems]


def chains(document):
    return {e.name: [document.words(m.extent) for m in e.mentions] for e in document.entities}


def test_brackets_nest_and_repeat_with_or_without_bars():
    document, problems = read("1 a (1(1|(2\n2 b (1)\n3 c 2)\n4 d 1)1)\n")
    assert (chains(document), problems) == ({"1": ["a b c d", "a b c d", "b"], "2": ["a b c"]}, [])


@pytest.mark.parametrize(
    ("row", "token"),
    [
        ("d 0 0 Ann NNP (NP*) - - - - * (ARG0*) (7)", (0, 3, "", "NNP", None, "")),
        ("1 Ann ann _ NNP _ _ _ 0 _ root _ (person) _ _ _ (7)", (0, 3, "ann", "NNP", 0, "root")),
        ("d (7)", (0, 1, "", "", None, "")),
        ("(7)", (0, 1, "", "", None, "")),
    ],
)
def test_every_layout_has_tokens(row, token):
    document, _ = read(row + "\n")
    assert document.sentences[0].tokens == [token]
    assert document.entities[0].mentions[0].extent == Extent(0, (token[:2],))


def test_each_part_is_a_document_with_entities_of_its_own():
    text = "".join(f"#begin document (a/b); part {n}\nx (1)\n#end document\n" for n in "011")
    problem, *_ = only(Problem, records := read_text(text, "dev.key"))
    documents = only(Document, records)
    assert [d.name for d in documents] == [f"dev.key/a/b/part-{n}" for n in ("0", "1", "1--2")]
    assert documents[0].details == {"written": "a/b/part-0"}
    assert [len(d.entities[0].mentions) for d in documents] == [1, 1, 1]
    assert (problem.code, len(records)) == ("unknown-language", 4)


def test_bad_brackets_are_problems_at_their_lines():
    document, problems = read("1 a (1\n2 b 2)\n3 c (3)\n4 d (4\n\n1 e 4)\n2 f (5))\n3 g -\n")
    assert chains(document) == {"3": ["c"]}
    assert problems == [
        ("unbalanced-bracket", 2),
        ("unbalanced-bracket", 3),
        ("span-outside-sentence", 5),
        ("odd-value", 8),
    ]


def test_a_row_without_its_last_column_is_still_a_token():
    document, problems = read("1 a (1\n2 b\n3 c 1)\n")
    assert (chains(document), problems) == ({"1": ["a b c"]}, [("column-count", 3)])


def test_the_reference_scorers_cases():
    records = read_path(real("coreference-scorer-cases.tar.gz"), language="en")
    documents = {d.name.partition("/")[0]: d for d in only(Document, records)}
    assert (len(documents), only(Problem, records)) == (50, [])
    assert chains(documents["TC-A.key"]) == {
        "0": ["a1 a2"],
        "1": ["b1 b2 b3 b4", "c"],
        "2": ["d1 d2", "e", "f1 f2 f3"],
    }
    assert chains(documents["TC-A-7.response"])["1"].count("b1 b2 b3 b4") == 2
