"""How long validation takes, beside pySHACL with the same shapes.

    python benchmarks/validation.py HUB

HUB holds `lexicons corpora`. Each figure is from one run, in a new process with an empty cache.
"""

import os
import sys
import tempfile
from pathlib import Path

import pyoxigraph as ox

import common
from semroles import Hub
from semroles.kg.system import places
from semroles.kg.validation import files, inputs

FAST = """
import sys, pyoxigraph
from semroles.kg.validation import engine, shapes
store, book = pyoxigraph.Store(), shapes.Shapes()
store.bulk_load(path=sys.argv[1], lenient=True)
results, untranslated = engine.run(store, book, list(book.rules.values()))
assert results and not untranslated
"""
# `Data` spares pySHACL from parsing a constraint's query again for each focus node.
PYSHACL = """
import sys, pyshacl, rdflib
from semroles.kg.validation.pyshacl_engine import Data
data, shapes = Data().parse(sys.argv[1]), rdflib.Graph().parse(sys.argv[2])
assert not pyshacl.validate(data, shacl_graph=shapes, inference="none", inplace=True)[0]
"""


def costs(hub, scratch):
    def validate(*arguments):
        os.environ["SEMROLES_CACHE"] = tempfile.mkdtemp(dir=scratch)
        return common.semroles("validate", "--hub", hub, *arguments, status=(0, 1))

    for name in ("ancora", "verbnet", "propbank", "ancora-corpus"):
        last = common.unpack(name, scratch / name)[-1]
    for name in ("give.xml", "give-13.1.xml", "pago.lex.xml", last.name):
        yield f"One file against the hub: {name}", validate(next(scratch.rglob(name)))
    yield "The whole hub", validate()
    lexicons = scratch / "ancora"
    yield "The AnCora lexicons, the whole command", validate(lexicons)
    yield "The same with `--engine pyshacl`", validate(lexicons, "--engine", "pyshacl")

    data, shapes = scratch / "data.ttl", scratch / "shapes.ttl"
    common.command(sys.executable, __file__, hub, lexicons, data)  # to keep this process small
    shapes.write_bytes(b"".join(path.read_bytes() for path in places.SHAPES.glob("*.ttl")))
    yield "Loading and validating their triples", common.command(sys.executable, "-c", FAST, data)
    yield (
        "The same with rdflib and pySHACL",
        common.command(sys.executable, "-c", PYSHACL, data, shapes),
    )


def dump(hub, path, data):
    """Write the graph on which these files are validated."""
    graph = Hub(hub).graph
    with tempfile.TemporaryDirectory() as folder:
        sources = inputs.sources([Path(path)], graph)
        store = files.graph_of(sources, graph, Path(folder), whole=True).store
        store.dump(data, from_graph=ox.DefaultGraph())


if __name__ == "__main__":
    if sys.argv[2:]:
        sys.exit(dump(*sys.argv[1:]))
    with tempfile.TemporaryDirectory() as folder:
        rows = (
            [job, f"{cost.wall:.2f}", f"{cost.cpu:.2f}", f"{cost.megabytes:,.0f}"]
            for job, cost in costs(sys.argv[1], Path(folder))
        )
        common.table(["Job", "Wall s", "CPU s", "Peak MB"], rows)
