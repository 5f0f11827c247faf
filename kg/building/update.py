"""Bringing a hub's build in line with its user's decisions."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..model.decisions import Decision
from ..model.lexicons import Lexicons
from ..store import layout
from ..store.ledger import Ledger
from . import changes, converted, decisions, pipeline
from .answers import Change
from .converted import Converted
from .link import link
from .merge import merge
from .reuse import link_or_copy


def apply(hub: Path, lexicons: Lexicons) -> list[Change]:
    """Make a build with the standing decisions, and return what that changed."""
    with layout.new_build(hub, wait=True) as folder:
        earlier, standing = layout.current(hub), Ledger(hub).standing()
        found = preview(earlier, lexicons, standing)
        parts = _others(earlier)
        for part in parts:
            part.lexicons = [row for row in lexicons.own if row.prefix in _held(earlier, part)]
            target = folder / converted.FOLDER / part.source.name
            target.mkdir(parents=True)
            for file in part.folder.iterdir():
                link_or_copy(file, target / file.name)
        parts += decisions.convert(standing, lexicons, folder)
        merge(parts)
        manifest = pipeline.link_and_load(parts, lexicons, folder)
        manifest["decisions"] = [decision.number for decision in standing]
        (folder / "manifest.json").write_text(json.dumps(manifest))
    return found


def preview(build: layout.Build, lexicons: Lexicons, standing: Sequence[Decision]) -> list[Change]:
    """What would change if a build had these decisions instead of its own."""
    with tempfile.TemporaryDirectory() as folder:
        before = converted.sources_of(build)
        after = _others(build) + decisions.convert(standing, lexicons, Path(folder))
        merge(before)
        merge(after)
        return changes.between(
            link(before, lexicons).linked.mappings, link(after, lexicons).linked.mappings
        )


def _others(build: layout.Build) -> list[Converted]:
    return [part for part in converted.sources_of(build) if part.source.group != "decisions"]


def _held(build: layout.Build, part: Converted) -> list[str]:
    entries = {entry["source"]["name"]: entry for entry in build.manifest["sources"]}
    return list(entries[part.source.name]["frameworks"])
