"""An entry together with its mappings and its sentences."""

from collections.abc import Sequence

from ..model import ids
from ..model.families import ANCORA, RI
from .answers import ExamplesAnswer, ShowAnswer
from .cited import resolve_or_cited
from .counterparts import of_ids
from .entries import entry
from .examples import Selection, occurrences
from .graph import Graph


def show(graph: Graph, text: str, limit: int, most_sentences: int, follow: bool) -> ShowAnswer:
    """Up to `limit` entries that the text stands for, and the ids of the others."""
    matches = resolve_or_cited(graph, text)
    shown = matches[:limit]
    mapped = of_ids(graph, shown)
    followed = _onward(graph, shown) if follow else []
    return ShowAnswer(
        entries=[entry(graph, id) for id in shown],
        others=list(matches[limit:]),
        mappings=mapped["mappings"],
        gaps=mapped["gaps"],
        sentences=occurrences(graph, shown, followed, Selection(most_sentences, varied=True)),
        sample=graph.sample,
    )


def sentences(graph: Graph, text: str, follow: bool, selection: Selection) -> ExamplesAnswer:
    """A page of the corpus sentences of all that the text stands for."""
    matches = resolve_or_cited(graph, text)
    followed = _onward(graph, matches) if follow else []
    return occurrences(graph, matches, followed, selection)


def _onward(graph: Graph, own: Sequence[str]) -> list[str]:
    """The ids whose sentences `follow` adds.

    They are the counterparts, and the same argument of a verb's nouns, listed by AnCora-Nom or not.
    """
    onward = [id for (id,) in graph.run_for("web/onward", own) if ids.prefix(id) != RI.reference]
    spanish = [id for id in (*own, *onward) if graph.lexicons.family(id) is ANCORA]
    numbered = [id for id in spanish if id[-1].isdigit()]
    nouns = [ids.child(frame, name) for frame, name in graph.run_for("noun-positions", numbered)]
    return [*onward, *nouns]
