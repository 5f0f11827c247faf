"""The ways to a new build. Each ends in a whole one, or leaves the current one as it is.

build            convert every source that changed, merge, link and load
change_sources   convert only what is added, and apply the difference if it is small
apply_decisions  the same, for the decisions alone
"""

import json
import logging
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from ..errors import HubError, InputError, SemrolesError, UnusableInputError
from ..model.decisions import Decision
from ..model.lexicons import Lexicons
from ..readers import SSSOM, nothing_to_read
from ..readers.options import declared_lexicons
from ..sources.catalogue import Source
from ..store import counts, layout
from ..store.ledger import Ledger
from ..system.memory import without_collector
from . import converted, decisions, graphs, load, loader, reuse, selection, update, workers
from .answers import Change
from .convert import ConversionJob
from .converted import Converted, SourceReport
from .merge import merge
from .selection import Choice

log = logging.getLogger("semroles")
Choose = Callable[[Sequence[Choice]], list[Choice]]
"""From the sources that a hub has to those that it is to have."""


def build(hub: Path, choose: Choose, wait: bool = False) -> None:
    """Link and load everything anew, and name each source that the hub had and now lacks."""
    for source in _with_sources(hub, choose, wait, quick=False):
        if source.group == "sample":
            log.warning("dropped %s", source.name)
        else:
            argument = source.name if source.group else source.path
            log.warning("dropped %s; `semroles add %s` brings it back", source.name, argument)


def change_sources(hub: Path, choose: Choose) -> None:
    layout.current_name(hub)  # there must be a hub
    _with_sources(hub, choose, wait=True, quick=True)


def apply_decisions(hub: Path) -> list[Change]:
    """Give a hub's build the decisions that stand, and return what that changed."""
    with _new_build(hub, wait=True) as folder:
        earlier = layout.current(hub)
        standing = Ledger(hub).standing()
        parts = [_carried_over(part, folder) for part in _without_decisions(earlier)]
        return _finish(parts, standing, folder, earlier, explain=True)


def preview(build: layout.Build, standing: Sequence[Decision]) -> list[Change]:
    """What would change if a build had these decisions instead of its own."""
    with tempfile.TemporaryDirectory() as folder, without_collector():
        parts = _without_decisions(build)
        parts += decisions.convert(standing, converted.lexicons_of(parts), Path(folder))
        merge(parts)
        return update.preview(build, parts)


def reload(hub: Path, stale: layout.Build) -> None:
    """Load the store again from a build's Turtle, for another series of Oxigraph."""
    log.warning("another release of Oxigraph wrote this hub's store; loading it again")
    with _new_build(hub, wait=True) as folder:
        build = layout.current(hub)
        for top in build.path.iterdir():
            if top.name in ("graphs", converted.FOLDER):
                shutil.copytree(top, folder / top.name, copy_function=reuse.link_or_copy)
            elif top.name in (load.LEMMAS, load.NEIGHBOURS, counts.FILE, layout.MANIFEST):
                reuse.link_or_copy(build.checked(top.name), folder / top.name)
        if build.path != stale.path:  # another process has just done it
            ox.Store.read_only(str(build.path / "store")).backup(folder / "store")
            return
        store = ox.Store(folder / "store")
        files = [path for graph in build.manifest["graphs"] for path in build.graph_files(graph)]
        with loader.loading(store, files):
            pass
        store.optimize()
        store.flush()
        del store  # closed, before readers are sent to it


@contextmanager
def _new_build(hub: Path, wait: bool) -> Iterator[Path]:
    try:
        with layout.new_build(hub, wait) as folder:
            yield folder
    except OSError as error:
        raise SemrolesError(
            f"cannot write the hub in {hub}: {error.strerror or error}. Nothing was changed."
        ) from None


def _with_sources(hub: Path, choose: Choose, wait: bool, quick: bool) -> list[Source]:
    """Make a build with the chosen sources, and return those that the hub no longer has."""
    with _new_build(hub, wait) as folder:
        held = selection.remembered(hub)
        choices = choose(held)
        earlier = _earlier_build(hub)
        parts = _convert(choices, folder, earlier)
        _refuse_unusable(parts)
        _finish(parts, Ledger(hub).standing(), folder, earlier if quick else None)
        del earlier  # or it could not be deleted
        selection.remember(hub, choices)
    return selection.dropped(held, choices)


def _finish(
    parts: list[Converted],
    standing: Sequence[Decision],
    folder: Path,
    earlier: layout.Build | None,
    explain: bool = False,
) -> list[Change]:
    """Merge, link and load: by a difference to `earlier`, if there is one and that is quicker."""
    parts = parts + decisions.convert(standing, converted.lexicons_of(parts), folder)
    changes: list[Change] = []
    manifest: dict[str, Any]
    with without_collector():
        merge(parts)
        contents = graphs.write_contents(parts, folder / "graphs")
        updated = None
        if earlier and update.is_fresh(earlier):
            updated = update.update(earlier, parts, folder)
        if updated:
            manifest, changes = updated
        else:
            if earlier:
                for graph in earlier.manifest["graphs"]:
                    earlier.graph_files(graph)  # what is damaged must not be loaded
                if explain:
                    changes = update.preview(earlier, parts)
            manifest = load.link_and_load(parts, contents, folder)
    manifest["decisions"] = [decision.number for decision in standing]
    (folder / layout.MANIFEST).write_text(json.dumps(manifest))
    return changes


def _earlier_build(hub: Path) -> layout.Build | None:
    """The hub's current build, or `None` if it has none that can be read."""
    with suppress(HubError):
        earlier = layout.current(hub)
        converted.sources_of(earlier)  # raises if the manifest is damaged
        return earlier
    return None


def _without_decisions(build: layout.Build) -> list[Converted]:
    return [part for part in converted.sources_of(build) if part.source.group != "decisions"]


def _carried_over(part: Converted, folder: Path) -> Converted:
    """A source of an earlier build, in a new build's folder."""
    target = folder / converted.FOLDER / part.source.name
    shutil.copytree(part.folder, target, copy_function=reuse.link_or_copy)
    return replace(part, folder=target, report=replace(part.report, reused=True))


def _convert(
    choices: Sequence[Choice], folder: Path, earlier: layout.Build | None
) -> list[Converted]:
    """Convert the sources into a new build's folder, reusing what the hub's current build has."""
    earlier_parts = {}
    if earlier:
        earlier_parts = {part.source.name: part for part in converted.sources_of(earlier)}
    unchanged = {}
    for choice in choices:
        name = choice.source.name
        if choice.is_unchanged and name in earlier_parts:
            unchanged[name] = earlier_parts[name]
    declared = declared_lexicons(
        (choice.source for choice in choices),
        known={name: part.lexicons for name, part in unchanged.items()},
    )
    lexicons = Lexicons(chain.from_iterable(declared.values()))
    old_lexicons = converted.lexicons_of(earlier_parts.values())
    parts, jobs = {}, []
    with tempfile.TemporaryDirectory() as copies:
        for choice in choices:
            name = choice.source.name
            if name in unchanged and reuse.reads_alike(unchanged[name], old_lexicons, lexicons):
                parts[name] = _carried_over(unchanged[name], folder)
                continue
            place = Path(converted.FOLDER, name)
            reusable = earlier.path / place if earlier else None
            readable = _readable(choice, Path(copies))
            jobs.append(ConversionJob(readable, lexicons, folder / place, reusable))
        if names := [job.source.name for job in jobs if job.source.group != "bundled"]:
            log.info("reading %s", ", ".join(names))
        reports = workers.convert_all(jobs)
    for choice in choices:
        name = choice.source.name
        if name in reports:
            parts[name] = Converted(
                source=choice.source,
                folder=folder / converted.FOLDER / name,
                report=reports[name],
                lexicons=declared.get(name, ()),
                is_new=_is_new(choice.source, reports[name], earlier_parts.get(name)),
            )
    return [parts[choice.source.name] for choice in choices]


def _is_new(source: Source, report: SourceReport, before: Converted | None) -> bool:
    """Whether a source's files are still there, and the earlier build did not read them so."""
    if not source.path or not Path(source.path).exists():
        return False
    return not before or before.report.digest != report.digest


def _readable(choice: Choice, copies: Path) -> Source:
    """The source; for a corrections file that is gone, with the path of the hub's copy."""
    source = choice.source
    if choice.copy is None or Path(source.path).is_file():
        return source
    path = copies / source.name / source.title
    path.parent.mkdir()
    path.write_bytes(choice.copy)
    return replace(source, path=str(path))


def _refuse_unusable(parts: Sequence[Converted]) -> None:
    """Raise if corrections are unreadable, a source has no known file, or nothing would be left."""
    for part in parts:
        if part.source.group == "corrections" and part.report.unreadable:
            raise _read_errors([part])[0]
        if not part.report.formats and not part.report.unreadable:
            raise nothing_to_read(part.source.path, part.report.skipped)
    chosen = [part for part in parts if part.source.group not in ("bundled", "corrections")]
    formats = {format for part in chosen for format in part.report.formats}
    if not formats:
        raise UnusableInputError(_read_errors(chosen))
    if formats == {SSSOM.title}:
        path = chosen[0].source.path
        raise SemrolesError(
            f"{path} only links what other sources define, so a hub of it would be empty. "
            f"To correct the hub with it, run `semroles add --corrections {path}`."
        )


def _read_errors(parts: Iterable[Converted]) -> list[InputError]:
    errors = []
    for part in parts:
        for file, line, cause in part.report.unreadable:
            errors.append(InputError(part.source.locate(file), line, cause))
    return errors
