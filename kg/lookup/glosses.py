"""A line to know a predicate by. AnCora and VerbNet define none, and dar has dozens of senses."""

from collections import defaultdict
from collections.abc import Sequence

from ..model import ids
from .graph import Graph

_TAGS = 3


def glosses(graph: Graph, wanted: Sequence[str]) -> dict[str, str]:
    """The definition; failing that, rolesets or a denotation, and an example."""
    defined: dict[str, str] = dict(graph.run_for("web/definitions", wanted))
    tags, examples = defaultdict(list), defaultdict(list)
    for id, tag, text in graph.run_for("web/glosses", (id for id in wanted if id not in defined)):
        if tag:
            tags[id].append(ids.name(tag))
        elif text:
            examples[id].append(text)

    def made(id: str) -> str:
        named = ", ".join(sorted(tags[id])[:_TAGS]) + (", …" if tags[id][_TAGS:] else "")
        example = (
            f"“{min(examples[id], key=lambda text: (len(text), text))}”" if examples[id] else ""
        )
        return " · ".join(filter(None, [named, example]))

    return {id: defined.get(id) or made(id) for id in wanted}
