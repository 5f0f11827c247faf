"""The gaps of an answer: where an id has no counterpart, and why."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model import ids
from ..model.families import FRAMENET, PROPBANK, VERBNET
from ..model.statuses import no_link
from .answers import Gap
from .graph import Graph
from .pairs import Pair


class Reason(NamedTuple):
    code: str
    text: str


def of(
    graph: Graph, id: str, pairs: Sequence[Pair], stored: dict[str, Reason], to: str, best: bool
) -> Iterator[Gap]:
    """An id's gaps in the lexicon `to`, or else in those where a counterpart is expected.

    `stored` are the reasons that the build recorded. With `best`, only a best counterpart counts.
    """
    by_lexicon = defaultdict(list)
    for pair in pairs:
        by_lexicon[ids.prefix(pair.target)].append(pair)
    frameworks = [to]
    if not to:
        frameworks = [prefix for prefix in graph.lexicons.expected if prefix != ids.prefix(id)]
    for framework in frameworks:
        usable = [pair for pair in by_lexicon[framework] if pair.basis.status != "rejected"]
        defaults = [pair for pair in usable if pair.basis.in_default]
        if not defaults:
            reason = stored.get(framework) or silence(graph, id, framework)
            if framework not in graph.frameworks:
                reason = not_in_hub(graph, framework)
            yield _gap(id, framework, reason, suggestion=bool(usable))
        elif not best:
            yield from _of_rolesets(graph, id, by_lexicon[PROPBANK.reference], defaults)
        elif not any(pair.best for pair in defaults):
            text = f"{ids.owner(id)} has another best counterpart than that of {defaults[0].target}"
            yield _gap(id, framework, Reason("not-in-best", text))


def _of_rolesets(
    graph: Graph, id: str, to_rolesets: list[Pair], answers: list[Pair]
) -> Iterator[Gap]:
    """Where the answers come through several rolesets: a gap for each roleset that gives none."""
    framework = ids.prefix(answers[0].target)
    rolesets = [pair.target for pair in to_rolesets if pair.basis.in_default]
    if len(rolesets) < 2 or framework not in (VERBNET.reference, FRAMENET.reference):
        return
    family = graph.lexicons.family(id)
    if not (family and family.numbered):
        return
    if any(set(pair.via).isdisjoint(rolesets) for pair in answers):  # one needs no roleset
        return
    answering = {via for pair in answers for via in pair.via}
    silent = [roleset for roleset in rolesets if roleset not in answering]
    reasons = recorded(graph, silent, framework)
    for roleset in silent:
        reason = reasons.get(roleset) or Reason("no-link", f"no link leads on from {roleset}")
        yield {**_gap(id, framework, reason), "via": roleset}


def recorded(graph: Graph, wanted: Iterable[str], framework: str) -> dict[str, Reason]:
    """The reasons that the build recorded for these ids' gaps in one lexicon."""
    rows = graph.run_for("gaps", wanted, to=framework)
    return {id: Reason(code, text) for id, code, text in rows}


def silence(graph: Graph, id: str, framework: str) -> Reason:
    """The reason for a gap of which no source says anything."""
    return Reason("no-link", no_link(id, framework, graph.lexicons))


def not_in_hub(graph: Graph, framework: str) -> Reason:
    return Reason("not-in-hub", f"{graph.lexicons.title(framework)} is not in this hub")


def _gap(id: str, framework: str, reason: Reason, suggestion: bool = False) -> Gap:
    return Gap(source=id, to=framework, code=reason.code, reason=reason.text, suggestion=suggestion)
