"""The one small graph in which a store lists the graphs of the hub that was pushed to it.

A push takes the list's stamp away first and writes a new one last, so a hub that is there only
in part is never taken for whole.
"""

import json
from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from ..model import ids

if TYPE_CHECKING:  # `export` names graphs too, and needs no HTTP
    from .endpoint import Endpoint

GRAPH = ids.BASE + "hub"


class PushedContents(NamedTuple):
    """What a store holds of a hub."""

    digests: Mapping[str, str]
    """For each graph's name, the digest of its triples; "" until all of them have arrived."""
    stamp: str = ""
    format: int = 0
    origin: str = ""
    """The digest of the build's files from which all the graphs were made."""
    counts: Mapping[str, int] = MappingProxyType({})
    """The triples in each graph. They are recorded with the origin."""

    def ntriples(self) -> bytes:
        """The triples of the list."""
        subset = ids.expand("void:subset")
        lines = [f"<{GRAPH}> <{subset}> <{iri(name)}> .\n" for name in self.digests]
        lines.append(_statement(GRAPH, "dct:hasVersion", str(self.format)))
        for name, digest in self.digests.items():
            if digest:
                lines.append(_statement(iri(name), "sr:digest", digest))
        if self.stamp:
            lines.append(_statement(GRAPH, "sr:digest", self.stamp))
        if self.origin:
            lines.append(_statement(GRAPH, "dct:source", self.origin))
        for name, count in self.counts.items():
            lines.append(_statement(iri(name), "dct:extent", str(count)))
        return "".join(lines).encode()


def iri(name: str) -> str:
    """The named graph for one of a build's graphs."""
    return ids.expand(ids.make("src", name))


def read(endpoint: "Endpoint") -> PushedContents:
    """Fetch the list. It is empty if no hub was pushed."""
    digests, counts, names = {}, {}, []
    format, origin = 0, ""
    for subject, property, value in endpoint.select("SELECT ?s ?p ?o { ?s ?p ?o }", [GRAPH]):
        if property == "sr:digest":
            digests[subject] = value
        elif property == "void:subset" and ids.prefix(value) == "src":
            names.append(value)
        elif property == "dct:hasVersion" and subject == GRAPH:
            format = int(value)
        elif property == "dct:source" and subject == GRAPH:
            origin = value
        elif property == "dct:extent":
            counts[ids.name(subject)] = int(value)
    return PushedContents(
        digests={ids.name(graph): digests.get(graph, "") for graph in sorted(names)},
        stamp=digests.get(GRAPH, ""),
        format=format,
        origin=origin,
        counts=counts,
    )


def stamp(endpoint: "Endpoint") -> str:
    """Fetch the list's stamp alone, which is faster than `read`."""
    query = f"SELECT ?o {{ <{GRAPH}> <{ids.expand('sr:digest')}> ?o }}"
    for (value,) in endpoint.select(query, [GRAPH]):
        return str(value)
    return ""


def _statement(subject: str, property: str, text: str) -> str:
    return f"<{subject}> <{ids.expand(property)}> {json.dumps(text)} .\n"
