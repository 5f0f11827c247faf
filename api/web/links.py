"""The addresses of views."""

from collections.abc import Mapping
from urllib.parse import quote, urlencode

from ...kg.model import ids

_SWITCHED = ("/", "/search", "/show", "/map", "/path", "/examples", "/document")
"""The views to which a link carries the switch for suggested and rejected mappings."""
_DESCRIBED = {"ili", *(p for p, iri in ids.PREFIXES.items() if iri.startswith(ids.BASE))} - {"rule"}


class Links:
    """As seen from one view. A parameter that is empty, false or 0 is left out."""

    def __init__(self, root: str, path: str, parameters: Mapping[str, str], everything: bool):
        self.root, self.path, self.parameters, self.all = root, path, parameters, everything

    def to(self, path: str, /, **parameters: object) -> str:
        if path in _SWITCHED:
            parameters.setdefault("all", self.all)
        given = {name: 1 if value is True else value for name, value in parameters.items() if value}
        return self.root + path + (f"?{urlencode(given, safe=':/', quote_via=quote)}" * bool(given))

    def here(self, /, **changes: object) -> str:
        """This view with other parameters."""
        return self.to(self.path, **{**self.parameters, **changes})

    def entry(self, id: str) -> str:
        """Empty for the terms of other vocabularies, and for any other IRI."""
        return self.to("/show", id=id) if ids.prefix(id) in _DESCRIBED else ""

    def sentence(self, id: str) -> str:
        return f"{self.to('/document', id=id)}#{ids.name(id)}"
