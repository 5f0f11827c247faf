"""CoNLL-2009, and what it shares with Universal Propositions."""

import pytest

from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Problem
from semroles.kg.readers import NothingToReadError
from support import SAMPLE, only, read_path, read_text, real

BAKERY = (SAMPLE / "corpus-conll" / "bakery.conll").read_text(encoding="utf-8")


def conll(*words):
    """Each word is its form, tag and sense, then its labels."""
    rows = [word.split() for word in words]
    return "".join(
        "\t".join([str(n), form, form, form, tag, tag, *"__00__", "Y_"[sense == "_"], sense, *rest])
        + "\n"
        for n, (form, tag, sense, *rest) in enumerate(rows, 1)
    )


def read(text, **hints):
    document, *problems = read_text(text, "test.conll", **hints)
    return document, [(problem.code, problem.line) for problem in problems]


def arguments(document):
    return [
        [(a.label, a.role, document.words(a.extent)) for a in instance.arguments]
        for instance in document.instances
    ]


def test_english_verbs_are_propbanks_and_nouns_nombanks():
    document, problems = read(BAKERY)
    assert (document.language, document.scheme, problems) == ("en", "pb", [])
    assert [i.sense for i in document.instances[1:3]] == ["pb:criticize.01", "nb:payment.01"]
    assert arguments(document)[2] == [
        ("ARG0", "nb:payment.01:ARG0", "her"),
        ("ARGM-TMP", "", "late"),
    ]
    assert document.sentences[0].tokens[0] == (0, 4, "nora", "NNP", 2, "SBJ")


def test_a_reference_keeps_its_label_and_a_continuation_joins_its_argument():
    document, _ = read(BAKERY)
    assert ("R-ARG0", "pb:sell.01:ARG0", "who") in arguments(document)[3]
    shop, _ = document.instances[-1].arguments
    assert (shop.extent.spans, shop.extent.head) == (((2, 6), (20, 24)), (2, 6))


def test_a_continuation_joins_the_nearest_argument_or_stands_alone():
    labels = ["a NN _ C-A1", "b NN _ A1", "c NN _ A1", "d VBD put.01 _", "e NN _ C-A1"]
    document, _ = read(conll(*labels, "f NN _ C-A2"))
    assert [words for _, _, words in arguments(document)[0]] == ["a b", "c e", "f"]
    assert document.instances[0].arguments[2].details == {"written": "C-ARG2"}


def test_ancora_has_classes_pairs_and_elliptic_subjects_but_no_language():
    text = conll("_ p _ arg0-agt", "paga v pagar.a32 _", "mucho r _ arg2-null")
    document, problems = read(text)
    assert (document.language, document.scheme) == ("und", "ancora")
    assert problems == [("unknown-language", 1)]
    (instance,) = document.instances
    assert (instance.sense, instance.pos) == ("", "verb")
    assert instance.details == {"semanticClass": "A32", "written": "pagar.a32"}
    subject, amount = instance.arguments
    assert (document.sentences[0].text, subject.extent.spans) == ("paga mucho", ((0, 0),))
    assert (amount.label, amount.role, amount.details["pair"]) == ("arg2", "", "arg2-")
    assert read(text, language="ca")[0].language == "ca"
    assert read("# language = es\n" + text, language="ca")[0].language == "es"


@pytest.mark.parametrize(
    ("scheme", "sense", "role"),
    [
        ("fn", "Giving", "fn:Giving:Theme"),
        ("vn", "give-13.1-1", "vn:give-13.1-1:Theme"),
        ("ri", "l74230", "gn:l74230:Theme"),
        ("ri", "XXX", ""),
    ],
)
def test_role_names_need_the_user_to_give_their_scheme(scheme, sense, role):
    text = conll(f"gave VBD {sense} _", "it PRP _ Theme")
    assert arguments(read(text, scheme=scheme)[0]) == [[("Theme", role, "it")]]
    document, problems = read(text)
    assert (document.scheme, document.instances[0].sense) == ("", "")
    assert problems == [("unknown-scheme", 1)]


def test_senses_of_other_propbanks_are_not_taken_for_english_rolesets():
    document, _ = read(conll("sagt VVFIN sagen.1 _", "er PPER _ A0"), language="de")
    assert document.instances[0].details == {"written": "sagen.1"}
    assert arguments(document) == [[("ARG0", "", "er")]]


def test_a_short_predicate_row_does_not_hand_its_column_to_the_next_predicate():
    document, problems = read(BAKERY.replace("sold\tsell\tsell", "sold\tsell"))
    assert problems == [("column-count", 22)]
    assert arguments(document) == [a for n, a in enumerate(arguments(read(BAKERY)[0])) if n != 3]


def test_a_sentence_with_a_column_too_many_has_no_arguments():
    document, problems = read(BAKERY.replace("Y\tsell.01", "_\t_"))
    assert problems == [("column-count", 19)]
    assert [len(instance.arguments) for instance in document.instances] == [4, 2, 2, 0, 2]


@pytest.mark.parametrize(("old", "new"), [("\n\n", "\n"), ("\n", "\n\n"), ("\t", "  ")])
def test_blank_lines_and_spaces_for_tabs_change_no_argument(old, new):
    document, problems = read(BAKERY.replace(old, new))
    assert (arguments(document), problems) == (arguments(read(BAKERY)[0]), [])


def test_a_lost_row_is_noticed_and_heads_still_find_their_words():
    lines = BAKERY.splitlines(keepends=True)
    document, problems = read("".join(lines[:3] + lines[4:]))
    assert problems == [("odd-value", 8)]
    assert document.sentences[0].tokens[3].head == 5


def test_a_treebank_without_predicates_adds_nothing():
    with pytest.raises(NothingToReadError, match="no semantic layer"):
        read(conll("Rain NN _"))


def test_the_spanish_trial_data():
    records = read_path(real("conll2009-spanish.tar.gz"), language="es")
    (document,) = only(Document, records)
    assert (len(document.sentences), len(document.instances)) == (50, 190)
    assert sum(len(instance.arguments) for instance in document.instances) == 406
    assert not only(Problem, records)
