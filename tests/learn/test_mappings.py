"""Suggested mappings, on the sample. `benchmarks/premon.py` measures them on the real data."""

import csv
import io
import json
import os
import sys
from collections import Counter

import pytest

pytest.importorskip("sklearn")

import numpy as np

from semroles import Hub
from semroles.kg.errors import SemrolesError
from semroles.kg.learn.mappings import suggest, table, trials, valence
from semroles.kg.learn.mappings.frames import FrameModel
from semroles.kg.learn.mappings.inventory import EvokingWord, Inventory, KnownPredicate
from semroles.kg.learn.mappings.questions import SuggestedMapping
from semroles.kg.learn.mappings.role_model import joint_chances
from semroles.kg.learn.mappings.traits import Traits
from support import SAMPLE

TEACHER = "pb:teach.01:ARG0", "fn:Education_teaching:Teacher"
STUDENT = "pb:teach.01:ARG2", "fn:Education_teaching:Student"
DEFAULTS = "SELECT ?a ?b WHERE { ?a <https://w3id.org/semroles/ontology#mapsTo> ?b }"


def rows(path):
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    return {(r["subject_id"], r["object_id"]): r for r in csv.DictReader(lines, delimiter="\t")}


def defaults(hub):
    return set(hub.graph.store.select(DEFAULTS))


def statuses(hub, id, **options):
    return {m["target"]: m["status"] for m in hub.map(id, "fn", **options)["mappings"]}


@pytest.fixture(scope="module")
def suggestions(sample, tmp_path_factory):
    path = tmp_path_factory.mktemp("suggestions") / "suggestions.sssom.tsv"
    suggest(sample.graph, path, threshold=0.3)
    return path


@pytest.fixture(scope="module")
def suggested(suggestions):
    """The sample is too small for the model to suggest a frame, so one is added."""
    frame = suggestions.with_name("frame.sssom.tsv")
    ends = KnownPredicate("pb:give.01", "", ""), KnownPredicate("fn:Bringing", "", "")
    table.write(frame, [SuggestedMapping(*ends, 0.8, ["Why."])], {}, [])
    return Hub.build([suggestions, frame], suggestions.parent / "hub", sample=True)


@pytest.fixture(scope="module")
def review(suggestions):
    """As a spreadsheet saves it where the decimal sign is a comma."""
    cells = list(csv.reader(suggestions.read_text("utf-8").splitlines(), delimiter="\t"))
    for row in (row for row in cells if row[0].startswith("pb:")):
        row[5] = {TEACHER: "Accept ", STUDENT: "reject"}.get((row[0], row[3]), "")
        row[6] = row[6].replace(".", ",")
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([*row, *[""] * (11 - len(row))] for row in cells)
    path = suggestions.with_name("reviewed.csv")
    path.write_bytes(text.getvalue().encode("utf-8-sig"))
    return path


@pytest.fixture(scope="module")
def reviewed(review):
    return Hub.build([], review.parent / "reviewed", corrections=[review], sample=True)


def test_teach_gets_its_teacher_and_student_with_reasons(suggestions):
    suggested_rows = rows(suggestions)
    assert 0.75 < float(suggested_rows[TEACHER]["confidence"]) < 1
    assert 0.75 < float(suggested_rows[STUDENT]["confidence"]) < 1
    assert "It is the subject" in suggested_rows[TEACHER]["comment"]
    assert all(row["comment"] and not row["review"] for row in suggested_rows.values())


def test_a_verbnet_role_is_suggested_within_the_rolesets_class(suggestions):
    assert ("pb:criticize.01:ARG2", "vn:judgment-33.1-1:Attribute") in rows(suggestions)


def test_only_gaps_are_filled_and_no_role_is_given_twice(sample, suggestions):
    given = Counter()
    for subject, target in rows(suggestions):
        roleset = subject.rpartition(":")[0]
        assert not sample.map(subject, target[:2])["mappings"]
        assert not any(a.startswith(f"{roleset}:") and b == target for a, b in defaults(sample))
        given[roleset, target] += 1
    assert set(given.values()) == {1}


def test_a_higher_threshold_only_leaves_rows_out(sample, suggestions, tmp_path):
    suggest(sample.graph, tmp_path / "sure.tsv")
    sure = {pair: r for pair, r in rows(suggestions).items() if float(r["confidence"]) >= 0.75}
    assert rows(tmp_path / "sure.tsv") == sure != rows(suggestions)


def test_frequent_rolesets_come_first(suggestions):
    frequencies = [int(row["frequency"]) for row in rows(suggestions).values()]
    assert frequencies == sorted(frequencies, reverse=True)
    assert frequencies[0] > frequencies[-1]


def test_sssom_py_reads_every_row(suggestions):
    from sssom.parsers import parse_sssom_table

    assert len(parse_sssom_table(suggestions).df) == len(rows(suggestions))


def test_a_description_that_looks_like_a_formula_stays_text(tmp_path):
    roleset, frame = (
        KnownPredicate("pb:sum.01", '=1+1\t"sum"', ""),
        KnownPredicate("fn:Adding_up", "", ""),
    )
    table.write(tmp_path / "out.tsv", [SuggestedMapping(roleset, frame, 1.0, ["Why."])], {}, [])
    (row,) = rows(tmp_path / "out.tsv").values()
    assert (row["subject_label"], row["confidence"]) == ('\'=1+1 "sum"', "0.999")


def test_suggestions_change_no_default_answer(sample, suggested):
    assert defaults(suggested) == defaults(sample)


@pytest.mark.parametrize("id", [TEACHER[0], "ancora:verb.enseñar.1.default:arg0"])
def test_a_suggestion_shows_on_request_and_the_gap_says_so(suggested, id):
    assert statuses(suggested, id) == {}
    assert [gap["suggestion"] for gap in suggested.map(id, "fn")["gaps"]] == [True]
    assert statuses(suggested, id, all=True) == {TEACHER[1]: "suggested"}


def test_a_suggested_frame_reaches_german(suggested):
    assert "fn:Bringing" not in statuses(suggested, "gn:l1")
    assert statuses(suggested, "gn:l1", all=True)["fn:Bringing"] == "suggested"


def test_nothing_is_learnt_from_suggestions(suggested, suggestions, tmp_path):
    suggest(suggested.graph, tmp_path / "again.tsv", threshold=0.3)
    assert rows(tmp_path / "again.tsv") == rows(suggestions)


def test_a_reviewed_file_is_a_corrections_file(reviewed):
    assert statuses(reviewed, TEACHER[0]) == {TEACHER[1]: "curated"}
    assert statuses(reviewed, "ancora:verb.enseñar.1.default:arg0") == {TEACHER[1]: "derived"}
    assert statuses(reviewed, STUDENT[0], all=True) == {STUDENT[1]: "rejected"}
    assert set(statuses(reviewed, "pb:teach.01:ARG1", all=True).values()) == {"suggested"}


def test_a_reviewed_pair_is_not_proposed_again(reviewed, tmp_path):
    suggest(reviewed.graph, tmp_path / "next.tsv", threshold=0.001)
    suggested_rows = rows(tmp_path / "next.tsv")
    assert suggested_rows
    assert not {TEACHER, STUDENT} & suggested_rows.keys()
    assert not Inventory(reviewed.graph).trusted(STUDENT[0], "fn:")


def test_a_review_or_a_foreign_file_is_never_replaced(sample, review, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    for path, cause in ((review, "holds a reviewer's verdict"), (notes, "not a table")):
        before = path.read_bytes()
        with pytest.raises(SemrolesError, match=cause):
            suggest(sample.graph, path)
        assert path.read_bytes() == before


def test_the_command_repeats_a_run_exactly(cli, suggestions, tmp_path):
    output = tmp_path / "out.tsv"
    output.write_bytes(suggestions.read_bytes()[:-1] + b"x\n")
    options = "--sample", "--threshold", 0.3, "--output", output, "--format", "json"
    done = cli("learn", "mappings", *options, env={**os.environ, "PYTHONHASHSEED": "7"})
    assert output.read_bytes() == suggestions.read_bytes()
    summary = json.loads(done.stdout)
    kinds = "frames", "elements", "verbnet_roles"
    assert sum(summary[kind]["suggested"] for kind in kinds) == len(rows(output))
    assert "not reliable" in done.stderr


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("out.tsv", {"threshold": 75}, "below 1"),
        ("out.tsv", {"threshold": float("nan")}, "above 0"),
        ("out.tsv", {"seed": -1}, "negative"),
        ("missing/out.tsv", {}, "no folder"),
    ],
)
def test_wrong_options_are_named(sample, tmp_path, name, options, cause):
    with pytest.raises(SemrolesError, match=cause):
        suggest(sample.graph, tmp_path / name, **options)


def test_a_missing_library_names_its_extra(sample, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    with pytest.raises(SemrolesError, match="extra 'learn'"):
        suggest(sample.graph, tmp_path / "out.tsv")


def test_a_hub_without_links_has_nothing_to_learn_from(tmp_path):
    hub = Hub.build([SAMPLE / "propbank"], tmp_path / "hub")
    with pytest.raises(SemrolesError, match="no links"):
        suggest(hub.graph, tmp_path / "out.tsv")


def test_frames_of_the_real_lexicons_are_told_by_sense(full):
    inventory = Inventory(full.graph)
    frames = FrameModel(
        Traits(inventory, valence.Valence(full.graph, inventory)), np.random.default_rng(0)
    )
    scores = {(of.roleset.id, of.target.id): score for of, score in frames._scores.items()}
    assert scores["pb:purloin.01", "fn:Theft"] > 0.75
    assert scores["pb:rare.03", "fn:Frequency"] < 0.75  # of meat

    def discounted_score(argument, element):
        ends = inventory.roles[argument], inventory.roles[element]
        return frames.discounted(SuggestedMapping(*ends, 1.0, [])).score

    assert discounted_score(*TEACHER) > 0.9
    assert discounted_score("pb:rare.03:ARG1", "fn:Frequency:Event") < 0.75
    assert ("pb:bomb.02", "fn:Attack") not in scores  # to fail; a reading denies it


def test_arguments_compete_for_a_role():
    chances = joint_chances(np.log([[9.0, 1.0], [3.0, 2.0]]))
    # The assignments weigh 18, 3, and with an argument left out 9, 1, 3, 2 and 1.
    assert chances == pytest.approx(np.array([[27, 4], [6, 20]]) / 37)


def test_an_argument_that_fits_nothing_gets_nothing():
    assert joint_chances(np.array([[-3.0, -np.inf]])).sum() < 0.05


def test_a_frame_is_never_split_between_folds():
    frames = [f"fn:{n % 20}" for n in range(100)]
    fold = trials.fold_of(frames, np.random.default_rng(0))
    assert len(set(zip(frames, fold, strict=True))) == 20
    assert len(set(fold)) == trials.FOLDS


def test_calibration_lowers_scores_that_promise_too_much():
    scores = np.repeat([0.99, 0.7], 1000)
    right = np.r_[np.arange(1000) < 800, np.arange(1000) < 400]
    trial = trials.Trial(scores, right, np.ones(2000))
    assert trial.calibrated(np.array([0.99, 0.7])) == pytest.approx([0.8, 0.4], abs=0.02)


@pytest.mark.parametrize(
    ("text", "target", "filler", "slot"),
    [
        ("she paid him", "paid", "she", "subject"),
        ("she paid him ten euros", "paid", "him", "object"),
        ("she paid him ten euros", "paid", "ten euros", "complement"),
        ("the bill was paid by her", "paid", "the bill", "object"),
        ("the bill was paid by her", "paid", "by her", "subject"),
        ("she was paying for lunch", "paying", "she", "subject"),
        ("she was paying for lunch", "paying", "for lunch", "for"),
        ("her payment came", "payment", "her", "subject"),
        ("the cash payment came", "payment", "cash", "adjacent"),
    ],
)
def test_a_fillers_slot_is_read_from_word_order(text, target, filler, slot):
    pay = KnownPredicate(
        "pb:pay.01", "", "", {EvokingWord("pay", "verb"): "", EvokingWord("payment", "noun"): ""}
    )
    offsets = [text.index(part) + n for part in (target, filler) for n in (0, len(part))]
    assert valence.use(pay, text, *offsets).slot == slot


def test_the_command_says_how_to_use_its_file_without_replacing_the_hub(cli, sample, tmp_path):
    done = cli("learn", "mappings", "--hub", sample.path, "--output", tmp_path / "out.tsv")
    assert "`semroles add --corrections`" in done.stderr
