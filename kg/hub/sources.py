"""Changing a hub's list of sources: `build`, `add` and `remove`."""

from collections.abc import Sequence
from pathlib import Path

from ..building import pipeline, selection
from ..building.selection import Request
from ..errors import SemrolesError
from ..sources import bundled

__all__ = ["Request", "add", "build", "remove"]


def build(hub: Path, request: Request, sample: bool, readings: bool) -> None:
    named = request.choices()
    pipeline.build(
        hub,
        lambda held: selection.for_build(held, named, request.mirror, sample, readings),
        wait=sample,
    )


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
