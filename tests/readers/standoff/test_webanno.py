import re
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semroles.kg.errors import InputError
from semroles.kg.model.corpus import Document
from semroles.kg.readers import NothingToReadError
from semroles.kg.readers.file import Folder
from semroles.kg.readers.standoff import tsv, webanno
from semroles.kg.sources.files import opened
from support import SAMPLE, only, read_path, read_text, real, seeded
from support.annotated import arguments, document_and_problems, fillers, spans_off_tokens

LAYERS = "#T_SP=x.SemArg|\n#T_SP=x.SemPred|ROLE_x.SemPred:arguments_x.SemArgLink|x.SemArg|category"


def exported(*sentences, layers=LAYERS, empty="_ _ _ _"):
    """A sentence is its text, and the cells of some tokens by number; ~ is a space in a cell."""
    lines, offset = ["#FORMAT=WebAnno TSV 3.3", layers], 0
    for n, (text, cells) in enumerate(sentences, 1):
        lines += ["", f"#Text={text}"]
        for m, word in enumerate(text.split(), 1):
            end = offset + len(word.encode("utf-16-le")) // 2
            row = [f"{n}-{m}", f"{offset}-{end}", word, *cells.get(m, empty).split(), ""]
            lines.append("\t".join(row).replace("~", " "))
            offset = end + 1
    return "\n".join(lines) + "\n"


def giving(sense="l1", roles="Agent;Theme", targets="1-1;1-3", **options):
    cells = {1: "* _ _ _", 2: f"_ {roles} {targets} {sense}", 3: "* _ _ _"}
    if "1-4" in targets:
        cells[4] = "* _ _ _"
    return exported(("Jürgen gibt Äpfel ab", cells), **options)


def read(content, name="text.tsv", **hints):
    return document_and_problems(read_text(content, name, **hints))


def test_germanet_senses_make_it_german_with_ri_roles_on_heads():
    document, problems = read(giving("l9,~gn:l1"))
    (instance,) = document.instances
    assert (document.language, document.scheme, problems) == ("de", "ri", [])
    assert (instance.sense, instance.fitting, instance.details) == ("gn:l9", ["gn:l9", "gn:l1"], {})
    assert [(a.role, a.extent.head) for a in instance.arguments] == [
        ("gn:l9:Agent", (0, 6)),
        ("gn:l9:Theme", (12, 17)),
    ]


def test_a_best_sense_of_its_own_need_not_fit():
    cells = {1: "_ _ _ l1~l2 l3"}
    content = exported(("gib", cells), layers=LAYERS + "|bestSense")
    (instance,) = read(content)[0].instances
    assert (instance.sense, instance.fitting) == ("gn:l3", ["gn:l1", "gn:l2"])


def test_xxx_is_no_sense():
    document, problems = read(giving("XXX"), scheme="ri")
    (instance,) = document.instances
    assert (instance.sense, instance.details, problems) == ("", {"written": "XXX"}, [])
    assert fillers(document, instance) == [("Agent", "Jürgen"), ("Theme", "Äpfel")]


def test_a_mistyped_sense_is_a_problem_and_leaves_the_scheme():
    cells = {1: "_ _ _ l1", 2: "_ _ _ l2", 3: "_ _ _ 13"}
    document, problems = read(exported(("gib leg geh", cells)))
    assert [instance.sense for instance in document.instances] == ["gn:l1", "gn:l2", ""]
    assert problems == [("odd-value", 8)]


def test_a_particle_belongs_to_the_predicate():
    document, _ = read(giving(roles="Agent;Particle", targets="1-1;1-4"))
    (instance,) = document.instances
    assert (document.words(instance.extent), instance.extent.head) == ("gibt ab", (7, 11))
    assert fillers(document, instance) == [("Agent", "Jürgen")]


@pytest.mark.parametrize(
    ("sense", "roles", "scheme", "expected"),
    [
        ("Giving", "Donor;Theme", "", ["fn:Giving:Donor", "fn:Giving:Theme"]),
        ("give.01", "A0;AM-TMP", "", ["pb:give.01:ARG0", ""]),
        ("gift.01", "A0;C-A0", "nb", ["nb:gift.01:ARG0"]),
        ("give-13.1-1", "Agent;Theme", "fn", ["vn:give-13.1-1:Agent", "vn:give-13.1-1:Theme"]),
    ],
)
def test_other_schemes_are_told_by_their_senses(sense, roles, scheme, expected):
    document, problems = read(giving(sense, roles), scheme=scheme, language="en")
    assert ([argument.role for argument in arguments([document])], problems) == (expected, [])


def test_what_cannot_be_told_is_reported_once_and_kept_unescaped():
    document, problems = read(giving(r"a\|b\[1\]", r"x\;y;z\_"))
    assert (document.language, document.scheme) == ("und", "")
    assert problems == [("unknown-scheme", 7), ("unknown-language", 1)]
    assert document.instances[0].details == {"written": "a|b[1]"}
    assert [argument.label for argument in arguments([document])] == ["x;y", "z_"]


def test_mandarin_readings_and_patterns():
    cells = {1: "ARG+DE+VN true _ _ _", 3: "_ _ ARG1 1-1 VN"}
    layers = LAYERS.replace("SemArg|\n", "SemArg|pattern|hardCase\n")
    document, problems = read(exported(("城市 的 建设", cells), layers=layers, empty="_ _ _ _ _"))
    assert (document.language, document.scheme, problems) == ("zh", "event-nominals", [])
    assert document.instances[0].details == {"reading": "VN"}
    assert arguments([document])[0].details == {"pattern": "ARG+DE+VN", "hardCase": True}


def test_stacked_and_longer_spans_are_told_apart_by_number():
    cells = {
        1: "*[1] _ _ _",
        2: "*[1]|*[2] _ _ _",
        3: "_ Agent[3]|Theme;Agent[4]|_[5] 1-1[1]|1-2[2];1-1[1]|* l1[3]|l2[4]|l3[5]",
    }
    document, problems = read(exported(("Der Koch gibt", cells)))
    assert [fillers(document, instance) for instance in document.instances] == [
        [("Agent", "Der Koch")],
        [("Theme", "Koch"), ("Agent", "Der Koch")],
        [],
    ]
    assert not problems


def test_offsets_count_utf_16_units_and_may_cut_a_token():
    content = exported(("😊 Autokauf", {})) + "1-2.1\t3-7\tAuto\t*\t_\t_\t_\n"
    document, _ = read(content + "1-2.2\t7-11\tkauf\t_\tTheme\t1-2.1\tl7\n")
    assert document.instances[0].extent.spans == ((6, 10),)
    assert fillers(document, document.instances[0]) == [("Theme", "Auto")]
    assert len(document.sentences[0].tokens) == 2


@seeded
@given(st.lists(st.text("aé😊|[]_;*\\->1", min_size=1, max_size=4), min_size=3, max_size=3))
def test_any_words_and_labels_come_back_from_their_escapes(texts):
    word, first, second = (re.sub(r"[][|_;*\\]|->", r"\\\g<0>", text) for text in texts)
    end = len(texts[0].encode("utf-16-le")) // 2
    content = (
        f"{exported()}#Text={word} gibt\n1-1\t0-{end}\t{word}\t*\t_\t_\t_\n"
        f"1-2\t{end + 1}-{end + 5}\tgibt\t_\t{first};{second}\t1-1;1-1\tl1\n"
    )
    document, problems = read(content)
    expected = [(label, texts[0]) for label in texts[1:]]
    assert (fillers(document, document.instances[0]), problems) == (expected, [])


def test_a_slot_into_another_sentence_leads_to_the_chain():
    content = exported(
        ("Eva kam", {1: "* _ _ _ *->1-1 name[1]"}),
        ("Bezahlt hat sie", {1: "_ Agent 1-1 l5 _ _", 3: "_ _ _ _ *->1-2 *[1]"}),
        layers=LAYERS + "\n#T_CH=x.CoreferenceLink|referenceRelation|referenceType",
        empty="_ _ _ _ _ _",
    )
    document, _ = read(content)
    assert fillers(document, document.instances[0]) == [("Agent", [["Eva", "sie"]])]


def test_tokens_have_their_dependencies():
    layers = LAYERS + "\n#T_RL=x.Dependency|DependencyType|BT_x.POS"
    cells = {1: "_ _ _ _ nsubj 1-2", 2: "_ _ _ l5 root 1-2"}
    tokens = read(exported(("Eva zahlt", cells), layers=layers))[0].sentences[0].tokens
    assert [(token.head, token.relation) for token in tokens] == [(2, "nsubj"), (0, "root")]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [("Äpfel\t*\t", "Äpfel\t", "column-count"), ("12-17", "92-97", "span-outside-sentence")],
)
def test_a_damaged_row_shifts_nothing(old, new, code):
    document, problems = read(giving().replace(old, new))
    assert problems == [(code, 8), ("odd-value", 7)]
    assert fillers(document, document.instances[0]) == [("Agent", "Jürgen")]


def test_a_file_whose_rows_are_all_damaged_is_an_error():
    with pytest.raises(InputError, match="the row has 1 columns"):
        read(giving().replace("\t", " "))


def test_how_the_file_was_saved_changes_nothing():
    saved = "\ufeff" + unicodedata.normalize("NFD", giving()).replace("\n", " \r\n")
    assert read(saved) == read(giving())


@pytest.mark.parametrize("folder", ["export/annotation/", "annotation/", ""])
def test_an_export_names_document_and_annotator(folder):
    document, _ = read(giving(), folder + "markt.txt/first.tsv")
    assert (document.name, document.annotator) == ("markt", "first")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("#id=1\n#text=Eva\n1\tEva\t_\n", "TSV 2"),
        (exported(("Eva", {}), layers="#T_SP=x.Lemma|value", empty="Eva"), "no semantic layer"),
    ],
)
def test_files_that_add_nothing_are_named(content, reason):
    with pytest.raises(NothingToReadError, match=reason):
        read(content)


def test_the_two_german_samples_annotate_the_same_words():
    records = read_path(SAMPLE / "corpus-de")
    frames, roles = records
    assert (frames.scheme, roles.scheme) == ("fn", "ri")
    assert [s.text for s in frames.sentences] == [s.text for s in roles.sentences]
    assert [i.extent for i in frames.instances] == [i.extent for i in roles.instances]
    for phrase, head in zip(arguments([frames]), arguments([roles]), strict=True):
        assert frames.words(phrase.extent).endswith(roles.words(head.extent))


def test_the_real_test_suite_parses_and_one_file_has_frames():
    documents, problems, tables = [], [], 0
    with opened(real("webanno-tsv.tar.gz")) as (contents, _):
        folder = Folder(contents.names, contents.read)
        for file in map(folder.file, folder.names):
            if not webanno.recognise(file):
                assert not file.name.endswith(".tsv")
                continue
            with suppress(NothingToReadError):
                documents += only(Document, webanno.read(file))
            if file.name.endswith(".tsv") and "/tsv2/" not in file.name:
                table = tsv.parse(file, problems)  # checks each word against its offsets
                tables += bool([table.annotations(layer) for layer in table.layers])
    (document,) = documents
    assert (problems, spans_off_tokens(document)) == ([], [])
    assert tables > 60
    assert fillers(document, document.instances[0])[:2] == [
        ("Speaker", "I"),
        ("Addressee", [["Fred"]]),
    ]
