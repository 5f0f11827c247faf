import gzip
import io
import os
import random
import tarfile
import zipfile

import pytest

from semroles import InputError, SemrolesError
from semroles.kg.sources import files

CONTENT = {"top/b/two.xml": b"2", "top/a é.xml": b"1", "top/copy": b"3"}


def tar(path, content, mode="w:gz"):
    with tarfile.open(path, mode) as archive:
        for name, data in content.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return path


def zipped(path, content):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in content.items():
            archive.writestr(name, data)
    return path


def folder(path, content):
    for name, data in content.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data)
    return path


def listing(path, patterns=()):
    with files.opened(path, patterns) as (found, skipped):
        return {name: found.read(name) for name in found.names}, skipped, files.digest(found)


def test_a_folder_and_any_archive_of_it_are_the_same_files(tmp_path):
    expected = listing(folder(tmp_path / "folder", CONTENT))
    assert list(expected[0]) == ["top/a é.xml", "top/b/two.xml", "top/copy"]
    assert listing(zipped(tmp_path / "download", CONTENT)) == expected
    for mode in ("w", "w:gz", "w:bz2", "w:xz"):
        assert listing(tar(tmp_path / "download.bin", CONTENT, mode)) == expected


def test_a_compressed_file_is_that_file(tmp_path):
    (tmp_path / "a.xml.gz").write_bytes(gzip.compress(b"<a/>"))
    assert listing(tmp_path / "a.xml.gz")[0] == {"a.xml": b"<a/>"}


def test_the_digest_is_of_the_files_that_are_read(tmp_path):
    one = listing(tar(tmp_path / "1", CONTENT), ["*.xml"])
    other = listing(zipped(tmp_path / "2", {"other/a é.xml": b"1", "other/c.txt": b""}), ["*.xml"])
    assert (list(one[0]), one[2]) == (["a é.xml"], other[2])
    assert listing(zipped(tmp_path / "3", {"top/a é.xml": b"!"}), ["*.xml"])[2] != one[2]


def test_what_is_passed_over_has_a_reason(tmp_path):
    folder(tmp_path, {"a.xml": b"", "a.xml~": b"", "._a.xml": b"", ".git/HEAD": b""})
    (tmp_path / "loop").symlink_to(tmp_path)
    found, skipped, _ = listing(tmp_path)
    assert list(found) == ["a.xml"]
    assert dict(skipped) == {
        "._a.xml": "hidden",
        ".git": "hidden",
        "a.xml~": "a backup copy",
        "loop": "not an ordinary file",
    }


@pytest.mark.parametrize("pack", [tar, zipped])
@pytest.mark.parametrize("name", ["../a.xml", "/a.xml", "a/../../a.xml"])
def test_a_path_that_leaves_the_archive_is_refused(tmp_path, pack, name):
    with pytest.raises(InputError, match="leaves the archive"):
        listing(pack(tmp_path / "a", {name: b"x"}))


@pytest.mark.parametrize("pack", [tar, zipped])
def test_an_archive_bomb_is_refused(tmp_path, pack):
    with pytest.raises(InputError, match="unpacks to more than 16 MB"):
        listing(pack(tmp_path / "a", {"a.xml": bytes(30 << 20)}))


def test_an_archive_cut_short_is_named_as_damaged(tmp_path):
    path = tar(tmp_path / "a.tar.gz", CONTENT)
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(InputError, match=r"a\.tar\.gz:1: the archive is damaged"):
        listing(path)


@pytest.mark.parametrize("end", [1024, 1100, 2048, 3072])
def test_a_plain_tar_cut_between_two_files_is_not_a_smaller_one(tmp_path, end):
    path = tar(tmp_path / "a.tar", dict.fromkeys("abc", b"x"), "w")
    path.write_bytes(path.read_bytes()[:end])
    with pytest.raises(InputError, match="the archive is damaged"):
        listing(path)


def test_a_zip_whose_directory_lost_a_file_is_not_a_smaller_one(tmp_path):
    data = bytearray(zipped(tmp_path / "a.zip", CONTENT).read_bytes())
    data[data.index(b"PK\x01\x02") + 32] = 255  # the first file's comment now covers the others
    (tmp_path / "a.zip").write_bytes(data)
    with pytest.raises(InputError, match="directory is incomplete"):
        listing(tmp_path / "a.zip")


@pytest.mark.parametrize("mode", ["w", "w:gz", "w:bz2", "w:xz", "zip"])
def test_a_garbled_archive_is_an_input_error(tmp_path, mode):
    path, rng, refused = tmp_path / "a", random.Random(0), 0
    whole = (zipped(path, CONTENT) if mode == "zip" else tar(path, CONTENT, mode)).read_bytes()
    for _ in range(300):
        data = bytearray(whole)
        data[rng.randrange(4, min(len(data), 4096))] = rng.choice([0, 255, rng.randrange(256)])
        path.write_bytes(data)
        try:
            listing(path)
        except InputError:
            refused += 1
    assert refused > 50


def test_folders_nested_too_deep_are_refused(tmp_path):
    with pytest.raises(InputError, match="nested more than 100 deep"):
        listing(folder(tmp_path, {"a/" * 101 + "a.xml": b""}))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(SemrolesError, match="save its data in a file"):
        listing(tmp_path / "pipe")
