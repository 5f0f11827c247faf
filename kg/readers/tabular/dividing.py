"""Dividing a file's sentences into named documents, and a long document into pieces."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ...model import ids
from ...model.corpus import Document
from ...model.records import Details, Problem
from ..file import File

_PIECE = 200
"""The number of sentences in a piece."""

T = TypeVar("T")


class Start(NamedTuple):
    """Where a file says that a document begins."""

    line: int
    title: str


def records(
    file: File,
    template: Document,
    items: Iterable[Start | T],
    problems: list[Problem],
    add: Callable[[Document, T], None],
    finish: Callable[[Document], None] | None = None,
) -> Iterator[Document | Problem]:
    """Yield each of the `documents`, followed by the `problems` that were noted as it was read.

    `finish` completes a document after its last sentence.
    """
    for document in documents(file, template, items, add):
        if finish:
            finish(document)
        yield document
        yield from drain(problems)
    yield from drain(problems)


def documents(
    file: File, template: Document, items: Iterable[Start | T], add: Callable[[Document, T], None]
) -> Iterator[Document]:
    """Yield each document when it is complete, or each piece if the folder is read `piecemeal`.

    `template` has what holds for all of them. `add` puts an item into a document, as a sentence.
    """
    names = DocumentNames(file)

    def begin(start: Start) -> Document:
        details: Details = {"written": start.title} if start.title else {}
        return _emptied(
            replace(template, name=names.new(start.title), line=start.line, details=details)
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


def file_name(file: File) -> str:
    """Return the file's name, after as many folders as tell it from its source's other files."""
    if "namesakes" not in file.folder.memo:
        file.folder.memo["namesakes"] = paths = defaultdict(list)
        for name in file.folder.names:
            paths[name.rpartition("/")[2]].append(name.split("/"))
    parts = file.name.split("/")
    others = [path for path in file.folder.memo["namesakes"][parts[-1]] if path != parts]
    depth = 1
    while any(path[-depth:] == parts[-depth:] for path in others):
        depth += 1
    return "/".join(parts[-depth:])


class DocumentNames:
    """Names for the documents of one file: the file's name, then the document's own."""

    def __init__(self, file: File) -> None:
        self._file = file_name(file)
        self._seen: Counter[str] = Counter()

    def new(self, title: str) -> str:
        name = f"{self._file}/{title}" if title else self._file
        self._seen[name] += 1
        return name if self._seen[name] == 1 else ids.repeat(name, self._seen[name])


def drain(problems: list[Problem]) -> list[Problem]:
    """Return the problems in the order of their lines, and empty the list."""
    in_order = sorted(problems, key=lambda problem: problem.line)
    problems.clear()
    return in_order
