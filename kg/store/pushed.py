"""The one small graph in which a store lists the graphs of the hub that was pushed to it.

A push takes the list's stamp away first and writes a new one last, so a hub that is there only
in part is never taken for whole.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from .. import queries
from ..model import ids

if TYPE_CHECKING:  # `export` names graphs too, and needs no HTTP
    from .endpoint import Endpoint

GRAPH = ids.BASE + "hub"


class Contents(NamedTuple):
    digests: Mapping[str, str]
    """For each graph's name, the digest of its triples; "" until all of them have arrived."""
    stamp: str = ""
    format: int = 0

    def ntriples(self) -> bytes:
        facts = [(GRAPH, "dct:hasVersion", str(self.format))]
        lines = [f"<{GRAPH}> <{ids.expand('void:subset')}> <{iri(n)}> .\n" for n in self.digests]
        facts += [(iri(name), "sr:digest", digest) for name, digest in self.digests.items()]
        facts.append((GRAPH, "sr:digest", self.stamp))
        lines += [
            f"<{s}> <{ids.expand(p)}> {queries.term(text)} .\n" for s, p, text in facts if text
        ]
        return "".join(lines).encode()


def iri(name: str) -> str:
    """The named graph for one of a build's graphs."""
    return ids.expand(ids.make("src", name))


def read(endpoint: "Endpoint") -> Contents:
    rows = endpoint.select("SELECT ?s ?p ?o { ?s ?p ?o }", [GRAPH])
    facts = {(subject, property): value for subject, property, value in rows}
    ours = sorted(o for _, p, o in rows if p == "void:subset" and ids.prefix(o) == "src")
    return Contents(
        {ids.name(graph): facts.get((graph, "sr:digest"), "") for graph in ours},
        facts.get((GRAPH, "sr:digest"), ""),
        int(facts.get((GRAPH, "dct:hasVersion"), 0)),
    )


def stamp(endpoint: "Endpoint") -> str:
    """As `read` gives it, in less time."""
    rows = endpoint.select(f"SELECT ?o {{ <{GRAPH}> <{ids.expand('sr:digest')}> ?o }}", [GRAPH])
    return str(rows[0][0]) if rows else ""
