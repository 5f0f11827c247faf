"""A hub keeps its sources, corrections and decisions, and a change equals a fresh build."""

import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pyoxigraph as ox
import pytest

from semroles import Hub, SemrolesError
from semroles.kg.building import load
from semroles.kg.store import compressed, ledger
from support import SAMPLE, roleset

ENGLISH = [SAMPLE / "propbank", SAMPLE / "framenet"]
PAIRS = "SELECT ?a ?b { ?a <https://w3id.org/semroles/ontology#mapsTo> ?b }"
DENIAL = "subject_id,predicate_modifier,object_id\npb:{},Not,fn:{}\n"
PORTUGUESE = """<frameset><predicate lemma="pagar"><roleset id="pagar.01" framnet="pay.01">
<roles><role n="0" descr="pagador"/><role n="1" descr="soma"/></roles>
</roleset></predicate></frameset>"""


@pytest.fixture(scope="module")
def built(tmp_path_factory, own_folders):
    return Hub.build(ENGLISH, tmp_path_factory.mktemp("english")).path


@pytest.fixture
def hub(built, tmp_path):
    return Hub(shutil.copytree(built, tmp_path / "hub"))


def frames(hub, id):
    return [mapping["target"] for mapping in hub.map(id, to="fn")["mappings"]]


def names(hub):
    return {source["name"] for source in hub.sources() if source["group"] != "bundled"}


def contents(hub):
    """The store's triples, those of each graph's Turtle, and what the manifest counts."""
    build, graphs = hub.graph.local(), {}
    for name in build.manifest["graphs"]:
        turtle = b"\n".join(map(compressed.read, build.graph_files(name)))
        graphs[name] = set(ox.parse(turtle, ox.RdfFormat.TURTLE))
    counts = [(one["report"]["read"], one["written"]) for one in build.manifest["sources"]]
    whole = set(hub.graph.store.graph)
    kept = build.read("lemmas.txt"), build.read("counts.json")
    return whole, graphs, counts, build.manifest["triples"], kept


def fresh(hub, path):
    path.mkdir()
    shutil.copy(hub.path / ledger.FILE, path)
    return Hub.build((), path)


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEMROLES_SEEDS", 1))))
def test_any_sequence_of_changes_gives_the_hub_of_a_fresh_build(seed, tmp_path, monkeypatch):
    random, hub = Random(seed), Hub.build((), tmp_path / "hub", sample=True)
    (tmp_path / "pagar.xml").write_text(PORTUGUESE)
    (tmp_path / "fixes.csv").write_text(DENIAL.format("sell.01", "Commerce_sell"))
    own = roleset(tmp_path / "own.xml", "give.01", "replaces the sample's", "giver")
    additions = [
        {"sources": tmp_path / "pagar.xml", "languages": {"": "pt"}},
        {"corrections": tmp_path / "fixes.csv"},
        {"sources": own},
    ]
    removals = ["sample-nombank", "sample-wordnet-it", "sample-corpus-de", "sample-corpus-es"]
    steps = ["add"] * 3 + ["remove"] * 2 + ["deny", "deny", "prefer", "link", "undo"]
    random.shuffle(steps)
    with monkeypatch.context() as patch:
        patch.setattr(load, "link_and_load", None)  # every step must take the quick way
        for step in ["deny", *steps]:
            pairs = sorted(hub.graph.store.select(PAIRS))
            if step == "add":
                hub.add(**additions.pop(random.randrange(len(additions))))
                removals += [name for name in ("pagar", "own") if name in names(hub)]
            elif step == "remove":
                hub.remove(random.choice(sorted(names(hub).intersection(removals))))
            elif step == "undo":
                hub.undo(random.choice(hub.decisions())["number"])
            elif step == "link":
                hub.correct("verb.dar.1", random.choice(["pb:pay.01", "fn:Commerce_buy"]))
            else:
                hub.correct(*random.choice(pairs), **{step: True})
    for ours, theirs in zip(contents(hub), contents(fresh(hub, tmp_path / "fresh")), strict=True):
        assert ours == theirs


def test_removing_a_lexicon_leaves_nothing_of_it_but_its_decisions(hub, built, tmp_path):
    (tmp_path / "pagar.xml").write_text(PORTUGUESE)
    hub.add(tmp_path / "pagar.xml", languages={"": "pt"})
    hub.correct("pb-pt:pagar.01", "fn:Giving")
    hub.remove("pagar")
    assert contents(hub) == contents(Hub(built))
    assert hub.decisions()[0]["state"] == "not-applied"


def test_a_dry_run_tells_what_the_decision_then_does(hub):
    foreseen = hub.correct("GIVE.01", "fn:giving", deny=True, dry_run=True)
    assert (hub.decisions(), frames(hub, "give.01")) == ([], ["fn:Giving"])
    done = hub.correct("fn:Giving", "give.01", deny=True, comment="why", author="me")
    lost = {"source": "pb:give.01", "target": "fn:Giving", "change": "lost", "status": "rejected"}
    assert lost in done["changes"]
    assert (done["changes"], frames(hub, "give.01")) == (foreseen["changes"], [])
    hub.undo(1)
    (logged,) = hub.decisions()
    assert (logged["author"], logged["comment"], logged["state"]) == ("me", "why", "undone")
    assert frames(hub, "give.01") == ["fn:Giving"]


def test_a_confirmed_link_is_the_users_own_but_does_not_become_the_best(hub):
    hub.editor.decide("give.01:ARG0", "fn:Commerce_pay:Buyer", confirm=True)
    hub.editor.decide("give.01", "fn:Commerce_sell", confirm=True)
    hub.correct("give.01", "fn:Commerce_buy")
    assert frames(hub, "give.01")[0] == "fn:Commerce_buy"
    hub.undo(3)
    answers = [(one["target"], one["status"]) for one in hub.map("give.01", to="fn")["mappings"]]
    assert answers[0][0] == "fn:Giving"
    assert set(answers[1:]) == {("fn:Commerce_pay", "curated"), ("fn:Commerce_sell", "curated")}
    assert frames(hub, "give.01:ARG0") == ["fn:Giving:Donor", "fn:Commerce_pay:Buyer"]


def test_the_later_decision_wins(hub):
    editor = hub.editor
    editor.decide("give.01", "fn:Commerce_pay", deny=True)
    editor.decide("give.01", "fn:Commerce_sell", prefer=True)
    editor.decide("give.01", "fn:Commerce_pay", prefer=True)
    editor.decide("give.01", "fn:Commerce_buy")
    states = [one["state"] for one in editor.apply()["decisions"]]
    assert states == ["overridden", "applied", "applied", "applied"]
    best = ["fn:Commerce_pay", "fn:Commerce_sell", "fn:Commerce_buy", "fn:Giving"]
    assert frames(hub, "give.01") == best


@pytest.mark.parametrize(
    ("subject", "object", "cause"),
    [
        ("give.99", "fn:Giving", "not in this hub"),
        ("give", "fn:Giving", "name one of them"),
        ("give.01:A0", "fn:Giving", "a role can be mapped only to a role"),
        ("give.01:A0", "give.01:A1", "both ends"),
    ],
)
def test_a_decision_that_makes_no_sense_is_not_recorded(hub, subject, object, cause):
    with pytest.raises(SemrolesError, match=cause):
        hub.correct(subject, object)
    assert hub.decisions() == []


def test_decisions_from_several_threads_are_all_kept(hub):
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(lambda _: hub.editor.decide("pay.01", "fn:Giving"), range(12)))
    assert sorted(one["number"] for one in made) == list(range(1, 13))
    assert hub.editor.pending()


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_killed_correction_leaves_the_hub_whole_and_is_applied_later(hub):
    script = (
        "import os, sys, semroles; from semroles.kg.building.patch import Patch\n"
        "Patch.rewrite = lambda *_: os.kill(os.getpid(), 9)\n"
        "semroles.Hub(sys.argv[1]).correct('give.01', 'fn:Giving', deny=True)"
    )
    assert subprocess.run([sys.executable, "-c", script, hub.path]).returncode == -signal.SIGKILL
    assert (frames(hub, "give.01"), hub.decisions()[0]["state"]) == (["fn:Giving"], "pending")
    hub.editor.apply()
    assert frames(hub, "give.01") == []
    assert len(list(hub.path.glob("build-*"))) <= 2


def test_a_decision_whose_id_a_release_lacks_is_kept_and_reported(hub, cli):
    hub.correct("pay.01", "fn:Giving")
    done = cli("build", SAMPLE / "propbank" / "give.xml", SAMPLE / "framenet", "--hub", hub.path)
    assert "decision 1 is kept, but not applied: pb:pay.01 is not in this release" in done.stderr
    assert "dropped local-propbank" in done.stderr
    hub.add(SAMPLE / "propbank")
    assert frames(hub, "pay.01")[0] == "fn:Giving"


def test_decisions_go_to_sssom_and_back(hub, built, tmp_path):
    hub.editor.decide("pay.01", "fn:Giving", prefer=True, comment='=1+1, "so"', author="me")
    hub.editor.decide("buy.01", "fn:Giving", confirm=True)
    hub.correct("give.01:A0", "fn:Giving:Donor", deny=True)
    hub.editor.export_decisions(tmp_path / "log.tsv")
    other = Hub(shutil.copytree(built, tmp_path / "other"))
    for _ in range(2):
        other.editor.import_decisions(tmp_path / "log.tsv")
    assert (other.decisions(), other.fingerprint()) == (hub.decisions(), hub.fingerprint())
    assert other.fingerprint() != Hub(built).fingerprint()


def test_corrections_files_stay_are_refreshed_and_outlive_their_originals(hub, tmp_path):
    first, second = tmp_path / "fixes.csv", tmp_path / "more" / "fixes.csv"
    second.parent.mkdir()
    first.write_text(DENIAL.format("give.01", "Giving"))
    second.write_text(DENIAL.format("buy.01", "Commerce_buy"))
    hub.add(corrections=first)
    with pytest.raises(SemrolesError, match="is this hub's corrections file fixes"):
        hub.export(first)
    first.write_text(DENIAL.format("sell.01", "Commerce_sell"))
    Hub.build(ENGLISH, hub.path, corrections=second)
    first.unlink()
    Hub.build((), hub.path)
    assert [frames(hub, id) for id in ("give.01", "sell.01", "buy.01")] == [["fn:Giving"], [], []]
    hub.remove("fixes")
    assert names(hub) == {"local-propbank", "local-framenet", "fixes-2"}


def test_a_build_of_only_a_corrections_file_is_refused(hub, tmp_path):
    (tmp_path / "fixes.csv").write_text(DENIAL.format("give.01", "Giving"))
    with pytest.raises(SemrolesError, match="add --corrections"):
        Hub.build(tmp_path / "fixes.csv", hub.path)
    assert frames(hub, "give.01") == ["fn:Giving"]


def test_a_colleague_builds_the_same_hub_from_the_list(tmp_path):
    ours = tmp_path / "ours"
    roleset(ours / "frames" / "a.xml", "pagar.01", "", "pagador")
    roleset(ours / "frames" / "b.xml", "dar.01", "", "dador")
    hub = Hub.build(ours / "frames", tmp_path / "hub", languages={"": "pt"})
    hub.correct("pagar.01", "dar.01")
    hub.write_sources(ours / "hub.json")
    theirs = ours.rename(tmp_path / "theirs")
    assert Hub.build_from(theirs / "hub.json", tmp_path / "same").fingerprint() == hub.fingerprint()
    assert json.loads((theirs / "hub.json").read_text())["sources"][0]["path"] == "frames"
    roleset(theirs / "frames" / "b.xml", "dar.02", "", "dador")
    with pytest.raises(SemrolesError, match=r"is not what .*hub\.json lists"):
        Hub.build_from(theirs / "hub.json", tmp_path / "same")


def test_a_hub_of_release_0_2_keeps_its_corrections_without_their_file(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("hub-format-1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    (tmp_path / "fixes.tsv").unlink()
    hub = Hub(tmp_path / "hub")

    def denied():
        answers = hub.map("pb:pay.01:ARG3", all=True)["mappings"]
        return [one["target"] for one in answers if "fixes" in one["sources"]]

    before = denied()
    assert before
    assert hub.correct("pb:give.01", "vn:give-13.1-1", deny=True)["changes"]
    assert denied() == before
    hub.remove("texts")
    monkeypatch.chdir(tmp_path)
    Hub.build((), hub.path)
    assert (denied(), hub.decisions()[0]["state"]) == (before, "applied")


def test_documents_with_one_name_and_one_common_sentence_are_both_kept(tmp_path):
    row = "1\t{0}\t{0}\t{0}\tVB\tVB\t_\t_\t0\t0\tX\tX\tY\t{0}.01\t_\n\n"
    for name, words in {"a": "go run stop", "b": "eat stop"}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "dev.conll").write_text("".join(map(row.format, words.split())))
    hub = Hub.build([tmp_path / "a", tmp_path / "b"], tmp_path / "hub")
    assert [one["written"]["documents"] for one in hub.manifest["sources"][-2:]] == [1, 1]


def test_a_copy_without_hidden_files_opens_and_can_be_changed(built, tmp_path):
    hub = Hub(shutil.copytree(built, tmp_path / "copy", ignore=shutil.ignore_patterns(".*")))
    hub.export(tmp_path / "all.nt")
    assert len({*(tmp_path / "all.nt").read_bytes().splitlines()}) == hub.manifest["triples"]
    assert hub.correct("give.01", "fn:Giving", deny=True)["changes"]


def test_the_store_of_another_oxigraph_series_is_loaded_again(hub, built):
    (store,) = hub.path.glob("build-*/store")
    shutil.rmtree(store)
    with tarfile.open(Path(__file__).with_name("store-oxigraph-0.4.tar.xz")) as archive:
        archive.extractall(store, filter="data")
    assert contents(hub) == contents(Hub(built))


def test_an_export_names_the_best_counterparts_of_an_ri_role_as_map_does(sample, tmp_path):
    sample.export(tmp_path / "ri.csv", from_="ri", to="pb")
    (best,) = sample.map("ri:Agent", to="pb", best=True)["mappings"]
    with (tmp_path / "ri.csv").open(encoding="utf-8-sig") as stream:
        rows = [row for row in csv.DictReader(stream) if "ri:Agent" in row.values()]
    (marked,) = [row for row in rows if row["best"].lower() in ("true", "yes")]
    assert best["target"] in marked.values()
