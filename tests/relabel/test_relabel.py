"""Corpora of the sample, and small ones of our own, under the labels of other frameworks."""

import csv
import io
import json
import shutil

import pytest

from semroles import Hub
from semroles.kg.errors import SemrolesError
from semroles.kg.model.corpus import Document
from semroles.kg.system import processes
from support import SAMPLE, only, read_path, read_text, real
from support.annotated import document_and_problems, fillers

CORRECTIONS = """subject_id\tpredicate_id\tobject_id\tmapping_tool
pb:give.01:ARG2\tskos:closeMatch\tfn:Commerce_sell:Buyer\t
pb:give.01:ARG1\tskos:closeMatch\tfn:Placing:Theme\t
pb:like.01:ARG0\tskos:closeMatch\tfn:Giving:Donor\ta model
"""


def conllu(folder, *rows):
    """Each row is a word, its sense, and its labels."""
    lines = ["# language = es"]
    for row in rows:
        number, word, sense, *labels = row.split()
        flag = "_" if sense == "_" else "Y"
        lines.append("\t".join([number, word, word, "X\tX\t_\t0\tdep", flag, sense, *labels]))
    (path := folder / "own.conllu").write_text("\n".join(lines) + "\n", "utf-8")
    return path


def cells(corpus):
    """The word, the sense and the labels of each row of CoNLL-2009."""
    rows = [line.split("\t") for line in "".join(corpus.lines("conll")).splitlines() if line]
    return [" ".join([row[1], *row[13:]]) for row in rows]


@pytest.fixture(scope="module")
def corrected(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corrected")
    (folder / "own.sssom.tsv").write_text(CORRECTIONS)
    lexicons = [SAMPLE / "propbank", SAMPLE / "framenet"]
    return Hub.build(lexicons, folder / "hub", corrections=[folder / "own.sssom.tsv"])


@pytest.mark.parametrize("to", ["pb", "vn", "fn", "ri"])
@pytest.mark.parametrize("corpus", ["corpus-es", "corpus-en", "corpus-conll"])
def test_every_argument_has_a_row_with_the_targets_that_map_gives(sample, corpus, to):
    relabelled = sample.relabel(SAMPLE / corpus, to)
    rows = list(relabelled)
    documents = only(Document, read_path(SAMPLE / corpus))
    assert len(rows) == sum(len(i.arguments) for d in documents for i in d.instances)
    assert len(rows) == sum(relabelled.summary["arguments"].values())
    for row in rows:
        assert bool(row["targets"]) != bool(row["reason"])
        if row["targets"] and not row["via"] and not row["role"].startswith(to):
            mapped = {m["target"]: m["status"] for m in sample.map(row["role"], to)["mappings"]}
            assert dict(zip(row["targets"], row["statuses"], strict=True)) == mapped


def test_a_nombank_roleset_goes_through_its_verb(sample):
    rows = [r for r in sample.relabel(SAMPLE / "corpus-conll", "pb") if r["predicate"] == "payment"]
    assert [row["targets"] for row in rows] == [["pb:pay.01:ARG0"], []]


def test_an_argument_that_a_nouns_frame_lacks_is_its_verbs(full, tmp_path):
    path = conllu(tmp_path, "1 pago noun.pago.1.default _", "2 Eva _ arg2-ben")
    (row,) = full.relabel(path, "pb")
    assert row["targets"] == ["pb:pay.01:ARG2"]
    assert row["via"] == ["ancora:verb.pagar.1.default:arg2"]


@pytest.mark.parametrize("sense", ["dar.a32", "verb.dar.1.default"])
def test_the_corpus_own_thematic_role_decides_in_ri(sample, tmp_path, sense):
    path = conllu(tmp_path, "1 Eso _ arg0-cau", f"2 da {sense} _")
    (row,) = sample.relabel(path, "ri")
    assert (row["targets"], row["via"]) == (["ri:Cause"], ["ancora:role.cau"])


def test_ri_roles_stay_as_they_are(sample):
    rows = list(sample.relabel(SAMPLE / "corpus-de" / "markt-roles.tsv", "ri"))
    assert rows
    assert all((row["labels"], row["statuses"]) == ([row["label"]], ["same"]) for row in rows)


def test_several_targets_are_all_listed_and_a_missing_one_is_marked(corrected, tmp_path):
    words = "1 da give.01 _", "2 pan _ A1", "3 Eva _ A2", "4 hoy _ AM-TMP", "5 así _ A5"
    corpus = corrected.relabel(conllu(tmp_path, *words), "fn")
    assert [(row["outcome"], len(row["targets"])) for row in corpus] == [
        *[("several", 2)] * 2,
        ("modifier", 0),
        ("none", 0),
    ]
    assert cells(corpus)[1:] == [
        "pan _ Theme",
        "Eva _ Buyer/Recipient",
        "hoy _ ARGM-TMP",
        "así _ ?ARG5",
    ]
    assert (corpus.summary["one_label"], corpus.summary["reasons"]) == (1, {"unknown-role": 1})


def test_suggestions_are_used_only_on_request(corrected, tmp_path):
    path = conllu(tmp_path, "1 Eva _ A0", "2 quiere like.01 _")
    assert [row["targets"] for row in corrected.relabel(path, "fn")] == [[]]
    (row,) = corrected.relabel(path, "fn", suggested=True)
    assert (row["targets"], row["statuses"]) == (["fn:Giving:Donor"], ["suggested"])


def test_the_words_of_a_contraction_keep_their_own_forms_and_labels(sample, tmp_path):
    words = "1-2 dámelo _ _", "1 da give.01 _", "2 lo _ A1", "3-4 al _ _", "3 a _ _", "4 el _ A2"
    assert cells(sample.relabel(conllu(tmp_path, *words), "fn")) == [
        "da fn:Giving _",
        "lo _ Theme",
        "a _ _",
        "el _ Recipient",
    ]


def test_continuations_references_and_particles_survive(sample, tmp_path):
    words = "1 que _ R-A0", "2 pan _ A1", "3 da give.01 _", "4 se _ C-V", "5 duro _ C-A1"
    found = cells(sample.relabel(conllu(tmp_path, *words), "fn"))
    assert [row.split()[-1] for row in found] == ["R-Donor", "Theme", "_", "C-V", "C-Theme"]


def test_our_reader_reads_the_columns(sample):
    corpus = sample.relabel(SAMPLE / "corpus-es" / "biblioteca.tbf.xml", "fn")
    text = "".join(corpus.lines("conll"))
    document, problems = document_and_problems(read_text(text, "a.txt", language="es", scheme="fn"))
    assert not problems
    first = document.instances[0]
    assert first.arguments[0].role == "fn:Giving:Donor"
    assert fillers(document, first) == [
        ("Donor", "librera"),
        ("Theme", "libros"),
        ("Recipient", "biblioteca"),
    ]
    assert corpus.summary["losses"] == {"left_out": 4}


def test_a_word_with_two_frames_gives_its_sentence_twice(sample, tmp_path):
    sets = "".join(
        f'<annotationSet frameName="{frame}" luName="give.v"><layer name="Target">'
        '<label name="Target" start="8" end="11"/></layer><layer name="FE" rank="1">'
        f'<label name="{role}" start="0" end="6"/></layer></annotationSet>'
        for frame, role in (("Giving", "Donor"), ("Placing", "Agent"))
    )
    (path := tmp_path / "own.xml").write_text(
        f"<fullTextAnnotation><sentence><text>The man gave.</text>{sets}</sentence>"
        "</fullTextAnnotation>"
    )
    corpus = sample.relabel(path, "fn")
    assert cells(corpus) == [
        *("The _ Donor", "man _ _", "gave fn:Giving _", ". _ _"),
        *("The _ Agent", "man _ _", "gave fn:Placing _", ". _ _"),
    ]
    assert corpus.summary["losses"] == {"headless": 2, "repeated": 1}


def test_a_framework_that_the_hub_lacks_is_refused(corrected):
    with pytest.raises(SemrolesError, match="VerbNet is not in this hub"):
        corrected.relabel(SAMPLE / "corpus-conll", "vn")


def test_a_broken_file_is_named_and_the_others_are_written(cli, sample, tmp_path):
    shutil.copy(SAMPLE / "corpus-es" / "granizo.tbf.xml", tmp_path)
    (tmp_path / "broken.tbf.xml").write_text("<article>\n<sentence>\n</article>")
    done = cli("relabel", tmp_path, "--to", "pb", "--sample", status=1)
    assert "broken.tbf.xml:3" in done.stderr
    assert "one target" in done.stderr
    table = list(csv.DictReader(io.StringIO(done.stdout), delimiter="\t"))
    lines = cli("relabel", tmp_path, "--to", "pb", "--sample", "-f", "jsonl", status=1).stdout
    assert table[0]["targets"] == "pb:break.01:ARG0"
    assert [r["text"] for r in table] == [json.loads(line)["text"] for line in lines.splitlines()]
    assert not cli("relabel", SAMPLE / "verbnet", "--to", "pb", "--sample", status=2).stdout


def test_real_propositions_come_back_word_for_word_and_label_for_label(full, tmp_path):
    shutil.unpack_archive(real("universal-propositions.tar.gz"), tmp_path, filter="data")
    (path,) = tmp_path.rglob("it-up-dev.conllu")
    text = "".join(full.relabel(path, "pb").lines("conll"))
    (before,), (after,) = only(Document, read_path(path)), read_text(text, "a.txt", language="it")

    def labels(document):
        return [
            (i.tokens, [(a.label.removeprefix("?"), a.tokens) for a in i.arguments])
            for i in document.instances
        ]

    assert [s.forms for s in after.sentences] == [s.forms for s in before.sentences]
    assert labels(after) == labels(before)


@pytest.mark.parametrize("format", ["tsv", "conll"])
def test_a_second_process_reads_the_same(sample, tmp_path, monkeypatch, caplog, format):
    folder = shutil.copytree(SAMPLE / "corpus-es", tmp_path / "corpus")
    (folder / "broken.xml").write_text("<article>\n<sentence>")
    (folder / "notes.txt").write_text("So.")

    def outcome():
        caplog.clear()
        corpus = sample.relabel(folder, "fn")
        return list(corpus.lines(format)), corpus.summary, sorted(caplog.messages)

    here = outcome()
    monkeypatch.setattr(processes, "WORTH_A_PROCESS", 0)
    assert outcome() == here
    assert (here[1]["documents"], here[1]["unreadable"], len(here[2])) == (2, 1, 2)
    with pytest.raises(SemrolesError, match="holds no corpus"):
        list(sample.relabel(folder / "notes.txt", "fn"))


def test_a_reader_that_is_killed_is_an_error_not_an_end(sample, monkeypatch):
    monkeypatch.setattr(processes, "WORTH_A_PROCESS", 0)
    monkeypatch.setattr(processes, "send_job", lambda process, job: process.kill())
    with pytest.raises(SemrolesError, match="reading corpus-es stopped with status"):
        list(sample.relabel(SAMPLE / "corpus-es", "fn"))
