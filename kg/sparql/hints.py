"""Why a query finds nothing. This runs in a worker, and only after such a query."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from rapidfuzz import fuzz, process

from ..lookup.graph import Graph
from ..model.wording import first_few
from ..store.embedded import Embedded
from . import clauses, traps, unknown_names
from .answers import Hint
from .clauses import Clause
from .probing import MOST_VALUES, Probe, Run, hint, quoted
from .text import is_string, is_variable, significant, split_prologue
from .vocabulary import short_name

_NEVER_NARROW = ("OPTIONAL", "BIND")
_MOST_LISTED = 20
_ALIKE = 75


def graph_of(store: str, endpoint: str) -> Graph:
    """The graph of a worker's job. A build never changes, so its graph is kept for the next job."""
    if not endpoint:
        return _local_graph(store)
    from ..store.remote import Remote

    return Graph(Remote(endpoint))


@lru_cache(maxsize=1)
def _local_graph(store: str) -> Graph:
    return Graph(Embedded.open(Path(store)))


def find(graph: Graph, text: str, run: Run, found_no_row: bool) -> Iterator[Hint]:
    """The hints for a query, the quickest first. `run` answers further queries on the same hub.

    A count of 0 and a false ASK are answers, so they get a hint only for a mistake.
    """
    probe = Probe(split_prologue(text)[0], run)
    words = [word for word in significant(text) if word.start() >= len(probe.prologue)]
    names = list(unknown_names.find(graph, probe, words))
    yield from names
    if names and not found_no_row:
        return
    group = clauses.clauses(clauses.pattern(words))
    failing = _failing(probe, group)
    if not failing:
        if found_no_row and group and not names:
            message = "The pattern has matches, so what follows it or its template drops them all."
            yield hint("pattern", message, text, group[-1].end, group[-1].end)
        return
    last = failing[-1]
    if found_no_row:
        yield hint("pattern", _describe(failing), text, last.start, last.end)
    if any(last.start <= name["start"] < last.end for name in names):
        return
    if trap := traps.find(graph, probe, failing):
        yield trap
    elif found_no_row or _has_unknown_text(failing):
        yield from _what_is_there(probe, failing)


def _failing(probe: Probe, group: list[Clause]) -> list[Clause]:
    """Clauses that have no match together, but have some without the last; [] if all match.

    That is the first triple pattern that matches nothing by itself, if there is one.
    """
    for clause in group:
        if clause.keyword in ("", "{") and not probe.matches([clause]):
            return _failing(probe, clauses.within(clause)) or [clause]
    ordered = clauses.with_filters_placed(group)
    for count, clause in enumerate(ordered, 1):
        if clause.keyword not in _NEVER_NARROW and not probe.matches(ordered[:count]):
            return ordered[:count]
    return []


def _describe(failing: list[Clause]) -> str:
    *before, last = failing
    if last.keyword in ("FILTER", "MINUS"):
        return f"No match is left after {quoted(last.text())}."
    if before:
        return f"{quoted(last.text())} has matches, but none that fits the patterns before it."
    return f"{quoted(last.text())} is the first pattern that matches nothing."


def _has_unknown_text(failing: list[Clause]) -> bool:
    """Whether the failure is a text that nothing has under some property."""
    triple = traps.plain_triple(failing[0]) if len(failing) == 1 else None
    return triple is not None and is_variable(triple.subject) and is_string(triple.value)


def _what_is_there(probe: Probe, failing: list[Clause]) -> Iterator[Hint]:
    """For a plain triple pattern, the values that would match, or else the properties."""
    *before, last = failing
    triple = traps.plain_triple(last)
    if not triple:
        return
    property, value = last.terms[1:3]
    if options := probe.values(before, f"{triple.subject} {triple.property} ?value_"):
        written, start, end = triple.value, value.start(), last.end
    elif before or not is_variable(triple.subject):
        options = probe.values(before, f"{triple.subject} ?value_ []")
        written, start, end = triple.property, property.start(), property.end()
    else:
        return
    if is_variable(written) or not 0 < len(options) <= MOST_VALUES:
        return
    nearest = process.extract(
        written, options, processor=short_name, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=3
    )
    listed = first_few(map(quoted, options), _MOST_LISTED)
    message = f"In the place of {quoted(written)}, the hub has {listed}."
    instead = [option for option, _, _ in nearest]
    yield hint("trap" if instead else "pattern", message, value.string, start, end, instead)
