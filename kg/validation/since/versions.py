"""The changed files as they were and as they are, each version in a folder of its own.

Either version is opened under the names that the user knows, among the untouched files.
"""

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from ...errors import SemrolesError
from ...model.lexicons import Lexicons
from ...readers import walk
from ...sources.catalogue import Source
from ..inputs import Inputs
from .git import ChangedFile, Repository, is_within

Version: TypeAlias = Literal["before", "after"]
_UNTOUCHED = "untouched"


class _Area(NamedTuple):
    """A path with its options, and git's name for it."""

    source: Source
    inside: str


class Versions:
    """What differs from `base` in the sources' paths. Copies are made in `scratch`."""

    def __init__(
        self,
        repository: Repository,
        base: str,
        sources: Sequence[Source],
        untracked: bool,
        scratch: Path,
    ) -> None:
        self.repository, self._scratch = repository, scratch
        self._areas = [_Area(source, repository.inside(source.path)) for source in sources]
        self._surroundings = list(map(self._folder_of, self._areas))
        self.folders = sorted({area.inside for area in self._surroundings})
        """Where the untouched files are: in each folder that was given, and beside each file."""
        changed = repository.changed(base, [area.inside for area in self._areas], untracked)
        self.changed = [file.path for file in changed]
        self.untouched = sorted(set(repository.tracked(self.folders)) - set(self.changed))
        self._refuse_unknown_paths()
        repository.write_old(changed, scratch / "before")
        self._copy(self.changed, "after")
        self._names = self._names_of(changed)

    def add_companions(self, names: Iterable[str]) -> None:
        """Count these untouched files among the changed, since those are read as their parts."""
        paths = set(map(self.repository.inside, names)).intersection(self.untouched)
        self._copy(paths, "before")
        self._copy(paths, "after")
        self.untouched = [path for path in self.untouched if path not in paths]
        if paths:
            self._areas += self._surroundings

    def add_untouched(self, paths: Iterable[str]) -> None:
        """Have `opened` give these untouched files too."""
        self._copy(paths, _UNTOUCHED)

    @contextmanager
    def opened(self, version: Version, lexicons: Lexicons) -> Iterator[Inputs]:
        """One version of the changed files, after the untouched ones that were added."""
        inputs = Inputs(lexicons, beside=self._names[version])
        with ExitStack() as stack:
            for folder, areas in ((_UNTOUCHED, self._surroundings), (version, self._areas)):
                for source, inside in areas:
                    copy = self._scratch / folder / inside
                    if copy.exists():
                        reading = walk.opened(replace(source, path=str(copy)), lexicons)
                        inputs.add(source, stack.enter_context(reading))
            yield inputs

    def has_folder(self, source: Source) -> bool:
        """Whether a source of the hub is a folder of the files that are searched here."""
        inside = self._searched(source.path)
        if inside is None or source.group or not Path(source.path).is_dir():
            return False
        return any(is_within(path, inside) for path in self._known)

    def has_file(self, source: Source, file: str, is_table: bool) -> bool:
        """Whether a file of the hub is a copy of one here, which may be newer, or deleted.

        A published table of links is known by its name. A lexicon's file names are too common.
        """
        if source.archive:
            return is_table and file.rpartition("/")[2] in self._base_names
        path = source.locate(file)
        inside = self._searched(path)
        if inside is None or source.group in ("sample", "bundled", "decisions"):
            return False
        return inside in self._known or (not Path(path).exists() and self.has_folder(source))

    @cached_property
    def _known(self) -> set[str]:
        return {*self.changed, *self.untouched}

    @cached_property
    def _base_names(self) -> set[str]:
        return {path.rpartition("/")[2] for path in self._known}

    def _searched(self, path: str) -> str | None:
        """Git's name for a path, if it is where untouched files are looked for."""
        if not Path(path).resolve().is_relative_to(self.repository.top):
            return None
        inside = self.repository.inside(path)
        return inside if any(is_within(inside, folder) for folder in self.folders) else None

    def _folder_of(self, area: _Area) -> _Area:
        if Path(area.source.path).is_dir():
            return area
        folder = os.path.relpath(self.repository.top / area.inside / "..")
        if Path(area.source.path).is_absolute():
            folder = str(Path(area.source.path).parent)
        return _Area(replace(area.source, path=folder), area.inside.rpartition("/")[0])

    def _refuse_unknown_paths(self) -> None:
        """A path of which git has no file would pass, whatever is in it."""
        for source, inside in self._areas:
            if inside and not any(is_within(path, inside) for path in self._known):
                if not Path(source.path).exists():
                    raise SemrolesError(f"{source.path} does not exist")
                raise SemrolesError(
                    f"git tracks no file in {source.path}, so it cannot tell what changed there"
                )

    def _names_of(self, changed: Sequence[ChangedFile]) -> dict[Version, list[str]]:
        """All files of each version, by the names that readers see."""
        old = [file.path for file in changed if file.old_blob]
        new = [path for path in self.changed if (self.repository.top / path).is_file()]
        untouched = self._as_named(self.untouched)
        return {
            "before": sorted([*untouched, *self._as_named(old)]),
            "after": sorted([*untouched, *self._as_named(new)]),
        }

    def _as_named(self, paths: Sequence[str]) -> list[str]:
        """What `Source.locate` makes of each path, but quickly enough for a whole repository."""
        names: dict[str, str] = {}
        for source, inside in reversed(dict.fromkeys(self._surroundings)):
            ours = f"{Path(source.path).as_posix()}/".removeprefix("./")
            gits = f"{inside}/" if inside else ""
            names |= {path: ours + path[len(gits) :] for path in paths if path.startswith(gits)}
        return list(names.values())

    def _copy(self, paths: Iterable[str], folder: str) -> None:
        for path in paths:
            original, copy = self.repository.top / path, self._scratch / folder / path
            if original.is_file():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(original, copy)
