"""Making a project, deciding in it, and exporting it."""

import json
import sqlite3

import pytest

from semroles import Hub
from semroles.kg.analysis import agree, layers
from semroles.kg.annotation import webanno
from semroles.kg.annotation.answers import Filling, NotYoursError, StaleError
from semroles.kg.errors import InputError, SemrolesError
from semroles.kg.hub import annotation
from semroles.kg.model import packing
from semroles.kg.model.corpus import Argument, Document, Entity, Extent, Instance, Mention, Sentence
from support import SAMPLE, read_text


def decide(project, person, item, **changes):
    view = project.view(person, item)
    answer = view["answer"].model_copy(update={"done": True, **changes})
    project.save(person, item, view["revision"], answer)


def documents(path):
    (layer,), problems = layers.read(path)
    assert not problems
    return [document for _, document in layer.documents]


def exported(tmp_path, layer="gold"):
    annotation.export(tmp_path / "project", tmp_path / layer, layer)
    return documents(tmp_path / layer)


def content(document):
    return (
        document.name,
        [sentence.text for sentence in document.sentences],
        sorted(json.dumps(packing.pack_instance(i), sort_keys=True) for i in document.instances),
        sorted(json.dumps(packing.pack_entity(e), sort_keys=True) for e in document.entities),
    )


@pytest.mark.parametrize(
    "corpus", ["es", "en", "conll", "de/markt-frames.xml", "de/markt-roles.tsv"]
)
def test_without_decisions_the_export_is_what_the_project_started_from(make, tmp_path, corpus):
    source = SAMPLE / f"corpus-{corpus}"
    make(source)
    assert sorted(map(content, exported(tmp_path))) == sorted(map(content, documents(source)))


def test_reserved_characters_and_odd_spans_survive_the_file():
    text = 'a|b [c] 😀 d_e; *f* -> "g"\\n\th'
    arguments = [
        Argument("A|;[1]", 0, "fn:X:A%7C%3B%5B1%5D", Extent(0, ((0, 1), (8, 9)), (0, 1))),
        Argument("Elliptic", 0, extent=Extent(0, ((4, 4),))),
        Argument("Implicit", 0, antecedents=["e->1", "absent"]),
    ]
    instance = Instance(Extent(0, ((10, 13), (15, 18))), 0, "d_e", "verb", "fn:X", [], arguments)
    instance.details["note"] = "one\ntwo\t<b>"
    entity = Entity("e->1", [Mention(Extent(0, ((0, 3), (22, 25))), 0, "*", (0, 1))])
    document = Document("a/b", "en", "fn", 1, [Sentence(text, 1)], [instance], [entity])
    (again,) = read_text(webanno.text(document), "x.tsv")
    assert content(again) == content(document)


@pytest.mark.parametrize("details", [{"a b": 1}, {"x": {"id": "<y>"}}, {"pos": "a ."}, {"head": 3}])
def test_a_damaged_feature_is_an_error_at_its_line(details):
    instance = Instance(Extent(0, ((0, 1),)), 0, details=details and {"note": "HERE"})
    text = webanno.text(Document("d", "en", "fn", 1, [Sentence("a", 1)], [instance]))
    with pytest.raises(InputError, match=r"x\.tsv:11: the feature details cannot be read"):
        read_text(text.replace('{"note":"HERE"}', json.dumps(details)), "x.tsv")


def test_plain_text_gives_the_lexicons_verbs_with_their_particles(make):
    project = make()
    answers = [project.view("A", item)["answer"] for item in (1, 2, 3, 4)]
    assert [answer.lemma for answer in answers] == ["kaufen", "geben", "aufgeben", "zahlen"]
    assert answers[2].target == ((7, 11), (25, 28))
    assert project.team.following("A", None, "lemma") == 3
    assert project.team.following("A", None, "document") == 1
    decide(project, "A", 3, target=((7, 11),))
    assert project.view("A", 3)["answer"].lemma == "geben"


def test_an_english_particle_follows_its_verb(make, tmp_path):
    (tmp_path / "a.txt").write_text("She gave up the job.")
    answer = make(tmp_path / "a.txt", scheme="pb").view("A", 1)["answer"]
    assert (answer.lemma, answer.target) == ("give up", ((4, 8), (9, 11)))


def test_plain_conllu_takes_its_tags_and_particles_from_the_parse(make, tmp_path):
    rows = ["Er er PRON 2 nsubj", "gibt geben VERB 0 root", "auf auf ADP 2 compound:prt"]
    rows += ["beim bei ADP 5 case", "Zahlen zahlen NOUN 2 obl"]
    lines = [
        "{}\t{}\t{}\t{}\t_\t_\t{}\t{}\t_\t_\n".format(n, *row.split())
        for n, row in enumerate(rows, 1)
    ]
    (tmp_path / "a.conllu").write_text("".join(lines))
    project = make(tmp_path / "a.conllu", scheme="ri")
    assert project.team.status()["items"] == 1
    assert project.view("A", 1)["answer"].lemma == "aufgeben"


def test_another_scheme_keeps_the_spans_without_their_labels(make):
    answer = make(SAMPLE / "corpus-de/markt-frames.xml", scheme="ri").view("A", 1)["answer"]
    assert not answer.sense
    assert {argument.label for argument in answer.arguments} == {""}


def test_the_overlap_is_spread_evenly(make):
    people = make(overlap=50).team.status()["people"]
    assert [people[name]["total"] for name in "AB"] == [3, 3]


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"annotators": ("a", "A")}, "a name of their own"),
        ({"annotators": ("../a",)}, "cannot be a person's name"),
        ({"scheme": "xx"}, "no lexicon xx"),
        ({"scheme": "ancora"}, "give --language"),
        ({"lemmas": ("schlafen",)}, "nothing to annotate"),
    ],
)
def test_a_bad_plan_leaves_no_folder(make, tmp_path, plan, message):
    with pytest.raises(SemrolesError, match=message):
        make(**plan)
    assert [path.name for path in tmp_path.iterdir()] == ["markt.txt"]


def test_no_folder_is_overwritten_and_no_other_format_is_opened(make, tmp_path):
    make()
    with pytest.raises(SemrolesError, match="not an empty folder"):
        annotation.export(tmp_path / "project", tmp_path / "project")
    sqlite3.connect(tmp_path / "project/project.sqlite").execute("PRAGMA user_version = 2")
    with pytest.raises(SemrolesError, match="has format 2"):
        annotation.export(tmp_path / "project", tmp_path / "out")


def test_annotators_see_only_their_own_work(make):
    project = make(overlap=50)
    decide(project, "A", 1, sense="gn:l7", note="mine")
    view = project.view("B", 1)
    assert (view["answer"].sense, view["opinions"]) == ("", [])
    with pytest.raises(NotYoursError):
        project.view("A", 2)


def test_a_save_from_an_older_revision_is_refused_and_undo_goes_back(make):
    project = make()
    old = project.view("A", 1)
    decide(project, "A", 1, sense="gn:l7")
    with pytest.raises(StaleError):
        project.save("A", 1, old["revision"], old["answer"])
    assert project.team.undo("A") == 1
    assert project.view("A", 1) == old
    assert project.team.undo("A") is None


@pytest.mark.parametrize(
    "changes",
    [
        {"sense": "gn:l999"},
        {"sense": "pb:give.01"},
        {"target": ((0, 999),)},
        {"arguments": (Filling(label="Agent", spans=((5, 2),)),)},
        {"arguments": (Filling(label="Agent", antecedents=("nobody",)),)},
    ],
)
def test_an_impossible_answer_is_refused(make, changes):
    project = make()
    with pytest.raises(SemrolesError):
        decide(project, "A", 1, **changes)
    assert project.team.progress("A")["done"] == 0


def test_gold_is_what_all_agree_on_or_the_ruling(make, tmp_path):
    project = make(title="Markt", version="1.0", licence="CC0-1.0", citation="Our | paper")
    for person, sense in ("A", "gn:l1"), ("B", "gn:l7"):
        decide(project, person, 1, sense="gn:l7")
        decide(project, person, 2, sense=sense)
        decide(project, person, 3, sense=sense)
    decide(project, "A", 4, sense="gn:l12")
    assert project.team.progress("adjudicator") == {"done": 0, "total": 2}
    decide(project, "adjudicator", 2, sense="gn:l1")

    (gold,) = exported(tmp_path)
    senses = {each.details["itemNumber"]: each.sense for each in gold.instances}
    assert senses == {1: "gn:l7", 2: "gn:l1"}
    exported(tmp_path, "annotators")
    measures = agree(tmp_path / "annotators")["measures"]
    assert (measures["sense"]["items"], measures["sense"]["agreed"]) == (3, 1)
    assert "predicate" not in measures

    source = Hub.build([tmp_path / "gold"], tmp_path / "hub").graph.sources["gold"]
    credits = [source[key] for key in ("title", "version", "licence", "citation")]
    assert credits == ["Markt", "1.0", "CC0-1.0", "Our | paper"]

    decide(project, "B", 2, no_sense=True, sense="")
    assert project.team.progress("adjudicator") == {"done": 0, "total": 2}


def test_a_broken_rule_is_found(make):
    project = make()
    alone = Filling(label="Co-Agent", spans=((4, 10),))
    decide(project, "A", 1, sense="gn:l1", fitting=("gn:l1", "gn:l9"), arguments=(alone,))
    assert [finding["rule"] for finding in project.findings("A", 1)] == ["ri-co-role"]


def test_the_guide_reaches_every_role_in_both_languages(make):
    project = make()
    steps, reached, waiting = project.guide, set(), ["?"]
    while waiting:
        name = waiting.pop()
        if name in steps and name not in reached:
            assert set(steps[name]["text"]) == {"en", "de"}
            waiting += [steps[name]["yes"], steps[name]["no"]]
        reached.add(name)
    roles = {role["label"] for role in project.view("A", 1)["roles"]}
    assert reached - set(steps) - {""} == roles
    assert len(roles) == 32


def test_a_framenet_slot_keeps_its_kind_of_null_instantiation(make, tmp_path):
    (tmp_path / "a.txt").write_text("She paid.")
    project = make(tmp_path / "a.txt", "implicit", scheme="fn", lemmas=("pay",), annotators=("A",))
    unsaid = Filling(label="Money", resolvable=False, null_type="INI")
    decide(project, "A", 1, sense="fn:Commerce_pay", arguments=(unsaid,))
    assert ["Seller"] in [slot["labels"] for slot in project.view("A", 1)["slots"]]
    ((argument,),) = [instance.arguments for instance in exported(tmp_path)[0].instances]
    assert argument.role == "fn:Commerce_pay:Money"
    assert argument.details == {
        "resolvable": False,
        "nullInstantiation": "INI",
        "licensing": "lexical",
    }
