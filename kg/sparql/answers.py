"""What helps with writing a query: plain data, the same in every interface."""

from typing import Literal, NamedTuple, TypeAlias

from typing_extensions import TypedDict

HintKind: TypeAlias = Literal["name", "trap", "pattern"]
"""A term or id that the hub lacks; a known mistake; or just where the matches end."""


class Hint(TypedDict):
    """One reason why a query finds nothing."""

    kind: HintKind
    message: str
    line: int
    column: int
    """Of the text that it is about, counted from 1."""
    start: int
    end: int
    """The same text as offsets into the query."""
    instead: list[str]
    """What could stand in its place, the likeliest first."""


class Completion(TypedDict):
    text: str
    kind: str
    """Such as prefix, class, property or roleset."""
    definition: str


class Completions(TypedDict):
    completions: list[Completion]
    total: int
    """How many there are, with those that are not listed."""


class OntologyTerm(NamedTuple):
    """A class, property or value that the ontology declares."""

    id: str
    kind: Literal["class", "property", "value"]
    definition: str
    module: str
    """The name of its file, without the extension."""
    facts: dict[str, list[str]]
    """All else that the ontology says of it, by property."""


def hint_text(hint: Hint) -> str:
    """A hint as one line, for a terminal or a log."""
    offer = f" Try {' or '.join(hint['instead'])}" if hint["instead"] else ""
    return f"line {hint['line']}, column {hint['column']}: {hint['message']}{offer}"
