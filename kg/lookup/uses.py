"""The instances in which a corpus uses predicates or roles, and whether a use is implicit."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from ..store import Row
from .graph import Graph

MANY = 4000
"""For about so many uses, looking up arguments costs as much as listing all implicit ones."""
_listed: WeakKeyDictionary[Graph, set[str]] = WeakKeyDictionary()


def uses(graph: Graph, wanted: Sequence[str]) -> list[tuple[str, str, bool]]:
    """What was asked for, an instance, and whether the use is implicit.

    An instance of a predicate comes again as implicit if it has such an argument. An AnCora sense
    has the instances of its frames.
    """
    asked = {id: id for id in wanted}
    for sense, frame in graph.run_for("diatheses", (i for i in wanted if i.startswith("ancora:"))):
        asked[frame] = sense
    rows = [row for row in graph.run_for("occurrences", asked) if row[1] or _in_corpus(row[2])]
    if graph in _listed or len(rows) > MANY:
        implicit = all_implicit(graph)
    else:
        implicit = _with_instances(graph.run_for("implicit-of", (row[0] for row in rows)))
    return [
        *((asked[id], _instance(a), a in implicit) for id, _, a in rows if a),
        *((asked[id], instance, False) for id, instance, _ in rows if instance),
        *((asked[id], instance, True) for id, instance, _ in rows if instance in implicit),
    ]


def all_implicit(graph: Graph) -> set[str]:
    """Every implicit argument, and every instance that has one. It is remembered."""
    if graph not in _listed:
        _listed[graph] = _with_instances(graph.run("implicit"))
    return _listed[graph]


def _with_instances(arguments: list[Row]) -> set[str]:
    return {id for (argument,) in arguments for id in (argument, _instance(argument))}


def _instance(argument: str) -> str:
    return argument.rpartition(":")[0]


def _in_corpus(id: str) -> bool:
    return id.startswith("doc:")
