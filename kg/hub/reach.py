"""A server's limit on look-ups that work through every counterpart of an id."""

from collections import Counter

from ..errors import IdError
from ..lookup.resolve import MAX_LENGTH, resolve
from ..model import ids
from ..sparql.limits import Limits
from . import Hub

__all__ = ["MAX_LENGTH", "check_explain", "check_follow"]


def check_explain(hub: Hub, limits: Limits, text: str, to: str) -> None:
    """Raise `LimitError` if the id has too many counterparts to explain each."""
    remedy = "leave out explain" if to else "choose a framework with to="
    _check(hub, limits, text, to, remedy)


def check_follow(hub: Hub, limits: Limits, text: str) -> None:
    """Raise `LimitError` if the id has too many counterparts to find the sentences of each."""
    _check(hub, limits, text, "", "leave out follow, ask for the sentences of one of them")


def _check(hub: Hub, limits: Limits, text: str, to: str, remedy: str) -> None:
    """Count the counterparts, which costs a small part of explaining or following them."""
    if not limits.counterparts:
        return
    graph = hub.graph
    try:
        matches = resolve(graph, text)
    except IdError:  # the look-up reports it, and a batch goes on
        return
    prefixes = (ids.prefix(target) for (target,) in graph.run_for("web/onward", matches))
    counts = Counter(prefix for prefix in prefixes if to in ("", prefix))
    if counts.total() > limits.counterparts:
        shares = ", ".join(f"{count:,} in {prefix}" for prefix, count in counts.most_common())
        largest = max(counts, key=counts.__getitem__)
        paged = f"/map?id={matches[0]}&to={largest}"
        advice = f"{text} has {shares}; {remedy}, or page through them at {paged}"
        raise limits.exceeded("counterparts", advice)
