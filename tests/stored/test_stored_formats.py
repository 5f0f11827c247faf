"""What release 0.3.0 stored opens whole, on another machine and without its original folder.

`write_release.py` made the archive. For release 0.2.0, see `building/test_released_hub.py`,
`learn/released/` and `validation/released-baseline.json`.
"""

import io
import json
import shutil
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from semroles import Hub
from semroles.kg.annotation.database import Database
from semroles.kg.annotation.project import Project
from semroles.kg.hub import annotation
from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Link, Problem
from support import only, read_path

DECIDED = {
    ("pb:give.01", "fn:Giving"): "stated",  # its denial was undone
    ("pb:give.01", "fn:Commerce_pay"): "curated",
    ("pb:pay.01", "vn:give-13.1"): "curated",
    ("pb:give.01:ARG0", "fn:Giving:Donor"): "curated",
    ("pb:pay.01:ARG1", "fn:Commerce_pay:Money"): "rejected",
    ("pb:pay.01:ARG3", "fn:Commerce_pay:Goods"): "rejected",  # by the corrections file
}


@pytest.fixture(autouse=True)
def answers(tmp_path, monkeypatch):
    """Unpack the archive into the working folder, and return what the release answered."""
    with tarfile.open(Path(__file__).with_name("0.3.0.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)
    return json.loads(Path("answers.json").read_text("utf-8"))


@pytest.fixture
def hub(tmp_path):
    return Hub(tmp_path / "hub")


def assert_keeps_what_was_decided(hub):
    for (source, target), status in DECIDED.items():
        statuses = {
            each["target"]: each["status"] for each in hub.map(source, all=True)["mappings"]
        }
        assert statuses[target] == status, (source, target)
    assert hub.map("pb:pay.01", "vn")["mappings"][0]["target"] == "vn:give-13.1"


def standing(decisions):
    keys = ("subject", "object", "verdict", "comment", "author", "time")
    return [[each[key] for key in keys] for each in decisions if not each["undone"]]


def test_the_hub_has_every_triple_in_its_store_and_in_its_compressed_files(hub):
    assert hub.manifest["format"] == 2
    assert list(hub.path.glob("*/graphs/*/*.zst")) != []
    ((count,),) = hub.graph.store.select("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    hub.export("all.nt")
    assert count == hub.manifest["triples"] == len({*Path("all.nt").read_bytes().splitlines()})


def test_the_hub_answers(hub, answers):
    assert_keeps_what_was_decided(hub)
    assert hub.map("pb-pt:pagar.01:ARG2", "fn")["mappings"][0]["target"] == "fn:Commerce_pay:Seller"
    assert hub.search("giev")["results"][0]["id"] == "pb:give.01"
    assert hub.table("pagó")["senses"][0]["counterparts"]["pb"]["target"] == "pb:pay.01"
    assert hub.examples("ancora:noun.pago.2.default")["examples"]
    assert hub.fingerprint() == answers["fingerprint"]


def test_the_log_of_decisions_is_whole(hub, answers):
    for now, then in zip(hub.decisions(), answers["decisions"], strict=True):
        assert now.items() >= then.items()


def test_a_change_to_the_hub_loses_nothing(hub):
    before = Hub(shutil.copytree("hub", "before"))
    hub.correct("pb:pay.01", "fn:Giving")
    hub.undo(6)
    assert_keeps_what_was_decided(hub)
    assert not any(rows for part in before.diff(hub).values() for rows in part.values())


def test_the_list_of_sources_builds_the_hub_again(answers):
    built = Hub.build_from("sources.json", "again")
    assert_keeps_what_was_decided(built)
    assert standing(built.decisions()) == standing(answers["decisions"])
    assert built.map("pb-pt:pagar.01", "pb")["mappings"][0]["target"] == "pb:pay.01"


def test_the_table_of_decisions_is_imported_whole(answers):
    other = Hub.build(["frames", "classes", "berkeley"], "other")
    other.editor.import_decisions("decisions.sssom.tsv")
    assert standing(other.decisions()) == standing(answers["decisions"])


def test_every_exported_mapping_is_read_back():
    lines = Path("mappings.sssom.tsv").read_text("utf-8").splitlines()
    _, *rows = (line for line in lines if not line.startswith("#"))
    records = read_path(Path("mappings.sssom.tsv"), lexicons=Hub("hub").graph.lexicons)
    assert (len(only(Link, records)), only(Problem, records)) == (len(rows), [])


def test_the_baselines_know_their_findings(hub, answers):
    whole = hub.validate(baseline="hub-baseline.json")
    assert (whole["known"], whole["fixed"]) == (answers["findings"], 0)
    files = hub.validate(["texts"], baseline="files-baseline.json")
    assert (files["known"], files["fixed"]) == (answers["file findings"], 0)


def documents(folder):
    return only(Document, read_path(Path(folder)))


@pytest.mark.parametrize("task", ["roles", "implicit"])
def test_a_project_exports_what_it_did(task):
    annotation.export(Path(task), Path("again"))
    (stored,) = documents(f"{task}-gold")
    assert documents("again") == [stored]
    assert {each.details.get("note") for each in stored.instances} & {"adjudicator", "Visto."}


def test_a_project_keeps_each_persons_work_and_its_history(hub):
    with closing(Database(Path("roles"))) as database:
        project = Project(database, hub.graph)
        opinions = project.view("adjudicator", 2)["opinions"]
        assert [each["answer"].arguments[0].label for each in opinions] == ["ARG0", "ARG2"]
        assert project.view("A", 1)["answer"].note == ""
        assert project.team.undo("A") == 2


def test_a_project_keeps_its_models_proposals(hub):
    with closing(Database(Path("implicit"))) as database:
        slots = Project(database, hub.graph).view("A", 2)["slots"]
    assert any(slot["proposals"] for slot in slots)


def test_the_linker_makes_the_same_proposals(hub):
    pytest.importorskip("lightgbm")
    from semroles.kg.learn.implicit import commands
    from semroles.kg.learn.implicit.corpora import LinkerCorpus

    out = io.StringIO()
    corpus = LinkerCorpus([Path("texts/granizo.tbf.xml")])
    commands.apply(hub.graph, Path("linker.npz"), corpus, out, top=2)
    stored = Path("proposals.jsonl").read_text("utf-8").splitlines()
    for now, then in zip(out.getvalue().splitlines(), stored, strict=True):
        now, then = json.loads(now), json.loads(then)
        assert now.pop("modelScore", 0) == pytest.approx(then.pop("modelScore", 0), abs=1.5e-4)
        assert now == then
    assert any("rank" in line for line in stored)
    assert hub.validate(["proposals.jsonl"])["findings"] == []


def test_the_tagger_gives_the_same_tags():
    pytest.importorskip("sklearn")
    from semroles.kg.learn import nominals

    assert nominals.apply("tagger.npz", "library.txt") == Path("tagged.txt").read_text("utf-8")
