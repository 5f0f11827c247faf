"""`diff`: the predicates, roles and mappings in which two hubs differ."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any, TypedDict

from .. import ids
from ..lookup.graph import Graph
from .facts import Facts, lexicon
from .pairs import pairs


class Change(TypedDict):
    property: str
    removed: list[Any]
    added: list[Any]


class Changed(TypedDict):
    id: str
    changes: list[Change]


class Entries(TypedDict):
    added: list[str]
    removed: list[str]
    changed: list[Changed]


class MappingDifference(TypedDict):
    source: str
    target: str
    status: str
    """In the second hub, unless the mapping was removed."""
    changes: list[Change]


class Mappings(TypedDict):
    added: list[MappingDifference]
    removed: list[MappingDifference]
    changed: list[MappingDifference]


class DiffAnswer(TypedDict):
    predicates: Entries
    roles: Entries
    mappings: Mappings


def diff(graph: Graph, other: Graph) -> DiffAnswer:
    """What became of `graph` in `other`. Lines, files and the names of sources do not count."""
    (old_predicates, old_roles), (new_predicates, new_roles) = lexicon(graph), lexicon(other)
    return DiffAnswer(
        predicates=_entries(old_predicates, new_predicates),
        roles=_entries(old_roles, new_roles),
        mappings=_mappings(graph, other),
    )


def _entries(old: Mapping[str, Facts], new: Mapping[str, Facts]) -> Entries:
    unequal = (id for id in old.keys() & new.keys() if old[id] != new[id])
    return Entries(
        added=sorted(new.keys() - old.keys(), key=ids.natural),
        removed=sorted(old.keys() - new.keys(), key=ids.natural),
        changed=[
            Changed(id=id, changes=changes)
            for id in sorted(unequal, key=ids.natural)
            if (changes := _changes(old[id], new[id]))
        ],
    )


def _mappings(graph: Graph, other: Graph) -> Mappings:
    old, new = (
        {pair[:2]: (*pair.basis[:4], pair.via) for pair in pairs(hub)} for hub in (graph, other)
    )

    def facts(status: str, default: bool, conflict: bool, suspect: bool, via: Any) -> Facts:
        flags = {"in_default": [default], "conflict": [conflict], "suspect": [suspect]}
        return {"status": [status], **flags, "via": list(via)}

    found = Mappings(added=[], removed=[], changed=[])
    for ends in sorted(e for e in old.keys() | new.keys() if old.get(e) != new.get(e)):
        before, after = old.get(ends), new.get(ends)
        status = (after or old[ends])[0]
        difference = MappingDifference(source=ends[0], target=ends[1], status=status, changes=[])
        if before and after:
            difference["changes"] = _changes(facts(*before), facts(*after))
            found["changed"].append(difference)
        else:
            found["added" if after else "removed"].append(difference)
    return found


def _changes(old: Facts, new: Facts) -> list[Change]:
    """The order of a property's values does not count."""
    changes = []
    for property in sorted(old.keys() | new.keys()):
        before, after = (Counter(map(json.dumps, facts.get(property, ()))) for facts in (old, new))
        if before != after:
            removed, added = (
                [json.loads(value) for value in sorted(surplus.elements())]
                for surplus in (before - after, after - before)
            )
            changes.append(Change(property=property, removed=removed, added=added))
    return changes
