"""How long `learn mappings` takes, and whether its suggestions meet their targets.

python benchmarks/suggestions.py HUB PREMON_TABLE

The targets are for a hub that was built with --no-bundled-corrections.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from library_floor import OPTIMISER, QUERIES, compare

import common

hub, table = sys.argv[1:]
common.semroles("sources", "--sample")  # builds it
with tempfile.TemporaryDirectory() as scratch:
    output = Path(scratch, "suggestions.sssom.tsv")
    jobs = {
        f"`learn mappings`, {size}": ["learn", "mappings", "--output", output, *given]
        for size, given in (("the sample", ["--sample"]), ("the hub", ["--hub", hub]))
    }
    compare(jobs, {"queries": QUERIES, "L-BFGS": OPTIMISER})
    check = [Path(__file__).with_name("premon.py"), hub, table, "--suggestions", output]
    sys.exit(subprocess.call([sys.executable, *check, "--require", "7850", "88"]))
