import json
import random

import pytest

from semroles import SemrolesError
from semroles.kg.analysis import agree
from semroles.kg.learn import require
from semroles.kg.model.corpus import Document
from semroles.kg.readers.tabular.event_nominals import MODEL_MARK
from support import SAMPLE, only, read_text, real

pytest.importorskip("sklearn")

from semroles.kg.learn import nominals
from semroles.kg.learn.nominals import evaluation, examples

TARGETS = ("捐赠", "销售", "建设", "开发")
PATTERNS = ("{} 的 {}/VN 很 快", "{} 已经 {}/VV 了", "{} 有 一 项 {}/NN")
SUBJECTS = ("学校", "公司", "政府", "银行", "工厂", "医院")


def written(numbered):
    return "".join(
        f"# text{n // 6}-{n}.json\n"
        + "".join("\t".join([*word.split("/"), "NULL"][:2]) + "\n" for word in sentence.split())
        + "\n"
        for n, sentence in numbered
    )


def readings(text):
    records = read_text(text, "tagged.txt")
    (document,) = only(Document, records)
    assert records == [document]
    return [(document.words(i.extent), i.details["reading"]) for i in document.instances]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """A word's reading follows from its neighbours. A second annotator repeats half of it."""
    sentences = [p.format(s, t) for p in PATTERNS for s in SUBJECTS for t in TARGETS]
    random.Random(0).shuffle(sentences)
    sentences = [f"{n}月 {sentence}" for n, sentence in enumerate(sentences)]  # a new word in each
    folder = tmp_path_factory.mktemp("corpus")
    (folder / "Anno1.txt").write_text(written(enumerate(sentences)), "utf-8")
    (folder / "Anno2.txt").write_text(written(enumerate(sentences[:36])), "utf-8")
    return folder


@pytest.fixture(scope="module")
def model(corpus, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "light"
    assert nominals.train(corpus, path) == 72
    return path


@pytest.fixture
def text(tmp_path):
    path = tmp_path / "new.txt"
    path.write_text("今年 学校 的 建设 很 快\n今年 学校 已经 建设 了\n", "utf-8")
    return path


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    """A tiny BERT with random weights, which takes 12 pieces at once."""
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    folder = tmp_path_factory.mktemp("encoder")
    letters = sorted(set("".join([*TARGETS, *PATTERNS, *SUBJECTS])))
    vocabulary = {
        piece: n for n, piece in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", *letters])
    }
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(vocabulary) + 1,
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=14,
        initializer_range=0.2,
    )
    transformers.BertModel(config).save_pretrained(folder)
    return str(folder)


def test_a_saved_model_tags_by_context_in_the_format_that_is_read(model, text):
    assert readings(nominals.apply(model, text)) == [("建设", "VN"), ("建设", "VV")]


def test_a_text_as_people_save_it_gives_the_same_tags(model, text):
    clean = nominals.apply(model, text)
    saved = "\ufeff" + text.read_text("utf-8").replace(" ", "\u3000").replace("\n", " \r\n")
    text.write_bytes((saved + "\r\n").encode())
    assert nominals.apply(model, text) == clean


def test_a_word_that_looks_like_a_comment_is_kept(model, text):
    text.write_text("#话题 # 的 建设 很 快\n", "utf-8")
    (document,) = read_text(nominals.apply(model, text), "tagged.txt")
    assert document.sentences[0].text == "#话题 # 的 建设 很 快"


def test_a_tagged_corpus_can_be_compared_with_its_annotation(model, corpus, tmp_path):
    (tmp_path / "tagged.txt").write_text(nominals.apply(model, corpus), "utf-8")
    answer = agree([corpus / "Anno1.txt", tmp_path / "tagged.txt"])
    assert (answer["measures"]["reading"]["agreed"], answer["unaligned"]) == (72, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("城市的建设很快\n城市已经建设了\n".encode(), "not segmented"),
        ("城市的建设很快， 城市已经建设了\n".encode(), "not segmented"),
        ("城市\tNR\n的\tDEG\n".encode(), "not segmented"),
        ("城市/n 的/u 建设/vn\n".encode(), "has tags on its words"),
        (b"the city grows\n", "no Chinese words"),
        (b"", "no Chinese words"),
        ("城市 的 建设\n".encode("gbk"), "not UTF-8"),
    ],
)
def test_a_text_that_cannot_be_tagged_is_refused(model, text, content, cause):
    text.write_bytes(content)
    with pytest.raises(SemrolesError, match=cause):
        nominals.apply(model, text)


def test_annotators_of_sentences_without_ids_are_all_learnt_from(tmp_path):
    for name, tag in ("Anno1", "VN"), ("Anno2", "NN"):
        (tmp_path / f"{name}.txt").write_text(f"的\tNULL\n建设\t{tag}\n", "utf-8")
    (example,) = examples.annotated(tmp_path)
    assert example.copies == [["NULL", "VN"], ["NULL", "NN"]]


def test_a_models_tags_beside_a_corpus_are_never_its_key(tmp_path, caplog):
    (tmp_path / "Anno1.txt").write_text(written([(1, "的 建设/VN")]), "utf-8")
    tagged = written([(1, "的 建设/VV"), (2, "已经 开发/VV")])
    (tmp_path / "tagged.txt").write_text(f"{MODEL_MARK}\n{tagged}", "utf-8")
    assert [e.copies for e in examples.annotated(tmp_path)] == [[["NULL", "VN"]], [["NULL", "VV"]]]
    assert "a model's copies of annotated sentences (1)" in caplog.text


def test_what_cannot_be_learnt_from_is_counted(tmp_path, caplog):
    (tmp_path / "Anno1.txt").write_text(written([(1, "学校 的 建设/VN")]), "utf-8")
    (tmp_path / "Anno2.txt").write_text(written([(1, "学校的 建设/NN")]), "utf-8")
    assert len(examples.annotated([tmp_path, SAMPLE / "corpus-it"])) == 1
    assert "copies whose words differ from the key's (1)" in caplog.text
    assert "sentences of another scheme" in caplog.text


def test_a_corpus_with_two_tags_gives_only_those(tmp_path, text):
    sentences = [f"{subject} 的 建设/VN 很 快" for subject in SUBJECTS]
    (tmp_path / "few.txt").write_text(written(enumerate(sentences)), "utf-8")
    nominals.train(tmp_path / "few.txt", tmp_path / "model")
    text.write_text("城市 的 建设 很 快\n", "utf-8")
    assert readings(nominals.apply(tmp_path / "model", text)) == [("建设", "VN")]


@pytest.fixture(scope="module")
def release():
    return examples.annotated(real("event-nominals.tar.gz"))


def test_no_text_of_the_release_is_in_two_parts_of_a_split(release):
    assert (len(release), len({example.document for example in release})) == (1299, 96)
    parts = [{example.text for example in part} for part in evaluation.at_random(release, 0)]
    assert (list(map(len, parts)), len(set.union(*parts))) == ([960, 120, 120], 1200)
    folds = list(evaluation.by_document(release, 5, 0))
    assert sum(len(fold.test) for fold in folds) == 1299
    for train, _, test in folds:
        assert {e.text for e in train}.isdisjoint(e.text for e in test)
        assert {e.document for e in train}.isdisjoint(e.document for e in test)


def test_the_light_model_beats_a_plain_crf_on_the_release():
    assert nominals.evaluate(real("event-nominals.tar.gz"))["f1"] > 79.5


@pytest.mark.parametrize("epochs", [0, 2])
def test_a_saved_model_with_an_encoder_knows_its_training_text(corpus, encoder, tmp_path, epochs):
    nominals.train(corpus, tmp_path / "model", encoder=encoder, epochs=epochs)
    tagged = readings(nominals.apply(tmp_path / "model", corpus))
    wanted = readings((corpus / "Anno1.txt").read_text("utf-8"))
    assert [word for word, _ in tagged] == [word for word, _ in wanted]
    assert sum(a == b for a, b in zip(tagged, wanted, strict=True)) > 48  # 24 by chance


def test_a_sentence_longer_than_the_encoder_takes_is_tagged_whole(corpus, encoder, tmp_path, text):
    nominals.train(corpus, tmp_path / "model", encoder=encoder, epochs=1)
    text.write_text("学校 的 建设 很 快 " * 9, "utf-8")
    assert [word for word, _ in readings(nominals.apply(tmp_path / "model", text))] == ["建设"] * 9


def test_a_folder_without_an_encoder_is_named(corpus, encoder, tmp_path):
    with pytest.raises(SemrolesError, match="cannot load"):
        nominals.evaluate(corpus, encoder=str(tmp_path))


def test_a_missing_library_names_its_extra():
    with pytest.raises(SemrolesError, match=r'pip install "\.\[encoder\]"'):
        require("no_such_library", "encoder")


def test_the_command_evaluates_by_folds(cli, corpus):
    done = cli("learn", "nominals", "evaluate", corpus, "--split", "documents", "-f", "json")
    answer = json.loads(done.stdout)
    assert (answer["key"], answer["f1"], len(answer["each"])) == (24, 100, 5)
    assert (
        "--encoder" in cli("learn", "nominals", "evaluate", corpus, "--epochs", 1, status=2).stderr
    )
