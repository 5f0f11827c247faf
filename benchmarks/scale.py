"""The AnCora corpus, and ten copies of it: building, and validating the hub and the files.

    python benchmarks/scale.py HUB

The files are validated against HUB. Each job is one process, so its peak is all of its memory.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import common


def costs(hub, documents, copies, scratch):
    corpus, own = scratch / "corpus", scratch / "hub"
    for document in documents:
        for copy in range(copies):  # a document is named after its folder and its file
            folder = corpus / f"{document.parent.name}-{copy}"
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(document, folder)
    hint = "--language", "es"
    return {
        "`build`": common.semroles("build", corpus, *hint, "--hub", own),
        "`validate` that hub": common.semroles("validate", "--hub", own, status=(0, 1)),
        "`validate` the files": common.semroles(
            "validate", corpus, *hint, "--hub", hub, status=(1,)
        ),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["SEMROLES_CACHE"] = str(scratch / "cache")
        documents = common.unpack("ancora-corpus", scratch / "original")
        one, ten = (costs(sys.argv[1], documents, n, scratch / str(n)) for n in (1, 10))
    rows = [
        [
            job,
            *(f"{n:.1f}" for n in (one[job].wall, ten[job].wall, ten[job].wall / one[job].wall)),
            *(f"{cost[job].megabytes:,.0f}" for cost in (one, ten)),
        ]
        for job in one
    ]
    common.table(["Job", "One, s", "Ten, s", "Ratio", "One, MB", "Ten, MB"], rows)
