"""Each rule has a fixture of its name, in which «wrong|right» marks what makes it fail or pass."""

import re
import shutil
from pathlib import Path

import pytest

from semroles.kg import validation
from semroles.kg.validation import batches
from support import ROOT

FIXTURES = sorted(Path(__file__).with_name("fixtures").iterdir())
RULES = {rule["id"]: rule for rule in validation.catalogue()}
CHOICE = re.compile("«(.*?)\\|(.*?)»")


def rule_of(path):
    return Path(path).name.partition(".")[0]


def written(folder, choice):
    for fixture in FIXTURES:
        (folder / fixture.name).write_text(CHOICE.sub(choice, fixture.read_text("utf-8")), "utf-8")
    return folder


@pytest.fixture(scope="module")
def wrong(tmp_path_factory):
    return written(tmp_path_factory.mktemp("wrong"), r"\1")


@pytest.fixture(scope="module")
def right(tmp_path_factory):
    return written(tmp_path_factory.mktemp("right"), r"\2")


@pytest.fixture(scope="module")
def findings(sample, wrong):
    return sample.validate([wrong])["findings"]


def test_every_rule_has_a_fixture():
    assert sorted(map(rule_of, FIXTURES)) == sorted(RULES)


@pytest.mark.parametrize("fixture", FIXTURES, ids=rule_of)
def test_a_fault_is_found_on_its_line(fixture, findings):
    rule, lines = rule_of(fixture), fixture.read_text("utf-8").split("\n")
    found = [f for f in findings if f["rule"] == rule == rule_of(f["file"])]
    assert {f["line"] for f in found} == {n for n, line in enumerate(lines, 1) if "«" in line}
    for finding in found:
        assert finding["severity"] == RULES[rule]["severity"]
        assert not re.search(r"\{[?$]|https:", finding["message"])
        assert not finding["focus"].startswith(("link:", "map:", "problem:"))


def test_a_baseline_of_release_0_2_still_knows_its_findings(sample, tmp_path):
    baseline = shutil.copy(Path(__file__).with_name("released-baseline.json"), tmp_path)
    written(tmp_path, r"\1")
    report = sample.validate([tmp_path], baseline=baseline)
    assert (report["known"], report["fixed"]) == (85, 0)


def test_no_fingerprint_depends_on_the_folder(sample, findings, tmp_path):
    moved = sample.validate([written(tmp_path, r"\1")])["findings"]
    assert [f["fingerprint"] for f in moved] == [f["fingerprint"] for f in findings]


def test_without_their_faults_the_fixtures_have_no_finding(sample, right):
    report = sample.validate([right])
    assert report["files"] == len(FIXTURES)
    assert report["findings"] == []


@pytest.mark.parametrize(
    ("rule", "focus", "message"),
    [
        ("ancora-implicit-pair", ":s1:p1:a1", "iarg1 cannot be agt; it takes loc, pat or tem"),
        (
            "ancora-explicit-pair",
            "ancora:verb.ancora_explicit_pair.1.default:arg1",
            "arg1 cannot be agt; it takes ext, loc, pat or tem",
        ),
        ("unknown-antecedent", ":s1:p1:a1", "the antecedent entity9 is not in this document"),
        (
            "undeclared-argument",
            ":s1:p1:a1",
            "pb:pay.01 has no ARG4; it has ARG0, ARG1, ARG2 and ARG3",
        ),
        (
            "undeclared-example-argument",
            "pb:undeclared_example_argument.01",
            "an example has “Ana” as ARG1, which the predicate does not declare",
        ),
        ("ancora-unknown-role", ":argM-tm", "tm is not a thematic role; did you mean tem or tmp?"),
        ("propbank-function-tag", ":ARG0", "PAGG is not a function tag; did you mean PAG?"),
        (
            "framenet-unknown-element",
            "fn:Framenet_Unknown_Element:Buyer",
            "fn:Framenet_Unknown_Element:Vendor is not an element of the frame",
        ),
        ("mandarin-reading", ":s1:p2", "EVE is not a reading; use NN, VN or VV"),
        ("left-class", "pb:left_class.01", "pay is not a member of vn:give-13.1-1"),
        (
            "swapped-link",
            "pb:swapped_link.01:ARG0",
            "the link to vn:pay-68-1:Recipient looks swapped: "
            'ARG0 "agent" is Recipient, while ARG1 "recipient" is Agent',
        ),
    ],
)
def test_a_finding_names_the_values_in_the_users_terms(findings, rule, focus, message):
    first = next(f for f in findings if f["rule"] == rule == rule_of(f["file"]))
    assert first["focus"].endswith(focus)
    assert first["message"] == message


def test_pyshacl_gives_the_same_findings(sample, wrong, right, findings):
    assert sample.validate([wrong], engine="pyshacl")["findings"] == findings
    assert sample.validate([right], engine="pyshacl")["findings"] == []


def test_batches_give_the_same_findings(sample, wrong, findings, monkeypatch):
    """Without the RDF files and the proposals, with which there would be no batches."""
    paths = [path for path in wrong.iterdir() if path.suffix not in (".ttl", ".jsonl")]
    together = sample.validate(sorted(paths))
    assert together["findings"] == [f for f in findings if Path(f["file"]) in paths]
    monkeypatch.setattr(batches, "BATCH_BYTES", 1000)
    assert sample.validate(sorted(paths)) == together


def test_a_store_on_disk_gives_the_same_findings(sample, wrong, findings, monkeypatch):
    monkeypatch.setattr(batches, "MEMORY_BYTES", 0)
    assert sample.validate([wrong])["findings"] == findings


def test_every_problem_that_a_reader_can_report_has_a_rule():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "kg").glob("[rb]*/**/*.py"))
    reported = set(re.findall(r'(?:Problem|report)\(\s*"([a-z-]+)"', code))
    assert len(reported) > 10
    assert reported <= set(RULES)
