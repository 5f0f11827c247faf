"""The list of a hub's documents."""

from typing_extensions import TypedDict

from ..model import ids
from .graph import Graph


class DocumentInfo(TypedDict):
    id: str
    name: str
    source: str
    language: str
    scheme: str


class DocumentsAnswer(TypedDict):
    documents: list[DocumentInfo]
    total: int


def documents(graph: Graph, source: str, text: str, limit: int, offset: int) -> DocumentsAnswer:
    """Those of one source, or of all, whose names hold the text."""
    key = ids.fold(text)
    matching = [
        DocumentInfo(id=id, name=name, source=ids.name(of), language=language, scheme=scheme or "")
        for id, name, of, language, scheme in graph.run("web/documents")
        if source in ("", ids.name(of)) and key in ids.fold(name)
    ]
    matching.sort(key=lambda item: (item["source"], ids.natural(item["name"])))
    return DocumentsAnswer(documents=matching[offset : offset + limit], total=len(matching))
