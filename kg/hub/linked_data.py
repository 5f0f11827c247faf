"""What a server says in RDF of a hub, of each id in it, and of the ontology.

`format` is a name in `formats.GRAPHS`, and `root` is the server's URL.
"""

import io
from collections.abc import Iterable, Mapping

import pyoxigraph as ox

from ..model import ids
from ..sparql import descriptions, vocabulary
from ..sparql.answers import OntologyTerm
from ..sparql.results import write_graph
from . import Hub


def service(hub: Hub, root: str, format: str) -> bytes:
    """The SPARQL service description."""
    return _written(descriptions.service(hub.graph, root), format)


def void(hub: Hub, root: str, format: str) -> bytes:
    """The hub as a VoID dataset."""
    return _written(descriptions.void(hub.graph, root), format)


def resource(hub: Hub, id: str, format: str) -> bytes:
    """All that is said of exactly this id."""
    graph = hub.graph
    return _written(descriptions.resource(graph, ids.Ref(id)), format, graph.lexicons.namespaces)


def has_namespace(hub: Hub, prefix: str) -> bool:
    """Whether the hub has IRIs that start with `ids.BASE`, this prefix and a slash."""
    namespace = ids.PREFIXES.get(prefix) or hub.graph.lexicons.namespaces.get(prefix)
    return namespace == f"{ids.BASE}{prefix}/"


def ontology(format: str) -> bytes:
    return _written(descriptions.ontology(), format)


def ontology_terms() -> Mapping[str, OntologyTerm]:
    """Our own and the borrowed terms, in the alphabetical order of their names."""
    return vocabulary.terms()


def _written(
    triples: Iterable[ox.Triple], format: str, namespaces: dict[str, str] = ids.PREFIXES
) -> bytes:
    output = io.BytesIO()
    write_graph(triples, format, output, namespaces)
    return output.getvalue()
