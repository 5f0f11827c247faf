"""How long `learn mappings` takes, and whether its suggestions meet their targets.

python benchmarks/suggestions.py HUB PREMON_TABLE
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import common

hub, table = sys.argv[1:]
with tempfile.TemporaryDirectory() as scratch:
    output = Path(scratch, "suggestions.sssom.tsv")
    cost = common.semroles("learn", "mappings", "--hub", hub, "--output", output)
    figures = [f"{cost.wall:.0f}", f"{cost.cpu:.0f}", f"{cost.megabytes:,.0f}"]
    common.table(["Job", "Wall s", "CPU s", "Peak MB"], [["`learn mappings`", *figures]])
    check = [Path(__file__).with_name("premon.py"), hub, table, "--suggestions", output]
    sys.exit(subprocess.call([sys.executable, *check, "--require", "7850", "88"]))
