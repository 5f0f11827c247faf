"""An entry together with its mappings and its sentences."""

from collections.abc import Sequence

from ..model import ids
from .answers import ExamplesAnswer, ShowAnswer
from .counterparts import of_ids
from .entries import entry
from .examples import occurrences
from .graph import Graph
from .resolve import resolve


def show(graph: Graph, text: str, limit: int, most_sentences: int, follow: bool) -> ShowAnswer:
    found = resolve(graph, text)
    shown = found[:limit]
    mapped = of_ids(graph, shown)
    wanted = [*shown, *(_onward(graph, shown) if follow else ())]
    return ShowAnswer(
        entries=[entry(graph, id) for id in shown],
        others=list(found[limit:]),
        mappings=mapped["mappings"],
        gaps=mapped["gaps"],
        sentences=occurrences(graph, wanted, most_sentences),
        sample=graph.sample,
    )


def sentences(
    graph: Graph, text: str, follow: bool, limit: int, offset: int, language: str, implicit: bool
) -> ExamplesAnswer:
    found = resolve(graph, text)
    wanted = [*found, *(_onward(graph, found) if follow else ())]
    return occurrences(graph, wanted, limit, offset, language, implicit)


def _onward(graph: Graph, found: Sequence[str]) -> list[str]:
    """Their counterparts, and the same argument of a verb's nouns, listed by AnCora-Nom or not."""
    onward = [id for (id,) in graph.run_for("web/onward", found) if ids.prefix(id) != "ri"]
    verbs = (id for id in (*found, *onward) if id.startswith("ancora:") and id[-1].isdigit())
    return [*onward, *(ids.child(*row) for row in graph.run_for("noun-positions", verbs))]
