"""Nothing passes unchecked: a missing hub is an error, and every report says what did not run."""

import json
import resource

import pytest
import rdflib
from rdflib.namespace import RDFS

from semroles import Hub
from semroles.kg.errors import HubError
from semroles.kg.system import places
from semroles.kg.validation import formats
from support import SAMPLE, roleset

PAY = SAMPLE / "propbank/pay.xml"


@pytest.fixture
def unnamed(tmp_path, monkeypatch):
    """The default hub of a user who has built none."""
    monkeypatch.delenv("SEMROLES_HUB")
    monkeypatch.setattr(places, "hub", lambda: tmp_path / "default")
    return Hub()


def test_a_named_hub_must_exist_even_for_files_without_links(cli, tmp_path):
    path = roleset(tmp_path / "zap.xml", "zap.01", "destroy", "zapper")
    done = cli("validate", path, "--hub", tmp_path / "nowhere", status=2)
    assert "there is no hub in" in done.stderr
    assert "--no-hub" in done.stderr
    with pytest.raises(HubError, match="there is no hub in"):
        Hub().validate(path)  # SEMROLES_HUB names one


@pytest.mark.parametrize("path", [PAY, SAMPLE / "corpus-es/biblioteca.tbf.xml"])
def test_links_and_senses_need_a_hub_unless_that_is_waived(unnamed, path):
    with pytest.raises(HubError, match=r"semroles build.*--no-hub"):
        unnamed.validate(path)
    assert "dangling-link" in unnamed.validate(path, no_hub=True)["skipped_rules"]
    assert unnamed.validate(path, rules="duplicate-id")["rules_run"] == ["duplicate-id"]


def test_files_that_name_nothing_need_no_hub(unnamed, tmp_path):
    assert not unnamed.validate(roleset(tmp_path / "zap.xml", "zap.01", "destroy"))["failed"]


def test_no_hub_leaves_an_existing_one_alone_and_cannot_go_with_a_named_one(sample, cli):
    assert sample.validate(PAY, no_hub=True)["skipped_rules"]
    assert "only one of" in cli("validate", PAY, "--no-hub", "--sample", status=2).stderr


@pytest.mark.parametrize("format", formats.WRITERS)
def test_every_format_names_the_rules_that_did_not_run(format):
    report = Hub().validate(PAY, no_hub=True, ignore="ri-pivot")
    text = "\n".join(formats.WRITERS[format](report))
    assert all(rule in text for rule in ("dangling-link", "unknown-sense", "ri-pivot"))


def test_those_names_stand_where_sarif_and_shacl_allow_them():
    report = Hub().validate(PAY, no_hub=True)
    (run,) = json.loads(next(formats.sarif(report)))["runs"]
    (note,) = run["invocations"][0]["toolExecutionNotifications"]
    graph = rdflib.Graph().parse(data="\n".join(formats.turtle(report)))
    assert [str(text) for text in graph.objects(None, RDFS.comment)] == [note["message"]["text"]]


def test_every_sarif_result_has_a_file(sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    roleset(tmp_path / "zap.xml", "zap.01", "destroy")
    (tmp_path / "ours.ttl").write_text(
        """@prefix sh: <http://www.w3.org/ns/shacl#> .
        @prefix ontolex: <http://www.w3.org/ns/lemon/ontolex#> .
        <urn:a-word> sh:targetSubjectsOf ontolex:writtenRep ;
            sh:path ontolex:writtenRep ; sh:maxLength 2 .
        <urn:no-node> sh:targetNode <urn:absent> ; sh:path ontolex:evokes ; sh:minCount 1 ."""
    )
    (run,) = json.loads(next(formats.sarif(sample.validate("zap.xml", shapes="ours.ttl"))))["runs"]
    placed = {}
    for result in run["results"]:
        place = result["locations"][0]["physicalLocation"]
        placed[result["ruleId"]] = place["artifactLocation"]["uri"], place["region"]["startLine"]
    assert (placed["a-word"], placed["no-node"]) == (("zap.xml", 3), ("ours.ttl", 1))


def test_a_baseline_outlives_an_update_that_the_disk_has_no_room_for(faulty, cli, tmp_path):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    (baseline := tmp_path / "baseline.json").write_text('{"findings": []}')
    options = ("--hub", faulty.path, "--baseline", baseline, "--update-baseline")
    assert "cannot write" in cli("validate", *options, status=2, preexec_fn=fill_disk).stderr
    assert baseline.read_text() == '{"findings": []}'
    assert list(tmp_path.iterdir()) == [baseline]
