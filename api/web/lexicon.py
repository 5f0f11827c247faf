"""The views of the lexicons: search, entries, mappings and hierarchies."""

from fastapi import APIRouter, Request, Response

from ...kg.errors import UnknownIdError
from ...kg.hub.pages import Pages
from ...kg.lookup.answers import Entry
from ...kg.model import ids
from ...kg.model.families import FRAMENET, VERBNET, Family
from ..state import Offset, hub_of, limits_of
from . import corpus, spreadsheets
from .links import sentence_number
from .marking import Palette
from .rendering import render, wants_all
from .spreadsheets import EVERY_ROW, wants_csv

router = APIRouter()

_HITS = 60
_IN_A_CELL = 4
_COUNTERPARTS = _LINKS = 100
_SENTENCES = 5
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
    limit = EVERY_ROW if wants_csv(request) else _HITS
    answer = hub.search(q, language=language, limit=limit, offset=offset)
    glosses = hub.pages.glosses([hit["id"] for hit in answer["results"]])
    if wants_csv(request):
        hits = ({**hit, "description": glosses[hit["id"]]} for hit in answer["results"])
        return spreadsheets.of_records(f"search-{q}", spreadsheets.SEARCH, hits)
    data = {**answer, "q": q, "language": language, "glosses": glosses}
    return render(request, "search", data, offset=offset, size=_HITS)


@router.get("/show")
def show(request: Request, id: str) -> Response:
    return resource_page(request, id)


def resource_page(request: Request, id: str) -> Response:
    """The page of anything that has an id, or a choice if the text stands for several."""
    pages = hub_of(request).pages
    matches = pages.resolve(id)
    if len(matches) > 1:
        data = {"id": id, "matches": pages.glosses(matches)}
        return render(request, "choice", data, view=("/show", {"id": id}))
    entry = pages.entry(matches[0], brief=True)
    if "sr:Document" in entry["kinds"] or (entry["kinds"] and sentence_number(entry["id"])):
        return corpus.document(request, entry["id"])
    if "sr:Mention" in entry["kinds"]:
        entry = pages.entry(entry["id"].rpartition(":")[0], brief=True)
    if "mentions" in entry:
        return render(request, "entity", {"entry": entry}, view=("/show", {"id": id}))
    return _entry_page(request, pages, entry, id)


def _entry_page(request: Request, pages: Pages, entry: Entry, typed: str) -> Response:
    id = entry["id"]
    alignment = pages.aligned(entry, all=wants_all(request), per_cell=_IN_A_CELL)
    counterparts = 0
    if alignment["tables"]:
        entry_row = alignment["tables"][0]["rows"][0]
        counterparts = sum(cell["total"] for cell in entry_row["cells"])
    roles = pages.role_order(id)

    limit = limits_of(request).counterparts
    can_follow = pages.has_corpus and counterparts > 0 and (not limit or counterparts <= limit)
    sentences = pages.sentences(id, _SENTENCES)
    follow = can_follow and not sentences["total"] and counterparts <= _MOST_FOLLOWED
    if follow:
        sentences = hub_of(request).examples(id, limit=_SENTENCES, follow=True)
    examples = list(entry["examples"])
    for frame in entry["frames"]:
        examples += frame["examples"]
    own_roles = pages.own_roles(id, examples + sentences["examples"])

    data = {
        "entry": entry,
        "alignment": alignment,
        "sentences": sentences,
        "follow": follow,
        "own_roles": own_roles,
        "relations": pages.frame_relations(id),
    }
    return render(
        request,
        "entry",
        data,
        view=("/show", {"id": typed}),
        palette=Palette(roles, own_roles if roles else None),
        examples=examples,
        can_follow=can_follow,
    )


@router.get("/statements")
def statements(request: Request, id: str, offset: Offset = 0, table: str = "") -> Response:
    pages = hub_of(request).pages
    first, *others = pages.resolve(id)
    if others:
        return resource_page(request, id)
    if wants_csv(request):
        return _statements_file(pages, first, table)
    incoming = pages.links_to(first, limit=_LINKS, offset=offset)
    data = {"entry": pages.entry(first), "incoming": incoming}
    return render(request, "statements", data, offset=offset, size=_LINKS)


def _statements_file(pages: Pages, id: str, table: str) -> Response:
    """An entry's roles, its words, or else the links that start or end at it or at its roles."""
    entry = pages.entry(id)
    parts = [entry, *entry["frames"]]
    roles = [role for part in parts for role in part["roles"]]
    if table == "roles":
        return spreadsheets.of_records(f"{id}-roles", spreadsheets.ROLES, roles)
    if table == "words":
        words = ({**word, "id": part["id"]} for part in parts for word in part["words"])
        return spreadsheets.of_records(f"{id}-words", spreadsheets.WORDS, words)
    links = [link for part in (*parts, *roles) for link in part["links"]]
    links += pages.links_to(id, limit=EVERY_ROW, offset=0)["links"]
    return spreadsheets.of_records(f"{id}-links", spreadsheets.LINKS, links)


@router.get("/map")
def counterparts(request: Request, id: str, to: str, offset: Offset = 0) -> Response:
    pages = hub_of(request).pages
    limit = EVERY_ROW if wants_csv(request) else _COUNTERPARTS
    cell = pages.cell(id, to, all=wants_all(request), limit=limit, offset=offset)
    if wants_csv(request):
        return spreadsheets.of_records(f"{id}-{to}", spreadsheets.MAPPINGS, cell["mappings"])
    return render(request, "map", {"id": id, **cell}, offset=offset, size=_COUNTERPARTS)


@router.get("/path")
def path(request: Request, source: str, target: str) -> Response:
    return render(request, "path", {"mapping": hub_of(request).pages.path(source, target)})


@router.get("/roles")
def roles(request: Request) -> Response:
    return render(request, "roles", {"tree": hub_of(request).pages.ri_tree()})


@router.get("/classes")
def classes(request: Request, lexicon: str = "") -> Response:
    pages = hub_of(request).pages
    prefix, choices = _choose_lexicon(pages, VERBNET, lexicon)
    data = {"tree": pages.class_tree(prefix), "lexicon": prefix, "choices": choices}
    return render(request, "classes", data)


@router.get("/frames")
def frames(request: Request, lexicon: str = "") -> Response:
    pages = hub_of(request).pages
    prefix, choices = _choose_lexicon(pages, FRAMENET, lexicon)
    frames = pages.frames(prefix)
    data = {"frames": frames, "lexicon": prefix, "choices": choices}
    return render(request, "frames", data, initials=_by_initial(frames))


def _choose_lexicon(pages: Pages, family: Family, asked: str) -> tuple[str, list[str]]:
    """The lexicon to show, by default the family's first in the hub, and all that could be."""
    choices = pages.held_lexicons(family)
    if not asked:
        return next(iter(choices), family.reference), choices
    if pages.lexicons.family(asked) is not family or asked not in pages.lexicons:
        raise UnknownIdError(asked, [])
    return asked, choices


def _by_initial(frames: list[str]) -> dict[str, list[str]]:
    """Frames by the first letter of their names, without its accent."""
    initials: dict[str, list[str]] = {}
    for id in frames:
        initials.setdefault(ids.fold(ids.name(id))[:1].upper(), []).append(id)
    return dict(sorted(initials.items()))
