"""The views of the lexicons: search, entries, mappings and hierarchies."""

from fastapi import APIRouter, Request, Response

from ...kg.lookup import alignment, entries, trees
from ...kg.lookup.answers import Example
from ...kg.lookup.examples import occurrences
from ...kg.lookup.glosses import glosses
from ...kg.lookup.resolve import resolve
from ...kg.model import ids
from . import corpus
from .marking import Palette
from .rendering import Offset, everything, hub_of, limits_of, render

router = APIRouter()

_HITS, _IN_A_CELL, _COUNTERPARTS, _SENTENCES = 60, 4, 100, 5
_MOST_FOLLOWED = 200
"""With more counterparts than this, their sentences are a click away rather than on the page."""


@router.get("/")
def home(request: Request) -> Response:
    return render(request, "home", {"sources": hub_of(request).sources()})


@router.get("/search")
def search(request: Request, q: str = "", language: str = "", offset: Offset = 0) -> Response:
    if not ids.fold(q):
        return home(request)
    hub = hub_of(request)
    found = hub.search(q, language=language, limit=_HITS, offset=offset)
    data = {**found, "q": q, "language": language}
    data["glosses"] = glosses(hub.graph, [hit["id"] for hit in found["results"]])
    return render(request, "search", data, offset=offset, size=_HITS)


@router.get("/show")
def show(request: Request, id: str) -> Response:
    return resource_page(request, id)


def resource_page(request: Request, id: str) -> Response:
    """The page of anything that has an id, or a choice if the text stands for several."""
    hub, view = hub_of(request), ("/show", {"id": id})
    first, *others = resolve(hub.graph, id)
    if others:
        matches = glosses(hub.graph, [first, *others])
        return render(request, "choice", {"id": id, "matches": matches}, view=view)
    entry = entries.entry(hub.graph, first, brief=True)
    if {"sr:Document", "nif:Sentence", "sr:Instance"} & set(entry["kinds"]):
        return corpus.document(request, first)
    aligned = alignment.alignment(hub.graph, entry, everything(request), _IN_A_CELL)
    sentences = occurrences(hub.graph, [first], _SENTENCES)
    reach = sum(cell["total"] for t in aligned["tables"][:1] for cell in t["rows"][0]["cells"])
    can_follow = 0 < reach <= (limits_of(request).counterparts or reach)
    follow = can_follow and not sentences["total"] and reach <= _MOST_FOLLOWED
    if follow:
        sentences = hub.examples(first, limit=_SENTENCES, follow=True)
    own: list[Example] = [e for owner in (entry, *entry["frames"]) for e in owner["examples"]]
    own_roles = alignment.own_roles(hub.graph, first, [*own, *sentences["examples"]])
    data = {
        "entry": entry,
        "alignment": aligned,
        "sentences": sentences,
        "follow": follow,
        "own_roles": own_roles,
        "relations": trees.frame_relations(hub.graph, first) if first.startswith("fn:") else [],
    }
    roles = (row["id"] for table in aligned["tables"] for row in table["rows"][1:])
    palette = Palette(roles, own_roles)
    return render(
        request, "entry", data, view=view, palette=palette, examples=own, can_follow=can_follow
    )


@router.get("/statements")
def statements(request: Request, id: str) -> Response:
    hub = hub_of(request)
    first, *others = resolve(hub.graph, id)
    if others:
        return resource_page(request, id)
    return render(request, "statements", {"entry": entries.entry(hub.graph, first)})


@router.get("/map")
def counterparts(request: Request, id: str, to: str, offset: Offset = 0) -> Response:
    graph = hub_of(request).graph
    cell = alignment.cell(graph, id, to, everything(request), _COUNTERPARTS, offset)
    return render(request, "map", {"id": id, **cell}, offset=offset, size=_COUNTERPARTS)


@router.get("/path")
def path(request: Request, source: str, target: str) -> Response:
    mapping = alignment.path(hub_of(request).graph, source, target)
    return render(request, "path", {"mapping": mapping})


@router.get("/roles")
def roles(request: Request) -> Response:
    return render(request, "roles", {"tree": trees.ri_tree(hub_of(request).graph)})


@router.get("/classes")
def classes(request: Request) -> Response:
    return render(request, "classes", {"tree": trees.class_tree(hub_of(request).graph)})


@router.get("/frames")
def frames(request: Request) -> Response:
    return render(request, "frames", {"frames": trees.frames(hub_of(request).graph)})
