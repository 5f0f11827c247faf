from collections import Counter
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semroles.kg.model.records import Addition, Predicate, Problem, Thing
from support import SAMPLE, only, read_path, read_text, real, seeded


def frame(body):
    namespace = "http://framenet.icsi.berkeley.edu"
    return read_text(f'<frame xmlns="{namespace}" name="Giving">{body}</frame>')


def defined(markup):
    return frame(
        f'<definition>{escape(markup)}</definition><FE name="Donor" abbrev="Don"/>'
        '<FE name="Theme" abbrev="T"/><FE name="Time" abbrev="T"/>'
    )


def test_a_definition_is_prose_and_its_examples_have_spans():
    (giving,) = defined(
        "<def-root>A <fen>Donor</fen> gives if a < b.<!-- check -->\n<ex> "
        '<fex name = "don">Ann </fex> <t>gave</t>\n <fex name="Theme">a <m>map</m></fex>.</ex>'
        "<ex></ex></def-root >"
    )
    (example,) = giving.examples
    assert giving.description == "A Donor gives if a < b."
    assert (example.text, example.target, example.line) == ("Ann gave a map.", [(4, 8)], 2)
    assert [(f.label, f.role, f.text, f.span) for f in example.fillers] == [
        ("don", "Donor", "Ann", (0, 3)),
        ("Theme", "Theme", "a map", (9, 14)),
    ]


@seeded
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["{}", "<t>{}</t>", '<fex name="Donor"> {} </fex>', "<m>{}</m>"]),
            st.sampled_from(["Zoë", "a map", "1 < 2", "R&D"]),
            st.sampled_from([" ", "\n  ", "<br/>", " <!-- x -->"]),
        ),
        min_size=1,
    )
)
def test_any_example_has_its_words_under_their_marks(parts):
    markup = "".join(mark.format(words) + gap for mark, words, gap in parts)
    (example,) = defined(f"<ex>{markup}</ex>")[0].examples
    assert example.text == " ".join(words for _, words, _ in parts)
    for tag, spans in ("<t>", example.target), ("<fex", [f.span for f in example.fillers]):
        marked = [words for mark, words, _ in parts if mark.startswith(tag)]
        assert [example.text[start:end] for start, end in spans] == marked


@seeded
@given(
    st.lists(
        st.sampled_from(
            [
                *("<ex>", "</ex>", "<t>", "</t>", '<fex name="T">', "<fex>", "</fex>", "<br/>"),
                *("<!--", "-->", "DNI", "a", "e\u0301", " ", "\n", "&amp;", "<"),
            ]
        ),
        min_size=5,
    )
)
def test_spans_stay_true_however_the_markup_is_broken(pieces):
    for example in defined("<ex>" + "".join(pieces))[0].examples:
        assert example.text == " ".join(example.text.split())
        assert all(0 <= start < end <= len(example.text) for start, end in example.target)
        assert all(example.text[slice(*f.span or (0, 0))] == f.text for f in example.fillers)


def test_a_null_instantiation_is_not_part_of_the_sentence():
    (example,) = defined('<ex>She gave. <fex name="Theme">INI</fex></ex>')[0].examples
    (filler,) = example.fillers
    assert (example.text, filler.span) == ("She gave.", None)
    assert filler.details == {"nullInstantiation": "INI"}


def test_a_shared_abbreviation_is_not_guessed():
    giving, problem = defined('<ex>Give <fex name="T">it</fex></ex>')
    assert giving.examples[0].fillers[0].role == ""
    assert "Theme or Time" in problem.message


def test_a_shared_abbreviation_means_the_element_being_defined():
    markup = escape('<ex>Give <fex name="T">now</fex></ex>')
    (giving,) = frame(
        '<FE name="Theme" abbrev="T"/>'
        f'<FE name="Time" abbrev="T"><definition>{markup}</definition></FE>'
    )
    (example,) = giving.examples
    assert (example.fillers[0].role, example.details["illustrates"]) == ("Time", "Time")


def test_ill_formed_markup_keeps_its_text():
    giving, problem = defined('<ex><fex name="Donor">Ann gave</t> it<ex>Bo gave')
    assert [example.text for example in giving.examples] == ["Ann gave it", "Bo gave"]
    assert problem.code == "unbalanced-bracket"


def test_elements_keep_their_types_and_constraints():
    (giving,) = frame(
        '<FE name="Donor" coreType="Core"><semType name="Sentient"/><excludesFE name="Cause"/>'
        '<requiresFE name="Theme"/></FE><FEcoreSet><memberFE name="Donor"/></FEcoreSet>'
    )
    details = giving.roles[0].details
    assert (details["coreType"], details["semanticType"]) == ("Core", ["semtype:Sentient"])
    assert (details["requires"], details["excludes"]) == (["Theme"], ["Cause"])
    assert giving.details["coreSet"][0].details["coreSetMember"] == ["Donor"]


@pytest.mark.parametrize(
    ("name", "lemma"),
    [
        ("give out.v", "give out"),
        ("bank (on).v", "bank"),
        ("fold [to demands].v", "fold"),
        ("import_((act)).v", "import"),
    ],
)
def test_a_units_lemma_is_its_name_without_hints(name, lemma):
    (unit,) = frame(f'<lexUnit name="{name}" POS="V"/>')[0].lemmas
    assert (unit.text, unit.pos, unit.details["label"]) == (lemma, "verb", name)


def test_junk_for_a_number_is_reported():
    giving, problem = frame('<lexUnit name="give.v" POS="V" ID="x"/>')
    assert (giving.lemmas[0].details["framenetId"], problem.code) == (None, "odd-value")


def test_relations_go_from_child_to_parent():
    *additions, problem = read_text(
        '<frameRelations><frameRelationType name="Inheritance">\n'
        '<frameRelation subFrameName="Commerce_pay" superFrameName="Giving">\n'
        '<FERelation subFEName="Buyer" superFEName="Donor"/></frameRelation></frameRelationType>'
        '<frameRelationType name="Rhymes_with"/></frameRelations>'
    )
    assert additions == [
        Addition("fn:Commerce_pay", 2, {"inheritsFrom": "fn:Giving"}),
        Addition("fn:Commerce_pay:Buyer", 3, {"inheritsFrom": "fn:Giving:Donor"}),
    ]
    assert "Rhymes_with" in problem.message


def test_without_the_relation_table_a_frames_own_relations_count():
    _, *additions = frame(
        '<frameRelation type="Perspective on"><relatedFrame>Transfer</relatedFrame></frameRelation>'
        '<frameRelation type="Is Inherited by"><relatedFrame>Lending</relatedFrame></frameRelation>'
    )
    assert additions == [
        Addition("fn:Giving", 1, {"perspectiveOn": "fn:Transfer"}),
        Addition("fn:Lending", 1, {"inheritsFrom": "fn:Giving"}),
    ]


def test_the_sample_defines_all_that_it_refers_to():
    records = read_path(SAMPLE / "framenet")
    frames = only(Predicate, records)
    known = {f"{f.id}:{role.name}" for f in frames for role in f.roles}
    known |= {record.id for record in frames + only(Thing, records)}
    used = {x for a in only(Addition, records) for x in (a.subject, *a.details.values())}
    used |= {x for f in frames for role in f.roles for x in role.details["semanticType"]}
    used |= {f"{f.id}:{x.role}" for f in frames for e in f.examples for x in e.fillers}
    assert not only(Problem, records)
    assert {"fn:Giving:Donor", "semtype:Sentient"} <= used <= known


def test_framenet_1_7_is_read_whole():
    patterns = ["frame/*.xml", "frRelation.xml", "semTypes.xml"]
    records = read_path(real("framenet-1.7.zip"), patterns)
    frames = only(Predicate, records)
    assert (len(frames), len(only(Thing, records))) == (1_221, 109)
    assert sum(len(f.roles) for f in frames) == 11_428
    assert sum(len(f.lemmas) for f in frames) == 13_631
    assert Counter(a.subject.count(":") for a in only(Addition, records)) == {1: 2_070, 2: 12_393}
    assert not [x.description for f in frames for x in (f, *f.roles) if "<" in x.description]
