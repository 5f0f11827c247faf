"""The paths that a user gives, as one source whose files keep the names that the user knows.

They are one source so that an id which two of them define is a finding, not a replacement.
"""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..errors import InputError, SemrolesError
from ..lookup.graph import Graph
from ..model.lexicons import BUILT_IN, Lexicons
from ..readers import walk
from ..readers.file import File, Folder
from ..readers.options import declared_lexicons, select
from ..sources.catalogue import Source
from ..sources.files import Skipped
from .rdf import FORMATS

log = logging.getLogger("semroles")


class Hints(NamedTuple):
    """--language, --scheme and --prefix, each by path."""

    languages: Mapping[str, str] | None = None
    schemes: Mapping[str, str] | None = None
    prefixes: Mapping[str, str] | None = None


NO_HINTS = Hints()


class Inputs(Folder):
    """The files of several paths, each of which is read with its own path's options.

    `names` are the files for the readers, and `rdf` those that are triples already. Readers can
    also look into the files `beside` them, which are on the disk.
    """

    def __init__(self, lexicons: Lexicons, beside: Sequence[str] = ()) -> None:
        self.rdf: list[str] = []
        self.skipped: list[Skipped] = []
        self._names: list[str] = []
        self._beside, self._visible = set(beside), list(beside)
        self._seen: set[Path] = set()
        self._readers: dict[str, Callable[[], bytes]] = {}
        self._folder_of_file: dict[str, Folder] = {}
        self._folder_of_options: dict[tuple[str, ...], Folder] = {}
        super().__init__(self._names, self._read, lexicons=lexicons)

    def add(self, source: Source, reading: walk.Walk) -> None:
        """Take in the files of one path, but for those that an earlier path gave."""
        folder = reading.folder
        if folder.options not in self._folder_of_options:
            self._folder_of_options[folder.options] = folder.with_files(self._visible, self.read)
        for name in folder.names:
            located = Path(source.path).as_posix() if reading.damage else source.locate(name)
            path = Path(located).resolve()
            if path in self._seen:
                continue
            self._seen.add(path)
            self._readers[located] = partial(folder.read, name)
            self._folder_of_file[located] = self._folder_of_options[folder.options]
            if PurePosixPath(located).suffix.lower() in FORMATS:
                self.rdf.append(located)
                continue
            self._names.append(located)
            if located not in self._beside:
                self._visible.append(located)
        self.skipped += [Skipped(source.locate(name), reason) for name, reason in reading.skipped]

    def file(self, name: str) -> File:
        return self._folder_of_file[name].file(name)

    def read_only(self, names: Sequence[str]) -> None:
        """Give the readers only these of the files, in this order."""
        self._names[:] = names

    def _read(self, name: str) -> bytes:
        if name in self._readers:
            return self._readers[name]()
        try:
            return Path(name).read_bytes()
        except OSError as error:
            raise InputError(name, 1, f"cannot be read: {error.strerror}") from None


def sources(
    paths: Sequence[Path], hub: Graph | None, hints: Hints = NO_HINTS, may_be_gone: bool = False
) -> list[Source]:
    """Return a source for each path, with its options.

    A file of a lexicon that the user added to the hub has that lexicon's options by default.
    """
    gone = [path for path in paths if not path.exists()]
    if gone and not may_be_gone:
        raise SemrolesError(f"{gone[0]} does not exist")
    present = [path for path in paths if path not in gone]
    given = select(present, *hints) if present else []
    language, scheme, prefix = ((by_path or {}).get("", "") for by_path in hints)
    for path in gone:
        given.append(Source("", path=str(path), language=language, scheme=scheme, prefix=prefix))
    if not hub:
        return given
    for origin in _sources_of_added_lexicons(hub):
        given = _with_options_of(origin, _with_folder_of(origin, given))
    return given


def lexicons_with(given: Sequence[Source], hub: Graph | None) -> Lexicons:
    """The hub's lexicons, and those that these sources add."""
    known = hub.lexicons if hub else BUILT_IN
    added = list(chain.from_iterable(declared_lexicons(given).values()))
    for lexicon in added:
        other = known.get(lexicon.prefix)
        if other and other.family is not lexicon.family:
            raise SemrolesError(
                f"in the hub, the prefix {other.prefix} stands for {other.title}; "
                f"choose another for these {lexicon.family.title} files"
            )
    return Lexicons([*known.own, *added])


@contextmanager
def opened(given: Sequence[Source], lexicons: Lexicons) -> Iterator[Inputs]:
    inputs = Inputs(lexicons)
    with ExitStack() as stack:
        for source in given:
            inputs.add(source, stack.enter_context(walk.opened(source, lexicons)))
        yield inputs


def _sources_of_added_lexicons(hub: Graph) -> Iterator[Source]:
    added_prefixes = {lexicon.prefix for lexicon in hub.lexicons.own}
    for entry in hub.local().manifest["sources"]:
        if not added_prefixes.isdisjoint(entry["frameworks"]):
            yield Source(**entry["source"])


def _with_options_of(origin: Source, given: Sequence[Source]) -> list[Source]:
    """Give `origin`'s language and prefix to the paths inside it for which the user gave none."""
    top = Path(origin.path).resolve()
    completed = []
    for source in given:
        has_options = source.language or source.prefix
        if not has_options and Path(source.path).resolve().is_relative_to(top):
            completed.append(replace(source, language=origin.language, prefix=origin.prefix))
        else:
            completed.append(source)
    if completed != list(given):
        log.info("%s is read with the language and prefix that it has in the hub", origin.path)
    return completed


def _with_folder_of(origin: Source, given: Sequence[Source]) -> list[Source]:
    """Put `origin` first if it lies inside a folder for which the user gave no options."""
    origin_path = Path(origin.path).resolve()
    for source in given:
        folder = Path(source.path).resolve()
        if (
            folder in origin_path.parents
            and origin_path.is_dir()
            and not (source.language or source.prefix)
        ):
            path = str(source.path / origin_path.relative_to(folder))
            return [replace(source, path=path), *given]
    return list(given)
