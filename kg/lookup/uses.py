"""The instances in which a corpus uses predicates or roles, and how sure each use is."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..model import ids
from ..model.families import ANCORA
from ..store import Row
from .graph import Graph

MANY = 4000
"""For about so many uses, looking up arguments costs as much as listing all implicit ones."""
_implicit_by_graph: WeakKeyDictionary[Graph, set[str]] = WeakKeyDictionary()


class CorpusUse(NamedTuple):
    about: str
    """The predicate or role that was asked for."""
    instance: str
    implicit: bool


def uses(graph: Graph, wanted: Sequence[str]) -> list[CorpusUse]:
    """Each use of these ids. An AnCora sense has the instances of its frames.

    An instance of a predicate comes again as implicit if it has such an argument.
    """
    asked = _with_frames(graph, wanted)
    instances, arguments = [], []
    for id, instance, argument in graph.run_for("occurrences", asked):
        if instance:
            instances.append((id, instance))
        if argument and ids.prefix(argument) == "doc":  # and not one in a lexicon's example
            arguments.append((id, argument))
    if graph in _implicit_by_graph or len(instances) + len(arguments) > MANY:
        implicit = all_implicit(graph)
    else:
        used = [id for id, _ in (*instances, *arguments)]
        implicit = _with_instances(graph.run_for("implicit-of", used))
    result = [CorpusUse(asked[id], _instance(one), one in implicit) for id, one in arguments]
    for id, instance in instances:
        result.append(CorpusUse(asked[id], instance, False))
        if instance in implicit:
            result.append(CorpusUse(asked[id], instance, True))
    return result


def implicit_roles(graph: Graph, instances: Sequence[str]) -> dict[str, int]:
    """How many of these instances leave each role implicit, the commonest first."""
    counts = Counter(role for _, role in graph.run_for("implicit-roles", instances))
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def unsure(graph: Graph, wanted: Sequence[str]) -> dict[str, bool]:
    """The instances of these ids' predicates whose sense is a guess.

    Each comes with whether its own semantic class contradicts that sense.
    """
    predicates = map(ids.owner, _with_frames(graph, wanted))
    return dict(sorted(graph.run_for("unsure", predicates)))


def contradicts(own_class: object, class_of_sense: object) -> bool:
    """Whether a use's own semantic class rules out the AnCora frame that it names."""
    return bool(own_class and class_of_sense and own_class != class_of_sense)


def all_implicit(graph: Graph) -> set[str]:
    """Every implicit argument, and every instance that has one. It is remembered."""
    if graph not in _implicit_by_graph:
        _implicit_by_graph[graph] = _with_instances(graph.run("implicit"))
    return _implicit_by_graph[graph]


def _with_frames(graph: Graph, wanted: Sequence[str]) -> dict[str, str]:
    """The ids and the frames of the AnCora senses among them, each with the id that it is for."""
    asked = {id: id for id in wanted}
    senses = [id for id in wanted if graph.lexicons.family(id) is ANCORA and not ids.is_role(id)]
    for sense, frame in graph.run_for("diatheses", senses):
        asked[frame] = sense
    return asked


def _with_instances(arguments: list[Row]) -> set[str]:
    return {id for (argument,) in arguments for id in (argument, _instance(argument))}


def _instance(argument: str) -> str:
    return argument.rpartition(":")[0]
