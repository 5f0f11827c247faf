import pytest

from semroles.kg.model.corpus import Document, Phrase
from semroles.kg.readers import NothingToReadError
from support import SAMPLE, only, read_path, read_text, real
from support.annotated import arguments, document_and_problems, fillers, spans_off_tokens

PHRASE = """<nt id="np" cat="NP"><edge label="NK" idref="a1"/><edge label="NK" idref="a2"/></nt>\
<nt id="top" cat="S"><edge label="SB" idref="np"/><edge label="HD" idref="a3"/></nt>"""


def sentence(name, text, sem="", tree=""):
    words = [
        f'<t id="{name}{n}" word="{word}" pos="{"VVFIN" if word.endswith("t") else "NN"}"/>'
        for n, word in enumerate(text.split(), 1)
    ]
    graph = f"<terminals>{''.join(words)}</terminals><nonterminals>{tree}</nonterminals>"
    return f"\n<s><graph>{graph}</graph><sem>{sem}</sem></s>"


def content(items):
    """Capitalised items are flags, the others nodes."""
    return "".join(
        f'<flag name="{item}"/>' if item[0].isupper() else f'<fenode idref="{item}"/>'
        for item in items.split()
    )


def frame(name, target, flags="", **elements):
    parts = [f'<fe name="{role}" id="{role}">{content(v)}</fe>' for role, v in elements.items()]
    body = f"<target>{content(target)}</target>{''.join(parts)}{content(flags)}"
    return f'<frames><frame name="{name}" id="{name}">{body}</frame></frames>'


def read(first="", second="", tree=PHRASE, **hints):
    body = sentence("a", "Der Koch bezahlt den Autokauf", first, tree)
    body += sentence("b", "Er gibt es , sagen wir , ab", second)
    return document_and_problems(read_text(f"<corpus><body>{body}</body></corpus>", **hints))


def test_a_frame_element_is_a_phrase_with_its_function():
    document, problems = read(frame("Commerce_pay", "a3", Buyer="np"))
    (buyer,) = arguments([document])
    assert (document.language, document.scheme, problems) == ("de", "fn", [])
    assert (buyer.role, document.words(buyer.extent)) == ("fn:Commerce_pay:Buyer", "Der Koch")
    assert buyer.details == {"phraseType": "NP", "function": "SB"}
    assert document.sentences[0].phrases == [
        Phrase(0, 1, "NP", "SB", 1),
        Phrase(0, 2, "S", "", None),
    ]


def test_words_but_not_punctuation_make_a_span_discontinuous():
    document, _ = read(second=frame("Giving", "b8 b2", Theme="b3 b5"))
    (instance,) = document.instances
    assert (document.words(instance.extent), len(instance.extent.spans)) == ("gibt ab", 2)
    assert fillers(document, instance) == [("Theme", "es , sagen")]


def test_parts_of_a_word_can_be_target_and_element():
    parts = '<part id="p1" word="Auto"/><part id="p2" word="Kauf"/>'
    split = f'<splitwords><splitword idref="a5">{parts}</splitword></splitwords>'
    document, _ = read(frame("Commerce_buy", "p2", Goods="p1") + split)
    assert document.words(document.instances[0].extent) == "kauf"
    assert fillers(document, document.instances[0]) == [("Goods", "Auto")]


def test_an_antecedent_is_its_whole_chain_even_if_that_comes_later():
    document, _ = read(
        frame("Commerce_pay", "a3", Buyer="b1 Definite_Interpretation", Goods="a5 b3 DNI"),
        frame("Coreference", "b1", Current="b1", Coreferent="np"),
    )
    (instance,) = document.instances
    assert fillers(document, instance) == [
        ("Buyer", [["Der Koch", "Er"]]),
        ("Goods", [["Autokauf"], ["es"]]),
    ]


def test_a_node_in_another_sentence_is_an_antecedent():
    document, _ = read(second=frame("Giving", "b2", Recipient="np"))
    assert fillers(document, document.instances[0]) == [("Recipient", [["Der Koch"]])]


def test_definite_is_not_the_same_as_resolvable():
    unlinked = {"Seller": "Definite_Interpretation"}
    alone, _ = read(frame("Commerce_pay", "a3", **unlinked))
    beside_a_link, _ = read(frame("Commerce_pay", "a3", **unlinked, Goods="a5 DNI"))
    assert arguments([alone])[0].details == {"nullInstantiation": "DNI"}
    assert [a.details["resolvable"] for a in arguments([beside_a_link])] == [False, True]


def test_flags_become_details():
    flags = {
        "Buyer": "np Misfit Unsicher",
        "Seller": "Non-resolvable Constructional_licensor",
        "Money": "Incorporated_by_LU",
    }
    document, _ = read(frame("Commerce_pay", "a3", "NgFNS", **flags))
    buyer, seller, money = arguments([document])
    assert document.instances[0].details == {"notFrameSense": True}
    assert [buyer.details[key] for key in ("misfit", "doubtful")] == [True, True]
    assert seller.details == {"resolvable": False, "licensing": "constructional"}
    assert (document.words(money.extent), money.details["incorporated"]) == ("bezahlt", True)


def test_a_proto_frame_is_not_a_framenet_frame():
    document, problems = read(second=frame("abgeben1-salsa", "b2", Geber="b1"))
    (instance,) = document.instances
    assert instance.details == {"written": "abgeben1-salsa", "protoFrame": True}
    assert (instance.sense, instance.arguments[0].role, problems) == ("", "", [])


def test_underspecified_frames_both_fit():
    block = '<uspblock><uspitem idref="Giving"/><uspitem idref="Sending"/></uspblock>'
    frames = frame("Giving", "b2") + frame("Sending", "b2")
    document, _ = read(second=f"{frames}<usp><uspframes>{block}</uspframes></usp>")
    assert [i.fitting for i in document.instances] == [["fn:Giving", "fn:Sending"]] * 2
    assert all(instance.details["underspecified"] for instance in document.instances)


def test_labels_of_no_known_scheme_are_kept_until_the_user_names_one():
    opinion = frame("SubjectiveExpression", "a3", Source="np")
    document, problems = read(opinion)
    assert (document.scheme, problems) == ("", [("unknown-scheme", 2)])
    assert document.instances[0].details == {"written": "SubjectiveExpression"}
    assert read(opinion, scheme="fn")[0].instances[0].sense == "fn:SubjectiveExpression"


def test_a_dangling_node_does_not_make_an_argument_implicit():
    document, problems = read(frame("Commerce_pay", "a3", Buyer="nowhere"))
    assert (arguments([document]), problems) == ([], [("odd-value", 2)])


def test_a_cycle_in_the_tree_is_a_problem():
    cycle = PHRASE.replace('idref="a2"', 'idref="top"')
    assert read(frame("Commerce_pay", "a3"), tree=cycle)[1] == [("odd-value", 2)]


def test_a_treebank_without_frames_says_so():
    with pytest.raises(NothingToReadError, match="TIGER XML with no semantic layer"):
        read()


def test_the_english_sample_has_antecedents():
    document, problems = document_and_problems(read_path(SAMPLE / "corpus-en" / "bicycle.xml"))
    (paid,) = [i for i in document.instances if document.words(i.extent) == "paid"]
    assert (document.name, document.language, problems) == ("bicycle", "en", [])
    assert ("Seller", [["The mechanic", "He"]]) in fillers(document, paid)


def test_the_real_samples():
    documents = {d.name: d for d in only(Document, read_path(real("salsa-xml.tar.gz")))}
    semeval = documents["semeval1010-en-sample"]
    (travel,) = [instance for instance in semeval.instances if instance.sense == "fn:Travel"]
    assert sorted(len(document.instances) for document in documents.values()) == [6, 6, 6, 7]
    assert fillers(semeval, travel) == [("Goal", []), ("Traveler", [["he", "his", "he"]])]
    assert not any(spans_off_tokens(document) for document in documents.values())
