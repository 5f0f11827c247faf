"""The documents of a user's file, folder or archive, for the tools that do not build a hub."""

import logging
from collections.abc import Callable, Iterator

from ..errors import SemrolesError
from ..model.corpus import Document
from ..model.lexicons import BUILT_IN, Lexicons
from ..model.records import Problem
from ..model.wording import counted
from ..sources.catalogue import Source
from . import walk

_FILES_LISTED = 10

log = logging.getLogger("semroles")


def documents(
    source: Source,
    on_problem: Callable[[str, Problem], None],
    lexicons: Lexicons = BUILT_IN,
    piecemeal: bool = False,
    with_marks: bool = False,
) -> Iterator[tuple[str, Document]]:
    """Yield each document with its file. Its senses are sought in `lexicons`.

    A file that cannot be read is the problem `unreadable-file`. `Folder` explains the options.
    """
    has_documents = False
    with walk.opened(source, lexicons, piecemeal) as reading:
        reading.folder.with_marks = with_marks
        if reading.damage:
            raise reading.damage
        reading.skipped.clear()  # hidden files and backup copies are not worth a warning
        for name, record in reading.records():
            if isinstance(record, Document):
                has_documents = True
                yield source.locate(name), record
            elif isinstance(record, Problem):
                on_problem(source.locate(name), record)
    listing = ""
    for name, reason in reading.skipped[:_FILES_LISTED]:
        listing += f"\n  {source.locate(name)}: {reason}"
    if not has_documents and not reading.unreadable:
        raise SemrolesError(
            f"{source.locate('') or source.path} holds no corpus in a known format{listing}"
        )
    if reading.skipped:
        log.warning("passed over %s:%s", counted(len(reading.skipped), "file"), listing)
