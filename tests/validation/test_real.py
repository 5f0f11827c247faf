"""What validation finds in the real resources."""

import tarfile
from collections import Counter

import pytest

from semroles import Hub
from support import real

SLICE = {
    "propbank-3.4.tar.gz": ("/give.xml", "/dance.xml", "/down.xml"),
    "verbnet-3.4.tar.gz": ("/verbnet3.4/result-27.2.xml",),
    "ancora-lexicons-2.0.3.tar.gz": ("-es/desgajar.lex.xml", "-es/desmarque.lex.xml"),
    "ancora-corpus-3.0.1.tar.gz": ("/CESS-CAST-P/13_19991201.tbf.xml",),
}


@pytest.fixture(scope="module")
def findings(full):
    return full.validate()["findings"]


@pytest.fixture(scope="module")
def some_files(tmp_path_factory):
    return extracted(SLICE, tmp_path_factory.mktemp("slice"))


def extracted(wanted, folder):
    for archive, endings in wanted.items():
        with tarfile.open(real(archive)) as members:
            for member in (member for member in members if member.name.endswith(endings)):
                path = folder / member.name.partition("/")[2]
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(members.extractfile(member).read())
    return folder


def places(findings, rule, start=""):
    found = (f for f in findings if f["rule"] == rule and f["message"].startswith(start))
    return [(f["file"].rpartition("/")[2], f["line"]) for f in found]


def test_the_counts_are_those_recorded(findings, assert_recorded):
    counts = Counter((f["source"], f"`{f['rule']}`", f["severity"]) for f in findings)
    rows = [(*key, n) for key, n in sorted(counts.items(), key=lambda item: item[0][0])]
    head = ("Source", "Rule", "Severity", "Findings")
    assert_recorded("upstream-findings.md", "counts", head, rows)


def test_the_known_faults_are_found_on_their_lines(findings):
    assert len(places(findings, "ancora-implicit-pair")) == 112
    assert len(places(findings, "unknown-antecedent")) == 18
    assert places(findings, "ancora-unknown-position", "aer2 ") == [("desgajar.lex.xml", 55)]
    assert places(findings, "ancora-unknown-position", "arrgM ") == [("mermar.lex.xml", 52)]
    assert places(findings, "ancora-unknown-role", "tm ") == [("conceder.lex.xml", 70)]
    assert places(findings, "duplicate-id", "pb:overhang.01 ") == [("overhang.xml", 5)]


def test_the_malformed_files_of_propbanks_head(tmp_path):
    extracted({"propbank-main.tar.gz": ("/check.xml", "/rend.xml", "/give.xml")}, tmp_path)
    report = Hub().validate(tmp_path, no_hub=True)
    assert places(report["findings"], "unreadable-file") == [("check.xml", 304), ("rend.xml", 38)]


def test_files_have_the_findings_that_they_have_in_the_hub_with_either_engine(
    full, findings, some_files
):
    alone = full.validate(some_files)["findings"]
    names = {path.relative_to(some_files).as_posix() for path in some_files.rglob("*.xml")}
    assert len({f["rule"] for f in alone}) >= 12
    assert Counter((f["rule"], f["focus"], f["line"]) for f in alone) == Counter(
        (f["rule"], f["focus"], f["line"]) for f in findings if f["file"] in names
    )
    assert full.validate(some_files, engine="pyshacl")["findings"] == alone
