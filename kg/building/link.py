"""Linking merged sources: all of them for a build, or one among the others for validation."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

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
from .converted import Converted, Layer

log = logging.getLogger("semroles")
_SCHEMES_ALWAYS_COMPARED = ("ri", "event-nominals")
"""Those that attest GermaNet roles, or whose annotators' files share sentences."""


@dataclass
class LinkResult:
    linked: linking.Linked
    index: PredicateIndex
    verbnet_release: str
    """That of the reference VerbNet; "" if there is none, or no link was written for it."""


def link(parts: Sequence[Converted], lexicons: Lexicons) -> LinkResult:
    """Link everything that the sources say."""
    index = PredicateIndex(_predicates(parts), lexicons)
    statements = _statements(parts)
    release = _verbnet_release(parts, index, statements)
    linked = linking.link(
        index,
        statements,
        release,
        tables=_key_tables(parts),
        documents=_documents(parts),
        readings=_readings(parts, index),
    )
    _account_for_readings(parts, linked)
    return LinkResult(linked, index, release)


def _readings(parts: Sequence[Converted], index: PredicateIndex) -> Iterable[PlacedReading]:
    """The readings of the hub's predicates, if it has the bundled corrections.

    They are not converted like a source, since a small hub needs few of their 40,000 rows.
    """
    name = bundled.CORRECTIONS.name
    if all(part.source.name != name for part in parts):
        return ()
    samples = {part.source.name for part in parts if part.source.group == "sample"}
    real = {id for id, predicate in index.predicates.items() if predicate.source not in samples}
    return readings.load(places.READINGS, name, real)


def _account_for_readings(parts: Sequence[Converted], linked: linking.Linked) -> None:
    """Count the readings as links that were read, and say how many were left out."""
    for part in parts:
        if part.source.name == bundled.CORRECTIONS.name:
            stated = len(outlines.statements(part.folder))
            read = sum(claim.statement.says == "reading" for claim in linked.claims)
            part.report.read["links"] = stated + read
    if outdated := linked.outdated_readings:
        log.info(
            "%s entries, such as %s, have other roles than the bundled readings were made for, "
            "and keep the links of their sources",
            f"{len(outdated):,}",
            outdated[0],
        )


def link_source(
    part: Converted, others: Sequence[Converted], lexicons: Lexicons, verbnet_release: str
) -> LinkResult:
    """Give one source's statements the outcomes that `link` would give them, in far less time.

    Only what bears on those statements is loaded, and no chain is followed beyond FrameNet. The
    bundled readings are left out, since they were made for the entries that the source replaces.
    """
    own = _statements([part])
    parts = [*others, part]
    prefixes = scope.prefixes_needed(own, lexicons)
    needed = [each for each in parts if not prefixes.isdisjoint(each.frameworks)]
    predicates = _predicates(needed)
    statements = own
    if scope.has_rivals(own, lexicons):
        index = PredicateIndex(predicates, lexicons)
        statements = scope.rivals(own, _statements(others), index) + own
    index = PredicateIndex(scope.predicates_needed(predicates, statements, lexicons), lexicons)
    tables = []
    if any(statement.says == "synset" for statement in own):
        tables = _key_tables(parts)
    linked = linking.link(index, statements, verbnet_release, tables, chains=False)
    return LinkResult(linked, index, verbnet_release)


def _predicates(parts: Iterable[Converted]) -> list[PredicateOutline]:
    """The predicates that were not replaced, and the roles of RI-II, which the ontology defines."""
    predicates = []
    for part in parts:
        predicates += [p for p in outlines.predicates(part.folder) if p.id not in part.replaced]
    rdf_type, ri_role = ox.NamedNode(ids.expand("rdf:type")), ox.NamedNode(ids.expand("sr:RIRole"))
    for quad in ox.parse(path=places.ONTOLOGY / "ri.ttl"):
        is_role = quad.predicate == rdf_type and quad.object == ri_role
        if is_role and isinstance(quad.subject, ox.NamedNode):
            id = ids.compact(quad.subject.value)
            predicates.append(PredicateOutline(id, kind="RIRole", parent="", verbs=(), roles=()))
    return predicates


def _statements(parts: Iterable[Converted]) -> list[Statement]:
    """The statements outside replaced definitions. The others are counted as lost."""
    statements = []
    for part in parts:
        stated = outlines.statements(part.folder)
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
    to_reference = [one for one in statements if ids.prefix(one.target) == VERBNET.reference]
    return drift.release_written_for(index, to_reference)


def _key_tables(parts: Iterable[Converted]) -> list[KeyTable]:
    return [table for part in parts for table in outlines.key_tables(part.folder)]


def _documents(parts: Sequence[Converted]) -> list[DocumentOutline]:
    """The documents that may share sentences with others, or that attest GermaNet roles."""
    all_layers = {layer for part in parts for layer in part.report.layers}
    documents = []
    for part in parts:
        if not any(_is_compared(layer, all_layers) for layer in part.report.layers):
            continue
        for document in outlines.documents(part.folder):
            if document.id not in part.replaced:
                documents.append(document._replace(id=part.renamed.get(document.id, document.id)))
    return documents


def _is_compared(layer: Layer, all_layers: Iterable[Layer]) -> bool:
    """Whether linking needs a layer: above all, if another may annotate the same text."""
    if layer.scheme in _SCHEMES_ALWAYS_COMPARED:
        return True
    for other in all_layers:
        same_annotation = other.scheme == layer.scheme and other.annotator == layer.annotator
        languages = {other.language, layer.language}
        if not same_annotation and (len(languages) == 1 or "und" in languages):
            return True
    return False
