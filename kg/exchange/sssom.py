"""Mappings as SSSOM: a table under a commented YAML header."""

from collections.abc import Iterator
from hashlib import blake2b
from urllib.parse import quote

from .. import ids, tables
from ..lookup.answers import SourceInfo
from .mappings import Table

_COLUMNS = (
    *("subject_id", "subject_label", "predicate_id", "predicate_modifier"),
    *("object_id", "object_label", "mapping_justification", "mapping_tool", "confidence", "other"),
)
_UNSPECIFIED = "https://w3id.org/sssom/license/unspecified"
"""A set has one licence, as a URL. Ours is under those of all its sources."""


def lines(table: Table) -> Iterator[str]:
    yield from (f"# {line}\n" for line in _header(table))
    yield from tables.lines(_rows(table), "\t")


def credit(source: SourceInfo) -> str:
    title = f"{source['title']} {source['version']}".strip()
    citation = f" Cite: {source['citation']}" if source["citation"] else ""
    return f"{source['name']}: {title}. Licence: {source['licence']}.{citation}"


def _header(table: Table) -> Iterator[str]:
    yield "curie_map:"
    for prefix in (*ids.FRAMEWORKS, "sr", "semapv"):
        yield f"  {prefix}: {ids.PREFIXES[prefix]}"
    digest = blake2b(digest_size=8)
    for pair in table.pairs:
        digest.update(f"{pair.source} {pair.target} {pair.basis}".encode())
    yield f"mapping_set_id: {ids.BASE}mapping-set/{digest.hexdigest()}"
    yield "mapping_set_title: Mappings between semantic-role frameworks, exported by semroles"
    yield f"license: {_UNSPECIFIED}"
    yield "comment: |-"
    yield "  The licences of these sources apply."
    for source in table.sources.values():
        yield f"  {''.join(c if c.isprintable() else ' ' for c in credit(source))}"


def _rows(table: Table) -> Iterator[tuple[object, ...]]:
    yield _COLUMNS
    for pair in table.pairs:
        basis = pair.basis
        denied = basis.status == "rejected"
        marks = {"conflict": basis.conflict, "suspect": basis.suspect}
        other = [f"status={basis.status}", f"sources={','.join(basis.sources)}"]
        yield (
            _ascii(pair.source),
            " ".join(table.descriptions.get(pair.source, "").split()),
            "sr:mapsTo",
            "Not" if denied else "",
            _ascii(pair.target),
            " ".join(table.descriptions.get(pair.target, "").split()),
            "semapv:MappingChaining" if pair.via else "semapv:UnspecifiedMatching",
            # `--corrections` takes a row with a tool for a suggestion, so none is promoted.
            "" if basis.in_default or denied else "semroles",
            table.scores.get(pair.id),
            "|".join([*other, *(f"{mark}=true" for mark, on in marks.items() if on)]),
        )


def _ascii(id: str) -> str:
    """sssom-py drops a row whose id has a letter such as ñ. Every command reads both spellings."""
    return id if id.isascii() else quote(id, safe=":%")
