"""A hub that release 0.2.0 wrote stays usable.

The archive has that hub, its sources, the baseline of its findings, and one more frame file.
"""

import tarfile
from pathlib import Path

import pytest

from semroles import Hub, HubError
from semroles.kg.building import converted, outlines
from semroles.kg.store import layout
from support import mock_store

SOURCES = ["frames", "classes", "spanish", "keys", "texts"]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("hub-format-1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)
    return Hub(tmp_path / "hub")


def rebuild(hub):
    return Hub.build(SOURCES, hub.path, corrections="fixes.tsv", bundled_corrections=False)


def test_it_opens_whole(hub, tmp_path):
    assert hub.manifest["format"] == 1
    ((count,),) = hub.graph.store.select("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    assert count == hub.manifest["triples"]
    (mapping,) = hub.map("verb.dar.1.default:arg2", "vn", explain=True)["mappings"]
    assert (mapping["target"], len(mapping["paths"][0])) == ("vn:give-13.1-1:Recipient", 2)
    assert hub.search("giev")["results"][0]["id"] == "pb:give.01"
    assert hub.table("gave")["senses"][0]["counterparts"]["vn"]["target"] == "vn:give-13.1-1"
    assert hub.show("pb:give.01")["entries"][0]["examples"]
    hub.export(tmp_path / "all.nt")
    assert len({*(tmp_path / "all.nt").read_bytes().splitlines()}) == count


def test_it_has_the_findings_that_its_release_gave(hub):
    report = hub.validate(baseline="hub-baseline.json")
    assert (report["findings"], report["known"], report["fixed"]) == ([], 34, 0)


@pytest.mark.parametrize(
    ("rule", "focus", "severity"),
    [
        ("left-class", "pb:left_class.01", "warning"),
        ("unlisted-multiword", "pb:unlisted_multiword.01", "info"),
    ],
)
def test_its_links_without_codes_are_told_apart(hub, rule, focus, severity):
    (finding,) = hub.validate(rules=rule)["findings"]
    assert (finding["rule"], finding["focus"], finding["severity"]) == (rule, focus, severity)
    assert rebuild(hub).validate(rules=rule)["findings"] == [finding]


def test_files_are_validated_against_it(hub):
    (finding,) = hub.validate(["edited.xml"])["findings"]
    assert finding["message"] == "vn:give-13.1-1 has no role donor in this release"
    senses = {finding["message"] for finding in hub.validate(["texts"])["findings"]}
    assert "pb:sell.01 is not in the lexicon" in senses
    assert "pb:pay.01 is not in the lexicon" not in senses


def test_its_outlines_are_read_by_the_columns_of_its_format(hub):
    folders = {part.source.name: part.folder for part in converted.sources_of(hub.graph.local())}
    give = outlines.predicates(folders["frames"])[0]
    assert (give.id, give.kind, give.roles[0].name) == ("pb:give.01", "Roleset", "ARG0")
    (denial,) = outlines.statements(folders["fixes"])
    assert (denial.subject, denial.subject_role, denial.line) == ("pb:pay.01", "ARG3", 2)
    assert denial.status == "rejected"
    assert outlines.key_tables(folders["keys"])[0].file == "ili-map-pwn16.tab"
    (document,) = outlines.documents(folders["texts"])
    assert document.sentences[0].instances[0][0].id.startswith("pb:")
    assert outlines.texts(folders["texts"])[0].id == document.id == "doc:bakery.conll"


def test_it_is_rebuilt_in_the_present_format_and_its_build_removed(hub):
    (old,) = hub.path.glob("build-*")
    rebuilt = rebuild(hub)
    assert rebuilt.manifest["format"] == layout.FORMAT == 2
    assert not any(entry["report"]["reused"] for entry in rebuilt.manifest["sources"])
    assert not old.exists()
    assert rebuilt.validate(baseline="hub-baseline.json")["known"] == 34


def test_a_store_that_its_release_filled_is_read_but_not_one_of_a_later_format(hub, monkeypatch):
    with mock_store.serving() as store:
        monkeypatch.setattr(layout, "FORMAT", 1)
        hub.push(f"{store.url}/store")
        assert Hub(endpoint=f"{store.url}/query").map("pb:give.01") == hub.map("pb:give.01")
        monkeypatch.setattr(layout, "FORMAT", 3)
        hub.push(f"{store.url}/store")
        with pytest.raises(HubError, match="another release"):
            Hub(endpoint=f"{store.url}/query").map("pb:give.01")


def test_corrections_whose_file_is_gone_keep_the_meaning_that_its_release_gave_them(
    hub, tmp_path, monkeypatch
):
    def as_exact_matches(folder, read=outlines.statements):
        is_old = folder.is_relative_to(old) and folder.name == "fixes"
        details = {"relation": "skos:exactMatch"}
        return [one._replace(details=details) if is_old else one for one in read(folder)]

    (old,) = hub.path.glob("build-*")
    (tmp_path / "fixes.tsv").unlink()
    monkeypatch.setattr(outlines, "statements", as_exact_matches)
    mappings = Hub.build(SOURCES, hub.path).map("pb:pay.01:ARG3", "vn", all=True)["mappings"]
    assert {one["target"]: one["status"] for one in mappings}["vn:pay-68-1:Theme"] == "rejected"
