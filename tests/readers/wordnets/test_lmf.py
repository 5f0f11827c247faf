import re
from collections import defaultdict

import pytest
import wn.constants
import wn.lmf
from rdflib import RDFS, Graph, URIRef

from semroles.kg.model import ids
from semroles.kg.model.records import Addition, Predicate, Problem, Thing
from semroles.kg.readers.wordnets.relations import GERMANET_RELATIONS, LMF_RELATIONS
from semroles.kg.sources.files import opened
from support import ROOT, SAMPLE, only, read_path, read_text, real

ITALIAN = SAMPLE / "wordnet-it" / "wordnet-it.xml"
ENTRY = """<LexicalEntry id="e"><Lemma writtenForm="zahlen" partOfSpeech="v"/>
    <Sense id="e-1" synset="s"/></LexicalEntry>"""


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    """The samples of the format's makers and of the wn library, in one folder."""
    path = tmp_path_factory.mktemp("lmf")
    with opened(real("wn-lmf.tar.gz")) as (folder, _):
        for name in folder.names:
            if name.endswith(".xml"):
                (path / name.rpartition("/")[2]).write_bytes(folder.read(name))
    return path


def lexicon(content, language="de"):
    return read_text(
        f'<LexicalResource><Lexicon id="x" language="{language}">{content}</Lexicon>'
        "</LexicalResource>"
    )


def by_name(records):
    return {ids.name(record.id): record for record in only(Predicate | Thing, records)}


def relations(records):
    terms = set(LMF_RELATIONS.values())
    return {
        (ids.name(record.subject), term, ids.name(target))
        for record in only(Addition, records)
        for term, target in record.details.items()
        if term in terms
    }


def assert_agrees_with_wn(path):
    records = read_path(path)
    found = by_name(records)
    lexicons = wn.lmf.load(path, progress_handler=None)["lexicons"]
    synsets = {s["id"]: s for lex in lexicons for s in lex.get("synsets", [])}
    nodes, senses = list(synsets.values()), set()
    for lex in lexicons:
        assert found[lex["id"]].details["wordnetLicence"] == lex["license"]
        for entry in lex.get("entries", []):
            nodes += entry.get("senses", [])
            for sense in (s for s in entry.get("senses", []) if not s.get("external")):
                senses.add(sense["id"])
                ours, synset = found[sense["id"]], synsets.get(sense["synset"], {})
                assert ours.language == lex["language"]
                assert ids.name(ours.details["synset"]) == sense["synset"]
                ili = synset.get("ili", "")
                assert [k.key for k in ours.links] == ([] if ili in ("", "in") else [f"ili:{ili}"])
                if synset.get("definitions"):
                    assert ours.description.split() == synset["definitions"][0]["text"].split()
                texts = {e.text for e in ours.examples} | set(ours.details["usageExample"])
                assert texts == {e["text"] for e in sense.get("examples", [])}
                if not entry.get("external"):
                    forms = [entry["lemma"], *entry.get("forms", [])]
                    written = [form["writtenForm"] for form in forms]
                    assert [ours.label, *ours.lemmas[0].variants] == written
    kinds = defaultdict(set)
    for name, record in found.items():
        kinds[record.kind].add(name)
    assert kinds["WordnetSense"] == senses
    assert kinds["Synset"] == {id for id, s in synsets.items() if not s.get("external")}
    assert relations(records) == {
        (node["id"], LMF_RELATIONS[relation["relType"]], relation["target"])
        for node in nodes
        for relation in node.get("relations", [])
        if relation["relType"] != "other"
    }


@pytest.mark.parametrize("name", ["example", *(f"mini-lmf-1.{minor}" for minor in "0134")])
def test_the_wn_library_reads_the_same_from_the_real_samples(samples, name):
    assert_agrees_with_wn(samples / f"{name}.xml")


def test_the_wn_library_reads_the_same_from_the_italian_sample():
    assert_agrees_with_wn(ITALIAN)
    records = read_path(ITALIAN)
    assert not only(Problem, records)
    pagare = by_name(records)["it-pagare-v-1"]
    assert [link.key for link in pagare.links] == ["ili:i32996"]
    assert pagare.details["subcategorisationFrame"] == ["Qualcuno ---- qualcosa a qualcuno"]


def test_an_extension_finds_its_base_in_the_same_source_or_says_that_it_cannot(samples):
    found = by_name(read_path(samples))
    assert found["test-en-ext-illustrate-v-0008-01"].label == "illustrate"
    assert [link.key for link in found["test-en-ext-info-n-0001-01"].links] == ["ili:i67447"]
    alone = only(Problem, read_path(samples / "mini-lmf-1.1.xml"))
    assert [p.message.split()[0] for p in alone] == ["test-en-illustrate-v", "test-en-0001-n"]


def test_a_subtype_or_a_confidence_makes_a_relation_a_node(samples):
    things = only(Thing, read_path(samples / "mini-lmf-1.0.xml"))
    nodes = {
        (t.details["label"], t.details["confidence"]) for t in things if t.kind == "WordnetRelation"
    }
    assert nodes == {
        ("other.result", None),
        ("other.event", None),
        ("derivation", 0.5),
        ("hyponym", 0.8),
    }


def test_every_relation_name_has_a_declared_term():
    assert {*LMF_RELATIONS, "other"} == wn.constants.SENSE_RELATIONS | wn.constants.SYNSET_RELATIONS
    graph = Graph().parse(ROOT / "ontology" / "wordnets.ttl")
    declared = graph.subjects(RDFS.subPropertyOf, URIRef(ids.expand("sr:wordnetRelation")))
    terms = {*LMF_RELATIONS.values(), *GERMANET_RELATIONS.values()}
    assert {ids.name(ids.compact(term)) for term in declared} == terms


def test_a_byte_order_mark_and_no_doctype_change_nothing():
    text = ITALIAN.read_text("utf-8")
    saved = "\ufeff" + re.sub("<!DOCTYPE.*", "", text).replace("\n", "\r\n")
    assert read_text(saved) == read_text(text)


@pytest.mark.parametrize(("ili", "problems"), [("", []), ("in", []), ("32996", ["odd-value"])])
def test_only_a_real_ili_gives_a_link(ili, problems):
    records = lexicon(f'{ENTRY}<Synset id="s" ili="{ili}"/>')
    assert not by_name(records)["e-1"].links
    assert [problem.code for problem in only(Problem, records)] == problems


def test_a_dangling_relation_is_kept():
    records = lexicon('<Synset id="s"><SynsetRelation relType="hypernym" target="gone"/></Synset>')
    assert relations(records) == {("s", "hasHypernym", "gone")}


def test_a_frame_holds_for_the_senses_that_it_names_or_else_for_all():
    found = by_name(
        lexicon("""<LexicalEntry><Lemma writtenForm="zahlen" partOfSpeech="v"/>
            <Sense id="a" synset="s"/><Sense id="b" synset="s"/>
            <SyntacticBehaviour subcategorizationFrame="all"/>
            <SyntacticBehaviour subcategorizationFrame="one" senses="b"/></LexicalEntry>""")
    )
    assert [found[id].details["subcategorisationFrame"] for id in "ab"] == [["all"], ["all", "one"]]


def test_the_definition_in_the_lexicons_language_describes_a_sense():
    definitions = '<Definition language="en">pay</Definition><Definition>Geld geben</Definition>'
    found = by_name(lexicon(f'{ENTRY}<Synset id="s">{definitions}</Synset>'))
    assert found["e-1"].description == "Geld geben"
    assert found["s"].details["definition"] == ["pay", "Geld geben"]


@pytest.mark.parametrize("language", ["", "German", "de_DE", "de-DE-DE"])
def test_a_language_that_is_no_tag_is_reported(language):
    records = lexicon(f'{ENTRY}<Synset id="s"/>', language)
    assert by_name(records)["e-1"].language == "und"
    assert [problem.code for problem in only(Problem, records)] == ["unknown-language"]
