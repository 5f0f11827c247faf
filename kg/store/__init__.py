"""Where the graph lives: a hub's folder, the embedded store, a remote endpoint."""

from typing import Any, Protocol, TypeAlias

Row: TypeAlias = tuple[Any, ...]
"""One solution: `Ref` for an IRI, `str`, `int`, `float` or `bool` for a literal, else `None`."""


class Store(Protocol):
    """What the look-ups need of a graph, whether it is embedded or remote."""

    def select(self, query: str) -> list[Row]:
        """All solutions of one of our own queries."""
        ...


_XSD = "http://www.w3.org/2001/XMLSchema#"
_INTEGER_NAMES = (
    "integer long int short byte unsignedLong unsignedInt unsignedShort unsignedByte "
    "nonNegativeInteger positiveInteger nonPositiveInteger negativeInteger"
)
_INTEGERS = {_XSD + name for name in _INTEGER_NAMES.split()}
"""A store may give a number back under another type than it was sent with, as QLever does."""


def literal(text: str, datatype: str) -> str | int | float | bool:
    """A literal as a Python value. One of any other datatype stays text."""
    if datatype in _INTEGERS:
        return int(text)
    if datatype == _XSD + "boolean":
        return text in ("true", "1")
    if datatype in (_XSD + "decimal", _XSD + "double", _XSD + "float"):
        return float(text)
    return text
