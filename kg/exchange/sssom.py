"""Mappings as SSSOM: a table under a commented YAML header."""

from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from urllib.parse import quote

from ..lookup.answers import SourceInfo
from ..model import ids
from ..system import tables
from .mappings import Table
from .pairs import Basis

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
    digest, spelt = blake2b(digest_size=8), cache(str)
    for pair, _, _ in table.rows:
        digest.update(f"{pair.source} {pair.target} {spelt(pair.basis)}".encode())
    yield f"mapping_set_id: {ids.BASE}mapping-set/{digest.hexdigest()}"
    yield "mapping_set_title: Mappings between semantic-role frameworks, exported by semroles"
    yield f"license: {_UNSPECIFIED}"
    yield "comment: |-"
    yield "  The licences of these sources apply."
    for source in table.sources.values():
        yield f"  {''.join(c if c.isprintable() else ' ' for c in credit(source))}"


def _rows(table: Table) -> Iterator[tuple[object, ...]]:
    yield _COLUMNS
    named = cache(lambda id: (_ascii(id), " ".join(table.descriptions.get(id, "").split())))
    other = cache(_other)
    for pair, score, _ in table.rows:
        denied = pair.basis.status == "rejected"
        yield (
            *named(pair.source),
            "sr:mapsTo",
            "Not" if denied else "",
            *named(pair.target),
            "semapv:MappingChaining" if pair.via else "semapv:UnspecifiedMatching",
            # `--corrections` takes a row with a tool for a suggestion, so none is promoted.
            "" if pair.basis.in_default or denied else "semroles",
            score,
            other(pair.basis),
        )


def _other(basis: Basis) -> str:
    marks = "|conflict=true" * basis.conflict + "|suspect=true" * basis.suspect
    return f"status={basis.status}|sources={','.join(basis.sources)}{marks}"


def _ascii(id: str) -> str:
    """sssom-py drops a row whose id has a letter such as ñ. Every command reads both spellings."""
    return id if id.isascii() else quote(id, safe=":%")
