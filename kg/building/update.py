"""A new build from the current one and a difference, in place of linking and loading everything.

The new build shares every file that did not change with the old one, the store's too. So it is
made in seconds, and the hub still switches from one whole build to the next.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyoxigraph as ox

from ..linking.dependencies import Neighbours
from ..model.lexicons import Lexicons
from ..store import compressed, counts
from ..store.layout import Build
from ..system import places
from . import changes, converted, corrections, graphs, link, load, patch, relink
from .answers import Change
from .converted import CONTENT, Converted
from .merge import merge
from .patch import Lines, Patch
from .reuse import link_or_copy

_MOST_BYTES = 5_000_000
"""The most Turtle that sources may gain or lose. With more, loading anew is as quick."""


class Updated(NamedTuple):
    manifest: dict[str, Any]
    changes: list[Change]


class _Links(NamedTuple):
    """For each graph, the lines of links and mappings that a change touches."""

    before: dict[str, Lines]
    after: dict[str, Lines]


def is_fresh(build: Build) -> bool:
    """Whether this very code linked a build, as it must have for a difference to fit."""
    return bool(build.manifest["fingerprint"] == places.fingerprint())


def preview(earlier: Build, parts: Sequence[Converted]) -> list[Change]:
    """What would change if a build had these merged sources."""
    old, new = link.inputs_of(_merged_sources(earlier), parts)
    if is_fresh(earlier) and not relink.reaches_everything(old, new):
        result = relink.relink(old, new, _neighbours(earlier))
        before, after = result.before, result.after
    else:
        before, after = old.link(), new.link()
    return changes.between(before.mappings, after.mappings)


def update(earlier: Build, parts: Sequence[Converted], folder: Path) -> Updated | None:
    """Finish a build whose sources are merged and written. `None` if too much has changed."""
    old_parts = _merged_sources(earlier)
    names = {part.source.name for part in (*old_parts, *parts)}
    contents = _changed_content(earlier, folder, names)
    if contents is None or not _comparable(old_parts, parts):
        return None
    old, new = link.inputs_of(old_parts, parts)
    neighbours = _neighbours(earlier)
    if not relink.reaches_everything(old, new):
        result = relink.relink(old, new, neighbours)
    elif old.index.predicates == new.index.predicates:
        result = relink.link_whole(old, new, neighbours)
    else:
        return None
    corrections.judge(old_parts, result.before)
    corrections.report_unapplied(corrections.judge(parts, result.after))
    gained = result.after.readings - result.before.readings
    corrections.count_readings(parts, new, corrections.readings_counted(old_parts, old) + gained)

    change = Patch(Lexicons([*old.index.lexicons.own, *new.index.lexicons.own]))
    links = _changed_links(old_parts, parts, result)
    change.note(contents.before + _flat(links.before), contents.after + _flat(links.after))
    ox.Store.read_only(str(earlier.path / "store")).backup(folder / "store")
    store = ox.Store(folder / "store")
    written = load.written_of(earlier)
    for source, what, count in change.counts():
        written[source][what] += count
    if contents.before:
        change.keep_what_is_still_said(folder.glob(f"graphs/*/{CONTENT}*"), store)
    counted = counts.read(earlier) or counts.count(store)
    unused = change.apply(store, counted)
    counted.write(folder)
    store.flush()

    _write_links(earlier, folder, change, links, unused)
    if contents.before or contents.after:
        load.write_lemmas(store, folder)
    else:
        link_or_copy(earlier.path / load.LEMMAS, folder / load.LEMMAS)
    load.write_neighbours(neighbours, folder)
    manifest = load.manifest(parts, folder, counted.triples, new.release, written)
    return Updated(manifest, changes.between(result.before.mappings, result.after.mappings))


def _write_links(
    earlier: Build, folder: Path, change: Patch, links: _Links, unused: set[str]
) -> None:
    """Give each graph its file of links: a patched one if it changed, or else the earlier one."""
    touched = {*links.before, *links.after}
    if unused:
        touched.update(graphs.DERIVED)
    for graph in touched.union(earlier.manifest["graphs"]):
        name = f"graphs/{graph}/{graphs.LINKS}"
        if graph in touched:
            change.rewrite(
                earlier.checked(name),
                folder / name,
                links.before[graph],
                links.after[graph],
                unused,
            )
        elif (file := compressed.stored(earlier.path / name)).exists():
            (folder / name).parent.mkdir(exist_ok=True)
            link_or_copy(file, (folder / name).with_name(file.name))


def _merged_sources(build: Build) -> list[Converted]:
    parts = converted.sources_of(build)
    merge(parts)
    return parts


def _neighbours(build: Build) -> Neighbours:
    return Neighbours.from_json(json.loads(build.read(load.NEIGHBOURS)))


def _comparable(old: Sequence[Converted], new: Sequence[Converted]) -> bool:
    """Whether two builds have their common sources in one order, and the same restricted ones."""
    common = {part.source.name for part in old} & {part.source.name for part in new}

    def outline(parts: Sequence[Converted]) -> tuple[list[str], list[tuple[str, str]]]:
        order = [part.source.name for part in parts if part.source.name in common]
        restricted = [part for part in parts if part.report.restricted]
        return order, [(part.source.name, part.report.digest) for part in restricted]

    return outline(old) == outline(new)


class _Content(NamedTuple):
    """The lines of sources' own Turtle that only the old or the new build has."""

    before: list[str]
    after: list[str]


def _changed_content(earlier: Build, folder: Path, sources: set[str]) -> _Content | None:
    content = _Content([], [])
    for source in sorted(sources):
        name = f"graphs/{source}/{CONTENT}"
        old, new = compressed.stored(earlier.path / name), compressed.stored(folder / name)
        if old.exists() and new.exists() and old.samefile(new):
            continue
        if abs(compressed.plain_size(old) - compressed.plain_size(new)) > _MOST_BYTES:
            return None
        before = _lines(earlier.checked(name)) if old.exists() else set()
        after = _lines(new) if new.exists() else set()
        content.before.extend(line.decode() for line in before - after)
        content.after.extend(line.decode() for line in after - before)
    if sum(map(len, content.before + content.after)) > _MOST_BYTES:
        return None
    return content


def _lines(path: Path) -> set[bytes]:
    with compressed.reading(path) as stream:
        return {line for line in stream if not line.startswith(b"@prefix")}


def _changed_links(
    old_parts: Sequence[Converted], parts: Sequence[Converted], result: relink.Relinked
) -> _Links:
    """For each graph, the lines before and after of each id that has another line in any.

    The shared nodes that those lines cite come with them.
    """
    before = set(graphs.lines_by_graph(old_parts, result.before, result.reached))
    after = set(graphs.lines_by_graph(parts, result.after, result.reached))
    changed = {patch.id_of(line) for _, line in before ^ after}
    changed = {id for id in changed if not id.startswith(patch.SHARED)}

    def of_changed(lines: set[tuple[str, str]]) -> dict[str, Lines]:
        by_graph: dict[str, Lines] = defaultdict(lambda: defaultdict(set))
        cited: set[tuple[str, str]] = set()
        for graph, line in lines:
            if (id := patch.id_of(line)) in changed:
                by_graph[graph][id].add(line)
                cited.update((graph, node) for node in patch.CITED.findall(line))
        for graph, line in lines:
            if line.startswith(patch.SHARED):
                id = patch.id_of(line)
                if (graph, id) in cited:
                    by_graph[graph][id].add(line)
        return by_graph

    return _Links(of_changed(before), of_changed(after))


def _flat(by_graph: dict[str, Lines]) -> list[str]:
    flat: list[str] = []
    for by_id in by_graph.values():
        for lines in by_id.values():
            flat += lines
    return flat
