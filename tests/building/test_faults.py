"""Whatever happens to a build, the last good hub survives."""

import json
import os
import shutil
import signal
import subprocess
import sys

import filelock
import pytest
import zstandard

from semroles import Hub, HubError, SemrolesError
from semroles.kg.building.convert import ConversionJob
from semroles.kg.model.lexicons import BUILT_IN
from semroles.kg.sources.catalogue import Source
from semroles.kg.store import compressed, layout
from semroles.kg.system import processes
from support import SAMPLE, roleset

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals, limits or locks")

KILL = """
import importlib, os, signal, sys
from semroles import Hub
module, name, source, hub = sys.argv[1:]
setattr(importlib.import_module(module), name, lambda *a, **k: os.kill(os.getpid(), signal.SIGKILL))
Hub.build([source], hub)
"""


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    folder = tmp_path_factory.mktemp("good")
    Hub.build(roleset(folder / "old.xml", "old.01", "the good hub"), folder / "hub")
    return folder


@pytest.fixture
def hub(good, tmp_path):
    return Hub(shutil.copytree(good, tmp_path, dirs_exist_ok=True) / "hub")


def is_whole(hub):
    return Hub(hub.path).map("old.01")["matches"][0]["description"] == "the good hub"


def builds(hub):
    return sorted(path.name for path in hub.path.glob("build-*"))


@posix
@pytest.mark.parametrize(
    "stage",
    [
        "semroles.kg.triples.lexicon predicate",
        "semroles.kg.linking link",
        "semroles.kg.building.loader _blocks",
        "semroles.kg.queries run",
        "os fsync",
    ],
)
def test_a_killed_build_changes_nothing_and_the_next_one_cleans_up(hub, stage):
    command = [sys.executable, "-c", KILL, *stage.split(), SAMPLE / "propbank", hub.path]
    assert subprocess.run(command).returncode == -signal.SIGKILL
    assert is_whole(hub)
    assert len(builds(hub)) == 2
    Hub.build(SAMPLE / "propbank", hub.path)
    assert len(builds(hub)) == 1


@posix
@pytest.mark.parametrize("limit", [20_000, 400_000])
def test_a_disk_that_takes_no_more_gives_a_message(hub, cli, limit):
    import resource

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    done = cli("build", "--sample", "--hub", hub.path, status=2, preexec_fn=fill)
    assert "cannot write the hub" in done.stderr
    assert is_whole(hub)
    assert len(builds(hub)) == 1


def test_a_second_build_at_once_is_refused(hub, cli):
    with filelock.FileLock(hub.path / "semroles-hub.lock"):
        done = cli("build", SAMPLE / "propbank", "--hub", hub.path, status=2)
    assert "another build is writing" in done.stderr
    assert is_whole(hub)


@posix
def test_an_old_build_stays_while_it_is_read(hub):
    reading = hub.graph
    Hub.build(SAMPLE / "propbank", hub.path)
    assert len(builds(hub)) == 2
    assert reading.describe(["pb:old.01"])
    assert hub.map("give.01")["matches"]
    del reading
    Hub.build(SAMPLE / "verbnet", hub.path)
    assert len(builds(hub)) == 2  # `hub` still reads the second


def test_nothing_of_the_users_is_deleted(hub):
    theirs = [hub.path / "build-notes" / "a.txt", hub.path / "store" / "b.txt", hub.path / "c.txt"]
    for path in theirs:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    Hub.build(SAMPLE / "propbank", hub.path)
    assert [path.read_text() for path in theirs] == ["mine"] * 3


@posix
def test_a_copy_of_a_build_and_a_file_put_into_one_are_the_users(hub):
    (old,) = hub.path.glob("build-*")
    copy = shutil.copytree(old, hub.path / "build-previous")
    copied = sorted(copy.rglob("*"))
    theirs = {old / name / "notes.txt" for name in ("", "store", "graphs/old", "converted")}
    for path in theirs:
        path.write_text("mine")
    Hub.build(SAMPLE / "propbank", hub.path)
    assert {path for path in old.rglob("*") if path.is_file()} == theirs
    assert sorted(copy.rglob("*")) == copied


@pytest.mark.parametrize("left", [None, b"", b"{}", b"\xff"])
@pytest.mark.parametrize(
    ("name", "use"),
    [
        ("manifest.json", lambda hub: hub.manifest),
        ("lemmas.txt", lambda hub: hub.search("old")),
        ("graphs/old/content.ttl.zst", lambda hub: hub.export(hub.path / "all.ttl")),
        ("graphs/old/links.ttl.zst", lambda hub: hub.export(hub.path / "all.nt")),
    ],
)
def test_a_changed_or_missing_file_of_a_build_is_never_used(hub, name, use, left):
    (path,) = hub.path.glob(f"build-*/{name}")
    path.unlink() if left is None else path.write_bytes(left)
    with pytest.raises(HubError, match=f"damaged.*{path.name}"):
        use(hub)


@pytest.mark.parametrize(
    "pattern",
    [layout.POINTER, "build-*/store/CURRENT", "build-*/store/MANIFEST-*", "build-*/store/*.sst"],
)
def test_a_damaged_hub_says_so_and_can_be_rebuilt(hub, cli, pattern):
    damaged = list(hub.path.glob(pattern))
    assert damaged
    for path in damaged:
        path.write_bytes(b"rubbish")
    assert "the hub is damaged" in cli("map", "old.01", "--hub", hub.path, status=2).stderr
    assert Hub.build(SAMPLE / "propbank", hub.path).map("give.01")["matches"]


@pytest.mark.parametrize("left", ["", "{}"])
def test_a_build_without_its_checksums_is_damaged_and_can_be_rebuilt(hub, left):
    (marker,) = hub.path.glob("build-*/.semroles-build")
    marker.write_text(left)
    with pytest.raises(HubError, match=r"damaged.*\.semroles-build"):
        hub.search("old")
    assert Hub.build(SAMPLE / "propbank", hub.path).map("give.01")["matches"]


def test_a_damaged_conversion_is_named_by_validation(hub):
    (path,) = hub.path.glob("build-*/converted/old/defined.json.zst")
    path.write_text("[")
    with pytest.raises(HubError, match=r"damaged.*defined\.json"):
        hub.validate([SAMPLE / "propbank"])


def test_a_worker_ends_quietly_when_its_build_is_gone(tmp_path, capfd):
    for n in range(3000):
        roleset(tmp_path / "many" / f"{n}.xml", f"verb{n}.01", "", "a role")
    with processes.python("semroles.kg.building.workers") as worker:
        source = Source("many", path=str(tmp_path / "many"))
        processes.send_job(worker, ConversionJob(source, BUILT_IN, tmp_path / "to"))
        worker.stdin.close()
        assert worker.stdout.read() == b""
    assert not (tmp_path / "to" / "receipt.json").exists()
    assert capfd.readouterr().err == ""


def test_a_damaged_conversion_is_not_reused(hub, tmp_path):
    (content,) = hub.path.glob("build-*/converted/old/content.ttl.zst")
    changed = compressed.read(content).replace(b"good", b"evil")
    content.write_bytes(zstandard.compress(changed))
    assert is_whole(Hub.build(tmp_path / "old.xml", hub.path))


def test_a_hub_of_a_newer_format_is_neither_read_nor_replaced(hub):
    pointer = hub.path / layout.POINTER
    newer = json.dumps({**json.loads(pointer.read_text()), "format": layout.FORMAT + 1})
    pointer.write_text(newer)
    with pytest.raises(HubError, match="upgrade semroles"):
        Hub(hub.path).map("old.01")
    with pytest.raises(SemrolesError, match="upgrade semroles"):
        Hub.build(SAMPLE / "propbank", hub.path)
    assert (pointer.read_text(), len(builds(hub))) == (newer, 1)


def test_folders_too_deep_for_python_are_refused(tmp_path, cli):
    path = tmp_path / "deep"
    for _ in range(1100):
        (path := path / "a").mkdir(parents=True)
    try:
        assert "nested more than" in cli("build", tmp_path / "deep", status=1).stderr
    finally:
        os.removedirs(path)  # pytest's own cleaning would recurse


def test_no_hub_says_how_to_get_one(cli, tmp_path):
    assert "run `semroles build`" in cli("map", "give.01", "--hub", tmp_path, status=2).stderr
