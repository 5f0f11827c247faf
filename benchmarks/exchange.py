"""Time `export`, `diff` and `push` beside their floors.

    python benchmarks/exchange.py HUB [--push GRAPH_STORE_URL] [--only export,diff]

With --push, the hub replaces whatever hub that store holds.
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from pathlib import Path

import pyoxigraph as ox

from semroles import Hub
from semroles.kg import queries
from semroles.kg.exchange.export import EXTENSIONS

SYNTAXES = {
    "ntriples": ox.RdfFormat.N_TRIPLES,
    "nquads": ox.RdfFormat.N_QUADS,
    "jsonld": ox.RdfFormat.JSON_LD,
}


def command(*arguments):
    """Wall seconds, CPU seconds and peak megabytes of a new process."""
    start = time.perf_counter()
    line = [sys.executable, "-m", "semroles", *map(str, arguments)]
    process = subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(line)}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def cpu(job, *arguments):
    """In another process, since a command's peak memory would include this one's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(timed, job, *arguments).result()


def timed(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start


def copy(files, path):
    with path.open("wb") as out:
        for file in files:
            with file.open("rb") as stream:
                shutil.copyfileobj(stream, out)


def convert(files, path, format):
    quads = chain.from_iterable(ox.parse(path=file, lenient=True) for file in files)
    ox.serialize(quads, path, SYNTAXES[format])


def fetch(path, *names):
    """The engine's own time for queries, with every value read and none kept."""
    graph = Hub(path).graph
    for name in names:
        text = (queries.FOLDER / "exchange" / f"{name}.rq").read_text("utf-8")
        for solution in graph.store.graph.query(queries.prologue(text) + text):
            _ = [term and term.value for term in solution]


def report(job, measured, floor, seconds):
    wall, used, memory = measured
    print(f"| {job} | {wall:.1f} | {used:.1f} | {memory:.0f} | {floor} | {seconds:.1f} |")


def median_map(hub, wanted):
    def once(id):
        start = time.perf_counter()
        hub.map(id)
        return 1000 * (time.perf_counter() - start)

    return statistics.median(map(once, wanted))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub")
    parser.add_argument("--push", metavar="URL")
    parser.add_argument("--only", default="export,diff")
    options = parser.parse_args()
    hub = Hub(options.hub)
    files = [f for name in hub.manifest["graphs"] for f in hub.graph.local().graph_files(name)]
    print(f"{hub.manifest['triples']:,} triples\n")
    print("| Job | Wall s | CPU s | Peak MB | Floor | Its CPU s |\n|---|--:|--:|--:|---|--:|")
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out")
        for format in EXTENSIONS if "export" in options.only else ():
            measured = command("export", out, "--format", format, "--hub", hub.path)
            if format == "turtle":
                floor = "copying the files", cpu(copy, files, out)
            elif format in SYNTAXES:
                floor = "Oxigraph: parse, serialise", cpu(convert, files, out, format)
            else:
                names = "mappings", "vias", "scores", "predicates", "descriptions"
                floor = "Oxigraph: the queries", cpu(fetch, hub.path, *names)
            report(f"export {format}", measured, *floor)
        if "diff" in options.only:
            floor = 2 * cpu(fetch, hub.path, "facts", "words", "mappings", "vias")
            measured = command("diff", hub.path, hub.path)
            report("diff with itself", measured, "Oxigraph: the queries", floor)
        if options.push:
            floor = "Oxigraph: parse, serialise", cpu(convert, files, out, "ntriples")
            for job in "push", "push again":
                report(job, command("push", options.push, "--hub", hub.path), *floor)
            remote = Hub(endpoint=hub.push(options.push)["endpoint"])
            known = sorted(id for id, _ in hub.graph.run("exchange/predicates"))
            wanted = random.Random(0).choices(known, k=200)
            times = median_map(remote, wanted), median_map(hub, wanted)
            print("\n`Hub.map`, median: {:.1f} ms on the store, {:.2f} ms embedded".format(*times))


if __name__ == "__main__":
    main()
