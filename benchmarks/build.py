"""The build beside its floor: a bare lxml parse of the same files, plus Oxigraph's own load and
optimize of the same triples.

    python benchmarks/build.py [--germanet]

Needs SEMROLES_MIRROR, or the downloads in the cache.
"""

import argparse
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


def floor(hub, scratch):
    parser, parsing = etree.XMLParser(resolve_entities=False), 0.0
    for entry in hub.manifest["sources"]:
        source = Source(**entry["source"])
        with files.opened(Path(source.path), source.files) as (folder, _):
            for name in (name for name in folder.names if name.endswith(".xml")):
                data, start = folder.read(name), time.perf_counter()
                etree.fromstring(data, parser)
                parsing += time.perf_counter() - start
    triples = scratch / "triples.nt"
    hub.graph.store.graph.dump(triples, ox.RdfFormat.N_TRIPLES, from_graph=ox.DefaultGraph())
    start = time.perf_counter()
    store = ox.Store(scratch / "floor")
    store.bulk_load(path=triples)
    store.optimize()
    return parsing + time.perf_counter() - start


def row(label, *sources, with_floor=True):
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        cost = common.semroles("build", *sources, "--hub", scratch / "hub")
        hub = Hub(scratch / "hub")
        triples, lowest = hub.manifest["triples"], "-"
        if with_floor:  # in a process of its own, or its memory would count towards later builds
            common.command(sys.executable, __file__, "--floor", scratch)
            lowest = float((scratch / "floor.txt").read_text())
    ratio = f"{cost.wall / lowest:.2f}" if with_floor else "-"
    lowest = f"{lowest:.1f}" if with_floor else lowest
    return label, f"{triples:,}", f"{cost.wall:.1f}", lowest, ratio, f"{cost.megabytes:,.0f}"


def rows(options, scratch):
    yield row("The sample", "--sample", with_floor=False)
    yield row("VerbNet alone", "verbnet")
    yield row("`lexicons`", "lexicons")
    yield row("`lexicons corpora`", "lexicons", "corpora")
    if options.germanet:
        generator = Path(__file__).with_name("germanet_release.py")
        common.command(sys.executable, generator, scratch / "germanet")
        yield row("`lexicons` and a generated GermaNet", "lexicons", scratch / "germanet")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--germanet", action="store_true", help="add a GermaNet of real size")
    parser.add_argument("--floor", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.floor:
        seconds = floor(Hub(options.floor / "hub"), options.floor)
        (options.floor / "floor.txt").write_text(str(seconds))
    else:
        with tempfile.TemporaryDirectory() as name:
            header = ["Build", "Triples", "Wall s", "Floor s", "Ratio", "Peak MB"]
            common.table(header, rows(options, Path(name)))
