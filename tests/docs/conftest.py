"""What the manual's commands take for granted: the catalogue, a hub, and the reader's own files."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from semroles.kg.sources import files
from semroles.kg.sources.catalogue import catalogue
from support import ROOT, SAMPLE

STAND_INS = {
    "propbank": {"frames": "propbank/*"},
    "verbnet": {"verbnet3.4": "verbnet/*"},
    "framenet": {"": "framenet/*.xml", "frame": "framenet/frame/*"},
    "semlink": {"instances": "semlink/*.json", "other_resources": "semlink/*.txt"},
    "ancora": {
        "Resources/OriginalFiles/ancora-verb-es": "ancora/verbs/*",
        "Resources/OriginalFiles/ancora-noun-es": "ancora/nouns/*",
    },
    "ancoranet": {"Resources/OriginalFiles": "ancora/*.xml"},
    "wordnet": {"": "wordnet-keys/index.sense"},
    "cili": {"": "wordnet-keys/*30.tab", "older-wn-mappings": "wordnet-keys/*16.tab"},
    "nombank": {"frames": "nombank/*"},
    "ancora-corpus": {"ancora-3.0.1es/CESS-CAST-P": "corpus-es/*"},
    "framenet-fulltext": {"fulltext": "corpus-en/*"},
}
"""For each source that the manual builds, the sample's files that fill its archive."""

READERS_FILES = {
    "kg/sample": SAMPLE,
    "shapes": ROOT / "shapes",
    "frames": SAMPLE / "propbank",
    "my/frames": SAMPLE / "propbank",
    "my-corpus": SAMPLE / "corpus-es",
    "GN_V160": SAMPLE / "germanet",
    "verbnet-3.3": SAMPLE / "verbnet",
}

_PROGRAM = """\
#!{python}
from dataclasses import replace
from semroles.api.cli import main
from semroles.kg.sources.catalogue import catalogue

for name, digest in {digests}.items():
    catalogue()[name] = replace(catalogue()[name], digest=digest)
main()
"""


@pytest.fixture(scope="session")
def environment(sample, tmp_path_factory):
    """A mirror of small archives, and a `semroles` whose catalogue pins those."""
    if not (shutil.which("bash") and shutil.which("curl")):
        pytest.skip("needs bash and curl")
    home, unpacked = tmp_path_factory.mktemp("manual"), tmp_path_factory.mktemp("unpacked")
    digests = {}
    for name, stand_ins in STAND_INS.items():
        source = catalogue()[name]
        for folder, pattern in stand_ins.items():
            target = unpacked / source.archive / "top" / folder
            target.mkdir(exist_ok=True, parents=True)
            for file in SAMPLE.glob(pattern):
                shutil.copy(file, target)
        packed = shutil.make_archive(unpacked / name, "zip", unpacked / source.archive)
        with files.opened(Path(packed).replace(home / source.archive), source.files) as (found, _):
            digests[name] = files.digest(found)
    (home / "semroles").write_text(_PROGRAM.format(python=sys.executable, digests=digests))
    (home / "semroles").chmod(0o755)
    (home / ".curlrc").write_text("fail\n")  # or an HTTP error is a success
    return {
        **os.environ,
        "PATH": os.pathsep.join([str(home), str(Path(sys.executable).parent), os.environ["PATH"]]),
        "SEMROLES_MIRROR": str(home),
        "SEMROLES_HUB": "hub",
        "CURL_HOME": str(home),
        "NO_PROXY": "127.0.0.1",
        "HF_HUB_OFFLINE": "1",
    }


@pytest.fixture(scope="session")
def prepared(environment, tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    for name, original in READERS_FILES.items():
        shutil.copytree(original, folder / name)
    shutil.copy(SAMPLE / "corpus-it" / "it-up-vicino.conllu", folder / "es_ancora-up-dev.conllu")
    shutil.make_archive(folder / "event-nominals", "gztar", SAMPLE / "corpus-zh")
    (folder / "EventNominals").mkdir()
    text = (SAMPLE / "corpus-zh" / "library-Anno1.txt").read_text("utf-8")
    copies = (text.replace("library", f"library{n}").replace("。", str(n)) for n in range(5))
    (folder / "EventNominals" / "Anno1.txt").write_text("\n".join(copies), "utf-8")
    setup = """
        semroles build lexicons corpora
        semroles validate frames/ --baseline semroles-baseline.json --update-baseline"""
    subprocess.run(["bash", "-ec", setup], cwd=folder, env=environment, check=True)
    return folder


@pytest.fixture
def folder(prepared, tmp_path):
    """A page's own working folder."""
    return shutil.copytree(prepared, tmp_path / "work")


@pytest.fixture
def encoder(folder):
    """A tiny BERT with random weights, in a folder that has the name of the documented model."""
    pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    path = folder / "google-bert" / "bert-base-chinese"
    transformers.BertTokenizer().save_pretrained(path)
    sizes = dict.fromkeys(["vocab_size", "hidden_size", "intermediate_size"], 12)
    config = transformers.BertConfig(num_hidden_layers=1, **sizes)
    transformers.BertModel(config).save_pretrained(path)
