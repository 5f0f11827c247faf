"""What a hub says of each predicate and role, apart from where it was read."""

from collections import defaultdict
from functools import cache
from typing import Any, TypeAlias
from urllib.parse import unquote

from ..lookup.graph import Graph
from ..lookup.parts import details, with_parts
from ..model import ids
from ..model.ids import Ref

Facts: TypeAlias = dict[str, list[Any]]
"""Values by a property's short name. A part, such as a syntactic frame, is a dictionary."""


def entry_facts(graph: Graph) -> dict[str, Facts]:
    """The facts of every predicate and role, by id."""
    facts: dict[str, Facts] = defaultdict(dict)
    short_name = cache(ids.name)
    parts = []
    for id, property, value in graph.run("exchange/facts"):
        name = short_name(property)
        if type(value) is Ref and value.startswith(f"{id}:{name}."):
            parts.append((id, name, value))
        else:
            facts[id].setdefault(name, []).append(value)
    nodes = with_parts(graph, [part for _, _, part in parts])
    for id, name, part in parts:
        facts[id].setdefault(name, []).append(details(nodes, part, ["sr:index"]))
    for id, name, text in graph.run("exchange/words"):
        facts[id].setdefault(name, []).append(unquote(text) if name == "word" else text)
    return dict(facts)
