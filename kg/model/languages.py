"""Language tags."""

import re

LANGUAGE = re.compile(
    r"[a-z]{2,3}(-[a-z]{3}){0,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?(-([a-z\d]{5,8}|\d[a-z\d]{3}))*"
    r"(-[a-wyz\d](-[a-z\d]{2,8})+)*(-x(-[a-z\d]{1,8})+)?",
    re.IGNORECASE | re.ASCII,
)
"""BCP 47. The store refuses a whole file of triples for one tag such as es-11."""


def primary_language(tag: str) -> str:
    """The language of a tag, without its script or region.

    >>> primary_language("PT-BR")
    'pt'
    """
    return tag.partition("-")[0].lower()
