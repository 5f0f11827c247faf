"""The build beside its floor: a bare lxml parse of the same files, plus Oxigraph's own load and
optimize of the same triples. The floor of the hub's size is the store that this leaves.

    python benchmarks/build.py [--germanet] [SOURCE...]

Needs SEMROLES_MIRROR, or the downloads in the cache.
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

import pyoxigraph as ox
from lxml import etree

import common
from semroles import Hub
from semroles.kg.sources import files
from semroles.kg.sources.catalogue import Source


def megabytes(folder):
    """What a folder takes on the disk. A file with several names counts once."""
    sizes = {path.stat().st_ino: path.stat().st_size for path in folder.rglob("*")}
    return sum(sizes.values()) / 1e6


def floor(hub, scratch):
    """The floor's seconds by the clock and of CPU, and its megabytes."""
    parser, parsing = etree.XMLParser(resolve_entities=False), 0.0
    for entry in hub.manifest["sources"]:
        source = Source(**entry["source"])
        with files.opened(Path(source.path), source.files) as (folder, _):
            for name in (name for name in folder.names if name.endswith(".xml")):
                data, start = folder.read(name), time.process_time()
                etree.fromstring(data, parser)
                parsing += time.process_time() - start
    triples = scratch / "triples.nt"
    hub.graph.store.graph.dump(triples, ox.RdfFormat.N_TRIPLES, from_graph=ox.DefaultGraph())
    start, cpu_start = time.perf_counter(), time.process_time()
    store = ox.Store(scratch / "floor")
    store.bulk_load(path=triples, lenient=True)
    store.optimize()
    wall, cpu = time.perf_counter() - start, time.process_time() - cpu_start
    del store
    return parsing + wall, parsing + cpu, megabytes(scratch / "floor")


def row(label, *sources):
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        cost = common.semroles("build", *sources, "--hub", scratch / "hub")
        triples, size = Hub(scratch / "hub").manifest["triples"], megabytes(scratch / "hub")
        # In a process of its own, or its memory would count towards later builds.
        common.command(sys.executable, __file__, "--floor", scratch)
        wall, cpu, lowest_size = json.loads((scratch / "floor.json").read_text())
    seconds = [f"{each:.1f}" for each in (cost.wall, wall, cost.cpu, cpu)]
    sizes = [f"{each:,.0f}" for each in (size, lowest_size, cost.megabytes)]
    return label, f"{triples:,}", *seconds, *sizes


def rows(options, scratch):
    if options.sources:
        yield row(" ".join(options.sources), *options.sources)
        return
    yield row("VerbNet alone", "verbnet")
    yield row("PropBank, VerbNet and FrameNet", "propbank", "verbnet", "framenet")
    yield row("`lexicons`", "lexicons")
    yield row("`lexicons corpora`", "lexicons", "corpora")
    if options.germanet:
        generator = Path(__file__).with_name("germanet_release.py")
        common.command(sys.executable, generator, scratch / "germanet")
        yield row("`lexicons` and a generated GermaNet", "lexicons", scratch / "germanet")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", help="measure only a build of these")
    parser.add_argument("--germanet", action="store_true", help="add a GermaNet of real size")
    parser.add_argument("--floor", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.floor:
        lowest = floor(Hub(options.floor / "hub"), options.floor)
        (options.floor / "floor.json").write_text(json.dumps(lowest))
    else:
        with tempfile.TemporaryDirectory() as name:
            seconds = ["Wall s", "Its floor", "CPU s", "Its floor"]
            header = ["Build", "Triples", *seconds, "Disk MB", "Its floor", "Peak MB"]
            common.table(header, rows(options, Path(name)))
