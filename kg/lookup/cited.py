"""Ids that no lexicon of the hub defines, but that a link or a corpus names."""

from collections.abc import Iterable

from ..errors import UnknownIdError
from ..model import ids
from ..model.families import ANCORA
from ..model.ids import Ref
from .answers import Missing
from .graph import Graph
from .resolve import ONLY_CITED, exact, resolve

_IN_SOURCES = ("doc", "ili", "semtype")
"""Beside the lexicons' own, the prefixes of the ids that a source can cite."""


def resolve_or_cited(graph: Graph, text: str) -> list[Ref]:
    """As `resolve`; failing that, the id of this spelling that something in the hub cites."""
    try:
        return resolve(graph, text)
    except UnknownIdError:
        cited = known(graph, _spellings(graph, text))
        if not cited:
            raise
        return [Ref(id) for id in sorted(cited)]


def known(graph: Graph, wanted: Iterable[str]) -> set[str]:
    """Those of the ids of lexicons and corpora that the hub defines or cites."""
    possible = (id for id in wanted if graph.lexicons.of(id) or ids.prefix(id) in _IN_SOURCES)
    return {id for (id,) in graph.run_for("known", possible)}


def missing(graph: Graph, id: str) -> Missing | None:
    """For an id of which the graph says nothing, what cites it and what may have been meant."""
    if id.startswith(ONLY_CITED):
        return None
    try:
        resolve(graph, id)
        nearest = [ids.owner(id)]  # a noun's argument that only the corpus has
    except UnknownIdError as error:
        nearest = error.nearest
    citing = set()
    for citer, is_part in graph.run("citing", id=Ref(id)):
        if not is_part:
            citing.add(citer)
        elif ids.prefix(citer) != "doc":  # an argument in a corpus is a use
            citing.add(ids.owner(citer))
    return Missing(cited_by=sorted(citing, key=ids.natural), nearest=nearest)


def _spellings(graph: Graph, text: str) -> list[str]:
    """The ids that a text could be: permitir.3 could be ancora:verb.permitir.3.default."""
    if id := exact(graph, text):
        return [id]
    name = ids.typed(text)
    starts = [f"{prefix}:" for prefix in graph.frameworks]
    starts += [*ANCORA.verb_starts, *ANCORA.noun_starts]
    return [f"{start}{name}{end}" for start in starts for end in ("", ".default")]
