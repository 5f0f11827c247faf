"""The same jobs with glazing and NLTK, on the same PropBank, VerbNet and FrameNet files.

    python benchmarks/peers.py PYTHON

PYTHON has glazing 0.3.0, which needs Python 3.13, and NLTK. Nothing is downloaded for them.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import common
from semroles import Hub

CONVERT = """
import pathlib
from glazing.framenet.converter import FrameNetConverter
from glazing.propbank.converter import PropBankConverter
from glazing.verbnet.converter import VerbNetConverter
out = pathlib.Path("converted")
out.mkdir()
VerbNetConverter().convert_verbnet_directory("verbnet/verbnet3.4", out / "verbnet.jsonl")
PropBankConverter().convert_framesets_directory("propbank/frames", out / "propbank.jsonl")
FrameNetConverter().convert_frames_directory("framenet/frame", out / "framenet.jsonl")
"""
ROLE = {
    "glazing": """
from glazing.propbank.loader import PropBankLoader
assert PropBankLoader(lazy=True, autoload=False).get_roleset("give.01").roles[2].rolelinks
""",
    "NLTK": """
import nltk.data, os
from nltk.corpus.reader import PropbankCorpusReader
nltk.data.path.append(os.getcwd())
reader = PropbankCorpusReader(os.path.abspath("propbank"), "", ["frames/give.xml"])
assert reader.roleset("give.01").findall("roles/role[@n='2']//rolelink")
""",
}
# Its CrossReferenceIndex cannot be built from PropBank 3.4, so links are looked up by its search.
LOAD = "from glazing.search import UnifiedSearch; search = UnifiedSearch()"
WARM = f"""{LOAD}
import json, sys
from common import milliseconds
typos, classes = json.load(sys.stdin)
def reverse(name):
    return search.find_cross_references(name, "verbnet", "propbank")
times = milliseconds(search.search_with_fuzzy, typos), milliseconds(reverse, classes)
print(json.dumps([median for median, _ in times]))
"""


def rows(python):
    def row(job, peer, theirs, ours):
        return job, peer, f"{theirs:,.2f}", f"{ours:,.2f}", f"{theirs / ours:,.1f}"

    sources = "propbank", "verbnet", "framenet"
    for name in sources:
        common.unpack(name, Path(name))
    ours = common.semroles("build", *sources, "--hub", "hub")
    converting, loading = (common.command(python, "-c", code).wall for code in (CONVERT, LOAD))
    yield row("Convert, s", "glazing", converting, ours.wall)
    yield row("Convert, and load for look-ups, s", "glazing", converting + loading, ours.wall)

    ours = min(common.semroles("map", "give.01:ARG2", "--hub", "hub").wall for _ in range(3))
    for peer, code in ROLE.items():
        theirs = min(common.command(python, "-c", code).wall for _ in range(3))
        yield row("One role's links, new process, s", peer, theirs, ours)

    hub, chance = Hub("hub"), random.Random(1)
    lemmas = chance.sample([key for key in hub.graph.lemma_keys if len(key) > 4], 20)
    typos = [common.typo(lemma, chance) for lemma in lemmas]
    classes = [id.removeprefix("vn:") for id in common.found(hub, "?x a pmovn:VerbClass")]
    classes = chance.sample(classes, 200)
    answer = subprocess.check_output(
        [python, "-c", WARM], input=json.dumps([typos, classes]).encode()
    )
    search, reverse = json.loads(answer.splitlines()[-1])
    yield row(
        "Search with a typo, ms", "glazing", search, common.milliseconds(hub.search, typos)[0]
    )
    ours, _ = common.milliseconds(lambda name: hub.map(f"vn:{name}", "pb"), classes)
    yield row("From a VerbNet class to PropBank, ms", "glazing", reverse, ours)


if __name__ == "__main__":
    python = Path(sys.argv[1]).absolute()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {
            "GLAZING_DATA_DIR": folder,
            "GLAZING_SKIP_INIT_CHECK": "1",
            "PYTHONPATH": str(Path(__file__).resolve().parent),
        }
        os.chdir(folder)
        common.table(["Job", "Peer", "Theirs", "Ours", "Times as fast"], rows(python))
