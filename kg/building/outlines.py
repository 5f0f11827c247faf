"""The outlines of a converted source, as JSON files in its folder.

A file names its columns once and then has its rows, so fields can be reordered, dropped, or added
with a default, and older hubs still open:

    {"columns": {"predicates": ["id", ..., "roles"], "roles": ["name", ...]}, "rows": [[...], ...]}
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..linking.outline import (
    Anchor,
    DocumentOutline,
    PredicateOutline,
    RoleOutline,
    SentenceOutline,
    Statement,
)
from ..linking.synsets import KeyTable
from ..store import compressed
from ..store.layout import damaged


class Definition(NamedTuple):
    """An id that a source defines."""

    id: str
    parent: str
    counts: dict[str, int]
    """What the definition holds, counted as in `SourceReport.read`."""


class DocumentText(NamedTuple):
    """Two documents of one name are versions of each other if they share most `hashes`."""

    id: str
    hashes: Sequence[str]


_ROW_TYPES: dict[str, dict[str, Any]] = {
    "predicates": {"predicates": PredicateOutline, "roles": RoleOutline},
    "statements": {"statements": Statement},
    "keys": {"keys": KeyTable},
    "documents": {"documents": DocumentOutline, "sentences": SentenceOutline, "anchors": Anchor},
    "defined": {"defined": Definition},
    "texts": {"texts": DocumentText},
}
"""For each file, the type of its rows and of the rows inside them."""

_FORMAT_1_COLUMNS = {
    "predicates": "id kind parent verbs roles",
    "roles": "name description thematic_role",
    "statements": "source file owner line subject subject_role target target_role says release "
    "verb status details",
    "keys": "source file rows",
    "documents": "id source file language scheme annotator automatic sentences",
    "sentences": "number name line text instances",
    "anchors": "id spans head",
    "defined": "id parent counts",
    "texts": "id hashes",
}
"""A file in a hub of format 1 is a bare list of rows, which have these columns."""


class Outlines:
    """The outlines of a source that is being converted."""

    def __init__(self) -> None:
        self.predicates: list[PredicateOutline] = []
        self.statements: list[Statement] = []
        self.key_tables: list[KeyTable] = []
        self.definitions: list[Definition] = []
        self.texts: list[DocumentText] = []
        self._documents: list[str] = []

    def add_document(self, document: DocumentOutline) -> None:
        self._documents.append(json.dumps(document))  # as text, it takes a tenth of the memory

    def write(self, folder: Path) -> None:
        _write(folder, "predicates", json.dumps(self.predicates))
        _write(folder, "statements", json.dumps(self.statements))
        _write(folder, "keys", json.dumps(self.key_tables))
        _write(folder, "defined", json.dumps(self.definitions))
        _write(folder, "texts", json.dumps(self.texts))
        _write(folder, "documents", f"[{','.join(self._documents)}]")


def predicates(folder: Path) -> list[PredicateOutline]:
    with _opened(folder, "predicates") as file:
        make_role = file.maker("roles")
        outlines: list[PredicateOutline] = file.rows()
        return [entry._replace(roles=list(map(make_role, entry.roles))) for entry in outlines]


def statements(folder: Path) -> list[Statement]:
    with _opened(folder, "statements") as file:
        return file.rows()


def key_tables(folder: Path) -> list[KeyTable]:
    with _opened(folder, "keys") as file:
        return file.rows()


def definitions(folder: Path) -> list[Definition]:
    with _opened(folder, "defined") as file:
        return file.rows()


def texts(folder: Path) -> list[DocumentText]:
    with _opened(folder, "texts") as file:
        return file.rows()


def documents(folder: Path) -> list[DocumentOutline]:
    with _opened(folder, "documents") as file:
        make_sentence, make_anchor = file.maker("sentences"), file.maker("anchors")

        def sentence(row: Sequence[Any]) -> SentenceOutline:
            outline: SentenceOutline = make_sentence(row)
            instances = [list(map(make_anchor, anchors)) for anchors in outline.instances]
            return outline._replace(instances=instances)

        outlines: list[DocumentOutline] = file.rows()
        return [text._replace(sentences=list(map(sentence, text.sentences))) for text in outlines]


class Cache:
    """Outlines that are read once, however many builds have their file."""

    def __init__(self) -> None:
        self._read: dict[object, list[Any]] = {}

    def predicates(self, folder: Path) -> list[PredicateOutline]:
        return self._once(predicates, folder, "predicates")

    def statements(self, folder: Path) -> list[Statement]:
        return self._once(statements, folder, "statements")

    def key_tables(self, folder: Path) -> list[KeyTable]:
        return self._once(key_tables, folder, "keys")

    def documents(self, folder: Path) -> list[DocumentOutline]:
        return self._once(documents, folder, "documents")

    def _once(self, read: Callable[[Path], list[Any]], folder: Path, name: str) -> list[Any]:
        path = compressed.stored(folder / f"{name}.json")
        inode = path.stat().st_ino if path.exists() else 0  # builds share files by hard links
        identity = name, folder.name, inode
        if identity not in self._read:
            self._read[identity] = read(folder)
        return self._read[identity]


class _StoredRows:
    """The content of one file."""

    def __init__(self, name: str, content: Any) -> None:
        if isinstance(content, list):
            columns = {kind: names.split() for kind, names in _FORMAT_1_COLUMNS.items()}
            content = {"columns": columns, "rows": content}
        self._name = name
        self._columns: dict[str, list[str]] = content["columns"]
        self._rows: list[list[Any]] = content["rows"]

    def rows(self) -> list[Any]:
        """Its rows as records. Rows inside them are still lists."""
        return list(map(self.maker(self._name), self._rows))

    def maker(self, kind: str) -> Callable[[Sequence[Any]], Any]:
        """The function that makes a record of a row of this kind."""
        row_type, columns = _ROW_TYPES[self._name][kind], self._columns[kind]
        fields = list(row_type._fields)
        if columns == fields:  # the usual case, and several times as fast
            make: Callable[[Sequence[Any]], Any] = row_type._make
            return make
        if columns == fields[: len(columns)]:
            return lambda row: row_type(*row)
        places = {name: columns.index(name) for name in fields if name in columns}
        return lambda row: row_type(**{name: row[place] for name, place in places.items()})


@contextmanager
def _opened(folder: Path, name: str) -> Iterator[_StoredRows]:
    """Read a file. If it cannot be read, or its rows do not fit, the hub is damaged."""
    path = folder / f"{name}.json"
    try:
        yield _StoredRows(name, json.loads(compressed.read(path)))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise damaged(f"{path}: {error}") from None


def _write(folder: Path, name: str, rows: str) -> None:
    columns = {kind: row_type._fields for kind, row_type in _ROW_TYPES[name].items()}
    with (folder / f"{name}.json").open("w", encoding="ascii") as out:
        out.writelines(['{"columns": ', json.dumps(columns), ', "rows": ', rows, "}"])
