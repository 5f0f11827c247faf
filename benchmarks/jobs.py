"""The longer jobs through the command line and through Python, on a small and a large input.

    python benchmarks/jobs.py HUB

Each runs in a new process with an empty cache. Their floors are in the benchmark of each job.
"""

import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

import common
from semroles import Hub
from semroles.kg.system import places

JOBS = {
    "`build`": ("build {lexicon} --hub out", "Hub.build([{lexicon}], 'out')"),
    "`validate`": (
        "validate {lexicon} --fail-on never --hub {hub}",
        "Hub({hub}).validate([{lexicon}])",
    ),
    "`stats valency`": ("stats valency --hub {hub}", "Hub({hub}).stats('valency')"),
    "`relabel`": (
        "relabel {corpus} --to fn --hub {hub}",
        "sum(1 for _ in Hub({hub}).relabel({corpus}, 'fn').lines())",
    ),
    "`export`": (
        "export out --format sssom --to fn --hub {hub}",
        "Hub({hub}).export('out', format='sssom', to='fn')",
    ),
    "`diff`": ("diff {sample} {hub}", "Hub({sample}).diff(Hub({hub}))"),
}


def seconds(scratch, *arguments):
    folder = tempfile.mkdtemp(dir=scratch)
    os.chdir(folder)
    os.environ["SEMROLES_CACHE"] = str(Path(folder, "cache"))
    cost = common.command(sys.executable, "-P", *arguments)
    shutil.rmtree(folder)
    return f"{cost.wall:.2f}"


def rows(hub, scratch):
    sample = Hub.sample().path.resolve()
    for name in ("propbank", "ancora-corpus"):
        common.unpack(name, scratch / name)
    small = sample, places.SAMPLE / "propbank", places.SAMPLE / "corpus-es"
    large = hub, scratch / "propbank", scratch / "ancora-corpus"
    for job, (command, call) in JOBS.items():
        figures = []
        for size in small, large:
            paths = dict(zip(("sample", "hub", "lexicon", "corpus"), (sample, *size), strict=True))
            words = [word.format(**paths) for word in shlex.split(command)]
            code = call.format(**{name: repr(str(path)) for name, path in paths.items()})
            figures.append(seconds(scratch, "-m", "semroles", *words))
            figures.append(seconds(scratch, "-c", f"from semroles import Hub; {code}"))
        yield job, *figures


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        header = [
            f"{size}: {way} s" for size in ("Small", "Large") for way in ("command", "Python")
        ]
        common.table(["Job", *header], rows(Path(sys.argv[1]).resolve(), Path(folder)))
