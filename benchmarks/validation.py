"""How long validation takes, beside pySHACL with the same shapes.

    python benchmarks/validation.py HUB [--skip-pyshacl]

HUB holds `lexicons corpora`. The archives come from SEMROLES_MIRROR, or are downloaded. pySHACL's
two runs take some minutes. Each figure is from one run, in a process of its own.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import pyoxigraph as ox

from semroles import Hub
from semroles.kg import places
from semroles.kg.sources import catalogue, download, files
from semroles.kg.validation.assemble import assemble

FAST = """
import sys, pyoxigraph
from semroles.kg.validation import engine, shapes
store, book = pyoxigraph.Store(), shapes.Shapes()
store.bulk_load(path=sys.argv[1], lenient=True)
print(len(set(engine.run(store, book, list(book.rules.values())))))
"""
# `Data` spares pySHACL from parsing a constraint's query again for each focus node.
PYSHACL = """
import sys, pyshacl, rdflib
from semroles.kg.validation.reference import Data
data, shapes = Data().parse(sys.argv[1]), rdflib.Graph().parse(sys.argv[2])
report = pyshacl.validate(data, shacl_graph=shapes, inference="none", inplace=True)[1]
print(len(list(report.objects(None, rdflib.SH.result))))
"""


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: int
    findings: int


def measure(*arguments: object) -> Run:
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as cache:
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "SEMROLES_CACHE": cache},
        )
        assert process.stdout
        output, usage = process.stdout.read(), os.wait4(process.pid, 0)[2]
        wall = time.perf_counter() - start
    answer = json.loads(output)
    count = answer if isinstance(answer, int) else len(answer["findings"])
    return Run(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10, count)


def unpack(name: str, target: Path) -> list[Path]:
    source = catalogue.catalogue()[name]
    archive = Path(download.fetched(source).path)
    with files.opened(archive, source.files) as (folder, _):
        for file in folder.names:
            (target / name / file).parent.mkdir(parents=True, exist_ok=True)
            (target / name / file).write_bytes(folder.read(file))
        return [target / name / file for file in folder.names]


def row(job: str, run: Run, beside: Run | None = None) -> Run:
    ratio = f"{run.wall / beside.wall:.1f} wall, {run.cpu / beside.cpu:.1f} CPU" if beside else ""
    figures = f"{run.wall:.2f} | {run.cpu:.2f} | {run.megabytes:,} | {run.findings:,}"
    print(f"| {job} | {figures} | {ratio} |", flush=True)
    return run


def main(hub: Path, with_pyshacl: bool, scratch: Path) -> None:
    def validate(*arguments: object) -> Run:
        return measure("-m", "semroles", "validate", "--hub", hub, "--format", "json", *arguments)

    print("| Job | Wall, s | CPU, s | Peak, MB | Findings | Times the row above |")
    print("|---|--:|--:|--:|--:|---|")
    unpack("ancora", scratch)
    unpack("verbnet", scratch)
    unpack("propbank", scratch)
    documents = unpack("ancora-corpus", scratch)
    for name in ("give.xml", "give-13.1.xml", "pago.lex.xml", documents[-1].name):
        row(f"One file against the hub: {name}", validate(next(scratch.rglob(name))))
    row("The whole hub, not cached", validate())
    tenth = row("A tenth of the AnCora corpus", validate(*documents[::10]))
    row("All of it", validate(*documents), tenth)

    command = row("The AnCora lexicons, the whole command", validate(scratch / "ancora"))
    if with_pyshacl:
        row("With --engine pyshacl", validate(scratch / "ancora", "--engine", "pyshacl"), command)
    data, shapes = scratch / "data.ttl", scratch / "shapes.ttl"
    store = assemble([scratch / "ancora"], Hub(hub).graph, None, None, False).store
    store.dump(data, from_graph=ox.DefaultGraph())
    shapes.write_bytes(b"".join(path.read_bytes() for path in places.SHAPES.glob("*.ttl")))
    job = f"Loading and validating their {len(store):,} triples"
    del store
    stage = row(job, measure("-c", FAST, data))
    if with_pyshacl:
        row("With rdflib and pySHACL", measure("-c", PYSHACL, data, shapes), stage)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub", type=Path)
    parser.add_argument("--skip-pyshacl", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        main(options.hub, not options.skip_pyshacl, Path(folder))
