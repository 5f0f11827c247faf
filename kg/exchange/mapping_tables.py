"""An export's mappings as rows: of SSSOM, or of a flat table for a spreadsheet or data frame."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import BinaryIO

from ..lookup.graph import Basis
from ..model import ids
from ..system import tables
from . import sssom
from .mappings import MappingExport

_SSSOM_COLUMNS = (
    "subject_id",
    "subject_label",
    "predicate_id",
    "predicate_modifier",
    "object_id",
    "object_label",
    "mapping_justification",
    "mapping_tool",
    "confidence",
    "other",
)
_FLAT_COLUMNS = (
    "source",
    "target",
    "kind",
    "status",
    "in_default",
    "conflict",
    "suspect",
    "via",
    "confidence",
    "model_score",
    "source_description",
    "target_description",
    "sources",
    "licences",
    "best",
    "model_labelled",
)
_BOOLEANS = {True: "true", False: "false"}


def _write_sssom(export: MappingExport, out: BinaryIO) -> None:
    mapping_set = sssom.MappingSet(
        title="Mappings between semantic-role frameworks, exported by semroles",
        columns=_SSSOM_COLUMNS,
        prefixes=export.prefixes,
        sources=list(export.sources.values()),
    )
    sssom.write(out, mapping_set, _sssom_rows(export))


def _sssom_rows(export: MappingExport) -> Iterator[tuple[object, ...]]:
    @cache
    def label(id: str) -> str:
        return " ".join(export.descriptions.get(id, "").split())

    curie, other = cache(sssom.curie), cache(_other)
    for pair, score, _ in export.mappings:
        denied = pair.basis.status == "rejected"
        yield (
            curie(pair.source),
            label(pair.source),
            sssom.PREDICATE,
            "Not" if denied else "",
            curie(pair.target),
            label(pair.target),
            "semapv:MappingChaining" if pair.via else "semapv:UnspecifiedMatching",
            # `--corrections` takes a row with a tool for a suggestion, so none is promoted.
            "" if pair.basis.in_default or denied else "semroles",
            score,
            other(pair.basis, pair.best),
        )


def _other(basis: Basis, best: bool) -> str:
    """The column `other`, which holds what SSSOM has no column for."""
    facts = [f"status={basis.status}", f"sources={','.join(basis.sources)}"]
    if basis.conflict:
        facts.append("conflict=true")
    if basis.suspect:
        facts.append("suspect=true")
    if basis.model_labelled:
        facts.append("model_labelled=true")
    if best:
        facts.append("best=true")
    return "|".join(facts)


def _write_flat(delimiter: str, export: MappingExport, out: BinaryIO) -> None:
    out.writelines(map(str.encode, tables.lines(_flat_rows(export), delimiter)))


def _flat_rows(export: MappingExport) -> Iterator[tuple[object, ...]]:
    @cache
    def licences(names: frozenset[str]) -> str:
        return "|".join(f"{name}: {export.sources[name]['licence']}" for name in sorted(names))

    yield _FLAT_COLUMNS
    for pair, score, credited in export.mappings:
        basis = pair.basis
        suggested = basis.status == "suggested"
        yield (
            pair.source,
            pair.target,
            "role" if ids.is_role(pair.source) or ids.is_role(pair.target) else "predicate",
            basis.status,
            _BOOLEANS[basis.in_default],
            _BOOLEANS[basis.conflict],
            _BOOLEANS[basis.suspect],
            "|".join(pair.via),
            None if suggested else score,
            score if suggested else None,
            export.descriptions.get(pair.source),
            export.descriptions.get(pair.target),
            "|".join(basis.sources),
            licences(credited),
            _BOOLEANS[pair.best],
            _BOOLEANS[basis.model_labelled],
        )


WRITERS: dict[str, Callable[[MappingExport, BinaryIO], None]] = {
    "sssom": _write_sssom,
    "csv": partial(_write_flat, ","),
    "tsv": partial(_write_flat, "\t"),
}
