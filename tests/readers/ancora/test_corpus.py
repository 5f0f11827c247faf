import re
from collections import Counter

import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st

from semroles.kg.model import ids
from semroles.kg.model.corpus import Document, Extent, Phrase
from semroles.kg.model.records import Predicate, Problem
from semroles.kg.readers import NothingToReadError
from support import ROOT, SAMPLE, only, read_path, read_text, real, seeded


def article(*sentences, language="es", name="test.xml"):
    body = "".join(f"<sentence>{sentence}</sentence>\n" for sentence in sentences)
    return read_text(f'<article lng="{language}">\n{body}</article>', name)


def sn(word, attributes="", noun="", after=""):
    word = f'<n wd="{word}" lem="{word}" {noun}/>'
    return f"<sn {attributes}><grup.nom>{word}{after}</grup.nom></sn>"


def verb(word, semantic_class="A21"):
    return f'<grup.verb><v wd="{word}" lem="{word}" lss="{semantic_class}"/></grup.verb>'


def arguments(document):
    return {
        instance.lemma: [(a.label, document.words(a.extent)) for a in instance.arguments]
        for instance in document.instances
    }


def implicit(attributes):
    (document,) = article(sn("daño", noun=attributes))
    return document.instances[0].arguments


@pytest.fixture(scope="module")
def corpus():
    return read_path(real("ancora-corpus-3.0.1.tar.gz"))


@pytest.mark.parametrize(
    ("path", "name"), [("a/CESS-CAST-P/54_1.tbf.xml", "CESS-CAST-P/54_1"), ("a1.2.xml", "a1.2")]
)
def test_a_document_is_named_by_its_folder_and_stem(path, name):
    assert article(sn("sol"), name=path)[0].name == name


def test_a_sentence_keeps_its_words_and_tree():
    (document,) = article(sn("Buenos_Aires", 'func="suj"') + verb("crece"))
    (sentence,) = document.sentences
    assert sentence.text == "Buenos_Aires crece"
    assert [token[:3] for token in sentence.tokens] == [(0, 12, "Buenos_Aires"), (13, 18, "crece")]
    assert sentence.phrases == [
        Phrase(0, 1, "sentence", "", None),
        Phrase(0, 0, "sn", "suj", 0),
        Phrase(0, 0, "grup.nom", "", 1),
        Phrase(1, 1, "grup.verb", "", 0),
    ]


@pytest.mark.parametrize(
    ("comment", "details"),
    [
        ("choosen from examples", {"doubtful": True, "senseGuess": "from-examples"}),
        ("Must disambiguate", {"doubtful": True, "senseGuess": "ambiguous"}),
        ("", {}),
    ],
)
def test_a_guessed_sense_is_marked_with_its_kind(comment, details):
    (document,) = article(
        '<grup.verb><v wd="pía" lexicalid="verb.piar.1.default" lss="D11.inergative" '
        f'toreviewcomment="{comment}"/></grup.verb>'
    )
    assert document.instances[0].details == {"semanticClass": "D11", **details}


def test_an_argument_claims_a_role_of_the_sense_and_has_its_noun_as_head():
    (document,) = article(
        '<grup.verb><v wd="paga" lexicalid="verb.pagar.1.default" lss="A32.ditransitive" '
        'toreviewcomment="Must disambiguate"/></grup.verb>'
        f'<sp arg="argM" tem="loc" func="cc"><prep><s wd="a"/></prep>{sn("casa")}</sp>',
        language="ca",
    )
    (instance,) = document.instances
    (argument,) = instance.arguments
    assert instance.details == {"semanticClass": "A32", "doubtful": True, "senseGuess": "ambiguous"}
    assert (argument.label, argument.role) == ("argM", "ancora:ca.verb.pagar.1.default:argM-loc")
    assert argument.extent == Extent(0, ((5, 11),), (7, 11))


def test_elliptic_arguments_have_no_length_even_at_the_end():
    gap = '<sn elliptic="yes" arg="arg0"/>'
    (document,) = article(gap + verb("dice") + f'<S arg="arg1">{verb("paga")}{gap}</S>')
    spans = [a.extent.spans for instance in document.instances for a in instance.arguments]
    assert spans == [((0, 0),), ((5, 9),), ((9, 9),)]


def test_a_noun_takes_its_specifier_its_siblings_and_itself():
    (document,) = article(
        '<sn><spec arg="arg0"><d wd="su"/></spec><grup.nom><n wd="pago" lem="pago" arg="arg1"/>'
        f'<sp arg="arg2"><prep><s wd="a"/></prep>{sn("Ana")}</sp></grup.nom></sn>'
    )
    assert arguments(document) == {"pago": [("arg0", "su"), ("arg1", "pago"), ("arg2", "a Ana")]}
    flags = [argument.details.get("incorporated") for argument in document.instances[0].arguments]
    assert flags == [None, True, None]


def test_the_main_verb_of_a_periphrasis_takes_the_arguments():
    group = '<grup.verb><v wd="debe"/><infinitiu><v wd="pagar" lem="pagar" lss="A21"/></infinitiu>'
    (document,) = article(sn("Ana", 'arg="arg0"') + group + "</grup.verb>")
    assert arguments(document) == {"pagar": [("arg0", "Ana")]}


def test_coordinated_verbs_share_a_subject_whose_label_fits_and_that_they_lack():
    own = sn("Eva", 'arg="arg0" func="suj"')
    clauses = [verb("compra"), verb("vende"), verb("sale", "B11"), own + verb("paga")]
    subject = sn("Ana", 'arg="arg0" func="suj"')
    (document,) = article(subject + "".join(f"<S>{clause}</S>" for clause in clauses))
    assert arguments(document) == {
        "compra": [("arg0", "Ana")],
        "vende": [("arg0", "Ana")],
        "sale": [],
        "paga": [("arg0", "Eva")],
    }
    assert document.instances[1].arguments[0].details["sharedByConjuncts"]


def test_a_displaced_part_joins_its_argument():
    subject = '<sn arg="arg1"><grup.nom discid="1n"><n wd="gente"/></grup.nom></sn>'
    (document,) = article(subject + verb("llega") + '<sa discid="1c"><a wd="nueva"/></sa>')
    assert arguments(document) == {"llega": [("arg1", "gente nueva")]}
    assert document.instances[0].arguments[0].extent.spans == ((0, 5), (12, 17))


def test_an_extracted_argument_belongs_to_the_clause_it_came_from():
    (document,) = article(
        '<relatiu arg="arg1" discid="1c"><p wd="que"/></relatiu>'
        f'{verb("quiere")}<S arg="arg1" discid="1n">{verb("pagar")}</S>'
    )
    assert arguments(document) == {"quiere": [("arg1", "que pagar")], "pagar": [("arg1", "que")]}


@pytest.mark.parametrize("verbs", ["", verb("viene") + verb("ve")])
def test_an_argument_without_one_clear_predicate_is_reported(verbs):
    document, problem = article(sn("Ana", 'arg="arg0"') + verbs)
    assert (problem.code, problem.line) == ("odd-value", 2)
    assert "arg0 'Ana'" in problem.message
    assert not any(instance.arguments for instance in document.instances)


@pytest.mark.parametrize(
    ("value", "pair", "antecedents", "irregular"),
    [
        ("tem:entity1+singleton2", "arg1-tem", ["entity1", "singleton2"], False),
        ("tem:+entity1", "arg1-tem", ["entity1"], True),
        (":entity1", "arg1-", ["entity1"], True),
        ("entity1", "arg1-", ["entity1"], True),
        ("tem:", "arg1-tem", [], True),
        ("tem:null", "arg1-tem", [], True),
        ("tem:entity1, entity2", "arg1-tem", ["entity1", "entity2"], True),
    ],
)
def test_a_core_attribute_is_one_implicit_argument(value, pair, antecedents, irregular):
    (argument,) = implicit(f'iarg1="{value}"')
    assert argument.extent is None
    assert (argument.details["pair"], argument.antecedents) == (pair, antecedents)
    assert argument.details.get("written") == (value if irregular else None)


def test_a_comma_separates_implicit_modifiers():
    found = [(a.details["pair"], a.antecedents) for a in implicit('iargM="loc:e1,tmp+:e2"')]
    assert found == [("argM-loc", ["e1"]), ("argM-tmp", ["e2"])]


@seeded
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["loc", "tmp", "fin"]),
            st.lists(st.integers(0, 99).map("entity{}".format), min_size=1, unique=True),
        ),
        min_size=1,
    )
)
def test_any_regular_list_of_implicit_modifiers_comes_back(items):
    written = ",".join(f"{role}:{'+'.join(names)}" for role, names in items)
    found = implicit(f'iargM="{written}"')
    assert [(a.details["thematicRole"], a.antecedents) for a in found] == items
    assert not any("written" in argument.details for argument in found)


@seeded
@given(
    st.sampled_from(["iarg0", "iargM"]),
    st.lists(st.sampled_from(["tem", "entity1", "null", ":", "+", ",", " ", "7"])).map("".join),
)
def test_an_implicit_value_is_either_understood_whole_or_kept_as_written(attribute, value):
    found = implicit(f'{attribute}="{value}"')
    assert found
    assert not any(set(name) & set(":+, ") for a in found for name in a.antecedents)
    if not any(a.details.get("written") == " ".join(value.split()) for a in found):
        parts = {part for a in found for part in (a.details["thematicRole"], *a.antecedents)}
        assert parts == set(re.split("[:+,]", value.strip()))


def test_entities_are_chains_singletons_and_sums():
    names = {"a": "entity1", "b": "singleton1", "c": "entity1", "d": "entity2+entity1"}
    document, problem = article(*(sn(word, f'entity="{name}"') for word, name in names.items()))
    assert problem.message == "entity1+entity2 names entity2, which is not in this document"
    assert [
        (entity.name, [document.words(m.extent) for m in entity.mentions], entity.details)
        for entity in document.entities
    ] == [
        ("entity1", ["a", "c"], {}),
        ("singleton1", ["b"], {"singleton": True}),
        ("entity1+entity2", ["d"], {"sumOf": ["entity1", "entity2"]}),
    ]


def test_a_noun_that_names_its_verb_is_deverbal():
    attributes = 'originlexicalid="verb.pagar.1.default" denotationtype="event"'
    assert article(sn("pago", noun=attributes))[0].instances[0].details == {
        "originSense": "ancora:verb.pagar.1.default",
        "deverbal": True,
        "denotation": "event",
    }


def test_a_word_without_text_is_reported():
    _, problem = article('<n lem="sol"/>')
    assert (problem.code, problem.line) == ("missing-value", 2)


def test_another_kind_of_article_is_passed_over():
    with pytest.raises(NothingToReadError):
        read_text("<article><para>A manual.</para></article>")


def test_the_sample_uses_only_its_lexicons_roles_and_its_own_entities():
    frames = only(Predicate, read_path(SAMPLE / "ancora"))
    roles = {(ids.child(f.id, r.name), r.details["pair"]) for f in frames for r in f.roles}
    documents = read_path(SAMPLE / "corpus-es")
    assert len(documents) == 2
    for document in documents:
        used = [argument for instance in document.instances for argument in instance.arguments]
        assert set() < {(argument.role, argument.details["pair"]) for argument in used} <= roles
        assert {n for a in used for n in a.antecedents} <= {e.name for e in document.entities}


def test_the_real_corpus_gives_the_papers_tables(corpus):
    documents = only(Document, corpus)
    assert (len(documents), sum(len(d.sentences) for d in documents)) == (1635, 17375)
    cess = [document for document in documents if document.name.startswith("CESS-")]
    nouns = [i for d in cess for i in d.instances if i.details.get("deverbal")]
    assert len(nouns) == 18397
    core = [f"arg{n}" for n in range(5)]
    unsaid = [a for noun in nouns for a in noun.arguments if not a.extent and a.label in core]
    said = Counter(p for noun in nouns for p in {a.label for a in noun.arguments if a.extent})
    assert [sum(a.label == p for a in unsaid) for p in core] == [8276, 6230, 1924, 128, 166]
    assert [said[p] for p in core] == pytest.approx([2995, 6434, 1044, 41, 114], rel=0.02)
    kinds = Counter(name.rstrip("0123456789") for a in unsaid for name in a.antecedents)
    assert kinds == {"entity": 13294, "singleton": 4040}


def test_112_real_implicit_arguments_are_outside_the_valid_pairs(corpus):
    graph = rdflib.Graph().parse(ROOT / "ontology" / "ancora.ttl")
    valid = {
        f"{position}-{graph.value(role, rdflib.SKOS.notation)}"
        for role, position in graph.subject_objects(
            rdflib.URIRef(ids.expand("sr:implicitPosition"))
        )
    }
    found = [a for d in only(Document, corpus) for i in d.instances for a in i.arguments]
    pairs = [a.details["pair"] for a in found if not a.extent and a.label != "argM"]
    assert (len(pairs), sum(pair not in valid for pair in pairs)) == (16748, 112)


def test_every_real_explicit_argument_is_attached_or_reported(corpus):
    attached = {
        (d.name, a.line)
        for d in only(Document, corpus)
        for i in d.instances
        for a in i.arguments
        if a.extent
    }
    reported = [problem for problem in only(Problem, corpus) if problem.code == "odd-value"]
    assert (len(attached) + len(reported), len(reported)) == (138540, 83)


def test_the_damage_is_to_the_plane_and_the_boarding_bridge(corpus):
    (document,) = [d for d in only(Document, corpus) if d.name == "CESS-CAST-P/54_19990902"]
    (damage,) = [instance for instance in document.instances if instance.lemma == "daño"]
    (argument,) = [argument for argument in damage.arguments if argument.label == "arg1"]
    entities = [entity for entity in document.entities if entity.name in argument.antecedents]
    assert {document.words(e.mentions[-1].extent) for e in entities} == {"el avión", "la pasarela"}
