"""A query with numbered stand-ins for its constants, which is what rdflib is given to parse.

rdflib would respell literals, and knows neither the hub's prefixes nor Oxigraph's escapes. This
way each constant reaches the engine again exactly as it was written.
"""

import re

from rdflib import RDF, XSD, Literal, URIRef
from rdflib.plugins.sparql.parserutils import CompValue

from ..text import tokens
from .tree import NotUnderstoodError

_NUMBER = re.compile(r"(?:\d+\.\d*|\.?\d+)[eE][+-]?\d+|\d*\.\d+|\d+")
_SCHEME = "constant:"


class Masked:
    """`text` has a stand-in of the same kind for each IRI, string and number."""

    def __init__(self, query: str) -> None:
        self._written = [""]  # no number is 0, which would lose its sign
        pieces, done = [], 0
        for token in tokens(query):
            if token.start() < done:  # the rest of a number
                continue
            done = token.end()
            if token["iri"] or token["name"]:
                pieces.append(f"<{_SCHEME}{self._stand_in(token[0])}>")
            elif token["string"]:
                pieces.append(f'"{self._stand_in(token[0])}"')
            elif number := _NUMBER.match(query, token.start()):
                if _ends_in_plus_sign(pieces):
                    raise NotUnderstoodError("rdflib drops the sign of a number such as +1")
                pieces.append(str(self._stand_in(number[0])))
                done = number.end()
            else:
                pieces.append(" " if token["space"] else token[0])
        self.text = "".join(pieces)

    def _stand_in(self, constant: str) -> int:
        """Remember a constant, and return the number that stands for it."""
        self._written.append(constant)
        return len(self._written) - 1

    def written(self, term: URIRef | Literal | CompValue) -> str:
        """The constant for which a term of rdflib's parse tree stands."""
        if isinstance(term, CompValue):
            string = self.written(term.string)
            if term.datatype:
                return f"{string}^^{self.written(term.datatype)}"
            return f"{string}@{term.lang}" if term.lang else string
        if isinstance(term, URIRef):
            if not str.startswith(term, _SCHEME):  # `a`, or a part of a collection
                return "a" if term == RDF.type else f"<{term}>"
            return self._written[int(term.removeprefix(_SCHEME))]
        if term.datatype == XSD.boolean:
            return str(term)
        sign = "-" if int(term) < 0 else ""
        return sign + self._written[abs(int(term))]


def _ends_in_plus_sign(pieces: list[str]) -> bool:
    """Whether the last piece is a + that may be a sign, since no letter or digit precedes it."""
    if pieces[-1] != "+":
        return False
    before = "".join(pieces[:-1]).rstrip()
    return not before[-1:].isalnum()
