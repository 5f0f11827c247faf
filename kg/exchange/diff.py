"""`diff`: the predicates, roles and mappings in which two hubs differ."""

import logging
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypedDict

from ..lookup.graph import Graph
from ..model import ids
from ..system.memory import without_collector
from .changes import Change, changes
from .facts import Facts, lexicon
from .pairs import pairs

log = logging.getLogger("semroles")

_Compared: TypeAlias = tuple[str, bool, bool, bool, tuple[str, ...]]
"""Of a mapping: its basis without the sources, and where its halves meet."""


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
    # Python's lock is free while a store answers, so one hub is read while the other is sorted.
    with without_collector(), ThreadPoolExecutor(2) as pool:
        old, new = pool.map(lexicon, (graph, other))
        predicates, roles = _entries(old, new)
        del old, new
        mappings = _mappings(*pool.map(_by_ends, (graph, other)))
    return DiffAnswer(predicates=predicates, roles=roles, mappings=mappings)


def _note_unreadable(graph: Graph) -> None:
    for entry in graph.build.manifest["sources"] if graph.build else ():
        for file, _, _ in entry["report"]["unreadable"]:
            name = entry["source"]["name"]
            log.warning("%s: %s could not be read, so its hub lacks what it defines", name, file)


def _entries(old: Mapping[str, Facts], new: Mapping[str, Facts]) -> tuple[Entries, Entries]:
    predicates, roles = (Entries(added=[], removed=[], changed=[]) for _ in range(2))
    for id in sorted(_differing(old, new), key=ids.natural):
        found = predicates if id == ids.owner(id) else roles
        if id not in old or id not in new:
            found["added" if id in new else "removed"].append(id)
        elif differences := changes(old[id], new[id]):
            found["changed"].append(Changed(id=id, changes=differences))
    return predicates, roles


def _by_ends(graph: Graph) -> dict[str, _Compared]:
    return {f"{pair.source} {pair.target}": (*pair.basis[:4], pair.via) for pair in pairs(graph)}


def _mappings(old: Mapping[str, _Compared], new: Mapping[str, _Compared]) -> Mappings:
    def facts(status: str, default: bool, conflict: bool, suspect: bool, via: Any) -> Facts:
        flags = {"in_default": [default], "conflict": [conflict], "suspect": [suspect]}
        return {"status": [status], **flags, "via": list(via)}

    found = Mappings(added=[], removed=[], changed=[])
    for ends in sorted(_differing(old, new)):
        before, after = old.get(ends), new.get(ends)
        (source, target), status = ends.split(" "), (after or old[ends])[0]
        difference = MappingDifference(source=source, target=target, status=status, changes=[])
        if before and after:
            difference["changes"] = changes(facts(*before), facts(*after))
            found["changed"].append(difference)
        else:
            found["added" if after else "removed"].append(difference)
    return found


def _differing(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    return [key for key in old.keys() | new.keys() if old.get(key) != new.get(key)]
