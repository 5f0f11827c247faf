"""Every benchmark, as one Markdown report. It takes about an hour on two cores.

    python benchmarks/run.py [--hubs FOLDER] [--peers PYTHON] [--push URL] [NAME...]

SEMROLES_MIRROR names the folder of the catalogue's archives, with the other corpora in `more`
beside it. Needs wrk and the `test` and `learn` extras.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import common

HUBS = {
    "lexicons": ["lexicons"],
    "full": ["lexicons", "corpora"],
    "finnish": ["lexicons", "finnish-propbank"],
    "upstream": ["lexicons", "corpora", "--no-bundled-corrections"],
}


def benchmarks(hubs, peers, push):
    """The arguments of each script."""
    mirror, full = Path(os.environ["SEMROLES_MIRROR"]), hubs / "full"
    more = mirror.parent / "more"
    return {
        **({"peers": [peers]} if peers else {}),
        "build": ["--germanet"],
        "scale": [full],
        "interfaces": [full],
        "jobs": [full],
        "editing": [full],
        "review": [full],
        "editor": [hubs / "lexicons", hubs / "editor"],
        "tables": [full],
        "formats": [hubs / "finnish", more],
        "lookups": [hubs / "lexicons", full],
        "queries": [full],
        "serving": [full],
        "stalled_clients": [full],
        "pages": [full],
        "crawl": [full],
        "hints": [full],
        "stats": [full],
        "relabel": [
            full,
            more / "universal-propositions.tar.gz",
            mirror / "ancora-corpus-3.0.1.tar.gz",
        ],
        "validation": [full],
        "since": [full],
        "exchange": [full, *(["--push", push] if push else [])],
        "annotation_tools": [more / "event-nominals.tar.gz"],
        "implicit": [full],
        "accuracy": [
            full,
            more / "twice-annotated.jsonl",
            more / "universal-propositions.tar.gz",
            mirror / "ancora-corpus-3.0.1.tar.gz",
        ],
        "suggestions": [hubs / "upstream", more / "premon-role-table.tsv"],
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--hubs", type=Path, help="keep the hubs here, and use them again")
    parser.add_argument("--peers", help="a Python that has glazing and NLTK")
    parser.add_argument("--push", help="a Graph Store whose hub may be replaced")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        hubs = options.hubs or Path(scratch)
        known = benchmarks(hubs, options.peers, options.push)
        if unknown := set(options.names) - known.keys():
            parser.error(f"cannot run {', '.join(unknown)}; choose from {', '.join(known)}")
        for name, sources in HUBS.items():
            if not (hubs / name).exists():
                common.semroles("build", *sources, "--hub", hubs / name)
        for name in options.names or known:
            print(f"\n## {name}\n", flush=True)
            script = Path(__file__).with_name(f"{name}.py")
            subprocess.run([sys.executable, script, *known[name]], check=True)
