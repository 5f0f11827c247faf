"""Which of the catalogue's sources a hub needs in order to check some files."""

from collections.abc import Sequence

from ..model import ids
from ..readers import nothing_to_read
from ..sources.catalogue import Source
from ..system.memory import without_collector
from . import inputs
from .needs import TABLE
from .since.survey import Survey


def needed_for(sources: Sequence[Source]) -> list[str]:
    """Return the names of the sources that hold what the files name, or name what they define."""
    with inputs.opened(sources, inputs.lexicons_with(sources, None)) as given, without_collector():
        survey = Survey(given)
    if not (survey.formats or survey.unreadable or given.rdf):
        raise nothing_to_read(", ".join(each.path for each in sources[:10]), survey.skipped, "RDF")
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
