"""The terms that the ontology declares, our own and the borrowed ones."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Literal
from weakref import WeakKeyDictionary

import pyoxigraph as ox

from ..lookup.graph import Graph
from ..model import ids
from ..system import places
from .answers import OntologyTerm

_DEFINING = ("skos:definition", "skos:scopeNote")
_in_use: WeakKeyDictionary[Graph, set[str]] = WeakKeyDictionary()


@cache
def terms() -> dict[str, OntologyTerm]:
    """Every term by its id, in the alphabetical order of their names."""
    declared = [term for path in places.ontology_files() for term in _module(path)]
    declared.sort(key=lambda term: (ids.name(term.id).lower(), term.id))
    return {term.id: term for term in declared}


def in_use(graph: Graph) -> set[str]:
    """The classes and properties that this hub's data has, and constants such as vn:role.Agent."""
    if graph not in _in_use:
        values = {id for id, term in terms().items() if term.kind == "value"}
        rows = graph.run_for("writing/terms-in-use", terms().keys() - values)
        _in_use[graph] = values | {id for (id,) in [*rows, *graph.run("writing/constants")]}
    return _in_use[graph]


def short_name(id: str) -> str:
    """What two terms are compared by: agent, for vn:role.Agent and for the text "Agent"."""
    name = ids.name(id.replace("#", ":").replace("/", ":"))
    return ids.fold(name.removeprefix("role.").strip("\"'"))


def namesakes(graph: Graph, id: str) -> list[str]:
    """The other terms in use that differ only in case or prefix, as sr:Source and sr:source do."""
    name = ids.name(id).lower()
    others = (term for term in terms() if term != id and term in in_use(graph))
    return [term for term in others if ids.name(term).lower() == name]


def below(id: str) -> list[str]:
    """The subclasses or subproperties of a term, at any depth."""
    lower = []
    for term in terms().values():
        above = [*term.facts.get("rdfs:subClassOf", ()), *term.facts.get("rdfs:subPropertyOf", ())]
        if id in above:
            lower += [term.id, *below(term.id)]
    return lower


def _module(path: Path) -> list[OntologyTerm]:
    """The terms of one file, with its English texts."""
    by_term: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for subject, property, value, _ in ox.parse(path=path):
        if isinstance(value, ox.Literal) and value.language not in (None, "en"):
            continue
        text = ids.compact(value.value) if isinstance(value, ox.NamedNode) else value.value
        by_term[ids.compact(subject.value)].setdefault(ids.compact(property.value), []).append(text)
    declared = []
    for id, facts in by_term.items():
        types = facts.get("rdf:type", [])
        if types and "owl:Ontology" not in types:
            defining = []
            for name in _DEFINING:
                defining += facts.pop(name, [])
            declared.append(OntologyTerm(id, _kind(types), " ".join(defining), path.stem, facts))
    return declared


def _kind(types: list[str]) -> Literal["class", "property", "value"]:
    if "owl:Class" in types:
        return "class"
    return "property" if any(type.endswith("Property") for type in types) else "value"
