"""The shapes of what export, diff and push answer, and the formats of an export."""

from typing import Any, TypedDict

from ..lookup.answers import SourceInfo

EXTENSIONS = {
    "sssom": ".sssom.tsv",
    "csv": ".csv",
    "tsv": ".tsv",
    "turtle": ".ttl",
    "ntriples": ".nt",
    "nquads": ".nq",
    "jsonld": ".jsonld",
}
"""The formats of an export, each with the end of a file name that implies it."""


class Exported(TypedDict):
    format: str
    mappings: int | None
    """How many rows a table has; `None` for RDF."""
    sources: list[SourceInfo]
    """Those whose licences apply."""


def credit(source: SourceInfo) -> str:
    """The line that credits a source: its title, version, licence and citation."""
    title = f"{source['title']} {source['version']}".strip()
    line = f"{source['name']}: {title}. Licence: {source['licence']}."
    if source["citation"]:
        line += f" Cite: {source['citation']}"
    return line


class PropertyChange(TypedDict):
    property: str
    """Inside a part, a path: ``syntacticFrame[NP V NP].semantics``."""
    removed: list[Any]
    added: list[Any]


class ChangedEntry(TypedDict):
    id: str
    changes: list[PropertyChange]


class EntryDifferences(TypedDict):
    added: list[str]
    removed: list[str]
    changed: list[ChangedEntry]


class MappingDifference(TypedDict):
    source: str
    target: str
    status: str
    """In the second hub, unless the mapping was removed."""
    changes: list[PropertyChange]


class MappingDifferences(TypedDict):
    added: list[MappingDifference]
    removed: list[MappingDifference]
    changed: list[MappingDifference]


class DiffAnswer(TypedDict):
    predicates: EntryDifferences
    roles: EntryDifferences
    mappings: MappingDifferences


class PushedGraph(TypedDict):
    graph: str
    triples: int
    sent: bool
    """False if the store had it already."""


class Pushed(TypedDict):
    endpoint: str
    triples: int
    graphs: list[PushedGraph]
    removed: list[str]
