"""Taking attributes and children from an XML element, and reporting those that are amiss."""

from collections.abc import Collection, Iterator

from ..model.records import Problem
from . import xml
from .file import clean


def value(element: xml.Element, attribute: str) -> str:
    text = element.get(attribute, "")
    return text if not text or (text.isalnum() and text.isascii()) else clean(text)


def flag(element: xml.Element, attribute: str) -> bool | None:
    """True for "yes". Anything else is not worth a triple."""
    return value(element, attribute) == "yes" or None


def required(element: xml.Element, attribute: str, problems: list[Problem]) -> str:
    """An attribute without which the element cannot be kept."""
    if not (found := value(element, attribute)):
        message = f"<{xml.tag(element)}> has no {attribute}, so it is not kept"
        problems.append(Problem("missing-value", message, xml.line(element)))
    return found


def children(
    element: xml.Element, known: Collection[str], problems: list[Problem]
) -> Iterator[xml.Element]:
    """The children that have a known tag. The others are reported."""
    for child in element:
        if child.tag in known:
            yield child
        else:
            message = f"<{xml.tag(child)}> is not known inside <{xml.tag(element)}>"
            problems.append(Problem("unknown-element", message, xml.line(child)))
