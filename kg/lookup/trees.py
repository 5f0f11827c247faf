"""The hierarchies: RI-II, VerbNet's classes, and the relations between frames."""

from collections import defaultdict
from collections.abc import Iterable

from typing_extensions import TypedDict

from ..model import ids
from ..model.ids import Ref
from .graph import Graph


class Subtree(TypedDict):
    id: str
    description: str
    count: int
    """The roles that map to an RI-II role, or the members that a class itself lists."""
    basis: str
    """How the edge above an RI-II node is known."""
    children: list["Subtree"]


class RelatedFrames(TypedDict):
    relation: str
    upward: bool
    """Whether the frame that was asked about is the child."""
    frames: list[str]


def ri_tree(graph: Graph) -> list[Subtree]:
    return _forest(
        (parent, Subtree(id=id, description=text, count=count or 0, basis=basis, children=[]))
        for id, parent, text, basis, count in sorted(graph.run("web/ri-tree"), key=str)
    )


def class_tree(graph: Graph) -> list[Subtree]:
    """VerbNet's top classes, in the order of their numbers, which keeps related ones together."""
    members: dict[str, int] = dict(graph.run("web/members"))
    parents: dict[str, str | None] = dict(graph.run("web/class-tree"))

    def place(id: str) -> tuple[int, list[str | int]]:
        return graph.lexicons.place(id), ids.natural(ids.class_number(ids.name(id)))

    branches = [
        Subtree(id=id, description="", count=members.get(id, 0), basis="", children=[])
        for id in sorted(parents, key=place)
    ]
    return _forest((parents[branch["id"]], branch) for branch in branches)


def frames(graph: Graph) -> list[str]:
    return sorted((id for (id,) in graph.run("web/frames")), key=str.casefold)


def frame_relations(graph: Graph, id: str) -> list[RelatedFrames]:
    """The relations of a frame or a frame element, both upward and downward."""
    related = defaultdict(list)
    for relation, frame, upward in sorted(graph.run("web/frame-relations", id=Ref(id))):
        related[ids.name(relation), upward].append(frame)
    return [
        RelatedFrames(relation=name, upward=up, frames=fs) for (name, up), fs in related.items()
    ]


def _forest(edges: Iterable[tuple[str | None, Subtree]]) -> list[Subtree]:
    """Hang each subtree under its parent, and return those that have none."""
    pairs = list(edges)
    branches = {branch["id"]: branch for _, branch in pairs}
    roots: list[Subtree] = []
    for parent, branch in pairs:
        (branches[parent]["children"] if parent in branches else roots).append(branch)
    return roots
