"""`diff`: the predicates, roles and mappings in which two hubs differ."""

import logging
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from ..lookup import restrictions
from ..lookup.graph import Graph
from ..lookup.pairs import all_pairs
from ..model import ids
from ..system.memory import without_collector
from .answers import (
    ChangedEntry,
    DiffAnswer,
    EntryDifferences,
    MappingDifference,
    MappingDifferences,
)
from .changes import changes
from .facts import Facts, entry_facts

log = logging.getLogger("semroles")


class _Compared(NamedTuple):
    """What counts of a mapping."""

    status: str
    in_default: bool
    conflict: bool
    suspect: bool
    via: tuple[str, ...]

    def facts(self) -> Facts:
        return {
            "status": [self.status],
            "in_default": [self.in_default],
            "conflict": [self.conflict],
            "suspect": [self.suspect],
            "via": list(self.via),
        }


def diff(graph: Graph, other: Graph) -> DiffAnswer:
    """What became of `graph` in `other`. Lines, files and the names of sources do not count."""
    for hub in graph, other:
        _note_unreadable(hub)
    if notice := restrictions.notice([*graph.sources.values(), *other.sources.values()]):
        log.warning("%s", notice)
    # Python's lock is free while a store answers, so one hub is read while the other is sorted.
    with without_collector(), ThreadPoolExecutor(2) as pool:
        old, new = pool.map(entry_facts, (graph, other))
        predicates, roles = _entries(old, new)
        del old, new
        mappings = _mappings(*pool.map(_by_ends, (graph, other)))
    return DiffAnswer(predicates=predicates, roles=roles, mappings=mappings)


def _note_unreadable(graph: Graph) -> None:
    if not graph.build:
        return
    for entry in graph.build.manifest["sources"]:
        name = entry["source"]["name"]
        for file, _line, _cause in entry["report"]["unreadable"]:
            log.warning("%s: %s could not be read, so its hub lacks what it defines", name, file)


def _entries(
    old: Mapping[str, Facts], new: Mapping[str, Facts]
) -> tuple[EntryDifferences, EntryDifferences]:
    """The differences between predicates, and those between roles."""
    predicates = EntryDifferences(added=[], removed=[], changed=[])
    roles = EntryDifferences(added=[], removed=[], changed=[])
    for id in sorted(_differing(old, new), key=ids.natural):
        differences = roles if ids.is_role(id) else predicates
        if id not in old:
            differences["added"].append(id)
        elif id not in new:
            differences["removed"].append(id)
        elif changed := changes(old[id], new[id]):
            differences["changed"].append(ChangedEntry(id=id, changes=changed))
    return predicates, roles


def _by_ends(graph: Graph) -> dict[str, _Compared]:
    """Every mapping, under its two ids with a space between them."""
    mappings = {}
    for pair in all_pairs(graph):
        basis = pair.basis
        compared = _Compared(
            basis.status, basis.in_default, basis.conflict, basis.suspect, pair.via
        )
        mappings[f"{pair.source} {pair.target}"] = compared
    return mappings


def _mappings(old: Mapping[str, _Compared], new: Mapping[str, _Compared]) -> MappingDifferences:
    differences = MappingDifferences(added=[], removed=[], changed=[])
    for ends in sorted(_differing(old, new)):
        source, target = ends.split(" ")
        latest = new.get(ends) or old[ends]
        mapping = MappingDifference(source=source, target=target, status=latest.status, changes=[])
        if ends not in old:
            differences["added"].append(mapping)
        elif ends not in new:
            differences["removed"].append(mapping)
        else:
            mapping["changes"] = changes(old[ends].facts(), new[ends].facts())
            differences["changed"].append(mapping)
    return differences


def _differing(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    return [key for key in old.keys() | new.keys() if old.get(key) != new.get(key)]
