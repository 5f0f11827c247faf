"""A source of a build: one of the catalogue, or a user's own path."""

import logging
import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from ..errors import SemrolesError
from ..model import ids

DEFAULT = "lexicons"
_RESERVED = re.compile("(restricted-)?mappings|ontology|crosswalk-.*|bundled-corrections|sample-.*")

log = logging.getLogger("semroles")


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
    """lexicons, corpora, sample, bundled or corrections; "" for a user's own data."""
    url: str = ""
    archive: str = ""
    files: Sequence[str] = ()
    digest: str = ""

    def locate(self, file: str) -> str:
        """One of its files, as its user would find it."""
        path = Path(self.path)
        if self.archive or self.group in ("sample", "bundled") or not self.path:
            return file
        return (
            path.as_posix() if path.name == file and not path.is_dir() else (path / file).as_posix()
        )


@cache
def catalogue() -> dict[str, Source]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {name: Source(name, **fields) for name, fields in table.items()}


def select(
    names: Iterable[str | Path],
    languages: Mapping[str, str] | None = None,
    schemes: Mapping[str, str] | None = None,
    prefixes: Mapping[str, str] | None = None,
) -> list[Source]:
    """The sources that names, groups and paths stand for. Hints are keyed by path; "" is all."""
    chosen: dict[object, Source] = {}
    for name in names:
        known = [s for s in catalogue().values() if name in (s.name, s.group)]
        for source in known:
            chosen.setdefault(source.name, source)
        if known:
            if Path(name).exists():
                log.warning("%s is taken from the catalogue; for your own, write ./%s", name, name)
            continue
        path = Path(name)
        if not name or not path.exists():
            words = [*catalogue(), *dict.fromkeys(s.group for s in catalogue().values())]
            near = get_close_matches(str(name), words, 1)
            advice = f"did you mean {near[0]}?" if near else f"those are {', '.join(words)}"
            raise SemrolesError(f"{name} is neither a path nor in the catalogue; {advice}")
        if path.resolve() not in chosen:
            chosen[path.resolve()] = Source(
                unique_name(path, [s.name for s in chosen.values()]),
                title=path.resolve().name,
                path=str(path),
                language=_hint(languages, path),
                scheme=_hint(schemes, path),
                prefix=_hint(prefixes, path),
            )
    for hinted in (*(languages or ()), *(schemes or ())):
        if hinted and Path(hinted).resolve() not in chosen:
            raise SemrolesError(
                f"a language or scheme is given for {hinted}, which is not a source"
            )
    for source in chosen.values():
        if source.language and not ids.LANGUAGE.fullmatch(source.language):
            raise SemrolesError(f"{source.language!r} is not a language tag, such as es or zh-Hant")
    return list(chosen.values())


def unique_name(path: Path, taken: Sequence[str]) -> str:
    """A name for a user's source that serves as an id and as a file name."""
    stem = re.sub(r"(\.tar)?\.[a-z]+2?$", "", path.resolve().name.lower())
    stem = re.sub(r"[^a-z0-9.]+", "-", ids.fold(stem))[:60].strip(".-") or "source"
    if stem in catalogue() or _RESERVED.fullmatch(stem):
        stem = f"local-{stem}"
    names = (stem if n == 1 else f"{stem}-{n}" for n in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def _hint(hints: Mapping[str, str] | None, path: Path) -> str:
    given = {key and Path(key).resolve(): value for key, value in (hints or {}).items()}
    return given.get(path.resolve(), given.get("", ""))
