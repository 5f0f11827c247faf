"""What a hub says of each predicate and role, apart from where it was read."""

from collections import defaultdict
from typing import Any, TypeAlias
from urllib.parse import unquote

from ..lookup.graph import Graph
from ..lookup.parts import details, with_parts
from ..model import ids
from ..model.ids import Ref

Facts: TypeAlias = dict[str, list[Any]]
"""Values by a property's short name. A part, such as a syntactic frame, is a dictionary."""


def lexicon(graph: Graph) -> dict[str, Facts]:
    found: dict[str, Facts] = defaultdict(dict)
    names: dict[str, str] = {}
    parts = []
    for id, property, value in graph.run("exchange/facts"):
        name = names.get(property) or names.setdefault(property, ids.name(property))
        if type(value) is Ref and value.startswith(f"{id}:{name}."):
            parts.append((id, name, value))
        else:
            found[id].setdefault(name, []).append(value)
    nodes = with_parts(graph, [part for _, _, part in parts])
    for id, name, part in parts:
        found[id].setdefault(name, []).append(details(nodes, part, ["sr:index"]))
    for id, name, text in graph.run("exchange/words"):
        found[id].setdefault(name, []).append(unquote(text) if name == "word" else text)
    return dict(found)
