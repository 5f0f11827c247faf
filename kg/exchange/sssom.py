"""The SSSOM writer: a table of mappings under a commented YAML header."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import BinaryIO
from urllib.parse import quote

from ..lookup.answers import SourceInfo
from ..model import ids
from ..system import tables
from .answers import credit

PREDICATE = "sr:mapsTo"
"""The `predicate_id` of every row."""
_UNSPECIFIED_LICENCE = "https://w3id.org/sssom/license/unspecified"
"""A set has one licence, as a URL. Ours is under those of all its sources."""


@dataclass(frozen=True)
class MappingSet:
    """What the head of a file says about its rows."""

    title: str
    columns: Sequence[str]
    prefixes: Sequence[str]
    """Those of the lexicons whose ids the rows may hold."""
    sources: Sequence[SourceInfo]
    """Those whose licences apply."""
    instructions: str = ""
    """A sentence for whoever opens the file."""
    extensions: Mapping[str, str] = field(default_factory=dict)
    """The columns that SSSOM does not define, each with an XSD type such as "integer"."""


def write(out: BinaryIO, mapping_set: MappingSet, rows: Iterable[Iterable[object]]) -> None:
    """Write a whole file. The set's id is a digest of its table, so equal tables share one."""
    body = io.BytesIO()
    body.writelines(map(str.encode, tables.lines([mapping_set.columns], "\t")))
    body.writelines(map(str.encode, tables.lines(rows, "\t")))
    digest = blake2b(body.getbuffer(), digest_size=8).hexdigest()
    for line in _header(mapping_set, digest):
        out.write(f"# {line}\n".encode())
    out.write(body.getbuffer())


def curie(id: str) -> str:
    """Spell an id in ASCII, since sssom-py drops a row whose id has a letter such as ñ.

    Every command reads both spellings.

    >>> curie("ancora:noun.daño.1")
    'ancora:noun.da%C3%B1o.1'
    """
    return id if id.isascii() else quote(id, safe=":%")


def _header(mapping_set: MappingSet, digest: str) -> Iterator[str]:
    prefixes = [*mapping_set.prefixes, "sr", "semapv"]
    if mapping_set.extensions:
        prefixes.append("xsd")
    yield "curie_map:"
    for prefix in prefixes:
        yield f"  {prefix}: {ids.namespace(prefix)}"
    yield f"mapping_set_id: {ids.BASE}mapping-set/{digest}"
    yield f"mapping_set_title: {mapping_set.title}"
    yield f"license: {_UNSPECIFIED_LICENCE}"
    if mapping_set.extensions:
        yield "extension_definitions:"
    for name, kind in mapping_set.extensions.items():
        yield f"  - {{slot_name: {name}, property: 'sr:{name}', type_hint: 'xsd:{kind}'}}"
    yield "comment: |-"
    yield "  " + f"{mapping_set.instructions} The licences of these sources apply.".lstrip()
    for source in mapping_set.sources:
        yield f"  {_one_line(credit(source))}"


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
