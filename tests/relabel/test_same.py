"""`--format same`, guessed senses, and input that is not a path."""

import io
import json
import logging
import shutil

import penman
import pytest

from semroles import Hub
from semroles.kg.errors import SemrolesError
from semroles.kg.readers import walk
from support import SAMPLE
from support import system_output as texts

CASES = {
    "conll-2012": (
        texts.CONLL_2012,
        {
            "give 01": "give Giving",
            "ARG0": "Donor",
            "ARG2": "Recipient",
            "ARG1": "Theme",
            "ARGM-TMP": "Time",
        },
    ),
    "skeleton": (texts.SKELETON, {"buy.01": "Commerce_buy", "ARG1": "Goods"}),
    "props": (texts.PROPS, {"A0": "Buyer", "A2": "Seller", "A1": "Money"}),
    "conll-2005": (texts.CONLL_2005, {"01": "Commerce_buy", "A0": "Buyer", "A1": "Goods"}),
    "tagger": (texts.TAGGER, {"sell.01": "Commerce_sell", "ARG0": "Seller", "ARG1": "Goods"}),
    "up-2": (texts.UP_2, {"buy.01": "Commerce_buy", "A0": "Buyer", "A1": "Goods"}),
    "umr": (texts.UMR, {"buy-01": "Commerce_buy", "ARG0": "Buyer", "ARG1": "Goods"}),
    "amr": (
        texts.AMR,
        {
            "pay-01": "Commerce_pay",
            "sell-01": "Commerce_sell",
            "ARG0 ": "Buyer ",
            "ARG0-": "Seller-",
            "ARG1~": "Goods~",
            "ARG3": "Goods",
        },
    ),
    "ud-ancora": (texts.UD_ANCORA, {"arg0:agt": "Seller", "arg1:pat": "Goods"}),
}
SAVED = {
    "plain": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
}


def same(hub, data, to, **options):
    return b"".join(hub.relabel(io.BytesIO(data), to, **options).encoded())


def replaced(text, changes):
    for old, new in changes.items():
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("save", SAVED)
@pytest.mark.parametrize("case", CASES)
def test_only_the_labels_change(sample, case, save):
    text, changes = CASES[case]
    data = SAVED[save](text)
    assert same(sample, data, "fn") == SAVED[save](replaced(text, changes))
    assert same(sample, data, "ancora" if case == "ud-ancora" else "pb") == data


@pytest.mark.parametrize("case", sorted(CASES.keys() - {"props", "ud-ancora", "amr", "umr"}))
def test_framenet_goes_back_to_propbank(sample, case):
    text, _ = CASES[case]
    there = same(sample, text.encode(), "fn")
    back = same(sample, there, "pb", schemes={"": "fn"}).decode()
    roles = [
        [row["role"] or row["label"] for row in sample.relabel(each, "vn")] for each in (text, back)
    ]
    assert roles[0] == roles[1]


def test_a_frame_becomes_a_roleset_of_the_sentences_own_word(sample):
    def roleset(verb):
        sentence = {"words": ["We", verb], "frame": "Giving", "tags": ["B-Donor", "B-V"]}
        (row,) = sample.relabel(sentence, "pb", schemes={"": "fn"})
        return row["best_sense"]

    assert [*map(roleset, ["gave", "donated", "bestowed"])] == ["pb:give.01", "pb:donate.01", ""]


def test_a_label_without_a_counterpart_stays_recognisable(sample):
    graph = "(g / give-01 :ARG7 (x / zonk-01 :ARG0-of g) :time (n / now))"
    text = "".join(sample.relabel(graph, "fn").lines("same"))
    assert text == "(g / Giving :?ARG7 (x / ?zonk-01 :Donor-of g) :time (n / now))"
    assert len(penman.decode(text).edges()) == 3


def test_a_spreadsheets_separators_and_quotes_stay(sample):
    text = '1;"a;b";a;X;X;_;0;dep;_;_;"A0|A2"\n2;da;dar;X;X;_;0;dep;Y;give.01;_\n'
    changes = {"A0|A2": "Donor|Recipient", "give.01": "Giving"}
    assert same(sample, text.encode(), "fn").decode() == replaced(text, changes)


def test_webanno_keeps_its_stacks_and_escapes(sample):
    api = "de.tudarmstadt.ukp.dkpro.core.api.semantics.type."
    text = (
        f"#FORMAT=WebAnno TSV 3.3\n#T_SP={api}SemArg|\n#T_SP={api}SemPred|ROLE_{api}SemPred:"
        f"arguments_{api}SemArgLink|{api}SemArg|category\n\n\n#Text=We trade figs\n"
        "1-1\t0-2\tWe\t*\t_\t_\t_\n"
        "1-2\t3-8\ttrade\t_\tARG0;ARG1[1]|ARG0[2]\t1-1;1-3|1-1\tbuy.01[1]|sell.01[2]\n"
        "1-3\t9-13\tfigs\t*\t_\t_\t_\n"
    )
    changes = {
        "ARG0;ARG1[1]|ARG0": "Buyer;Goods[1]|Seller",
        "buy.01": r"Commerce\_buy",
        "sell.01": r"Commerce\_sell",
    }
    assert same(sample, text.encode(), "fn").decode() == replaced(text, changes)


def test_xml_is_refused_before_anything_is_written(sample):
    with pytest.raises(SemrolesError, match="--format same is for"):
        next(sample.relabel(SAMPLE / "corpus-en" / "maps.xml", "pb").lines("same"))


def test_several_files_need_a_new_folder(sample, tmp_path):
    for name in "a/one.props", "two.props":
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_text(texts.PROPS)
    corpus = sample.relabel(tmp_path / "in", "fn")
    with pytest.raises(SemrolesError, match="--output"):
        list(corpus.lines("same"))
    with pytest.raises(SemrolesError, match="not an empty folder"):
        corpus.write(tmp_path / "in")
    assert len(corpus.write(tmp_path / "out")) == 2
    assert (tmp_path / "out/a/one.props").read_text() == replaced(*CASES["props"])


@pytest.mark.parametrize("case", ["skeleton", "amr", "tagger", "ud-ancora"])
def test_a_long_file_that_is_read_in_pieces_gives_the_same(sample, monkeypatch, case):
    monkeypatch.setattr(walk, "_LONG", 0)
    monkeypatch.setattr("semroles.kg.readers.file._CHUNK", 999)
    text, changes = CASES[case]
    corpus = sample.relabel([text] * 450, "fn")
    assert "".join(corpus.lines("same")) == (replaced(text, changes) + "\n") * 450
    assert ([*corpus][-1]["sentence"], corpus.summary["documents"]) == (450, 1)


def test_a_missing_sense_is_guessed_from_the_word_and_marked(sample):
    sentence = json.loads(texts.TAGGER)
    guessless = list(sample.relabel([sentence], "fn"))
    del sentence["verbs"][0]["frame"]
    corpus = sample.relabel([sentence], "fn")
    assert [row | {"guessed_sense": False} for row in corpus] == guessless
    assert ([row["guessed_sense"] for row in corpus], corpus.summary["guessed"]) == ([True] * 2, 1)


@pytest.mark.parametrize(
    ("code", "label", "frame"),
    [
        ("a1", "arg0-cau", "default"),
        ("b2", "arg1-tem", "anticausative"),
        ("0", "arg0-cau", "default"),
    ],
)
def test_ancoras_class_and_arguments_choose_the_frame(sample, code, label, frame):
    text = f"1 eso _ _ p _ _ _ 2 _ _ _ _ _ {label}\n"
    text += f"2 rompe romper _ v _ _ _ 0 _ _ _ Y romper.{code} _\n"
    (row,) = sample.relabel(text, "pb")
    assert (row["sense"], row["best_sense"]) == (f"ancora:verb.romper.1.{frame}", "pb:break.01")


def test_a_sense_of_a_lexicon_that_the_hub_lacks_is_not_guessed(sample):
    rows = list(sample.relabel(texts.FINNISH.replace("myödä", "give"), "fn"))
    assert [(row["sense"], row["best"]) for row in rows] == [("", "")] * 2


def test_standard_input_is_read(cli, sample):
    done = cli("relabel", "-", "--to", "fn", "--format", "same", "--sample", input=texts.PROPS)
    assert done.stdout == replaced(*CASES["props"])


@pytest.mark.parametrize(
    ("given", "message"),
    [([], "empty"), ([7], "item 1, of type int"), ("no\ncorpus", "^input holds no corpus")],
)
def test_other_things_are_refused_with_a_reason(sample, given, message):
    with pytest.raises(SemrolesError, match=message):
        list(sample.relabel(given, "fn"))


def test_output_from_germanet_comes_with_a_notice(tmp_path, cli, caplog):
    shutil.copytree(SAMPLE / "germanet", tmp_path / "gn")
    hub = Hub.build([tmp_path / "gn"], tmp_path / "hub")
    with caplog.at_level(logging.WARNING, "semroles"):
        caplog.clear()
        list(hub.relabel(SAMPLE / "corpus-de" / "markt-roles.tsv", "ri"))
        hub.diff(hub)
    assert caplog.text.count("data of gn, whose licence restricts") == 2
    assert "licence" in cli("query", "ASK {}", "--hub", tmp_path / "hub").stderr
