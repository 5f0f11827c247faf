"""The ids within a text, such as a finding's message."""

import re
from collections.abc import Container, Iterable

from ...kg.model.ids import Ref

_ID = re.compile(r"(?<![\w:/.-])([a-z][a-z0-9-]*:[\w%.:-]*[\w%-])")


def ids_in(texts: Iterable[object]) -> set[str]:
    """Return all that is spelt like an id in those of these values that are strings."""
    spelt_like_ids: set[str] = set()
    for text in texts:
        if isinstance(text, str):
            spelt_like_ids.update(_ID.findall(text))
    return spelt_like_ids


def pieces(text: str, known: Container[str]) -> list[str]:
    """The text in pieces, of which those that are known ids are `Ref`s.

    >>> [type(piece).__name__ for piece in pieces("see pb:a.01, not pb:b.01.", {"pb:a.01"})]
    ['str', 'Ref', 'str', 'str', 'str']
    """
    return [Ref(piece) if piece in known else piece for piece in _ID.split(text)]
