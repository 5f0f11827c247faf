"""Which lexicons each of the catalogue's sources holds or names, as needs.toml says."""

import tomllib
from pathlib import Path

TABLE: dict[str, dict[str, list[str]]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text("utf-8")
)


def naming(prefix: str) -> list[str]:
    """Return the names of the sources that link to a lexicon's ids, or use them."""
    return [name for name, row in TABLE.items() if prefix in row.get("names", ())]
