"""How common predicates and roles are: counted in the hub's corpora, and as the readings say."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from .answers import Frequency
from .graph import Graph
from .uses import CorpusUse, unsure, uses


def frequencies(graph: Graph, wanted: Sequence[str]) -> dict[str, Frequency]:
    """The frequency of each of these ids."""
    return tally(graph, wanted, uses(graph, wanted), unsure(graph, wanted))


def tally(
    graph: Graph, wanted: Sequence[str], corpus_uses: Iterable[CorpusUse], guesses: Container[str]
) -> dict[str, Frequency]:
    """As `frequencies`, from the uses and the guessed instances that the caller has looked up."""
    instances, implicit = defaultdict(set), defaultdict(set)
    for use in corpus_uses:
        instances[use.about].add(use.instance)
        if use.implicit:
            implicit[use.about].add(use.instance)
    estimates = _estimates(graph, wanted)
    result = {}
    for id in wanted:
        guessed = sum(instance in guesses for instance in instances[id])
        result[id] = Frequency(
            sure=len(instances[id]) - guessed,
            guessed=guessed,
            implicit=len(implicit[id]),
            estimate=estimates.get(id),
        )
    return result


def commonest_first(frequency: Frequency) -> tuple[int, int, int]:
    """A sort key: by sure uses, or by the estimate where the hub's corpora have fewer uses."""
    sure, guessed, estimate = frequency["sure"], frequency["guessed"], frequency["estimate"] or 0
    return -(estimate if estimate > sure + guessed else sure), -sure, -guessed


def _estimates(graph: Graph, wanted: Sequence[str]) -> dict[str, int]:
    """The counts that `sr:commonness` stands for, to the two digits that it can hint at."""
    counts: dict[str, float] = defaultdict(float)
    for id, _, commonness in graph.run_for("commonness", wanted):
        counts[id] += 2 ** (commonness / 2) - 1
    return {id: max(round(float(f"{count:.2g}")), 1) for id, count in counts.items()}
