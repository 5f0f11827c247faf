"""Turtle text. Ids are valid prefixed names, so a statement is little more than a join.

Everything that one record says is one line that starts with the record's id. The build relies on
that to drop a definition which a later source replaces, without parsing anything again.
"""

from json.encoder import encode_basestring as quoted  # a JSON string is a Turtle string

from ..model import ids
from ..model.ids import Ref
from ..model.lexicons import Lexicons
from ..model.records import Details, Part, RoleName, Value


def header(lexicons: Lexicons) -> str:
    """The declarations that a Turtle file about these lexicons starts with."""
    return "".join(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in lexicons.namespaces.items())


# Kinds and details for which an established vocabulary has a term. All others are `sr:` terms.
BORROWED = {
    "Roleset": "pmopb:Roleset",
    "NounRoleset": "pmonb:Roleset",
    "VerbClass": "pmovn:VerbClass",
    "Frame": "pmofn:Frame",
    "FrameElement": "pmofn:FrameElement",
    "LexicalUnit": "pmofn:LexicalUnit",
    "verbnetRole": "pmovn:thematicRole",
    "label": "rdfs:label",
    "definition": "skos:definition",
    "note": "skos:note",
}

__all__ = ["BORROWED", "TurtleWriter", "header", "quoted", "term"]


def term(name: str) -> str:
    return BORROWED.get(name) or f"sr:{name}"


class TurtleWriter:
    """Collects the statements about one record and its parts."""

    def __init__(self, id: str) -> None:
        self.id = id
        self._statements: list[str] = []

    def say(self, subject: str, properties: str, details: Details | None = None) -> None:
        """State ``subject properties``, then the details and any parts among them."""
        place = len(self._statements)
        self._statements.append("")  # a subject comes before its parts
        if details:
            properties += self._details(subject, details)
        self._statements[place] = f"{subject} {properties.lstrip('; ')} . " if properties else ""

    def line(self) -> str:
        return "".join(self._statements) + "\n"

    def _details(self, subject: str, details: Details) -> str:
        text = ""
        for name, value in details.items():
            if value is None or value == "":
                continue
            if isinstance(value, str | int | float | Part):
                text += f"; {term(name)} {self._value(subject, name, 1, value)}"
                continue
            objects = [
                self._value(subject, name, number, item)
                for number, item in enumerate(value, 1)
                if item != ""
            ]
            if objects:
                text += f"; {term(name)} {', '.join(objects)}"
        return text

    def _value(self, subject: str, name: str, number: int, value: Value) -> str:
        if isinstance(value, Ref):
            return value
        if isinstance(value, RoleName):
            return ids.child(self.id, value)
        if isinstance(value, str):
            return quoted(value)
        if isinstance(value, Part):
            id = f"{subject}:{name}.{number}"
            line = f"; sr:line {value.line}" if value.line else ""
            self.say(id, f"a {term(value.kind)}{line}", value.details)
            return id
        if isinstance(value, float):
            return f"{value:.6f}"
        return str(value).lower()
