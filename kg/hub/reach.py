"""A server's limit on look-ups that work through every counterpart of an id."""

from collections import Counter

from ..errors import IdError
from ..lookup.resolve import MAX_LENGTH, resolve
from ..model import ids
from ..sparql.limits import Limits
from . import Hub

__all__ = ["MAX_LENGTH", "can_follow", "check_explain", "check_follow"]


def check_explain(hub: Hub, limits: Limits, text: str, to: str) -> None:
    """Raise `LimitError` if the id has too many counterparts to explain each."""
    remedy = "leave out explain" if to else "choose a framework with to="
    _check(hub, limits, text, to, remedy)


def check_follow(hub: Hub, limits: Limits, text: str) -> None:
    """Raise `LimitError` if the id has too many counterparts to find the sentences of each."""
    _check(hub, limits, text, "", "leave out follow, ask for the sentences of one of them")


def can_follow(hub: Hub, limits: Limits, text: str) -> bool:
    """Whether the id has counterparts, and few enough to find the sentences of each."""
    _, counts = _counterparts(hub, text, "")
    return bool(counts) and (not limits.counterparts or counts.total() <= limits.counterparts)


def _counterparts(hub: Hub, text: str, to: str) -> tuple[str, Counter[str]]:
    """The first id that the text stands for, and the counterparts of all, counted by lexicon."""
    graph = hub.graph
    try:
        matches = resolve(graph, text)
    except IdError:  # the look-up reports it, and a batch goes on
        return text, Counter()
    prefixes = (ids.prefix(target) for (target,) in graph.run_for("web/onward", matches))
    return matches[0], Counter(prefix for prefix in prefixes if to in ("", prefix))


def _check(hub: Hub, limits: Limits, text: str, to: str, remedy: str) -> None:
    """Count the counterparts, which costs a small part of explaining or following them."""
    if not limits.counterparts:
        return
    first, counts = _counterparts(hub, text, to)
    if counts.total() > limits.counterparts:
        shares = ", ".join(f"{count:,} in {prefix}" for prefix, count in counts.most_common())
        largest = max(counts, key=counts.__getitem__)
        paged = f"/map?id={first}&to={largest}"
        advice = f"{text} has {shares}; {remedy}, or page through them at {paged}"
        raise limits.exceeded("counterparts", advice)
