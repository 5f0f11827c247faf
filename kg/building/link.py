"""Linking merged sources: all of them for a build, or one among the others for validation."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import pyoxigraph as ox

from .. import linking
from ..errors import InputError, UnusableInputError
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

log = logging.getLogger("semroles")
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
        """They are not converted like a source, since a small hub needs few of their rows."""
        if not self.has_readings:
            return ()
        real = {one.id for one in self.index.linked() if one.source not in self.samples}
        return readings.load(places.READINGS, bundled.CORRECTIONS.name, real)


def inputs(parts: Sequence[Converted], shelf: outlines.Shelf | None = None) -> LinkingInputs:
    shelf = shelf or outlines.Shelf()
    index = PredicateIndex(_predicates(parts, shelf), lexicons_of(parts))
    statements = _statements(parts, shelf)
    return LinkingInputs(
        index=index,
        statements=statements,
        release=_verbnet_release(parts, index, statements),
        tables=_key_tables(parts, shelf),
        documents=_documents(parts, shelf),
        has_readings=any(part.source.name == bundled.CORRECTIONS.name for part in parts),
        samples={part.source.name for part in parts if part.source.group == "sample"},
    )


def inputs_of(
    old: Sequence[Converted], new: Sequence[Converted]
) -> tuple[LinkingInputs, LinkingInputs]:
    """The inputs of two builds. What they share is read once."""
    shelf = outlines.Shelf()
    return inputs(old, shelf), inputs(new, shelf)


def judge_corrections(parts: Sequence[Converted], linked: linking.Linked) -> list[InputError]:
    """Raise for rows of a new or changed corrections file that cannot be applied.

    Those of a file that the hub had already are returned, or a new release could not be built.
    The bundled tables were written for the catalogue's releases, so their rows are only set aside.
    A reading that names something missing is a finding, as an outdated link is.
    """
    by_name = {part.source.name: part for part in parts}
    errors: list[InputError] = []
    kept: list[InputError] = []
    for claim in linked.claims:
        if claim.outcome not in ("dangling", "invalid", "not-in-hub"):
            continue
        statement = claim.statement
        part = by_name[statement.source]
        if part.source.group == "bundled" and statement.says != "reading":
            claim.outcome = "not-in-hub"
        elif part.source.group == "corrections":
            error = InputError(part.source.locate(statement.file), statement.line, claim.note)
            (errors if part.is_new else kept).append(error)
    if errors:
        raise UnusableInputError(errors)
    return kept


def count_readings(parts: Sequence[Converted], inputs: LinkingInputs, count: int) -> None:
    """Count this many readings among the links that were read of the bundled corrections."""
    for part in parts:
        if part.source.name == bundled.CORRECTIONS.name:
            part.report.read = part.report.read | {"links": _bundled_rows(inputs) + count}


def readings_counted(parts: Sequence[Converted], inputs: LinkingInputs) -> int:
    """What `count_readings` was told for a finished build."""
    for part in parts:
        if part.source.name == bundled.CORRECTIONS.name:
            return part.report.read["links"] - _bundled_rows(inputs)
    return 0


def _bundled_rows(inputs: LinkingInputs) -> int:
    return sum(statement.source == bundled.CORRECTIONS.name for statement in inputs.statements)


def report_unapplied(rows: Iterable[InputError]) -> None:
    for row in rows:
        log.warning("%s; the row is kept, but not applied", row)


def report_outdated(linked: linking.Linked) -> None:
    if outdated := linked.outdated_readings:
        log.info(
            "%s entries, such as %s, have other roles than the bundled readings were made for, "
            "and keep the links of their sources",
            f"{len(outdated):,}",
            outdated[0],
        )


@dataclass
class Surroundings:
    """The merged sources among which one more is linked."""

    parts: Sequence[Converted]
    lexicons: Lexicons
    verbnet_release: str
    statements: Sequence[Statement] | None = None
    """Theirs, if the caller has chosen among them."""


def link_versions(
    versions: Sequence[Converted], around: Surroundings, also: Sequence[Statement] = ()
) -> list[LinkResult]:
    """Give a source's statements the outcomes that a build would give them, in far less time.

    Only what bears on those statements is linked, and `also`, and no chain is followed beyond
    FrameNet. The bundled readings are left out, since they were made for the entries that the
    source replaces. Each version of the source meets the same part of the hub.
    """
    shelf, lexicons = outlines.Shelf(), around.lexicons
    own = [_statements([version], shelf) for version in versions]
    all_own = list(chain.from_iterable(own))
    wanted = [*all_own, *also]
    prefixes = scope.prefixes_needed(wanted, lexicons)
    needed = [part for part in around.parts if not prefixes.isdisjoint(part.frameworks)]
    predicates = _predicates(needed, shelf)
    theirs = list(also)
    if scope.has_rivals(all_own, lexicons):
        stated = around.statements
        if stated is None:
            stated = _statements(around.parts, shelf)
        defined = [one for version in versions for one in shelf.predicates(version.folder)]
        rivals = scope.rivals(all_own, stated, PredicateIndex(predicates + defined, lexicons))
        chosen = set(map(id, [*rivals, *also]))
        theirs = [statement for statement in stated if id(statement) in chosen]
    predicates = scope.predicates_needed(predicates, [*theirs, *wanted], lexicons)
    has_synsets = any(statement.says == "synset" for statement in wanted)

    results = []
    for version, statements in zip(versions, own, strict=True):
        index = PredicateIndex([*predicates, *shelf.predicates(version.folder)], lexicons)
        tables = _key_tables([*around.parts, version], shelf) if has_synsets else []
        release = around.verbnet_release
        linked = linking.link(index, theirs + statements, release, tables, across_languages=False)
        results.append(LinkResult(linked, index, release))
    return results


def _predicates(parts: Iterable[Converted], shelf: outlines.Shelf) -> list[PredicateOutline]:
    """The predicates that were not replaced, and the roles of RI-II, which the ontology defines."""
    predicates = []
    for part in parts:
        predicates += [p for p in shelf.predicates(part.folder) if p.id not in part.replaced]
    rdf_type, ri_role = ox.NamedNode(ids.expand("rdf:type")), ox.NamedNode(ids.expand("sr:RIRole"))
    for quad in ox.parse(path=places.ONTOLOGY / "ri.ttl"):
        is_role = quad.predicate == rdf_type and quad.object == ri_role
        if is_role and isinstance(quad.subject, ox.NamedNode):
            id = ids.compact(quad.subject.value)
            predicates.append(PredicateOutline(id, kind="RIRole", parent="", verbs=(), roles=()))
    return predicates


def _statements(parts: Iterable[Converted], shelf: outlines.Shelf) -> list[Statement]:
    """The statements outside replaced definitions. The others are counted as lost."""
    statements = []
    for part in parts:
        stated = shelf.statements(part.folder)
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


def _key_tables(parts: Iterable[Converted], shelf: outlines.Shelf) -> list[KeyTable]:
    return [table for part in parts for table in shelf.key_tables(part.folder)]


def _documents(parts: Sequence[Converted], shelf: outlines.Shelf) -> list[DocumentOutline]:
    """The documents that may share sentences with others, or that attest GermaNet roles."""
    all_layers = {layer for part in parts for layer in part.report.layers}
    documents = []
    for part in parts:
        if not any(_is_compared(layer, all_layers) for layer in part.report.layers):
            continue
        for document in shelf.documents(part.folder):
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
