"""A corpus's guessed senses are marked, counted apart and listed last."""

import pytest

from semroles import Hub

PAGAR = "verb.pagar.1.default"
GUESS = 'toreviewcomment="Must disambiguate"'


def sentence(word, lss, more=""):
    return (
        '<sentence><sn arg="arg0" func="suj" tem="agt"><grup.nom><n lem="Ana" wd="Ana"/></grup.nom>'
        f'</sn><grup.verb><v lem="pagar" lexicalid="{PAGAR}" lss="{lss}" wd="{word}" {more}/>'
        "</grup.verb></sentence>"
    )


@pytest.fixture(scope="module")
def corpus(sample, tmp_path_factory):
    own = sample.show(PAGAR)["entries"][0]["details"]["semanticClass"]
    sentences = sentence("adivinado", own, GUESS), sentence("ajeno", "D11"), sentence("seguro", own)
    path = tmp_path_factory.mktemp("guesses") / "a.tbf.xml"
    path.write_text('<article lng="es">' + "\n".join(sentences) + "</article>", "utf-8")
    return path


@pytest.fixture(scope="module")
def hub(corpus):
    return Hub.build([corpus], corpus.parent / "hub", sample=True)


def own(answer):
    return [(e["text"], e["guessed"]) for e in answer["examples"] if e["text"].startswith("Ana ")]


def test_guesses_come_last_and_are_counted_apart(hub):
    for id in PAGAR, "verb.pagar.1", f"{PAGAR}:arg0":
        answer = hub.examples(id)
        assert own(answer) == [("Ana seguro", False), ("Ana adivinado", True), ("Ana ajeno", True)]
        assert [example["guessed"] for example in answer["examples"][-3:]] == [False, True, True]
        assert answer["guessed"] == 2


def test_no_link_is_followed_to_a_sense_that_the_verbs_own_class_contradicts(hub, corpus):
    assert own(hub.examples("pay.01", follow=True, limit=100)) == [
        ("Ana seguro", False),
        ("Ana adivinado", True),
    ]
    rows = [(row["best"], row["guessed_sense"]) for row in hub.relabel(corpus, "fn")]
    assert rows == [("Buyer", True), ("", False), ("Buyer", False)]


def test_show_says_so(hub, cli):
    text = cli("show", PAGAR, "--hub", hub.path, "--sentences", 50).stdout
    assert "sure and 2 with a guessed sense" in text
    assert text.count("(a guess)") == 2


def test_a_contradicted_use_does_not_cost_a_sure_one_its_modifiers(sample, tmp_path):
    own = sample.show(PAGAR)["entries"][0]["details"]["semanticClass"]
    modifier = '<sadv arg="argM" func="cc" tem="tmp"><r lem="hoy" wd="hoy"/></sadv></sentence>'
    text = (sentence("seguro", own) + sentence("ajeno", "D11")).replace("</sentence>", modifier)
    (tmp_path / "a.tbf.xml").write_text(f'<article lng="es">{text}</article>', "utf-8")
    rows = sample.relabel(tmp_path / "a.tbf.xml", "fn")
    assert [row["best"] for row in rows] == ["Buyer", "Time", "", ""]
