"""Every benchmark, as one Markdown report. It takes about half an hour on two cores.

    python benchmarks/run.py [--hub HUB] [NAME...]

HUB holds `lexicons corpora`; without it, one is built. SEMROLES_MIRROR names the folder of the
catalogue's archives, with the other corpora in `more` beside it. Needs wrk and the `test` and
`learn` extras.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import common

HERE = Path(__file__).parent


def benchmarks(hub):
    mirror = Path(os.environ["SEMROLES_MIRROR"])
    more = mirror.parent / "more"
    return {
        "build": [["--scale", "--germanet"]],
        "lookups": [[hub]],
        "serving": [[hub]],
        "pages": [[hub]],
        "stats": [[hub]],
        "relabel": [
            [hub, mirror / "ancora-corpus-3.0.1.tar.gz"],
            [hub, more / "universal-propositions.tar.gz"],
        ],
        "validation": [[hub]],
        "exchange": [[hub]],
        "annotation_tools": [[more / "event-nominals.tar.gz"]],
        "implicit": [[hub]],
        "suggestions": [[hub, more / "premon-role-table.tsv"]],
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--hub", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not options.hub:
            common.semroles("build", "lexicons", "corpora", "--hub", scratch)
        known = benchmarks(options.hub or scratch)
        for name in options.names or known:
            print(f"\n## {name}\n", flush=True)
            for arguments in known[name]:
                subprocess.run([sys.executable, HERE / f"{name}.py", *arguments], check=True)
