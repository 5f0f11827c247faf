"""What a project's lexicon offers: the senses of a lemma, and the roles and slots of a sense."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from ..analysis import core_roles
from ..lookup.glosses import glosses
from ..lookup.graph import Graph, Node, Nodes
from ..lookup.words import evocations
from ..model import ids
from ..model.families import ANCORA, RI, is_core
from ..model.languages import primary_language
from .answers import RoleOption, SenseOption
from .guide import Guide

_EXAMPLES = 2


class WordSense(NamedTuple):
    """A sense of a word."""

    id: str
    pos: str


class EmptyRole(NamedTuple):
    name: str
    labels: list[str]
    description: str


def plain(lemma: str) -> str:
    """Return a lemma without the differences of case and spacing between lexicons."""
    return lemma.lower().replace("_", " ").strip()


class SenseInventory:
    """The senses and roles of a project's lexicon. Its answers are shared: do not change them."""

    def __init__(self, graph: Graph, lexicon: str, scheme: str) -> None:
        self._graph, self._lexicon = graph, lexicon
        self._family = graph.lexicons[scheme].family
        self.readings = cache(self._readings)
        self.senses = cache(self._senses)
        self.option = cache(self._option)
        self.core = cache(self._core)

    @cached_property
    def guide(self) -> Guide | None:
        return Guide(self._graph) if self._family is RI else None

    def _readings(self, lemma: str, language: str) -> list[WordSense]:
        readings = set()
        keys = {ids.fold(lemma), ids.fold(plain(lemma))}
        for word in evocations(self._graph, sorted(keys)):
            if ids.prefix(word.id) != self._lexicon or plain(word.lemma) != plain(lemma):
                continue
            same_language = primary_language(word.language) == primary_language(language)
            if same_language or self._graph.lexicons[self._lexicon].language:
                readings.add(WordSense(word.id, ids.name(word.pos or "")))
        return sorted(readings, key=lambda reading: ids.natural(reading.id))

    def joined(self, lemma: str, particles: Sequence[str], language: str) -> str:
        """Return the lexicon's lemma for a verb with particles, as aufgeben or give up; or ""."""
        words = [particle.lower() for particle in particles]
        for candidate in ("".join([*words, lemma]), " ".join([lemma, *words])):
            if self.readings(candidate, language):
                return candidate
        return ""

    def _senses(self, lemma: str, pos: str, language: str) -> list[str]:
        """Return the ids that a corpus can name for a word: in AnCora, those of frames."""
        readings = self.readings(lemma, language)
        alike = [reading for reading in readings if reading.pos == pos] or readings
        senses = list(dict.fromkeys(reading.id for reading in alike))
        if self._family is ANCORA:
            frames = (id for (id,) in self._graph.run_for("annotation-frames", senses))
            return sorted(frames, key=ids.natural)
        return senses

    def has(self, id: str) -> bool:
        """Whether an id, which may be any text, is a predicate of the lexicon."""
        if ids.make(self._lexicon, ids.name(id)) != id:
            return False
        return "pmo:SemanticClass" in self._graph.describe([id])[id].get("rdf:type", ())

    def _option(self, id: str) -> SenseOption:
        nodes = self._graph.describe([id])
        node = nodes[id]
        examples = node.all("sr:example")[:_EXAMPLES]
        self._graph.describe([*node.all("pmo:semRole"), *examples], nodes)
        explained = node.one("sr:parent", id) if self._family is ANCORA else id
        gloss = glosses(self._graph, [explained])[explained] if node else "not in the lexicon"
        texts = [nodes[example].one("nif:isString") for example in examples]
        if texts:  # the gloss of a sense without a definition ends in an example
            gloss = gloss.partition(" · “")[0]
        roles = [] if self._family is RI else self._own_roles(node, nodes)
        return SenseOption(id=id, name=ids.name(id), gloss=gloss, examples=texts, roles=roles)

    def _own_roles(self, sense: Node, nodes: Nodes) -> list[RoleOption]:
        roles = {}
        for id in sorted(sense.all("pmo:semRole"), key=lambda id: nodes[id].one("sr:line", 0)):
            label = nodes[id].one("sr:pair") or ids.original(ids.name(id))
            core = is_core(label, nodes[id].one("sr:coreType"))
            roles[label] = RoleOption(
                label=label,
                description=nodes[id].one("skos:definition"),
                depth=0,
                group="Core" if core else "Others",
            )
        if self._family.numbered:
            roles = dict(sorted(roles.items()))
        return sorted(roles.values(), key=lambda role: role["group"])

    def roles(self, sense: str) -> list[RoleOption]:
        """Return the labels that an argument of this sense can have."""
        if self.guide:
            return self.guide.roles
        own = self.option(sense)["roles"] if sense else []
        listed = {role["label"] for role in own}
        return own + [
            RoleOption(label=label, description="", depth=0, group="Others")
            for label in self._family.free
            if label not in listed
        ]

    def _core(self, sense: str) -> list[EmptyRole]:
        """Return the roles that are slots when they are not expressed."""
        known = core_roles.senses(self._graph, [sense]).get(sense)
        if not known:
            return []
        described = {role["label"]: role["description"] for role in self.roles(sense)}
        empty = []
        for name, role in known.roles.items():
            labels = [name]
            if self._family is ANCORA:
                usual = f"{name}-{role.thematic}"
                labels = sorted(self.pairs(name), key=lambda pair: pair != usual) or labels
            empty.append(EmptyRole(name, labels, described.get(labels[0], "")))
        return empty

    def pairs(self, position: str) -> list[str]:
        """Return the pairs that are valid for an implicit argument in an AnCora position."""
        return [pair for pair in self._implicit_pairs if pair.startswith(f"{position}-")]

    @cached_property
    def _implicit_pairs(self) -> list[str]:
        rows = sorted(self._graph.run("validation/pairs"))
        return [f"{position}-{role}" for position, role, explicit in rows if not explicit]
