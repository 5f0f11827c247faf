import json
import shutil

import pytest

from semroles import Hub
from semroles.kg.exchange.changes import changes
from support import SAMPLE

NOTHING = {"added": [], "removed": [], "changed": []}


def edit(path, *replacements):
    text = path.read_text("utf-8")
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    path.write_text(text, "utf-8")


def copied(folder):
    for name in "propbank", "verbnet":
        shutil.copytree(SAMPLE / name, folder / "release" / name)
    return folder / "release"


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return Hub.build([SAMPLE / "propbank", SAMPLE / "verbnet"], tmp_path_factory.mktemp("old"))


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    release = copied(folder := tmp_path_factory.mktemp("new"))
    edit(
        release / "propbank" / "pay.xml",
        ("the seller or payee", "the one paid"),
        ('<alias pos="n">payment</alias>', '<alias pos="v">défray</alias>'),
        ("</roles>", '<role descr="the means" f="MNR" n="4"/></roles>'),
    )
    (release / "propbank" / "teach.xml").write_text("<frameset>")
    (corrections := folder / "own.tsv").write_text(
        "subject_id\tobject_id\tpredicate_modifier\npb:pay.01:ARG3\tvn:pay-68-1:Theme\tNot\n"
    )
    return Hub.build([release], folder / "hub", corrections=[corrections])


def test_moved_lines_and_other_names_for_files_and_sources_are_no_change(old, tmp_path):
    release = copied(tmp_path)
    edit(release / "propbank" / "pay.xml", ("<frameset>", "\n\n<frameset>"))
    (release / "verbnet" / "pay-68.xml").rename(release / "verbnet" / "a.xml")
    answer = old.diff(Hub.build([release], tmp_path / "hub"))
    assert answer == {"predicates": NOTHING, "roles": NOTHING, "mappings": NOTHING}


def test_a_change_says_what_changed(old, new):
    answer = old.diff(new)
    word = {"property": "word", "removed": ["payment.noun"], "added": ["défray.verb"]}
    assert answer["predicates"] == {
        "added": [],
        "removed": ["pb:teach.01"],
        "changed": [{"id": "pb:pay.01", "changes": [word]}],
    }
    text = {"property": "definition", "removed": ["the seller or payee"], "added": ["the one paid"]}
    assert answer["roles"] == {
        "added": ["pb:pay.01:ARG4"],
        "removed": ["pb:teach.01:ARG0", "pb:teach.01:ARG1", "pb:teach.01:ARG2"],
        "changed": [{"id": "pb:pay.01:ARG2", "changes": [text]}],
    }
    [denied] = answer["mappings"]["changed"]
    assert (denied["source"], denied["target"]) == ("pb:pay.01:ARG3", "vn:pay-68-1:Theme")
    assert {"property": "status", "removed": ["stated"], "added": ["rejected"]} in denied["changes"]


def test_what_one_way_removes_the_other_adds(old, new):
    forth, back = old.diff(new), new.diff(old)
    for kind in forth:
        assert forth[kind]["removed"] == back[kind]["added"] != []


def test_a_part_that_keeps_its_label_is_compared_with_the_one_most_like_it():
    def frame(example, semantics):
        return {"label": "NP V", "example": example, "semantics": semantics}

    before = {"frame": [frame("It fell.", "a"), frame("It rose.", "b"), {"label": "NP V NP"}]}
    after = {"frame": [frame("It rose.", "c"), frame("It fell.", "a")]}
    assert changes(before, after) == [
        {"property": "frame[NP V].semantics", "removed": ["b"], "added": ["c"]},
        {"property": "frame", "removed": [{"label": "NP V NP"}], "added": []},
    ]


def test_the_text_is_capped_and_the_json_complete(cli, old, new):
    done = cli("diff", old.path, new.path, "--limit", 1)
    assert 'definition: "the seller or payee" → "the one paid"' in done.stdout
    assert "  - pb:teach.01:ARG0\n  … and 2 more" in done.stdout
    assert "teach.xml could not be read" in done.stderr
    answer = json.loads(cli("diff", old.path, new.path, "--limit", 1, "-f", "json").stdout)
    assert answer == old.diff(new)


def test_a_folder_without_a_hub_is_named(cli, old, tmp_path):
    assert f"no hub in {tmp_path}" in cli("diff", old.path, tmp_path, status=2).stderr
