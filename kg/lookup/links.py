"""The links that sources state, by either end, whether or not a mapping follows from them."""

from collections import defaultdict
from collections.abc import Sequence

from typing_extensions import TypedDict

from ..model import ids
from .answers import Evidence
from .graph import Graph
from .paths import evidence


class LinksAnswer(TypedDict):
    links: list[Evidence]
    total: int


def starting_at(graph: Graph, subjects: Sequence[str]) -> dict[str, list[Evidence]]:
    """The links of each of these ids."""
    links = sorted((id for (id,) in graph.run_for("links-from", subjects)), key=ids.natural)
    by_subject: dict[str, list[Evidence]] = defaultdict(list)
    for item in evidence(graph, graph.describe(links), links):
        by_subject[item["subject"]].append(item)
    return by_subject


def ending_at(graph: Graph, id: str, limit: int, offset: int) -> LinksAnswer:
    """A page of the links to an id, and to its roles. A large class has thousands."""
    targets = [id, *(role for (role,) in graph.run_for("roles", [id]))]
    targets += [
        frame for _, frame in graph.run_for("diatheses", [id]) if frame.startswith(id + ".")
    ]
    rows = graph.run_for("links-to", targets)
    rows.sort(key=lambda row: (ids.natural(row[1]), row[0]))
    page = [link for link, _ in rows[offset : offset + limit]]
    links = evidence(graph, graph.describe(page), page)
    links.sort(key=lambda item: page.index(item["id"]))
    return LinksAnswer(links=links, total=len(rows))
