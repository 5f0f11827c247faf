import pytest

from semroles.kg.errors import InputError
from semroles.kg.model.records import Predicate, Problem
from semroles.kg.readers import FORMATS, walk
from semroles.kg.readers.documents import documents
from semroles.kg.sources.bundled import CORRECTIONS
from semroles.kg.sources.catalogue import Source
from support import roleset


def test_every_file_is_read_skipped_or_unreadable(tmp_path):
    roleset(tmp_path / "chirp.xml", "chirp.01", "sing", "bird")
    (tmp_path / "broken.xml").write_text("<frameset>\n<predicate>")
    (tmp_path / "chirp.xml.bak").write_text("old")
    (tmp_path / "notes.txt").write_text("to do")
    with walk.opened(Source("own", path=str(tmp_path), language="pt")) as reading:
        records = dict(reading.records())
    assert isinstance(records["chirp.xml"], Predicate)
    assert (records["chirp.xml"].id, records["chirp.xml"].language) == ("pb-pt:chirp.01", "pt")
    assert isinstance(records["broken.xml"], Problem)
    assert reading.formats == {"PropBank and NomBank frames": 1}
    assert [(entry.file, entry.line) for entry in reading.unreadable] == [("broken.xml", 2)]
    assert dict(reading.skipped) == {
        "chirp.xml.bak": "a backup copy",
        "notes.txt": "not in a known format",
    }


def test_a_damaged_archive_is_one_unreadable_file(tmp_path):
    path = tmp_path / "frames.zip"
    path.write_bytes(b"PK\x03\x04 cut off")
    source = Source("own", path=str(path))
    with walk.opened(source) as reading:
        assert [record.code for _, record in reading.records()] == ["unreadable-file"]
    assert [entry.file for entry in reading.unreadable] == ["frames.zip"]
    with pytest.raises(InputError, match="the archive is damaged"):
        list(documents(source, print))


def test_the_bundled_corrections_are_model_labelled_and_a_users_are_curated():
    def statuses(source):
        with walk.opened(source) as reading:
            return {link.status for _, link in reading.records()}

    assert statuses(CORRECTIONS) == {"model-labelled", "rejected"}
    assert statuses(Source("own", path=CORRECTIONS.path, group="corrections")) == {
        "curated",
        "rejected",
    }


def test_no_two_formats_have_the_same_root():
    roots = [root for format in FORMATS for root in format.roots]
    assert sorted(roots) == sorted(set(roots))
