"""The addresses of views."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from ...kg.model import ids

_NO_VIEWS = ("/api/", "/download")
"""Every other address carries the switch for suggested and rejected mappings."""
_IN_A_SENTENCE = re.compile(r"doc:[^:]+:s([1-9][0-9]{0,8})(:|$)")
_SEMROLES_PREFIXES = {prefix for prefix, iri in ids.PREFIXES.items() if iri.startswith(ids.BASE)}
_WITH_PAGES = (_SEMROLES_PREFIXES | {"ili"}) - {"rule"}
"""The prefixes, beside those of a hub's own lexicons, whose ids have a page."""


def sentence_number(id: str) -> int:
    """Return the number of the sentence that an id is, or is in; 0 for any other id."""
    place = _IN_A_SENTENCE.match(id)
    return int(place[1]) if place else 0


@dataclass
class Links:
    """Makes addresses as seen from one view. A parameter that is empty, false or 0 is left out."""

    root: str
    path: str
    parameters: Mapping[str, str]
    all: bool
    lexicons: Container[str]

    def to(self, path: str, /, **parameters: object) -> str:
        if not path.startswith(_NO_VIEWS):
            parameters.setdefault("all", self.all)
        given = {name: 1 if value is True else value for name, value in parameters.items() if value}
        if not given:
            return self.root + path
        return f"{self.root}{path}?{urlencode(given, safe=':/', quote_via=quote)}"

    def here(self, /, **changes: object) -> str:
        """This view with other parameters."""
        return self.to(self.path, **{**self.parameters, **changes})

    def back(self, /, **changes: object) -> str:
        """As `here`, but from the root, for a form to come back to."""
        return self.here(**changes).removeprefix(self.root)

    def entry(self, id: str) -> str:
        """The address of an id's page; "" for the terms of other vocabularies, and other IRIs."""
        prefix = ids.prefix(id)
        if number := sentence_number(id):
            return f"{self.to('/show', id=id)}#s{number}"
        if prefix in _WITH_PAGES or (prefix in self.lexicons and prefix != id):
            return self.to("/show", id=id)
        return ""

    def sentence(self, id: str) -> str:
        return f"{self.to('/document', id=id)}#{ids.name(id)}"
