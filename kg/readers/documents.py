"""The documents of a user's file, folder or archive, for the tools that work without a hub."""

import logging
from collections.abc import Callable, Iterator
from pathlib import Path

from ..errors import InputError, SemrolesError
from ..model.corpus import Document
from ..model.records import Problem
from ..sources import files
from ..sources.catalogue import Source
from . import NothingToReadError, format_of, read

log = logging.getLogger("semroles")


def documents(
    source: Source, on_problem: Callable[[str, Problem], None]
) -> Iterator[tuple[str, Document]]:
    """Each document with its file. A file that cannot be read is the problem `unreadable-file`."""
    found = False
    passed: list[str] = []
    path = Path(source.path)
    with files.opened(path, source.files, source.language, source.scheme) as (folder, _):
        for name in folder.names:
            where = source.locate(name)
            try:
                file = folder.file(name)
                for record in read(file, format_of(file)):
                    if isinstance(record, Document):
                        found = True
                        yield where, record
                    elif isinstance(record, Problem):
                        on_problem(where, record)
            except NothingToReadError as reason:
                passed.append(f"\n  {where}: {reason}")
            except InputError as error:
                found = True
                on_problem(where, Problem("unreadable-file", error.cause, error.line))
    if found and passed:
        log.warning("%d files were passed over:%s", len(passed), "".join(passed[:10]))
    if not found:
        raise SemrolesError(
            f"{source.path} holds no corpus in a known format{''.join(passed[:10])}"
        )
