"""A source of a build: one of the catalogue, or a user's own path."""

import logging
import re
import tomllib
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TypeAlias

from ..errors import SemrolesError
from ..model import ids
from ..model.languages import LANGUAGE

DEFAULT = "lexicons"
_RESERVED = re.compile(
    "(restricted-)?mappings|ontology|crosswalk-.*|bundled-corrections|own-decisions|sample-.*"
)

log = logging.getLogger("semroles")

ByPath: TypeAlias = Mapping[str, str] | None
"""The values of an option such as --language, by the path that each is for; "" is for all."""


@dataclass(frozen=True)
class Source:
    name: str
    title: str = ""
    version: str = ""
    licence: str = "not stated"
    citation: str = ""
    path: str = ""
    """Where it is on this machine. For a catalogue source, that is known after the download."""
    language: str = ""
    scheme: str = ""
    prefix: str = ""
    """That of the lexicon which its files define, if the user chose one."""
    group: str = ""
    """lexicons, more-lexicons, corpora, sample, bundled, corrections or decisions; else ""."""
    url: str = ""
    archive: str = ""
    files: Sequence[str] = ()
    digest: str = ""

    @property
    def options(self) -> dict[str, str]:
        """What its user chose about how it is read, by field. One that was not chosen is ""."""
        return {"language": self.language, "scheme": self.scheme, "prefix": self.prefix}

    def locate(self, file: str) -> str:
        """Return the path of one of its files, as its user would find it."""
        path = Path(self.path)
        if self.archive or self.group in ("sample", "bundled") or not self.path:
            return file
        if path.name == file and not path.is_dir():
            return path.as_posix()
        return (path / file).as_posix()


@cache
def catalogue() -> dict[str, Source]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {name: Source(name, **fields) for name, fields in table.items()}


def select(
    names: Iterable[str | Path],
    languages: ByPath = None,
    schemes: ByPath = None,
    prefixes: ByPath = None,
) -> list[Source]:
    """Return the sources that names, groups and paths stand for.

    The options are keyed by path; "" stands for every path.
    """
    chosen: dict[str | Path, Source] = {}
    for name in names:
        entries = _catalogue_entries(name)
        for source in entries:
            chosen.setdefault(source.name, source)
        if entries:
            continue
        path = _existing_path(name)
        if path.resolve() not in chosen:
            chosen[path.resolve()] = Source(
                unique_name(path, [source.name for source in chosen.values()]),
                title=path.resolve().name,
                path=str(path),
                language=_option(languages, path),
                scheme=_option(schemes, path),
                prefix=_option(prefixes, path),
            )
    _check_paths("a language or scheme", [*(languages or ()), *(schemes or ())], chosen)
    _check_paths("a prefix", prefixes or (), chosen)
    for source in chosen.values():
        if source.language and not LANGUAGE.fullmatch(source.language):
            raise SemrolesError(f"{source.language!r} is not a language tag, such as es or zh-Hant")
    return list(chosen.values())


def _catalogue_entries(name: str | Path) -> list[Source]:
    """Return the catalogue's source of this name, or the sources of this group."""
    entries = [source for source in catalogue().values() if name in (source.name, source.group)]
    if entries and Path(name).exists():
        log.warning("%s is taken from the catalogue; for your own, write ./%s", name, name)
    return entries


def _existing_path(name: str | Path) -> Path:
    if name and Path(name).exists():
        return Path(name)
    groups = dict.fromkeys(source.group for source in catalogue().values())
    words = [*catalogue(), *groups]
    near = get_close_matches(str(name), words, n=1)
    advice = f"did you mean {near[0]}?" if near else f"those are {', '.join(words)}"
    raise SemrolesError(f"{name} is neither a path nor in the catalogue; {advice}")


def _check_paths(what: str, paths: Iterable[str], sources: Container[str | Path]) -> None:
    for path in paths:
        if path and Path(path).resolve() not in sources:
            raise SemrolesError(f"{what} is given for {path}, which is not a source")


def unique_name(path: Path, taken: Sequence[str]) -> str:
    """Return a name for a user's source that serves as an id and as a file name."""
    stem = re.sub(r"(\.tar)?\.[a-z]+2?$", "", path.resolve().name.lower())
    stem = re.sub(r"[^a-z0-9.]+", "-", ids.fold(stem))[:60].strip(".-") or "source"
    if stem in catalogue() or _RESERVED.fullmatch(stem):
        stem = f"local-{stem}"
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    return name


def _option(values: Mapping[str, str] | None, path: Path) -> str:
    """Return the value that is given for this path, else the one for every path."""
    values = values or {}
    value = values.get("", "")
    for given_path, given in values.items():
        if given_path and Path(given_path).resolve() == path.resolve():
            value = given
    return value
