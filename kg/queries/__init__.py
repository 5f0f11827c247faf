"""Every look-up is a SPARQL file in this folder. `$name` in one is a parameter."""

import re
from collections.abc import Iterable
from functools import cache
from json.encoder import encode_basestring
from pathlib import Path

from ..model import ids
from ..model.ids import Ref
from ..store import Row, Store

FOLDER = Path(__file__).parent
_PARAMETER = re.compile(r"\$(\w+)")


def run(store: Store, name: str, **parameters: str | int | Iterable[str]) -> list[Row]:
    """A `Ref` is passed as an IRI and other text as a string; a list fills a VALUES block."""
    parts = _template(name).copy()
    parts[1::2] = [term(parameters[name]) for name in parts[1::2]]
    return store.select("".join(parts))


def term(value: str | int | Iterable[str]) -> str:
    if isinstance(value, Ref):
        return f"<{ids.iri(value)}>"
    if isinstance(value, str):
        return encode_basestring(value.encode(errors="replace").decode())
    return str(value) if isinstance(value, int) else " ".join(map(term, value))


def prologue(query: str) -> str:
    """Declarations, on one line, of the prefixes that a query may be using."""
    return "".join(f"PREFIX {p}: <{iri}> " for p, iri in ids.PREFIXES.items() if f"{p}:" in query)


@cache
def _template(name: str) -> list[str]:
    lines = (FOLDER / f"{name}.rq").read_text("utf-8").splitlines()
    text = "\n".join(line.strip() for line in lines if not line.lstrip().startswith("#"))
    return _PARAMETER.split(prologue(text) + text)
