"""Which of the catalogue's sources a hub needs in order to check some files."""

import tomllib
from collections.abc import Sequence
from pathlib import Path

from ..model import ids
from ..sources.catalogue import Source
from ..system.memory import without_collector

TABLE: dict[str, dict[str, list[str]]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text("utf-8")
)


def naming(prefix: str) -> list[str]:
    """Return the names of the sources that link to a lexicon's ids, or use them."""
    return [name for name, row in TABLE.items() if prefix in row.get("names", ())]


def of(sources: Sequence[Source]) -> list[str]:
    """The names of those that hold what the files name, or that name what the files define."""
    # The readers are slow to import, and `naming` does not need them.
    from ..readers import nothing_to_read
    from . import inputs
    from .since.survey import Survey

    with inputs.opened(sources, inputs.lexicons_with(sources, None)) as given, without_collector():
        survey = Survey(given)
    if not (survey.formats or survey.unreadable or given.rdf):
        raise nothing_to_read(", ".join(one.path for one in sources[:10]), survey.skipped, "RDF")
    defined = set(map(ids.prefix, survey.entries))
    named = set(map(ids.prefix, survey.references()))
    if any(statement.says == "synset" for statement in survey.statements):
        named.add("synset")
    needed = set()
    for name, row in TABLE.items():
        if (defined | named).intersection(row.get("holds", ())):
            needed.add(name)
        if defined.intersection(row.get("names", ())):
            needed.update([name, *row.get("beside", ())])
    return [name for name in TABLE if name in needed]
