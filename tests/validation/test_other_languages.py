"""A lexicon in another language is checked with its family's shapes, as files and in a hub."""

import shutil

import pytest

from semroles import Hub, SemrolesError
from support import SAMPLE

ROLESET = """<frameset><predicate lemma="pagar">
<roleset id="pagar.01" name="pagar" framnet="pay.01" vncls="68"><roles>
<role n="0" descr="pagador"><vnrole vncls="68" vntheta="Agent"/></role>
<role n="1" f="PPT" descr="quantia"/>
</roles><example><text>Ana paga hoje.</text>
<arg n="0">Ana</arg><rel>paga</rel><arg n="m" f="tmp">hoje</arg>
</example></roleset></predicate></frameset>"""
VERB_CLASS = """<VNCLASS ID="give-13.1"><MEMBERS><MEMBER name="donner"/></MEMBERS>
<THEMROLES><THEMROLE type="Agent"/></THEMROLES>
<FRAMES><FRAME><SYNTAX><NP value="Agent"/><VERB/></SYNTAX></FRAME></FRAMES></VNCLASS>"""


def written(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "a.xml").write_text(text, "utf-8")
    return folder


def places(report):
    return [(each["rule"], each["focus"], each["line"]) for each in report["findings"]]


def hub_with(folder, **options):
    english = [SAMPLE / "propbank", SAMPLE / "verbnet"]
    return Hub.build([*english, folder], folder.parent / "hub", **options)


@pytest.mark.parametrize(("text", "language"), [(ROLESET, "pt"), (VERB_CLASS, "fr")])
def test_a_sound_one_has_no_finding(sample, tmp_path, text, language):
    folder = written(tmp_path / "mine", text)
    assert places(sample.validate([folder], languages={"": language})) == []
    hub = hub_with(folder, languages={str(folder): language})
    assert hub.findings(source="mine")["findings"] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (ROLESET.replace('n="1"', 'n="8"'), ("propbank-argument-number", "pb-xx:pagar.01:ARG8", 4)),
        (ROLESET.replace("PPT", "PTT"), ("propbank-function-tag", "pb-xx:pagar.01:ARG1", 4)),
        (ROLESET.replace("tmp", "tpm"), ("propbank-label", "pb-xx:pagar.01", 6)),
        (ROLESET.replace("pay.01", "pay.77"), ("dangling-link", "pb-xx:pagar.01", 2)),
        (
            VERB_CLASS.replace('value="Agent"', 'value="Theme"'),
            ("verbnet-undeclared-role", "vn-xx:give-13.1", 3),
        ),
    ],
    ids=["number", "tag", "label", "link", "role"],
)
def test_a_fault_is_found_alike_in_its_files_and_in_its_hub(sample, tmp_path, text, expected):
    folder = written(tmp_path / "mine", text)
    assert places(sample.validate([folder], languages={"": "xx"})) == [expected]
    hub = hub_with(folder, languages={str(folder): "xx"})
    assert places(hub.findings(source="mine")) == [expected]


def test_a_noun_may_have_nombanks_further_numbers(sample, tmp_path):
    noun = '<frameset><predicate lemma="date"><roleset id="date.01" name="a meeting"><roles>'
    noun += '<role n="{}" descr="time"/></roles></roleset></predicate></frameset>'
    for number, expected in {"8": [], "7": ["propbank-argument-number"]}.items():
        report = sample.validate([written(tmp_path, noun.format(number))], schemes={"": "nb"})
        assert [finding["rule"] for finding in report["findings"]] == expected


def test_a_file_of_the_hubs_lexicon_is_read_with_that_lexicons_options(tmp_path):
    folder = written(tmp_path / "mine", ROLESET)
    hub = hub_with(folder, languages={str(folder): "pt"}, prefixes={str(folder): "pb-br"})
    written(folder, ROLESET.replace("PPT", "PTT"))
    expected = [("propbank-function-tag", "pb-br:pagar.01:ARG1", 4)]
    assert places(hub.validate([folder / "a.xml"])) == expected
    copy = shutil.copytree(folder, tmp_path / "copy")
    assert places(hub.validate([copy], languages={"": "pt"}, prefixes={"": "pb-br"})) == expected
    with pytest.raises(SemrolesError, match="the prefix pb-br stands for"):
        hub.validate([written(copy, VERB_CLASS)], prefixes={"": "pb-br"})


def test_a_corpus_is_checked_against_the_lexicon_of_its_language(tmp_path):
    folder = written(tmp_path / "mine", ROLESET)
    hub = hub_with(folder, languages={str(folder): "pt"})
    rows = [
        "1 Ana ana ana N N _ _ 2 2 SBJ SBJ _ _ A4 _",
        "2 paga pagar pagar V V _ _ 0 0 ROOT ROOT Y pagar.01 _ _",
        "3 vê ver ver V V _ _ 2 2 OBJ OBJ Y ver.01 _ _",
    ]
    corpus = tmp_path / "texto.conll"
    corpus.write_text("\n".join(rows).replace(" ", "\t") + "\n", "utf-8")
    report = hub.validate([corpus], languages={"": "pt"})
    assert [finding["message"] for finding in report["findings"]] == [
        "pb-pt:pagar.01 has no ARG4; it has ARG0 and ARG1",
        "pb-pt:ver.01 is not in the lexicon",
    ]


def test_its_export_has_the_findings_of_its_hub(tmp_path):
    folder = written(tmp_path / "mine", ROLESET.replace("tmp", "tpm"))
    hub_with(folder, languages={str(folder): "pt"}).export(tmp_path / "all.ttl")
    report = Hub().validate([tmp_path / "all.ttl"], no_hub=True, rules="propbank-*")
    assert [finding["focus"] for finding in report["findings"]] == ["pb-pt:pagar.01"]
