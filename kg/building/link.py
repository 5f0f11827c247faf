"""Linking merged sources: all of them for a build, or one among the others for validation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import pyoxigraph as ox

from .. import linking
from ..linking import drift
from ..linking.index import PredicateIndex
from ..linking.outline import DocumentOutline, PredicateOutline, Statement
from ..linking.synsets import KeyTable
from ..model import ids, readings
from ..model.families import VERBNET
from ..model.lexicons import Lexicons
from ..model.readings import PlacedReading
from ..sources import bundled
from ..system import places
from . import outlines, scope
from .converted import Converted, LayerKind, lexicons_of

_SCHEMES_ALWAYS_COMPARED = ("ri", "event-nominals")
"""Those that attest GermaNet roles, or whose annotators' files share sentences."""


@dataclass
class LinkResult:
    linked: linking.Linked
    index: PredicateIndex
    verbnet_release: str
    """That of the reference VerbNet; "" if there is none, or no link was written for it."""


@dataclass
class LinkingInputs:
    """All that linking reads of a hub's merged sources."""

    index: PredicateIndex
    statements: list[Statement]
    release: str
    tables: list[KeyTable]
    documents: list[DocumentOutline]
    has_readings: bool
    samples: set[str]
    """The names of the sample's sources, for whose entries the readings were not made."""

    def link(self) -> linking.Linked:
        return linking.link(
            self.index,
            self.statements,
            self.release,
            tables=self.tables,
            documents=self.documents,
            reading_rows=self.readings(),
        )

    def readings(self) -> Iterable[PlacedReading]:
        """The bundled readings of this hub's entries.

        They are not converted like a source, since a small hub needs few of their rows.
        """
        if not self.has_readings:
            return ()
        real = {entry.id for entry in self.index.linked() if entry.source not in self.samples}
        return readings.load(places.READINGS, bundled.CORRECTIONS.name, real)


def inputs(parts: Sequence[Converted], cache: outlines.Cache | None = None) -> LinkingInputs:
    cache = cache or outlines.Cache()
    index = PredicateIndex(_predicates(parts, cache), lexicons_of(parts))
    statements = _statements(parts, cache)
    return LinkingInputs(
        index=index,
        statements=statements,
        release=_verbnet_release(parts, index, statements),
        tables=_key_tables(parts, cache),
        documents=_documents(parts, cache),
        has_readings=any(part.source.name == bundled.CORRECTIONS.name for part in parts),
        samples={part.source.name for part in parts if part.source.group == "sample"},
    )


def inputs_of(
    old: Sequence[Converted], new: Sequence[Converted]
) -> tuple[LinkingInputs, LinkingInputs]:
    """The inputs of two builds. What they share is read once."""
    cache = outlines.Cache()
    return inputs(old, cache), inputs(new, cache)


@dataclass
class Surroundings:
    """The merged sources among which one more is linked."""

    parts: Sequence[Converted]
    lexicons: Lexicons
    verbnet_release: str
    statements: Sequence[Statement] | None = None
    """The statements of those sources, if the caller has chosen among them."""


def link_versions(
    versions: Sequence[Converted], around: Surroundings, also: Sequence[Statement] = ()
) -> list[LinkResult]:
    """Give a source's statements the outcomes that a build would give them, in far less time.

    Only what bears on those statements is linked, and `also`, and no chain is followed beyond
    FrameNet. The bundled readings are left out, since they were made for the entries that the
    source replaces. Each version of the source meets the same part of the hub.
    """
    cache, lexicons = outlines.Cache(), around.lexicons
    by_version = [_statements([version], cache) for version in versions]
    of_source = list(chain.from_iterable(by_version))
    wanted = [*of_source, *also]
    prefixes = scope.prefixes_needed(wanted, lexicons)
    needed = [part for part in around.parts if not prefixes.isdisjoint(part.frameworks)]
    predicates = _predicates(needed, cache)
    of_hub = list(also)
    if scope.has_rivals(of_source, lexicons):
        stated = around.statements
        if stated is None:
            stated = _statements(around.parts, cache)
        defined = []
        for version in versions:
            defined += cache.predicates(version.folder)
        rivals = scope.rivals(of_source, stated, PredicateIndex(predicates + defined, lexicons))
        chosen = set(map(id, [*rivals, *also]))
        of_hub = [statement for statement in stated if id(statement) in chosen]
    predicates = scope.predicates_needed(predicates, [*of_hub, *wanted], lexicons)
    has_synsets = any(statement.says == "synset" for statement in wanted)

    results = []
    for version, statements in zip(versions, by_version, strict=True):
        index = PredicateIndex([*predicates, *cache.predicates(version.folder)], lexicons)
        tables = _key_tables([*around.parts, version], cache) if has_synsets else []
        release = around.verbnet_release
        linked = linking.link(index, of_hub + statements, release, tables, across_languages=False)
        results.append(LinkResult(linked, index, release))
    return results


def _predicates(parts: Iterable[Converted], cache: outlines.Cache) -> list[PredicateOutline]:
    """The predicates that were not replaced, and the roles of RI-II, which the ontology defines."""
    predicates = []
    for part in parts:
        predicates += [p for p in cache.predicates(part.folder) if p.id not in part.replaced]
    rdf_type, ri_role = ox.NamedNode(ids.expand("rdf:type")), ox.NamedNode(ids.expand("sr:RIRole"))
    for quad in ox.parse(path=places.ONTOLOGY / "ri.ttl"):
        is_role = quad.predicate == rdf_type and quad.object == ri_role
        if is_role and isinstance(quad.subject, ox.NamedNode):
            id = ids.compact(quad.subject.value)
            predicates.append(PredicateOutline(id, kind="RIRole", parent="", verbs=(), roles=()))
    return predicates


def _statements(parts: Iterable[Converted], cache: outlines.Cache) -> list[Statement]:
    """The statements outside replaced definitions. The others are counted as lost."""
    statements = []
    for part in parts:
        stated = cache.statements(part.folder)
        remaining = [statement for statement in stated if statement.owner not in part.replaced]
        part.lost["links"] = len(stated) - len(remaining)
        statements += remaining
    return statements


def _verbnet_release(
    parts: Sequence[Converted], index: PredicateIndex, statements: Sequence[Statement]
) -> str:
    """The release that the catalogue states, or else the one that a user's own copy fits."""
    largest = max(parts, key=lambda part: part.frameworks[VERBNET.reference])
    if not largest.frameworks[VERBNET.reference]:
        return ""
    if largest.source.archive and largest.source.version:
        return largest.source.version
    to_reference = [
        statement for statement in statements if ids.prefix(statement.target) == VERBNET.reference
    ]
    return drift.release_written_for(index, to_reference)


def _key_tables(parts: Iterable[Converted], cache: outlines.Cache) -> list[KeyTable]:
    return [table for part in parts for table in cache.key_tables(part.folder)]


def _documents(parts: Sequence[Converted], cache: outlines.Cache) -> list[DocumentOutline]:
    """The documents that may share sentences with others, or that attest GermaNet roles."""
    all_layers = {layer for part in parts for layer in part.report.layers}
    documents = []
    for part in parts:
        if not any(_is_compared(layer, all_layers) for layer in part.report.layers):
            continue
        for document in cache.documents(part.folder):
            if document.id not in part.replaced:
                documents.append(document._replace(id=part.renamed.get(document.id, document.id)))
    return documents


def _is_compared(layer: LayerKind, all_layers: Iterable[LayerKind]) -> bool:
    """Whether linking needs a layer: above all, if another may annotate the same text."""
    if layer.scheme in _SCHEMES_ALWAYS_COMPARED:
        return True
    for other in all_layers:
        same_annotation = other.scheme == layer.scheme and other.annotator == layer.annotator
        languages = {other.language, layer.language}
        if not same_annotation and (len(languages) == 1 or "und" in languages):
            return True
    return False
