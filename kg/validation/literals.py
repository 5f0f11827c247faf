"""Literals as a user wrote them, which is how SHACL judges them.

Oxigraph keeps only a typed literal's value: "07"^^xsd:int comes back as "7"^^xsd:integer.
"""

import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import pyoxigraph as ox
import rdflib

from ..errors import SemrolesError
from .rdf import RdfFile
from .shapes import Term, node

_XSD_STRING, _VALUE = node("xsd:string"), node("rdf:value")


class Rewritten:
    """The triples of some RDF files whose literals the store does not keep as they are written."""

    def __init__(self, files: Sequence[RdfFile] = ()) -> None:
        is_changed = cache(is_rewritten)
        self.properties: set[Term] = set()
        """Those with any such value."""
        for file in files:
            self.properties.update(q.predicate for q in _typed(file) if is_changed(q.object))
        self._files = files

    def restored(self, store: ox.Store) -> Iterator[ox.Quad]:
        """Yield the triples of a store that holds the files, with each literal as written."""
        written: list[ox.Quad] = []
        if self.properties:
            for file in self._files:
                written += [quad for quad in _typed(file) if quad.predicate in self.properties]
        stored = ox.Store()
        stored.extend(written)
        yield from written
        for quad in store:
            if quad.predicate not in self.properties or quad not in stored:
                yield quad


def is_rewritten(term: Term) -> bool:
    """Whether a term would come back as another, from Oxigraph or from rdflib."""
    if not _is_typed(term):
        return False
    store = ox.Store()
    store.add(ox.Quad(_VALUE, _VALUE, term))
    return bool(next(iter(store)).object != term or str(to_rdflib(term)) != term.value)


def to_rdflib(term: Term) -> Any:
    if isinstance(term, ox.NamedNode):
        return rdflib.URIRef(term.value)
    if isinstance(term, ox.BlankNode):
        return rdflib.BNode(term.value)
    if isinstance(term, ox.Triple):
        raise SemrolesError(f"pySHACL cannot take a triple as a value: {term}")
    datatype = term.datatype.value if _is_typed(term) else None
    return rdflib.Literal(term.value, term.language, datatype, normalize=False)


def from_rdflib(term: Any) -> Term:
    if isinstance(term, rdflib.Literal):
        datatype = ox.NamedNode(term.datatype) if term.datatype else None
        return ox.Literal(str(term), language=term.language, datatype=datatype)
    if isinstance(term, rdflib.BNode):
        return ox.BlankNode(str(term))
    return None if term is None else ox.NamedNode(str(term))


@contextmanager
def ill_formed_allowed() -> Iterator[None]:
    """Keep rdflib from logging a traceback for each ill-formed literal. The shapes judge those."""
    log, nothing = logging.getLogger("rdflib.term"), logging.Filter("nothing")
    log.addFilter(nothing)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="rdflib.term")
            yield
    finally:
        log.removeFilter(nothing)


def _is_typed(term: Term) -> bool:
    return isinstance(term, ox.Literal) and not term.language and term.datatype != _XSD_STRING


def _typed(file: RdfFile) -> Iterator[ox.Quad]:
    return (quad for quad in file.triples() if _is_typed(quad.object))
