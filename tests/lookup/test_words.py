"""Words as they stand in a text: finding their lemmas, counting their senses, and marking them."""

import subprocess
import sys

import pytest

from semroles.kg.lookup.answers import Frequency
from semroles.kg.lookup.frequency import commonest_first
from semroles.kg.model.brackets import bracketed, marks


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("gave", "give"),
        ("Gave", "give"),
        ("dio", "dar"),
        ("pagó", "pagar"),
        ("pago\u0301", "pagar"),
        ("bezahlte", "bezahlen"),
    ],
)
def test_a_form_finds_its_lemma_first(sample, form, lemma):
    first = sample.search(form)["results"][0]
    assert (first["lemma"], first["match"]) == (lemma, "form")


def test_forms_in_the_real_lexicons(full):
    for form, lemma in ("gave", "give"), ("dijo", "decir"), ("gave up", "give up"):
        assert full.search(form)["results"][0]["lemma"] == lemma


def test_a_form_is_looked_for_only_in_the_language_asked_for(sample):
    assert sample.search("dio", language="en")["results"] == []


def test_a_search_for_a_lemma_loads_no_lemmatiser(sample):
    code = (
        "import sys, semroles; hub = semroles.Hub.sample(); hub.table('pay')\n"
        "assert hub.search('Pago', counts=True)['results'] and 'simplemma' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_with_counts_senses_come_commonest_first_with_a_gloss(sample):
    used, unused = sample.search("pago", language="es", counts=True)["results"]
    assert (used["id"], used["frequency"]["sure"]) == ("ancora:noun.pago.2", 1)
    assert (unused["id"], unused["frequency"]["sure"]) == ("ancora:noun.pago.1", 0)
    assert "Ya llegaron los pagos" in unused["gloss"]


def test_a_gloss_shows_an_elliptic_phrase_as_sentences_do(sample):
    hits = sample.search("enseñar", language="es", counts=True)["results"]
    glosses = " ".join(hit["gloss"] for hit in hits)
    assert "“∅ enseña solfeo a los más pequeños”" in glosses
    assert "*0*" not in glosses


def test_a_small_corpus_or_many_guesses_do_not_put_a_rare_sense_first():
    common = Frequency(sure=0, guessed=0, implicit=0, estimate=2000)
    rare = Frequency(sure=3, guessed=0, implicit=0, estimate=None)
    guessed = Frequency(sure=0, guessed=500, implicit=0, estimate=15)
    assert sorted([guessed, rare, common], key=commonest_first) == [common, rare, guessed]


@pytest.mark.parametrize(
    ("target", "arguments", "expected"),
    [
        ((2, 3), [("x", [(2, 3)])], "a [*b*]x c"),
        ((2, 3), [("x", [(2, 3)]), ("y", [(2, 3)])], "a [[*b*]y]x c"),
        ((2, 3), [("x", [(0, 3)]), ("y", [(2, 5)])], "[a [*b*]y]x[ c]y"),
        ((0, 3), [("x", [(2, 5)])], "*a [b]x*[ c]x"),
        ((2, 3), [("x", [(2, 2)]), ("y", [(0, 1), (4, 5)])], "[a]y [∅]x *b* [c]y"),
    ],
)
def test_marks_always_nest(target, arguments, expected):
    assert bracketed("a b c", marks([target], arguments)) == expected
