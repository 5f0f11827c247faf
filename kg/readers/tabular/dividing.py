"""Dividing a file's sentences into documents, and a long document into pieces."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ...model.corpus import Document
from ...model.records import Details
from ..file import File
from .columns import DocumentNames

_PIECE = 200
"""Sentences."""

T = TypeVar("T")


class Start(NamedTuple):
    """Where a file says that a document begins."""

    line: int
    title: str


def documents(
    file: File, like: Document, items: Iterable[Start | T], add: Callable[[Document, T], None]
) -> Iterator[Document]:
    """Yield each document when it is complete, or each piece if the folder is read `piecemeal`.

    `like` has what holds for all of them. `add` puts an item into a document, as a sentence.
    """
    names = DocumentNames(file)

    def begin(start: Start) -> Document:
        details: Details = {"written": start.title} if start.title else {}
        return _emptied(
            replace(like, name=names.new(start.title), line=start.line, details=details)
        )

    document = None
    for item in items:
        if isinstance(item, Start):
            if document:
                yield document
            document = begin(item)
            continue
        if not document:
            document = begin(Start(0, ""))
        elif file.folder.piecemeal and len(document.sentences) >= _PIECE:
            before = document.sentences_before + len(document.sentences)
            yield document
            document = _emptied(replace(document, sentences_before=before))
        add(document, item)
        if not document.line:
            document.line = document.sentences[0].line
    if document:
        yield document


def _emptied(document: Document) -> Document:
    return replace(document, sentences=[], instances=[], entities=[])
