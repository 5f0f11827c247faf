"""The bundled shapes, run on one predicate as soon as it is changed."""

from functools import cache

import pyoxigraph as ox

from ..lookup.graph import Graph
from ..model import ids
from ..model.corpus import Document
from ..store.embedded import Embedded
from ..system import places
from ..triples import corpus, turtle
from ..validation import context, engine, whole_hub
from ..validation.shapes import Shapes, node
from ..validation.wording import Wording
from .answers import Objection

_ORDER = ("violation", "warning", "info")


class Rules:
    def __init__(self, graph: Graph, scheme: str) -> None:
        self._graph, self._shapes = graph, Shapes()
        family = graph.lexicons[scheme].family.name
        rules = [
            rule
            for rule in self._shapes.rules.values()
            if rule.info["scheme"] in (family, "corpus")
        ]
        self._header = turtle.header(graph.lexicons)
        ontology = ox.Store()
        for module in (family, "corpus"):
            ontology.load(path=places.ONTOLOGY / f"{module}.ttl")
        self._ontology = [quad for quad in ontology if quad.predicate != node("skos:definition")]
        self._check = engine.prepared(ontology, self._shapes, rules)
        self._lexicon = cache(self._about)

    def _about(self, sense: str) -> list[ox.Quad]:
        """Return what the rules need to know of a sense."""
        store = ox.Store()
        context.copy_to_batch(whole_hub.store(self._graph), store, [sense])
        return list(store)

    def findings(self, document: Document) -> list[Objection]:
        """Return what is wrong with a document's one instance, the gravest first."""
        store = ox.Store()
        store.extend(self._ontology)
        text = corpus.document(document.id, document, 'sr:file ""')
        store.load(self._header + text, ox.RdfFormat.TURTLE, lenient=True)
        for sense in context.undefined(store):
            store.extend(self._lexicon(sense))
        results = self._check(store)
        wording = Wording(Graph(Embedded(store)), self._shapes)
        objections = {
            (_ORDER.index(result.severity), result.rule, wording.message(result))
            for result in results
            if result.focus.value.startswith(ids.PREFIXES["doc"])
        }
        return [
            Objection(rule=rule, severity=_ORDER[grade], message=message)
            for grade, rule, message in sorted(objections)
        ]
