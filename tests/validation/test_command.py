"""`semroles validate`, and the formats that other programs read."""

import json

import pytest
import rdflib
from rdflib.namespace import RDF, SH

from semroles.kg.validation import formats

VERB = """<lexentry lemma="probar" lng="es" type="verb"><sense id="1"><frame type="default">
<argument argument="arg1" thematicrole="agt"/>
<argument argument="argM" thematicrole="{}"/>
</frame></sense></lexentry>"""


@pytest.fixture
def verb(tmp_path, monkeypatch):
    """A warning on line 2, and a violation on line 3."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a, ñ.xml").write_text(VERB.format("50%"), "utf-8")
    return "a, ñ.xml"


def test_the_sample_passes(cli, sample):
    assert cli("validate", "--sample").stdout.startswith("0 violations")


def test_text_has_a_summary_then_the_findings_and_says_what_was_skipped(cli, verb):
    done = cli("validate", verb, "--no-hub", status=1)
    lines = done.stdout.splitlines()
    assert lines[0].split()[:3] == ["1", "violation", "ancora-unknown-role"]
    assert lines[3].startswith("a, ñ.xml:3: violation: ancora:verb.probar.1.default:argM-50%25: ")
    assert lines[-1] == "1 violation, 1 warning, 0 for information in 1 file."
    assert "There is no hub" in lines[-2]
    assert "dangling-link" in lines[-2]


def test_text_is_capped_and_json_is_complete(cli, faulty):
    options = ("validate", "--hub", faulty.path, "--rule", "dangling-*", "--limit", 1)
    found = json.loads(cli(*options, "--format", "json", status=1).stdout)["findings"]
    assert {"rule", "severity", "focus", "message", "file", "line"} < set(found[0])
    assert f"... and {len(found) - 1} more" in cli(*options, status=1).stdout


@pytest.mark.parametrize(
    ("fail_on", "ignore", "failed"),
    [
        ("violation", "ancora-unknown-role", False),
        ("warning", "ancora-unknown-role", True),
        ("info", "ancora-*", False),
        ("never", [], False),
    ],
)
def test_what_fails(sample, verb, fail_on, ignore, failed):
    assert sample.validate(verb, fail_on=fail_on, ignore=ignore)["failed"] is failed


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["missing.xml"], "does not exist"),
        ([".", "--rule", "duplicate-ids"], "did you mean duplicate-id?"),
        ([".", "--ignore", "duplicate-id,nope"], "there is no rule 'nope'"),
        ([".", "--baseline", "none.json"], "--update-baseline writes it"),
        ([".", "--update-baseline"], "needs --baseline"),
        ([], "there is no hub"),
    ],
)
def test_wrong_usage_is_status_2(cli, verb, arguments, error):
    assert (
        error in cli("validate", *arguments, *(["--no-hub"] if arguments else []), status=2).stderr
    )


def test_a_choice_of_no_rule_is_refused_not_passed(cli, verb):
    done = cli("validate", verb, "--no-hub", "--rule", "ri-pivot", "--ignore", "ri-*", status=2)
    assert "leaves no rule" in done.stderr


def test_a_role_in_capitals_gets_its_right_spelling(sample, verb, tmp_path):
    (tmp_path / verb).write_text(VERB.format("TMP"), "utf-8")
    assert sample.validate(verb)["findings"][0]["message"].endswith("did you mean tmp?")


def test_sarif(sample, verb, tmp_path):
    (text,) = formats.sarif(sample.validate(tmp_path / verb))
    log = json.loads(text)
    (run,) = log["runs"]
    assert log["version"] == "2.1.0"
    assert [r["id"] for r in run["tool"]["driver"]["rules"]] == [
        r["ruleId"] for r in run["results"]
    ]
    assert [result["level"] for result in run["results"]] == ["error", "warning"]
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%2C%20%C3%B1.xml"},
        "region": {"startLine": 3},
    }


def test_github_annotations_are_escaped(sample, verb):
    error, warning = formats.github(sample.validate(verb))
    assert error.startswith("::error file=a%2C ñ.xml,line=3,title=ancora-unknown-role::")
    assert error.endswith("50%25 is not a thematic role")
    assert warning.startswith("::warning ")


def test_annotations_name_files_from_the_top_of_the_checkout(sample, verb, tmp_path, monkeypatch):
    def place(path):
        return next(formats.github(sample.validate(path))).split(",")[0]

    assert place(f"../{tmp_path.name}/{verb}") == "::error file=a%2C ñ.xml"
    for name in (".git", "tools"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir("tools")
    assert place(f"../{verb}") == place("..") == "::error file=a%2C ñ.xml"


def test_the_list_of_rules_is_those_that_would_run(cli):
    listed = cli("validate", "--list-rules", "--rule", "ri-c*", "--ignore", "ri-cause").stdout
    assert [line.split()[0] for line in listed.splitlines()] == ["ri-co-role"]
    assert cli("validate", "--list-rules", "--rule", "ri-pivot", "--ignore", "ri-*").stdout == ""
    assert "no rule 'nope'" in cli("validate", "--list-rules", "--rule", "nope", status=2).stderr


def test_the_shacl_report(sample, verb):
    graph = rdflib.Graph().parse(data="\n".join(formats.turtle(sample.validate(verb))))
    report = graph.value(None, RDF.type, SH.ValidationReport)
    assert graph.value(report, SH.conforms).value is False
    result = graph.value(None, SH.resultSeverity, SH.Warning)
    assert (report, SH.result, result) in graph
    assert graph.value(result, SH.focusNode).endswith("/ancora/verb.probar.1.default:arg1")
    assert graph.value(result, SH.sourceShape).endswith("/rule/ancora-explicit-pair")
    assert graph.value(result, SH.sourceConstraintComponent) == SH.OrConstraintComponent
    assert graph.value(result, SH.value).value == "arg1-agt"
