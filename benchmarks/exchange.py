"""Time `export`, `diff` and `push` beside their floors.

    python benchmarks/exchange.py HUB [--only export,diff] [--against HUB] [--push GRAPH_STORE_URL]

With --push, the hub replaces whatever hub that store holds.
"""

import argparse
import random
import shutil
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from pathlib import Path

import pyoxigraph as ox

import common
from semroles import Hub
from semroles.kg import queries
from semroles.kg.exchange.answers import EXTENSIONS
from semroles.kg.store import compressed

SYNTAXES = {
    "ntriples": ox.RdfFormat.N_TRIPLES,
    "nquads": ox.RdfFormat.N_QUADS,
    "jsonld": ox.RdfFormat.JSON_LD,
}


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
            with compressed.reading(file) as stream:
                shutil.copyfileobj(stream, out)


def convert(files, path, format):
    texts = map(compressed.read, files)
    quads = chain.from_iterable(ox.parse(text, ox.RdfFormat.TURTLE, lenient=True) for text in texts)
    ox.serialize(quads, path, SYNTAXES[format])


def fetch(path, *names):
    """The engine's own time for the mappings and these queries, with no answer read in Python."""
    graph = Hub(path).graph
    texts = [(queries.FOLDER / "exchange" / f"{name}.rq").read_text("utf-8") for name in names]
    texts += [f"SELECT * {{ ?a {p} ?b }}" for p in ("sr:basis", "pmo:item", "sr:via")]
    for text in texts:
        solutions = graph.store.graph.query(queries.prologue(text) + text)
        solutions.serialize(format=ox.QueryResultsFormat.TSV)


def row(job, cost, floor, seconds):
    return (
        job,
        f"{cost.wall:.1f}",
        f"{cost.cpu:.1f}",
        f"{cost.megabytes:.0f}",
        floor,
        f"{seconds:.1f}",
    )


def exports(hub, files, out):
    for format in EXTENSIONS:
        cost = common.semroles("export", out, "--format", format, "--hub", hub.path)
        if format == "turtle":
            floor = "copying the files", cpu(copy, files, out)
        elif format in SYNTAXES:
            floor = "Oxigraph: parse, serialise", cpu(convert, files, out, format)
        else:
            names = "scores", "predicates", "descriptions"
            floor = "Oxigraph: the queries", cpu(fetch, hub.path, *names)
        yield row(f"export {format}", cost, *floor)


def diffs(hub, others):
    floors = {other.path: cpu(fetch, other.path, "facts", "words") for other in others}
    for other in others:
        name = "itself" if other is hub else f"{other.manifest['triples']:,} triples"
        cost = common.semroles("diff", hub.path, other.path)
        floor = floors[hub.path] + floors[other.path]
        yield row(f"diff with {name}", cost, "Oxigraph: the queries", floor)


def pushes(hub, files, out, url):
    floor = "Oxigraph: parse, serialise", cpu(convert, files, out, "ntriples")
    for job in "push", "push again":
        yield row(job, common.semroles("push", url, "--hub", hub.path), *floor)


def look_ups(hub, url):
    remote = Hub(endpoint=hub.push(url)["endpoint"])
    known = sorted(id for id, _ in hub.graph.run("exchange/predicates"))
    wanted = random.Random(0).choices(known, k=200)
    for name, asked in ("On the store", remote), ("Embedded", hub):
        yield name, *(f"{ms:.2f}" for ms in common.milliseconds(asked.map, wanted))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub", type=Hub)
    parser.add_argument("--only", default="export,diff")
    parser.add_argument("--against", type=Hub, action="append", default=[], metavar="HUB")
    parser.add_argument("--push", metavar="URL")
    options = parser.parse_args()
    hub = options.hub
    files = [f for name in hub.manifest["graphs"] for f in hub.graph.local().graph_files(name)]
    print(f"{hub.manifest['triples']:,} triples\n")
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out")
        rows = chain(
            exports(hub, files, out) if "export" in options.only else (),
            diffs(hub, [hub, *options.against]) if "diff" in options.only else (),
            pushes(hub, files, out, options.push) if options.push else (),
        )
        common.table(["Job", "Wall s", "CPU s", "Peak MB", "Floor", "Its CPU s"], rows)
    if options.push:
        common.table(["`Hub.map`", "Median ms", "p99 ms"], look_ups(hub, options.push))


if __name__ == "__main__":
    main()
