"""Which sources a build has: those that are named, and those that the hub remembers."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import HubError, SemrolesError
from ..readers.options import select
from ..sources import bundled, catalogue, download, files
from ..sources.catalogue import Source
from ..store import layout
from ..store.ledger import Ledger, ListedSource
from . import converted, recovery

log = logging.getLogger("semroles")
_CORRECTIONS = "corrections"


class Choice(NamedTuple):
    """One source of a hub."""

    source: Source
    copy: bytes | None = None
    """The content of a corrections file, which serves when the file itself is gone."""
    is_unchanged: bool = False
    """Whether it stays as the current build has it, without a look at its files."""


class Request(NamedTuple):
    """The sources and options of one command."""

    names: Sequence[str | Path] = ()
    corrections: Sequence[str | Path] = ()
    mirror: str = ""
    languages: Mapping[str, str] | None = None
    schemes: Mapping[str, str] | None = None
    prefixes: Mapping[str, str] | None = None

    def choices(self) -> list[Choice]:
        """What it names, each with its path on this machine."""
        sources = select(self.names, self.languages, self.schemes, self.prefixes)
        for path in map(Path, self.corrections):
            if not path.is_file():
                raise SemrolesError(f"the corrections file {path} does not exist")
            name = catalogue.unique_name(path, [source.name for source in sources])
            sources.append(Source(name, path.name, path=str(path), group=_CORRECTIONS))
        return [_refreshed(Choice(download.fetched(source, self.mirror))) for source in sources]


def for_build(
    held: Sequence[Choice], named: list[Choice], mirror: str, sample: bool, readings: bool
) -> list[Choice]:
    """Exactly the named sources, or without any, those that the hub has. Corrections stay."""
    sources = [choice for choice in named if not _is_corrections(choice)]
    if sample:
        sources = [*map(Choice, bundled.sample()), *sources]
    elif not sources and held:
        sources = [_current(choice, mirror) for choice in held if _is_data(choice)]
        readings = readings and _has_readings(held)
    elif not sources:
        sources = Request([catalogue.DEFAULT], mirror=mirror).choices()
    corrections = [_refreshed(choice) for choice in held if _is_corrections(choice)]
    given = list(filter(_is_corrections, named))
    corrections = [old for old in corrections if not _among(old, given)] + given
    return _arranged([*sources, *corrections], readings, held)


def with_added(held: Sequence[Choice], named: list[Choice], readings: bool) -> list[Choice]:
    """The hub's sources and these. One that it has already is read again in its place."""
    choices = [_unchanged(choice) for choice in held if choice.source.group != "bundled"]
    for new in named:
        places = [n for n, old in enumerate(choices) if _same(old.source, new.source)]
        if not places:
            choices.append(new)
            continue
        place = places[0]
        given = {option: value for option, value in new.source.options.items() if value}
        options: dict[str, Any] = choices[place].source.options | given
        choices[place] = new._replace(source=replace(new.source, **options))
    readings = readings or _has_readings(held)
    return _arranged(choices, readings, held)


def without(held: Sequence[Choice], names: Iterable[str | Path]) -> list[Choice]:
    """The hub's sources, but for those with one of these names, groups or paths."""
    removable = [choice for choice in held if choice.source.name not in _crosswalks()]
    remaining = list(removable)
    for name in names:
        meant = [choice for choice in removable if choice.source.name == str(name)]
        meant = meant or [choice for choice in removable if _is_meant(choice.source, name)]
        if not meant:
            known = ", ".join(choice.source.name for choice in removable)
            raise SemrolesError(f"this hub has no source {name} to remove; it has {known}")
        remaining = [choice for choice in remaining if choice not in meant]
    if not any(map(_is_data, remaining)):
        raise SemrolesError("that would leave the hub without a source; delete its folder instead")
    readings = _has_readings(remaining)
    choices = [_unchanged(choice) for choice in remaining if choice.source.group != "bundled"]
    return _arranged(choices, readings, held)


def dropped(held: Sequence[Choice], choices: Sequence[Choice]) -> list[Source]:
    return [choice.source for choice in held if not _among(choice, choices)]


def remembered(hub: Path) -> list[Choice]:
    """The sources that a hub has. Release 0.2 kept no list, so then its build is asked."""
    listed = Ledger(hub).sources()
    if listed:
        return [Choice(Source(**fields), copy) for fields, copy in listed]
    try:
        parts = converted.sources_of(layout.current(hub))
        return [_recovered(part) for part in parts if part.source.group != "decisions"]
    except HubError:
        return []


def remember(hub: Path, choices: Iterable[Choice]) -> None:
    """Keep the list, with paths that hold from any folder."""
    listed = []
    for source, copy, _ in choices:
        fields = asdict(source)
        if source.path and Path(source.path).exists():
            fields["path"] = str(Path(source.path).absolute())
        listed.append(ListedSource(fields, copy))
    Ledger(hub).replace_sources(listed)


def _recovered(part: converted.Converted) -> Choice:
    """A source of a build that kept no list. Its path may be relative to any folder."""
    source, path = part.source, Path(part.source.path)
    if source.group != _CORRECTIONS:
        return Choice(source)
    if path.is_file() and (path.is_absolute() or digest(source) == part.report.digest):
        return Choice(source, path.read_bytes())
    log.warning(
        "%s is not here as it was, so the hub keeps the corrections that it read from it", path
    )
    if not path.is_absolute():
        source = replace(source, path="")
    return Choice(source, recovery.corrections_file(part))


def is_own_name(name: str) -> bool:
    """Whether a user's source could have been given this name."""
    return catalogue.unique_name(Path(f"{name}.x"), ()) == name


def digest(source: Source) -> str:
    with files.opened(Path(source.path), source.files) as (contents, _):
        return files.digest(contents)


def _current(choice: Choice, mirror: str) -> Choice:
    """A remembered source as this release describes it."""
    old = choice.source
    if not old.group:
        if not Path(old.path).exists():
            raise SemrolesError(
                f"the source {old.name} was in {old.path}, which is gone; "
                f"put it back, or run `semroles remove {old.name}`"
            )
        return choice
    known = {source.name: source for source in bundled.sample()} | catalogue.catalogue()
    if old.name not in known:
        raise SemrolesError(f"this release has no source {old.name}; name the sources to build")
    new = known[old.name]
    if new.url and not mirror and new.digest == old.digest and _is_mirrored(old):
        return Choice(replace(new, path=old.path))
    return Choice(download.fetched(new, mirror))


def _is_mirrored(source: Source) -> bool:
    """Whether its archive still lies in the folder that was its mirror."""
    path = Path(source.path)
    return path.is_file() and path.parent != download.cache().absolute()


def _unchanged(choice: Choice) -> Choice:
    return _refreshed(choice) if _is_corrections(choice) else choice._replace(is_unchanged=True)


def _refreshed(choice: Choice) -> Choice:
    """A corrections file with the content that it has now, if it is still there."""
    if _is_corrections(choice) and Path(choice.source.path).is_file():
        return choice._replace(copy=Path(choice.source.path).read_bytes())
    return choice


def _arranged(choices: Sequence[Choice], readings: bool, held: Sequence[Choice]) -> list[Choice]:
    """The sources in order of precedence, with the bundled ones, and each with a name of its own.

    A source that the hub has keeps its name, since the ids of its links are made from that.
    """
    names: dict[int, str] = {}
    for place, choice in enumerate(choices):
        for old in held:
            if _same(old.source, choice.source) and old.source.name not in names.values():
                names[place] = old.source.name
    named = []
    for place, choice in enumerate(choices):
        name = names.get(place, choice.source.name)
        if place not in names and name in names.values():
            name = catalogue.unique_name(Path(choice.source.path), list(names.values()))
        names[place] = name
        named.append(choice._replace(source=replace(choice.source, name=name)))
    built_in = [Choice(source) for source in bundled.CROSSWALKS]
    if readings:
        built_in.append(Choice(bundled.CORRECTIONS))
    return sorted(built_in + named, key=_precedence)


def _precedence(choice: Choice) -> int:
    """A source's rank by its group. One of a higher rank overrides one of a lower."""
    return {"sample": 0, "bundled": 1, _CORRECTIONS: 3}.get(choice.source.group, 2)


def _same(one: Source, other: Source) -> bool:
    """Whether two sources are one: a user's is known by its path, and any other by its name."""
    if {one.group, other.group} <= {"", _CORRECTIONS} and one.path and other.path:
        return one.group == other.group and Path(one.path).resolve() == Path(other.path).resolve()
    return (one.name, one.group) == (other.name, other.group)


def _among(choice: Choice, others: Iterable[Choice]) -> bool:
    return any(_same(choice.source, other.source) for other in others)


def _has_readings(choices: Iterable[Choice]) -> bool:
    return _among(Choice(bundled.CORRECTIONS), choices)


def _is_meant(source: Source, name: str | Path) -> bool:
    if source.group and source.group == name:
        return True
    return bool(source.path) and Path(source.path).resolve() == Path(name).resolve()


def _is_corrections(choice: Choice) -> bool:
    return choice.source.group == _CORRECTIONS


def _is_data(choice: Choice) -> bool:
    return choice.source.group not in ("bundled", _CORRECTIONS)


def _crosswalks() -> list[str]:
    return [source.name for source in bundled.CROSSWALKS]
