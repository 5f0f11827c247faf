import runpy

import pytest
from germanetpy.germanet import Germanet

from semroles.kg.model import ids
from semroles.kg.model.records import Addition, Predicate, Problem, SynsetLink, Thing
from semroles.kg.readers.wordnets.relations import GERMANET_RELATIONS
from support import ROOT, SAMPLE, only, read_path, read_text


@pytest.fixture(scope="module")
def sample():
    return read_path(SAMPLE / "germanet")


@pytest.fixture(scope="module", params=["sample", "generated"])
def both(request, tmp_path_factory):
    """A release as this reader and as the makers' loader read it."""
    folder = SAMPLE / "germanet"
    if request.param == "generated":
        folder = tmp_path_factory.mktemp("release")
        script = runpy.run_path(str(ROOT / "benchmarks" / "germanet_release.py"))
        script["generate"](folder, synsets=300, units=400)
    return read_path(folder), Germanet(str(folder))


def added(records):
    return {(r.subject, *item) for r in only(Addition, records) for item in r.details.items()}


def unit(content):
    synset = f'<synset id="s1" category="verben"><lexUnit id="l1">{content}</lexUnit></synset>'
    return read_text(f"<synsets>{synset}</synsets>")


def relations(*attributes):
    rows = "".join(f"<con_rel {text}/>" for text in attributes)
    return read_text(f"<relations>{rows}</relations>")


def codes(records):
    return [problem.code for problem in only(Problem, records)]


def test_the_makers_loader_reads_the_same_senses(both):
    records, theirs = both
    assert not only(Problem, records)
    assert {ids.name(synset.id) for synset in only(Thing, records)} == set(theirs.synsets)
    assert {
        ids.name(p.id): (
            ids.name(p.details["synset"]),
            p.details["readingNumber"],
            {p.label, *p.lemmas[0].variants},
            p.details["frameCode"],
            [example.text for example in p.examples],
        )
        for p in only(Predicate, records)
    } == {
        id: (u.synset.id, u.sense, u.get_all_orthforms(), u.frames, u.examples)
        for id, u in theirs.lexunits.items()
    }


def test_the_makers_loader_reads_the_same_relations_and_paraphrases(both):
    records, theirs = both
    expected = {
        (f"gn:{node.id}", GERMANET_RELATIONS[relation.name], f"gn:{target.id}")
        for node in (*theirs.synsets.values(), *theirs.lexunits.values())
        for relation, targets in node.relations.items()
        if relation.name != "has_synonym"  # it derives these from sharing a synset
        for target in targets
    } | {
        (f"gn:{entry.lexunit_id}", "wiktionaryParaphrase", entry.wiktionary_sense)
        for entry in theirs.wiktionary_entries
    }
    assert added(records) == expected
    assert len(expected) > 10


def test_the_makers_loader_reads_the_same_index(both):
    records, theirs = both
    assert [(link.subject, link.relation, link.key) for link in only(SynsetLink, records)] == [
        (f"gn:{r.lexunit_id}", r.relation, r.pwn30id.replace("ENG30-", "pwn30:"))
        for r in theirs.ili_records
    ]


def test_bezahlen_is_a_synonym_of_pay_and_anzahlen_is_not(sample):
    links = [link for link in only(SynsetLink, sample) if link.key == "pwn30:02251743-v"]
    assert {link.subject: link.relation for link in links} == {
        "gn:l5": "synonym",
        "gn:l11": "has_hypernym",
    }


def test_a_unit_has_its_synsets_paraphrase_and_a_synset_its_units_words(sample):
    found = {r.id: r for r in only(Predicate | Thing, sample)}
    bezahlen = found["gn:l5"]
    assert (bezahlen.kind, bezahlen.label, bezahlen.language) == ("GermaNetUnit", "bezahlen", "de")
    assert bezahlen.description == "Geld als Gegenleistung geben"
    assert found["gn:s5"].details["label"] == "bezahlen, zahlen"
    assert [found[f"gn:l{n}"].lemmas[0].pos for n in (5, 13, 15)] == ["verb", "noun", "adjective"]
    parts = found["gn:l13"].details["compoundPart"]
    assert [(part.kind, part.details["label"]) for part in parts] == [
        ("CompoundModifier", "Preis"),
        ("CompoundHead", "Nachlass"),
    ]


def test_a_frame_is_decoded_and_an_unknown_code_stays_as_written():
    records = unit("<orthForm>x</orthForm><frame>NN.AN.Dn</frame><frame>NE.Q</frame>")
    assert only(Predicate, records)[0].details["subcategorisationFrame"] == [
        "NN.AN.Dn: subject, accusative object, optional dative object",
        "NE.Q: expletive subject, Q",
    ]
    assert codes(records) == ["odd-value"]


def test_the_category_may_be_spelt_as_in_the_makers_example():
    records = read_text(
        '<synsets><synset id="s1" wordCategory="nomen">'
        '<lexUnit id="l1"><orthForm>Haus</orthForm></lexUnit></synset></synsets>'
    )
    assert only(Predicate, records)[0].lemmas[0].pos == "noun"
    assert not codes(records)


def test_a_unit_without_a_word_is_kept_and_what_is_not_is_reported():
    records = unit("<orthForm/><novelty/><example/>")
    assert [p.label for p in only(Predicate, records)] == ["l1"]
    assert codes(records) == ["unknown-element", "missing-value", "missing-value"]


@pytest.mark.parametrize(
    ("direction", "inverse", "problems"),
    [
        ('dir="one"', None, []),
        ('dir="both"', "entails", []),
        ('dir="revert" inv="is_entailed_by"', "isEntailedBy", []),
        ('dir="revert"', None, ["missing-value"]),
        ('dir="up"', None, ["odd-value"]),
    ],
)
def test_the_direction_decides_the_inverse(direction, inverse, problems):
    records = relations(f'name="entails" from="s1" to="s2" {direction}')
    back = {("gn:s2", inverse, "gn:s1")} if inverse else set()
    assert added(records) == {("gn:s1", "entails", "gn:s2")} | back
    assert codes(records) == problems


def test_a_relation_without_a_term_is_a_node_in_each_direction_once():
    records = relations(
        'name="rhymes with" from="s1" to="s2" dir="both"',
        'name="rhymes with" from="s2" to="s1" dir="both"',
    )
    assert [
        (r.details["relates"], r.details["label"], r.details["relatesTo"]) for r in records
    ] == [
        ("gn:s1", "rhymes with", "gn:s2"),
        ("gn:s2", "rhymes with", "gn:s1"),
    ]


@pytest.mark.parametrize(
    ("attributes", "code"),
    [
        ('pwn30Id="ENG30-02251743-v"', "missing-value"),
        ('ewnRelation="synonym" pwn20Id="ENG20-02186766-v"', "missing-value"),
        ('ewnRelation="synonym" pwn30Id="ENG20-02186766-v"', "odd-value"),
    ],
)
def test_an_index_record_needs_its_relation_and_a_synset_of_wordnet_3(attributes, code):
    record = f'<iliRecord lexUnitId="l1" {attributes}/>'
    [problem] = read_text(f"<interLingualIndex>{record}</interLingualIndex>")
    assert problem.code == code


@pytest.mark.parametrize("root", ["interLingualIndex", "wiktionaryParaphrases"])
def test_the_index_and_the_paraphrases_may_be_empty(root):
    assert read_text(f"<{root}/>") == []
