"""How many triples each property has, and how many members each class. A build keeps them."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import pyoxigraph as ox

from ..model import ids
from .layout import Build

FILE = "counts.json"
TYPE = ox.NamedNode(ids.expand("rdf:type"))


class Counts(NamedTuple):
    """Both are by the term as N-Triples writes it. One that the store lacks counts 0."""

    properties: Counter[str]
    classes: Counter[str]

    @property
    def triples(self) -> int:
        return self.properties.total()

    def add(self, quads: Iterable[ox.Quad], sign: int) -> None:
        """Count triples that the store gains, or with `sign` -1, that it loses."""
        for quad in quads:
            self.properties[str(quad.predicate)] += sign
            if quad.predicate == TYPE:
                self.classes[str(quad.object)] += sign

    def write(self, folder: Path) -> None:
        # A Counter's unary plus leaves out what has fallen to 0.
        used = {"properties": +self.properties, "classes": +self.classes}
        (folder / FILE).write_text(json.dumps(used, sort_keys=True))


def count(store: ox.Store) -> Counts:
    """Count a store, in one pass over it."""

    def by(pattern: str) -> Counter[str]:
        rows = store.query(f"SELECT ?key (COUNT(*) AS ?n) {{ {pattern} }} GROUP BY ?key")
        assert isinstance(rows, ox.QuerySolutions)
        return Counter({str(row["key"]): int(row["n"].value) for row in rows})

    return Counts(properties=by("?s ?key ?o"), classes=by("?s a ?key"))


def read(build: Build) -> Counts | None:
    """A build's counts. One of format 1 has none."""
    if not (build.path / FILE).exists():
        return None
    stored = json.loads(build.read(FILE))
    return Counts(properties=Counter(stored["properties"]), classes=Counter(stored["classes"]))
