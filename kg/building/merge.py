"""Converted sources as one whole. Where two define an id, the later one wins."""

from collections.abc import Iterator, Mapping, Sequence

import pyoxigraph as ox

from ..model import ids
from ..store import compressed
from . import outlines
from .converted import CONTENT, Converted


def merge(parts: Sequence[Converted]) -> None:
    """Record in each source what it loses to later ones, and which documents it must rename.

    A source loses an id that a later one defines, and with it the subclasses or frames below.
    """
    _rename_namesakes(parts)
    later_sources: dict[str, str] = {}
    for part in reversed(parts):
        remaining = []
        for definition in outlines.definitions(part.folder):
            id = part.renamed.get(definition.id, definition.id)
            # A predicate's repeats go with it. A document's suffix makes it another document.
            contested = id if "documents" in definition.counts else ids.original(id)
            winner = later_sources.get(contested) or part.replaced.get(definition.parent)
            if winner:
                part.replaced[definition.id] = winner
                part.lost.update(definition.counts)
                continue
            remaining.append(id)
            if "predicates" in definition.counts:
                part.frameworks[ids.prefix(id)] += 1
        later_sources |= dict.fromkeys(remaining, part.source.name)


def merged_lines(part: Converted) -> Iterator[bytes]:
    """Yield a source's Turtle without what was replaced, and with its documents' new ids."""
    header = b""
    with compressed.reading(part.folder / CONTENT) as stream:
        for line in stream:
            id = line[: line.find(b" ")].decode()  # a record is one line, which starts with its id
            if id == "@prefix":
                header += line
            if id in part.replaced:
                continue
            if part.renamed and _may_name(id, part.renamed):
                yield _with_new_ids(header + line, part.renamed)
            else:
                yield line


def _rename_namesakes(parts: Sequence[Converted]) -> None:
    """Give a new id to each document that has an earlier one's name, but not its text.

    A document is named after its file, and many a corpus has a dev.conll.
    """
    seen: dict[str, dict[str, set[str]]] = {}
    for part in parts:
        if not part.report.layers:
            continue
        for text in outlines.texts(part.folder):
            namesakes = seen.setdefault(text.id, {})
            new_id = _id_among(namesakes, text, part.source.name)
            namesakes[new_id] = set(text.hashes)
            if new_id != text.id:
                part.renamed[text.id] = new_id


def _id_among(namesakes: Mapping[str, set[str]], text: outlines.DocumentText, source: str) -> str:
    """The id of the namesake that a document is a version of, or else an id of its own."""
    for id, hashes in namesakes.items():
        shared = hashes.intersection(text.hashes)
        if 2 * len(shared) > len(set(text.hashes)):  # one "Thanks." in common says nothing
            return id
    return ids.repeat(text.id, source) if namesakes else text.id


def _may_name(record: str, documents: Mapping[str, str]) -> bool:
    """Whether a record is one of these documents, a proposal for one, or a problem."""
    return ids.owner(record) in documents or ids.prefix(record) == "problem"


def _with_new_ids(turtle: bytes, renamed: Mapping[str, str]) -> bytes:
    """Parse one record, and write it again with new ids for these documents and their parts."""

    def written(term: object) -> str:
        if not isinstance(term, ox.NamedNode):
            return str(term)
        id = ids.compact(term.value)
        document = ids.owner(id)
        return renamed.get(document, document) + id.removeprefix(document)

    statements = [
        f"{written(quad.subject)} {written(quad.predicate)} {written(quad.object)} ."
        for quad in ox.parse(turtle, ox.RdfFormat.TURTLE, lenient=True)
    ]
    return (" ".join(statements) + "\n").encode()
