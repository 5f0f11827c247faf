"""The paths that a user gives, as one source whose files keep the names that the user knows.

They are one source so that an id which two of them define is a finding, not a replacement.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath

from ..errors import InputError, SemrolesError
from ..readers.file import File, Folder
from ..sources import catalogue, files
from .answers import PassedOver
from .rdf import FORMATS


class Inputs(Folder):
    """`names` are the files for the readers; `rdf` those that are triples already."""

    def __init__(self) -> None:
        self._read: dict[str, Callable[[], bytes]] = {}
        self._folders: dict[str, Folder] = {}
        self._by_hints: dict[tuple[str, str], Folder] = {}
        self._names: list[str] = []
        self._seen: set[Path] = set()
        self.rdf: list[str] = []
        self.passed_over: list[PassedOver] = []
        super().__init__(self._names, lambda name: self._read[name]())

    def add(self, name: str, read: Callable[[], bytes], hints: tuple[str, str]) -> None:
        if (path := Path(name).resolve()) in self._seen:
            return
        self._seen.add(path)
        self._read[name] = read
        if hints not in self._by_hints:
            self._by_hints[hints] = Folder(self.names, self.read, *hints)
        self._folders[name] = self._by_hints[hints]
        is_rdf = PurePosixPath(name).suffix.lower() in FORMATS
        (self.rdf if is_rdf else self._names).append(name)

    def file(self, name: str) -> File:
        return self._folders[name].file(name)


@contextmanager
def opened(
    paths: Sequence[Path], languages: Mapping[str, str] | None, schemes: Mapping[str, str] | None
) -> Iterator[Inputs]:
    for path in paths:
        if not path.exists():
            raise SemrolesError(f"{path} does not exist")
    inputs = Inputs()
    with ExitStack() as stack:
        for source in catalogue.select(paths, languages, schemes):
            path, hints = Path(source.path), (source.language, source.scheme)
            try:
                folder, skipped = stack.enter_context(files.opened(path))
            except InputError as error:
                inputs.add(path.as_posix(), partial(_fail, error), hints)
                continue
            for name in folder.names:
                inputs.add(source.locate(name), partial(folder.read, name), hints)
            inputs.passed_over += (
                PassedOver(file=source.locate(name), reason=reason) for name, reason in skipped
            )
        yield inputs


def _fail(error: InputError) -> bytes:
    raise error
