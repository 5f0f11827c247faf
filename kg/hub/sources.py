"""Changing a hub's list of sources: `build`, `add` and `remove`."""

from collections.abc import Sequence
from pathlib import Path

from ..building import pipeline, recipe, selection
from ..building.selection import Request
from ..errors import SemrolesError
from ..sources import bundled
from ..store import layout, ledger

__all__ = ["Request", "add", "build", "build_from", "refuse_as_output", "remove"]


def build(hub: Path, request: Request, sample: bool, readings: bool) -> None:
    named = request.choices()
    pipeline.build(
        hub,
        lambda held: selection.for_build(held, named, request.mirror, sample, readings),
        wait=sample,
    )


def build_from(hub: Path, listed: recipe.Recipe) -> None:
    """Build exactly what a list names. The hub's own corrections and decisions stay."""
    if not listed.choices and not listed.sample:
        raise SemrolesError("the list names no source")
    pipeline.build(
        hub,
        lambda held: selection.for_build(held, listed.choices, "", listed.sample, listed.readings),
    )


def refuse_as_output(hub: Path, output: object) -> None:
    """Raise if a path is one of a hub's sources or corrections files, or its own record."""
    if not isinstance(output, str | Path) or not Path(output).is_file():
        return
    inputs = {hub / ledger.FILE: "record of decisions", hub / layout.POINTER: "pointer"}
    for source, _, _ in selection.remembered(hub):
        kind = "corrections file" if source.group == "corrections" else "source"
        inputs[Path(source.path)] = f"{kind} {source.name}"
    for path, what in inputs.items():
        if path.is_file() and path.samefile(output):
            raise SemrolesError(f"{output} is this hub's {what}; write to another file")


def add(hub: Path, request: Request) -> None:
    if not request.names and not request.corrections:
        raise SemrolesError("name a source or a corrections file to add")
    readings = bundled.CORRECTIONS.name in request.names
    names = [name for name in request.names if name != bundled.CORRECTIONS.name]
    named = request._replace(names=names).choices()
    pipeline.change_sources(hub, lambda held: selection.with_added(held, named, readings))


def remove(hub: Path, names: Sequence[str | Path]) -> None:
    if not names:
        raise SemrolesError("name a source or a corrections file to remove")
    pipeline.change_sources(hub, lambda held: selection.without(held, names))
