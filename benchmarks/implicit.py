"""What the implicit-argument linker costs: python benchmarks/implicit.py HUB [CORPUS...]

The small input is the sample, and the large one Iarg-AnCora, or CORPUS.
"""

import sys
import tempfile
from pathlib import Path

from library_floor import LIGHTGBM, QUERIES, READING, compare

import common

hub, *corpus = sys.argv[1:]
common.semroles("sources", "--sample")  # builds it
with tempfile.TemporaryDirectory() as scratch:
    model, jobs = Path(scratch, "linker.npz"), {}
    for size, given in (("the sample", ["--sample"]), ("the corpus", [*corpus, "--hub", hub])):
        commands = {"train": ["-o", model], "apply": [model], "evaluate": []}
        for name, own in commands.items():
            jobs[f"`learn implicit {name}`, {size}"] = ["learn", "implicit", name, *own, *given]
    compare(jobs, {"reading": READING, "queries": QUERIES, "LightGBM": LIGHTGBM})
