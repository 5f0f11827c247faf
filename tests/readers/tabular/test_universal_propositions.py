from collections import Counter

import pytest

from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Problem
from semroles.kg.readers import NothingToReadError
from support import SAMPLE, only, read_path, read_text, real

ITALIAN = (SAMPLE / "corpus-it" / "it-up-vicino.conllu").read_text(encoding="utf-8")
ENGLISH = """\
# newdoc id = first
# text = Ann gave chess up.
1 Ann Ann PROPN NNP _ 2 nsubj _ _ _ ARG0
2 gave give VERB VBD _ 0 root _ _ give_up.07 V
2.1 gave give VERB VBD _ _ _ _ _
3 chess chess NOUN NN _ 2 obj _ _ _ ARG1
4 up up ADP RP _ 2 compound _ _ _ C-V
5 . . PUNCT . _ 2 punct _ _ _ _

# newdoc id = second
1 Hello hello INTJ UH _ 0 root _ _
"""


def forms(sentence):
    return [sentence.text[token.start : token.end] for token in sentence.tokens]


def test_other_languages_than_english_were_labelled_by_a_model():
    (document,) = read_text(ITALIAN, "it-up-dev.conllu", language="fr")
    assert (document.language, document.scheme, document.automatic) == ("it", "pb", True)
    assert [(a.role, document.words(a.extent)) for a in document.instances[0].arguments] == [
        ("pb:give.01:ARG0", "Marta"),
        ("pb:give.01:ARG1", "libro"),
        ("pb:give.01:ARG2", "vicino"),
    ]


def test_an_unnamed_language_is_a_problem():
    document, problem = read_text(ITALIAN, "dev.conllu")
    assert (document.language, problem.code) == ("und", "unknown-language")


def test_the_words_of_a_multiword_token_divide_or_share_its_span():
    first, second, _ = read_text(ITALIAN, "it-up-dev.conllu")[0].sentences
    assert first.text == "Marta ha dato un libro al vicino."
    assert forms(first)[5:] == ["al", "al", "vicino", "."]
    assert forms(second)[8:] == ["vender", "la", "."]


def test_a_text_line_of_other_words_gives_way_to_the_tokens():
    document, problem = read_text(ITALIAN.replace("= Marta", "= Maria"), "it-up-dev.conllu")
    assert document.sentences[0].text == "Marta ha dato un libro al vicino ."
    assert (problem.code, problem.line) == ("odd-value", 2)


def test_english_has_documents_particles_and_empty_nodes():
    first, second = read_text(ENGLISH, "en_ewt-up-dev.conllu")
    assert (first.name, first.automatic) == ("en_ewt-up-dev.conllu/first", False)
    assert forms(first.sentences[0]) == ["Ann", "gave", "chess", "up", "."]
    (instance,) = first.instances
    assert (instance.sense, first.words(instance.extent)) == ("pb:give_up.07", "gave up")
    assert [argument.label for argument in instance.arguments] == ["ARG0", "ARG1"]
    assert (second.sentences[0].text, second.instances) == ("Hello", [])


def test_plain_conllu_adds_nothing():
    with pytest.raises(NothingToReadError, match="no semantic layer"):
        read_text("1\tHello\thello\tINTJ\tUH\t_\t0\troot\t_\t_\n", "en.conllu")


def test_the_development_sets():
    records = read_path(real("universal-propositions.tar.gz"))
    predicates = Counter()
    for document in only(Document, records):
        predicates[document.language] += len(document.instances)
        assert document.automatic == (document.language != "en")
    assert predicates == {"en": 4977, "de": 1180, "zh": 1257, "it": 1009, "es": 4574}
    assert [problem.message for problem in only(Problem, records)] == [
        "the attribute 'PTBPOS' is not read",
        "the attribute '_' is not read",
    ]
