"""The limit on a look-up that works through every counterpart of an id."""

from collections import Counter

from ..errors import IdError
from ..lookup.graph import Graph
from ..lookup.resolve import resolve
from ..model import ids
from .limits import Limits


def check_explain(graph: Graph, limits: Limits, text: str, to: str) -> None:
    way_on = "leave out explain" if to else "choose a framework with to="
    _check(graph, limits, text, to, way_on)


def check_follow(graph: Graph, limits: Limits, text: str) -> None:
    _check(graph, limits, text, "", "leave out follow, ask for the sentences of one of them")


def _check(graph: Graph, limits: Limits, text: str, to: str, way_on: str) -> None:
    """Listing the counterparts costs a small part of what explaining or following them does."""
    try:
        found = resolve(graph, text) if limits.counterparts else []
    except IdError:  # the look-up reports it, and a batch goes on
        return
    frameworks = (ids.prefix(target) for (target,) in graph.run_for("web/onward", found))
    counts = Counter(framework for framework in frameworks if to in ("", framework))
    if counts.total() > limits.counterparts:
        shares = ", ".join(f"{count:,} in {name}" for name, count in counts.most_common())
        paged = f"/map?id={found[0]}&to={counts.most_common(1)[0][0]}"
        advice = f"{text} has {shares}; {way_on}, or page through them at {paged}"
        raise limits.exceeded("counterparts", advice)
