"""A hub's descriptions of itself and of what it holds, as triples."""

from collections.abc import Iterable

import pyoxigraph as ox

from ..errors import UnknownIdError
from ..lookup.graph import Graph
from ..model import ids
from ..model.ids import Ref
from ..queries import prologue, term
from ..system import places
from . import formats

_SERVICE = "PREFIX sd: <http://www.w3.org/ns/sparql-service-description#>"
_VOCABULARIES = ("sr", "pmo", "ontolex", "lexinfo", "nif", "skos", "prov", "dct")


def service(graph: Graph, root: str) -> list[ox.Triple]:
    """The SPARQL service description of a server at this URL."""
    offered = [
        *map(ox.QueryResultsFormat.from_media_type, formats.SOLUTIONS.values()),
        *map(ox.RdfFormat.from_media_type, formats.GRAPHS.values()),
    ]
    text = f"""{_SERVICE}
        <sparql> a sd:Service ; sd:endpoint <sparql> ; sd:supportedLanguage sd:SPARQL11Query ;
            sd:resultFormat {", ".join(f"<{format.iri}>" for format in offered if format)} ;
            sd:defaultDataset <sparql#dataset> .
        <sparql#dataset> a sd:Dataset ; sd:defaultGraph <.well-known/void#hub> .
        <.well-known/void#hub> a sd:Graph ."""
    return [*_parse(text, root), *void(graph, root)]


def void(graph: Graph, root: str) -> list[ox.Triple]:
    """The hub as a VoID dataset, with each source as a subset."""
    hub = "<.well-known/void#hub>"
    lines = [
        "<.well-known/void> a void:DatasetDescription ; "
        f"<http://xmlns.com/foaf/0.1/primaryTopic> {hub} .",
        f'{hub} a void:Dataset ; dct:title "semroles hub" ; void:sparqlEndpoint <sparql> ; '
        f"void:uriSpace {term(ids.BASE)} ; "
        f"void:vocabulary {', '.join(f'<{ids.PREFIXES[p]}>' for p in _VOCABULARIES)} .",
    ]
    if graph.build:
        manifest = graph.build.manifest
        lines.append(
            f"{hub} void:triples {manifest['triples']} ; "
            f"dct:modified {term(manifest['built'])}^^xsd:dateTime ."
        )
    for name, source in graph.sources.items():
        id = term(ids.make("src", name))
        lines.append(f"{hub} void:subset {id} . {id} a void:Dataset .")
        texts = {
            "dct:title": source["title"],
            "dct:rights": source["licence"],
            "owl:versionInfo": source["version"],
            "dct:bibliographicCitation": source["citation"],
        }
        lines += (f"{id} {property} {term(text)} ." for property, text in texts.items() if text)
    return _parse("\n".join(lines), root)


def ontology() -> list[ox.Triple]:
    """The ontology, read from its files since the store rewrites numbers and language tags."""
    return _triples(quad for path in places.ontology_files() for quad in ox.parse(path=path))


def resource(graph: Graph, id: Ref) -> list[ox.Triple]:
    """What is said of exactly this id."""
    rows = graph.run("serving/resource", id=id)
    if not rows:
        raise UnknownIdError(id, [])
    triples = []
    for property, value, text, language, datatype in rows:
        triples.append(ox.Triple(_iri(id), _iri(property), _value(value, text, language, datatype)))
    return sorted(triples, key=str)


def _iri(id: str) -> ox.NamedNode:
    return ox.NamedNode(ids.iri(id))


def _value(value: object, text: str, language: str, datatype: str) -> ox.NamedNode | ox.Literal:
    if isinstance(value, Ref):
        return ox.NamedNode(text)
    if language:
        return ox.Literal(text, language=language)
    return ox.Literal(text, datatype=_iri(datatype or "xsd:string"))


def _parse(turtle: str, root: str) -> list[ox.Triple]:
    return _triples(ox.parse(prologue(turtle) + turtle, ox.RdfFormat.TURTLE, base_iri=root))


def _triples(quads: Iterable[ox.Quad]) -> list[ox.Triple]:
    return list(dict.fromkeys(quad.triple for quad in quads))
