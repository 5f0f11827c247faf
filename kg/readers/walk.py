"""The one loop over a source's files: recognise each, read it, and note what became of it.

with walk.opened(source, lexicons) as reading:
    for name, record in reading.records():
        ...
reading.formats, reading.skipped, reading.unreadable
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError, SemrolesError
from ..model.lexicons import BUILT_IN, Lexicons
from ..model.records import Problem
from ..sources import files
from ..sources.catalogue import Source, catalogue
from ..sources.files import Skipped
from . import SSSOM, Format, NothingToReadError, Record, format_of, read
from .file import Folder
from .options import check_scheme

_LONG = 1 << 20
"""The bytes beyond which a file is read bit by bit."""


class Unreadable(NamedTuple):
    file: str
    line: int
    cause: str


class Walk:
    """One pass over a folder's files. Its tallies are complete when `records` has ended.

    With `format`, every file is read in that format instead of being recognised.
    """

    def __init__(
        self, folder: Folder, skipped: Iterable[Skipped] = (), format: Format | None = None
    ) -> None:
        self.folder = folder
        self._format = format
        self.formats: Counter[str] = Counter()
        """How many files were read to their end, by the title of their format."""
        self.skipped = list(skipped)
        """The files passed over: by their names at first, then those that held nothing to read."""
        self.unreadable: list[Unreadable] = []
        self.restricted = False
        """Whether a file is in a format whose licence forbids passing the data on."""
        self.damage: InputError | None = None
        """Why the source, an archive, could not be opened. It is then one unreadable file."""

    def records(self) -> Iterator[tuple[str, Record]]:
        """Yield each record with its file's name.

        A file that cannot be read to its end gives the problem `unreadable-file`.
        """
        for name in self.folder.names:
            try:
                file = self.folder.file(name)
                format = self._format or format_of(file)
                self.restricted |= format.restricted
                for record in read(file, format):
                    yield name, record
                self.formats[format.title] += 1
            except NothingToReadError as reason:
                self.skipped.append(Skipped(name, str(reason)))
            except InputError as error:
                self.unreadable.append(Unreadable(name, error.line, error.cause))
                yield name, Problem("unreadable-file", error.cause, error.line)


@contextmanager
def opened(
    source: Source, lexicons: Lexicons = BUILT_IN, piecemeal: bool = False
) -> Iterator[Walk]:
    """Open a source for reading, with its options. `lexicons` are those of the hub.

    With `piecemeal`, the readers that can do so hold neither a long file nor a long document whole.
    """
    check_scheme(source.scheme, lexicons)
    path = Path(source.path)
    format = SSSOM if source.group == "corrections" else None
    make_folder = partial(
        Folder,
        language=source.language,
        scheme=source.scheme,
        prefix=source.prefix,
        lexicons=lexicons,
        piecemeal=piecemeal,
        model_labelled=source.group == "bundled",
    )
    with ExitStack() as stack:
        try:
            contents, skipped = stack.enter_context(files.opened(path, source.files))
        except InputError as error:
            if source.archive:
                raise SemrolesError(f"{error.file}: {error.cause}") from None
            walk = Walk(make_folder([path.name], partial(_fail, error)), format=format)
            walk.damage = error
        else:
            folder = make_folder(contents.names, contents.read)
            if piecemeal:
                folder.long_files = _long_files(path, contents.names)
            walk = Walk(folder, _not_read_by_others(source, skipped), format)
        yield walk


def _long_files(path: Path, names: Iterable[str]) -> dict[str, Path]:
    """Return those of a source's files that are long, and lie on the disk unpacked."""
    long_files = {}
    for name in names:
        is_single_file = name == path.name and path.is_file()
        on_disk = path if is_single_file else path / name
        if on_disk.is_file() and on_disk.stat().st_size > _LONG:
            long_files[name] = on_disk
    return long_files


def _not_read_by_others(source: Source, skipped: list[Skipped]) -> list[Skipped]:
    """Leave out the files that another catalogue source reads from the same archive."""
    patterns: list[str] = []
    for other in catalogue().values():
        if other.archive == source.archive:
            patterns += other.files
    return [entry for entry in skipped if not files.matches(entry.file, patterns)]


def _fail(error: InputError, name: str) -> bytes:
    raise error
