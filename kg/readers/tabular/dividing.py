"""Dividing a file's sentences into documents, and a long document into pieces."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ...model.corpus import Document
from ...model.records import Details, Problem
from ..file import File
from .columns import DocumentNames, drain

_PIECE = 200
"""Sentences."""

T = TypeVar("T")


class Start(NamedTuple):
    """Where a file says that a document begins."""

    line: int
    title: str


def records(
    file: File,
    like: Document,
    items: Iterable[Start | T],
    problems: list[Problem],
    add: Callable[[Document, T], None],
    finish: Callable[[Document], None] | None = None,
) -> Iterator[Document | Problem]:
    """Yield each of the `documents`, followed by the `problems` that were noted as it was read.

    `finish` completes a document after its last sentence.
    """
    for document in documents(file, like, items, add):
        if finish:
            finish(document)
        yield document
        yield from drain(problems)
    yield from drain(problems)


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
