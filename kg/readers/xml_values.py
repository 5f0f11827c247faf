"""The values of an XML element's attributes and children, as clean text."""

from . import xml
from .file import clean


def value(element: xml.Element, attribute: str) -> str:
    """Return an attribute's value as `clean` leaves it; "" if the element lacks it."""
    return clean(element.get(attribute))


def flag(element: xml.Element, attribute: str) -> bool | None:
    """Return True if an attribute is "yes", and else `None`, which gives no triple."""
    return value(element, attribute) == "yes" or None


def child_texts(element: xml.Element, tag: str) -> list[str]:
    """Return the texts of the children with this tag, without the empty ones."""
    texts = [clean(child.text) for child in element.iterchildren(tag)]
    return list(filter(None, texts))
