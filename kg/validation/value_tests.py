"""Constraints on one value, as Python functions that a translated query calls.

SPARQL's own tests differ from pySHACL's on ill-formed literals, on values of unlike types and in
the dialect of patterns.
"""

import operator
import re
from collections.abc import Callable
from typing import TypeAlias

import pyoxigraph as ox
from pyshacl.rdfutil.compare import compare_literal

from .literals import to_rdflib
from .shapes import Term, node

ValueTest: TypeAlias = Callable[[Term], bool]
BOUNDS = {
    "sh:minInclusive": operator.ge,
    "sh:minExclusive": operator.gt,
    "sh:maxInclusive": operator.le,
    "sh:maxExclusive": operator.lt,
}
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_XPATH_ESCAPES = {r"\p", r"\P", r"\i", r"\I", r"\c", r"\C"}
_SUBTRACTION = re.compile(r"\[[^\]]+-\[[^\]]*\]*")


def of_datatype(datatype: Term) -> ValueTest:
    def test(term: Term) -> bool:
        if not isinstance(term, ox.Literal):
            return False
        if term.datatype == datatype:
            return not to_rdflib(term).ill_typed
        return bool(datatype == node("rdfs:Literal"))

    return test


def within(name: str, bound: Term) -> ValueTest:
    """The test for one of the `BOUNDS`. What cannot be compared does not conform."""
    limit = to_rdflib(bound)

    def test(term: Term) -> bool:
        if not isinstance(term, ox.Literal):
            return False
        literal = to_rdflib(term)
        if isinstance(literal.value, str) != isinstance(limit.value, str):
            return False
        try:
            order = compare_literal(literal, limit)  # type: ignore[no-untyped-call]
            return bool(BOUNDS[name](order, 0))
        except (TypeError, NotImplementedError, ArithmeticError):
            return False

    return test


def matching(pattern: str, flags: str) -> ValueTest:
    """The test for `sh:pattern`. Raises `re.error` if Python cannot be made to read it."""
    compiled = re.compile(for_python(pattern, flags))
    return lambda term: (
        isinstance(term, ox.NamedNode | ox.Literal) and bool(compiled.search(term.value))
    )


def for_python(pattern: str, flags: str) -> str:
    """A pattern of XPath, which SHACL prescribes, as one that Python reads with no flags."""
    has_xpath_escapes = _XPATH_ESCAPES.intersection(_ESCAPE.findall(pattern))
    subtractions = _SUBTRACTION.findall(_ESCAPE.sub("_", pattern))
    if "q" in flags:
        pattern = re.escape(pattern)
    elif any(each.count("[") > each.count("]") for each in subtractions):
        # elementpath would take the next character, whatever it is, for the missing bracket.
        raise re.error("a character class is not closed")
    elif has_xpath_escapes or subtractions:
        from elementpath.regex import RegexError, translate_pattern

        try:
            options = re.DOTALL if "s" in flags else 0
            pattern = translate_pattern(pattern, options | (re.MULTILINE if "m" in flags else 0))
        except RegexError as error:
            raise re.error(str(error)) from None
    inline = "".join(flag for flag in "imsx" if flag in flags)
    return f"(?{inline}){pattern}" if inline else pattern
