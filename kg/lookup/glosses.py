"""A line to know a predicate by. AnCora and VerbNet define none, and dar has dozens of senses."""

from collections import defaultdict
from collections.abc import Sequence

from ..model import ids
from ..model.brackets import ELLIPSIS
from .graph import Graph

_TAGS = 3
_ANCORA_ELLIPSIS = "*0*"
"""How the examples of AnCora's lexicons write an elliptic phrase."""


def glosses(graph: Graph, wanted: Sequence[str]) -> dict[str, str]:
    """Each id's definition; failing that, its rolesets or denotation, and an example."""
    defined: dict[str, str] = dict(graph.run_for("web/definitions", wanted))
    tags, examples = defaultdict(list), defaultdict(list)
    for id, tag, text in graph.run_for("web/glosses", (id for id in wanted if id not in defined)):
        if tag:
            tags[id].append(ids.name(tag))
        elif text:
            examples[id].append(text)
    return {id: defined.get(id) or _gloss(sorted(tags[id]), examples[id]) for id in wanted}


def _gloss(tags: list[str], examples: list[str]) -> str:
    pieces = []
    if tags:
        pieces.append(", ".join(tags[:_TAGS]) + (", …" if len(tags) > _TAGS else ""))
    if examples:
        shortest = min(sorted(examples), key=len).replace(_ANCORA_ELLIPSIS, ELLIPSIS)
        pieces.append(f"“{shortest}”")
    return " · ".join(pieces)
