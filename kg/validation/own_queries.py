"""What a team's own SPARQL constraint holds, as far as that decides which engine can run it."""

from collections.abc import Collection
from typing import Any

import rdflib
from rdflib.plugins.sparql.algebra import translatePrologue, traverse
from rdflib.plugins.sparql.parser import parseQuery

from ..sparql import guard, text
from .shapes import Term

_KEYWORDS = ("MINUS", "VALUES", "FROM", "GRAPH")
"""SHACL forbids these in a constraint, or leaves their meaning open."""
_VARIABLES = ("PATH", "shapesGraph", "currentShape", "failure")
"""SHACL gives these variables a meaning of its own."""


def projections(query: str) -> list[set[str]]:
    """The variables that each SELECT passes on as they are, or "*". The outermost comes first."""
    selected: list[set[str]] = []
    in_list, depth = False, 0
    for token in text.significant(query):
        word = token[0]
        if word.upper() == "SELECT":
            selected.append(set())
            in_list, depth = True, 0
        elif in_list:
            if word == "(":
                depth += 1
            elif word == ")":
                depth -= 1
            in_list = depth > 0 or word != "{"
            if not depth and word[0] in "?$*":
                selected[-1].add(word.lstrip("?$"))
    return selected


def loses_this(query: str) -> bool:
    """Whether a SELECT leaves out $this. SHACL forbids that, and pySHACL may then find nothing."""
    outermost, *inner = projections(query) or [{"this"}]
    return not outermost & {"this", "*"} or any("this" not in each for each in inner)


def obstacle(query: str) -> str:
    """What keeps a query from running for all focus nodes at once; "" if nothing does."""
    for token in text.significant(query):
        word = token[0]
        if word.upper() in _KEYWORDS or (word[0] in "?$" and word[1:] in _VARIABLES):
            return f"{word} in a query"
    if {"*"} in projections(query):
        return "SELECT * in a query"
    try:
        guard.parse(query, {})  # this refuses SERVICE
    except SyntaxError:
        return "its query"
    return ""


def split(query: str) -> tuple[str, str]:
    """A query's declarations, and the rest."""
    selects = (token for token in text.significant(query) if token[0].upper() == "SELECT")
    start = next((token.start() for token in selects), 0)
    return query[:start], query[start:]


def may_read(query: str, properties: Collection[Term]) -> bool:
    """Whether a whole query names one of these properties, or leaves a property open."""
    iris = {rdflib.URIRef(property.value) for property in properties}
    reasons: list[object] = []

    def visit(part: Any) -> None:
        kind = getattr(part, "name", "")
        if kind == "TriplesBlock":
            for terms in part.triples:
                reasons.extend(p for p in terms[1::3] if isinstance(p, rdflib.Variable))
        elif kind == "PathNegatedPropertySet":
            reasons.append(part)
        elif kind == "pname" or isinstance(part, rdflib.URIRef):
            reasons.extend(iris & {prologue.absolutize(part)})

    try:
        declarations, body = parseQuery(query)
        prologue = translatePrologue(declarations, None)
        traverse(body, visit)
    except Exception:  # rdflib raises bare exceptions
        return True
    return bool(reasons)
