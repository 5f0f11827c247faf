"""A team's files: what is read, what they are checked against, and what is reported."""

import json
import re
import shutil
from pathlib import Path

import pytest

from semroles import Hub
from semroles.kg.errors import HubError, SemrolesError
from semroles.kg.model.lexicons import BUILT_IN
from semroles.kg.triples import turtle
from semroles.kg.validation import batches
from support import SAMPLE

HEADER = turtle.header(BUILT_IN)
PAGO = SAMPLE / "ancora/nouns/pago.lex.xml"
STORY = SAMPLE / "corpus-es/biblioteca.tbf.xml"


def edited(source, target, old="", new=""):
    text = source.read_text("utf-8")
    assert old in text
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text.replace(old, new), "utf-8")
    return target


def rules(report):
    return [finding["rule"] for finding in report["findings"]]


def test_the_sample_is_clean_as_a_hub_and_as_files(sample):
    assert sample.validate()["counts"]["violation"] == 0
    lexicons = [SAMPLE / name for name in ("ancora", "propbank", "verbnet", "framenet", "semlink")]
    assert sample.validate([*lexicons, SAMPLE / "corpus-es"])["counts"]["violation"] == 0


def test_a_files_definitions_replace_the_hubs(sample, tmp_path):
    verb = SAMPLE / "ancora/verbs/dar.lex.xml"
    changed = edited(verb, tmp_path / "dar.xml", 'argument="arg2"', 'argument="arg3"')
    assert rules(sample.validate([STORY])) == []
    assert "ancora-explicit-outside-frame" in rules(sample.validate([STORY, changed]))


def test_a_frame_that_a_file_no_longer_has_is_gone(sample, tmp_path):
    verb = SAMPLE / "ancora/verbs/dar.lex.xml"
    changed = edited(verb, tmp_path / "dar.xml", 'type="default"', 'type="other"')
    assert "unknown-sense" in rules(sample.validate([STORY, changed]))


def test_only_the_given_files_are_reported_on(sample, tmp_path):
    """The hub's links and documents use the arg2 that this file takes away."""
    verb = SAMPLE / "ancora/verbs/dar.lex.xml"
    assert rules(sample.validate(edited(verb, tmp_path / "d.xml", '"arg2"', '"argL"'))) == []


def test_an_id_in_two_paths_is_a_duplicate_but_a_file_named_twice_is_not(sample, tmp_path):
    copy = edited(PAGO, tmp_path / "copy.xml")
    assert set(rules(sample.validate([PAGO, copy]))) == {"duplicate-id"}
    assert rules(sample.validate([tmp_path, copy, copy])) == []


def test_without_a_hub_the_rules_that_need_one_are_skipped_and_named(tmp_path):
    wrong = edited(PAGO, tmp_path / "pago.xml", 'thematicrole="ben"', 'thematicrole="bn"')
    report = Hub(tmp_path / "none").validate([wrong, STORY], no_hub=True)
    assert set(rules(report)) == {"ancora-unknown-role"}
    assert {"dangling-link", "unknown-sense"} < set(report["skipped_rules"])
    assert not (tmp_path / "none").exists()
    with pytest.raises(HubError, match="there is no hub"):
        Hub(tmp_path / "none").validate()


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ('tem="agt"', 'tem="agn"', "ancora-unknown-role"),
        ('iarg0="agt', 'iarg0="agn', "ancora-implicit-pair"),
        ('iarg0="agt', 'iargM="agn', "ancora-unknown-role"),
        ('func="suj"', 'func="subj"', "ancora-unknown-function"),
    ],
)
def test_a_mistyped_label_in_a_corpus_is_one_finding(sample, tmp_path, old, new, rule):
    (path := tmp_path / "story.xml").write_text(
        STORY.read_text("utf-8").replace(old, new, 1), "utf-8"
    )
    assert rules(sample.validate([path])) == [rule]


def test_a_mistyped_modifier_in_a_corpus_is_found_on_its_line(sample, tmp_path):
    path = edited(SAMPLE / "corpus-conll/bakery.conll", tmp_path / "b.conll", "AM-TMP", "AM-TPM")
    first = sample.validate([path], rules="propbank-*")["findings"][0]
    assert (first["line"], first["message"]) == (8, "ARGM-TPM is not a label of PropBank")


def test_references_to_a_resource_that_the_hub_lacks_are_not_faults(tmp_path):
    hub = Hub.build([SAMPLE / "verbnet"], tmp_path / "hub")
    report = hub.validate([PAGO, STORY, SAMPLE / "propbank/pay.xml"])
    assert (rules(report), report["unchecked"]) == ([], ["ancora", "fn"])


def test_a_source_of_the_hub_is_validated_as_it_is_now_and_the_hub_stays_as_it_was(tmp_path):
    folder = shutil.copytree(SAMPLE / "ancora", tmp_path / "lexicon")
    hub = Hub.build([folder], tmp_path / "hub")
    before = {path: path.stat().st_mtime_ns for path in hub.path.rglob("*")}
    (folder / "verbs/pagar.lex.xml").unlink()
    assert "ancora:noun.pago.1" in [f["focus"] for f in hub.validate([folder])["findings"]]
    assert rules(hub.validate()) == []
    assert {path: path.stat().st_mtime_ns for path in hub.path.rglob("*")} == before


def test_archives_are_read_and_a_damaged_one_is_a_finding(sample, tmp_path):
    edited(PAGO, tmp_path / "in/pago.xml", "verb.pagar.1", "verb.pagar.7")
    archive = shutil.make_archive(tmp_path / "nouns", "zip", tmp_path / "in")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "nouns.zip").read_bytes()[:90])
    found = sample.validate([archive, tmp_path / "cut.zip"])["findings"]
    assert {(f["rule"], f["file"].removeprefix(tmp_path.as_posix())) for f in found} == {
        ("dangling-link", "/nouns.zip/pago.xml"),
        ("unreadable-file", "/cut.zip"),
    }


def test_files_in_no_known_format_are_listed_and_alone_are_an_error(sample, tmp_path):
    (notes := tmp_path / "notes.md").write_text("to do")
    assert sample.validate([PAGO, notes])["passed_over"][0]["file"] == notes.as_posix()
    with pytest.raises(SemrolesError, match="These formats are known"):
        sample.validate([notes])
    assert not sample.validate([notes], allow_empty=True)["failed"]


@pytest.mark.parametrize("format", ["turtle", "ntriples", "nquads", "jsonld"])
def test_an_export_has_the_findings_of_its_hub(format, faulty, tmp_path):
    suffix = {"turtle": "ttl", "ntriples": "nt", "nquads": "nq"}.get(format, format)
    faulty.export(path := tmp_path / f"export.{suffix}", format=format)
    report = Hub().validate([path], no_hub=True)
    assert report["skipped_rules"] == []
    assert sorted((f["focus"], f["message"]) for f in report["findings"]) == sorted(
        (f["focus"], f["message"]) for f in faulty.validate()["findings"]
    )
    role = next(f for f in report["findings"] if f["rule"] == "ancora-unknown-role")
    assert "noun.pago.2.default:arg2" in path.read_text("utf-8").split("\n")[role["line"] - 1]


def test_malformed_rdf_is_a_finding_on_its_line(sample, tmp_path):
    (path := tmp_path / "data.ttl").write_text("<urn:a> <urn:b> 1 .\n<urn:a> oops .\n")
    (finding,) = sample.validate([path])["findings"]
    assert (finding["rule"], finding["line"]) == ("unreadable-file", 2)


def test_rdf_with_values_of_the_wrong_kind_is_still_checked(sample, tmp_path):
    (path := tmp_path / "data.ttl").write_text(
        HEADER + 'doc:a:s1:p1 sr:reading 7 ; sr:from 1 ; nif:referenceContext "a b" ; sr:line "x" .'
        '[] sr:reading [] ; sr:sense "x", <urn:y> .'
    )
    assert rules(sample.validate([path])) == ["mandarin-reading"] * 2


def test_files_as_windows_saves_them_have_the_same_findings(sample, tmp_path):
    story = edited(STORY, tmp_path / "story.xml", 'iarg0="agt', 'iarg0="pat')
    (data := tmp_path / "data.ttl").write_text(HEADER + 'doc:a sr:reading "EVE" .\n')
    before = sample.validate([tmp_path])["findings"]
    for path in (story, data):
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert sample.validate([tmp_path])["findings"] == before != []


def test_the_reasoner_finds_a_planted_clash(sample, tmp_path):
    if not shutil.which("java"):
        pytest.skip("needs Java")
    assert rules(sample.validate([PAGO], reason=True)) == []
    (path := tmp_path / "clash.ttl").write_text(
        "@prefix pmo: <http://premon.fbk.eu/ontology/core#> .\n"
        "<urn:thing> a pmo:SemanticRole ; pmo:semRole <urn:role> .\n"
    )
    (finding,) = sample.validate([path], reason=True)["findings"]
    assert [finding[key] for key in ("rule", "focus", "line")] == [
        "owl-inconsistent",
        "urn:thing",
        2,
    ]


class TestBatches:
    @pytest.fixture(autouse=True)
    def a_batch_for_each_document(self, monkeypatch):
        monkeypatch.setattr(batches, "BATCH_BYTES", 500)

    def test_a_lexicon_that_comes_last_holds_for_each_and_is_reported_once(self, sample, tmp_path):
        stories = [edited(STORY, tmp_path / f"{name}.xml") for name in "abc"]
        verb = edited(SAMPLE / "ancora/verbs/dar.lex.xml", tmp_path / "z.xml", '"arg2"', '"arg7"')
        found = sample.validate([tmp_path])["findings"]
        outside = {f["file"] for f in found if f["rule"] == "ancora-explicit-outside-frame"}
        assert outside == {path.as_posix() for path in stories}
        in_verb = [f for f in found if f["file"] == verb.as_posix()]
        assert in_verb == sample.validate([verb])["findings"] != []

    def test_what_they_name_in_vain_is_said(self, tmp_path):
        hub = Hub.build([SAMPLE / "verbnet"], tmp_path / "hub")
        assert hub.validate([STORY])["unchecked"] == ["ancora"]

    def test_own_shapes_see_all_documents_at_once(self, sample, tmp_path):
        stories = [edited(STORY, tmp_path / f"{name}.xml") for name in "ab"]
        (shapes := tmp_path / "ours.ttl").write_text(
            HEADER + "<urn:one-each> sh:targetObjectsOf sr:scheme ;"
            "sh:path [ sh:inversePath sr:scheme ] ; sh:maxCount 1 ."
        )
        assert rules(sample.validate(stories, shapes=shapes)) == ["one-each"]

    def test_proposals_see_their_document(self, tmp_path, monkeypatch):
        text = (Path(__file__).parent / "fixtures/stray-proposal.jsonl").read_text("utf-8")
        (path := tmp_path / "p.jsonl").write_text(re.sub("«.*?\\|(.*?)»", r"\1", text), "utf-8")
        hub = Hub.build([SAMPLE / "ancora"], tmp_path / "hub")
        assert rules(hub.validate([path])) == ["stray-proposal"]
        monkeypatch.chdir(SAMPLE / "corpus-es")  # or the folder would be part of their names
        assert rules(hub.validate([".", path])) == []


class TestBaseline:
    @pytest.fixture
    def story(self, tmp_path):
        return edited(STORY, tmp_path / "texts/story.tbf.xml", 'iarg0="agt', 'iarg0="pat')

    @pytest.fixture
    def check(self, sample, story, tmp_path):
        def check(*paths, **options):
            return sample.validate(paths or [story.parent], baseline=tmp_path / "b.json", **options)

        assert check(update_baseline=True)["known"] > 1
        return check

    def test_known_findings_stay_known_when_lines_and_sentences_move(self, check, story):
        text = story.read_text("utf-8")
        first = '<sentence>\n<i wd="Hola"/>\n</sentence>\n<sentence'
        story.write_text(text.replace("<sentence", first, 1), "utf-8")
        assert not check()["failed"]
        assert not check(story)["failed"]

    def test_a_new_finding_fails_and_a_fixed_one_is_counted(self, check, story):
        story.write_text(story.read_text("utf-8").replace('0="pat', '0="tem', 1), "utf-8")
        report = check()
        assert (rules(report), report["fixed"]) == (["ancora-implicit-pair"], 1)

    def test_a_second_copy_of_a_known_finding_is_new(self, check, story):
        edited(story, story.parent / "more" / story.name)
        assert check()["failed"]

    def test_a_renamed_files_findings_stay_known_but_a_copys_are_new(self, check, story):
        renamed = story.rename(story.with_name("tale.tbf.xml"))
        assert check()["findings"] == []
        story.write_bytes(renamed.read_bytes())
        assert check()["failed"]

    def test_an_update_keeps_what_it_did_not_check(self, check, tmp_path):
        before = (tmp_path / "b.json").read_text("utf-8")
        check(PAGO, update_baseline=True)
        check(rules=["duplicate-id"], update_baseline=True)
        assert (tmp_path / "b.json").read_text("utf-8") == before

    def test_an_update_drops_what_is_fixed(self, check, story, tmp_path):
        edited(STORY, story)
        check(update_baseline=True)
        assert json.loads((tmp_path / "b.json").read_text("utf-8")) == {"findings": []}

    def test_another_file_is_not_taken_for_a_baseline_or_overwritten(self, check, tmp_path):
        (tmp_path / "b.json").write_text("[1]")
        with pytest.raises(SemrolesError, match="was not written by"):
            check(update_baseline=True)
        assert (tmp_path / "b.json").read_text() == "[1]"
