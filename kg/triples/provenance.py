"""Sources, and the problems that were met in them, as Turtle."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..model import ids
from ..model.lexicons import Lexicon
from ..model.records import Problem
from ..sources.catalogue import Source
from .turtle import TurtleWriter, quoted


def origin(source: str, file: str) -> str:
    return f"sr:source src:{source}; sr:file {quoted(file)}"


def problem(id: str, record: Problem, origin: str) -> str:
    about = f"; sr:about {record.focus}" if record.focus else ""
    return (
        f"{id} a sr:Problem; sr:code {quoted(record.code)}; rdfs:comment {quoted(record.message)}"
        f"; {origin}; sr:line {record.line}{about} .\n"
    )


class Reference(NamedTuple):
    """A place in a file that names an id which its source does not define."""

    id: str
    framework: str
    """The prefix of the lexicon that should define it."""
    file: str
    line: int


def reference(id: str, record: Reference, source: str) -> str:
    return (
        f"{id} a sr:Reference; sr:refersTo {record.id}; sr:refersInto {ids.owner(record.id)}"
        f'; sr:framework "{record.framework}"; {origin(source, record.file)}'
        f"; sr:line {record.line} .\n"
    )


def lexicon(row: Lexicon) -> str:
    """A lexicon that a source adds. Its IRI is its namespace."""
    text = (
        f'{row.prefix}: a sr:Lexicon; sr:family "{row.family.name}"'
        f'; lime:language "{row.language}"; dct:title {quoted(row.title)}'
    )
    if row.licence:
        text += f"; dct:rights {quoted(row.licence)}"
    return text + " .\n"


def source(
    record: Source,
    digest: str,
    restricted: bool,
    frameworks: Iterable[str],
    read: Mapping[str, int],
) -> str:
    """Turtle for a source. Its path is left out, since a hub may be passed on."""
    out = TurtleWriter(f"src:{record.name}")
    text = f"a sr:Source, void:Dataset; dct:title {quoted(record.title)}"
    text += f"; dct:rights {quoted(record.licence)}"
    if record.version:
        text += f"; owl:versionInfo {quoted(record.version)}"
    if record.citation:
        text += f"; dct:bibliographicCitation {quoted(record.citation)}"
    if record.url:
        text += f"; prov:wasDerivedFrom <{record.url}>"
    details = {"digest": digest, "restricted": restricted or None, "group": record.group}
    counts = {f"{what}Read": count for what, count in read.items()}
    out.say(out.id, text, {**details, **counts, "framework": sorted(frameworks)})
    return out.line()
