"""`diff`: the predicates, roles and mappings in which two hubs differ."""

import logging
from collections.abc import Mapping
from typing import Any, TypedDict

from .. import ids
from ..lookup.graph import Graph
from ..memory import without_collector
from .changes import Change, changes
from .facts import Facts, lexicon
from .pairs import pairs

log = logging.getLogger("semroles")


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
    for hub in graph, other:
        _note_unreadable(hub)
    with without_collector():
        old, new = lexicon(graph), lexicon(other)
        every = old.keys() | new.keys()
        predicates = {id for id in every if id == ids.owner(id)}
        return DiffAnswer(
            predicates=_entries(predicates, old, new),
            roles=_entries(every - predicates, old, new),
            mappings=_mappings(graph, other),
        )


def _note_unreadable(graph: Graph) -> None:
    for entry in graph.build.manifest["sources"] if graph.build else ():
        for file, _, _ in entry["report"]["unreadable"]:
            name = entry["source"]["name"]
            log.warning("%s: %s could not be read, so its hub lacks what it defines", name, file)


def _entries(among: set[str], old: Mapping[str, Facts], new: Mapping[str, Facts]) -> Entries:
    found = Entries(added=[], removed=[], changed=[])
    for id in sorted((id for id in among if old.get(id) != new.get(id)), key=ids.natural):
        if id not in old or id not in new:
            found["added" if id in new else "removed"].append(id)
        elif differences := changes(old[id], new[id]):
            found["changed"].append(Changed(id=id, changes=differences))
    return found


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
            difference["changes"] = changes(facts(*before), facts(*after))
            found["changed"].append(difference)
        else:
            found["added" if after else "removed"].append(difference)
    return found
