"""What `learn` stores: models of earlier releases, damaged ones, and what an output replaces."""

import io
import json
import pickle
import random
import shutil
import zipfile
from pathlib import Path

import pytest

from semroles import SemrolesError
from semroles.kg.system.writing import replacing
from support import SAMPLE

pytest.importorskip("lightgbm")
pytest.importorskip("sklearn")

import numpy as np

from semroles.kg.learn import archive, nominals, outputs
from semroles.kg.learn.implicit import commands
from semroles.kg.learn.implicit.corpora import LinkerCorpus
from semroles.kg.learn.implicit.linker import Linker
from semroles.kg.learn.nominals import tagger

RELEASED = Path(__file__).parent / "released"
LINKER, TAGGER = RELEASED / "linker.npz", RELEASED / "light.npz"
both_kinds = pytest.mark.parametrize(
    ("model", "load"), [(LINKER, Linker.load), (TAGGER, tagger.load)], ids=["linker", "tagger"]
)


def changed(model, path, change):
    """A whole archive, in which each array is what `change` makes of it; `None` leaves it out."""
    with np.load(model) as arrays:
        new = {name: change(name, arrays[name]) for name in arrays}
    np.savez(path, **{name: array for name, array in new.items() if array is not None})
    return path


def test_a_released_linker_makes_the_same_proposals(sample):
    out = io.StringIO()
    commands.apply(sample.graph, LINKER, LinkerCorpus([SAMPLE / "corpus-es"]), out, top=2)
    result, wanted = (
        [json.loads(line) for line in text.splitlines()]
        for text in (out.getvalue(), (RELEASED / "linker.jsonl").read_text("utf-8"))
    )
    scores = [row.pop("modelScore") for row in wanted if "rank" in row]
    assert [row.pop("modelScore") for row in result if "rank" in row] == pytest.approx(
        scores, abs=1.5e-4
    )
    assert (result, len(scores)) == (wanted, 10)


@pytest.mark.parametrize("name", ["light", "frozen", "tuned"])
def test_a_released_tagger_gives_the_same_tags(name, monkeypatch):
    if name != "light":
        pytest.importorskip("transformers")
        # The answers were given in bfloat16, and the random encoder leaves two tags nearly tied.
        monkeypatch.setattr("semroles.kg.learn.nominals.models.encoder._BFLOAT16", True)
    monkeypatch.chdir(RELEASED)
    assert nominals.apply(f"{name}.npz", "text.txt") == Path(f"{name}.txt").read_text("utf-8")


@both_kinds
def test_a_model_of_a_newer_format_asks_for_an_upgrade(model, load, tmp_path):
    def newer(name, array):
        if name in ("header", "facts"):
            return np.frombuffer(array.tobytes().replace(b'er 1"', b'er 2"', 1), np.uint8)
        return array

    with pytest.raises(SemrolesError, match=r"of format 2, .* up to 1: upgrade semroles"):
        load(changed(model, tmp_path / "newer.npz", newer))


@both_kinds
def test_what_is_no_such_model_is_refused(model, load, tmp_path):
    other = TAGGER if model == LINKER else LINKER
    for content in (b"", b"text", pickle.dumps({}), model.read_bytes()[:-200], other.read_bytes()):
        (tmp_path / "other").write_bytes(content)
        with pytest.raises(SemrolesError, match="other is damaged, or is not a model from `learn"):
            load(tmp_path / "other")


@pytest.mark.parametrize("part", ["trees", "ranker/1", "network/out", "tally/name:sums", "weights"])
@pytest.mark.parametrize("spoil", [lambda _: None, lambda array: array[:1]], ids=["lost", "short"])
def test_a_model_with_a_bad_part_is_refused(part, spoil, tmp_path):
    model, load = (TAGGER, tagger.load) if part == "weights" else (LINKER, Linker.load)
    path = changed(model, tmp_path / "m.npz", lambda name, a: spoil(a) if name == part else a)
    with pytest.raises(SemrolesError, match="is damaged"):
        load(path)


def test_a_changed_byte_is_noticed_or_harmless(tmp_path):
    rng, whole, refused = random.Random(0), tagger.load(TAGGER), 0
    for _ in range(150):
        content = bytearray(TAGGER.read_bytes())
        content[rng.choice([rng.randrange(len(content)), -rng.randint(1, 160)])] ^= rng.randint(
            1, 255
        )
        (tmp_path / "m.npz").write_bytes(content)
        try:
            result = tagger.load(tmp_path / "m.npz")
        except SemrolesError:
            refused += 1
        else:
            assert (result.lexicon, result.model.features) == (whole.lexicon, whole.model.features)
            assert np.array_equal(result.model.weights, whole.model.weights)
    assert refused > 75


def test_a_model_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 1000)
    with pytest.raises(SemrolesError, match="unpacks to more than"):
        tagger.load(TAGGER)


@pytest.mark.parametrize("model", [LINKER, TAGGER], ids=["linker", "tagger"])
def test_training_replaces_only_a_model_of_its_kind(sample, model, tmp_path):
    def train(path):
        if model == LINKER:
            commands.train(sample.graph, LinkerCorpus([SAMPLE / "corpus-es"]), path)
        else:
            nominals.train(SAMPLE / "corpus-zh", path)

    with zipfile.ZipFile(tmp_path / "corpus.zip", "w") as corpus:
        corpus.writestr("a.txt", "mine")
    shutil.copy(RELEASED / "text.txt", tmp_path)
    shutil.copy(TAGGER if model == LINKER else LINKER, tmp_path)
    for path in tmp_path.iterdir():
        before = path.read_bytes()
        with pytest.raises(SemrolesError, match="will not replace"):
            train(path)
        assert path.read_bytes() == before
    path = changed(model, tmp_path / "old.npz", lambda _, array: array)
    before = path.read_bytes()
    train(path)
    assert path.read_bytes() != before


@pytest.mark.parametrize(("command", "model"), [("implicit", LINKER), ("nominals", TAGGER)])
def test_applying_does_not_overwrite_a_file_of_the_corpus(cli, command, model, tmp_path):
    corpus = shutil.copytree(SAMPLE / "corpus-zh", tmp_path / "corpus")
    output = corpus / "library-Anno1.txt"
    before = output.read_bytes()
    done = cli("learn", command, "apply", model, corpus, "-o", output, status=2)
    assert "will not replace" in done.stderr
    assert output.read_bytes() == before


def test_an_earlier_output_is_replaced_only_by_a_whole_one(tmp_path):
    path = tmp_path / "out"
    path.write_text("# earlier")
    outputs.check_text(path, "an output", "# ")
    with pytest.raises(SemrolesError, match="out: No space left"), replacing(path) as out:
        out.write(b"ha")
        raise OSError(28, "No space left on device")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["# earlier"]
    outputs.write(path, b"whole")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["whole"]
