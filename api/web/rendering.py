"""From a view's data to its page, or to its JSON twin."""

import re
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...kg.errors import SemrolesError
from ...kg.model import glossary, ids
from ...kg.model.families import ANCORA, RI
from ...kg.model.lexicons import BUILT_IN, Lexicons
from ..state import hub_of, is_editable, root_of
from . import assets, marking, paging, prose
from .editing import NOTICE, Editing, editing_of, other_end
from .key import Key
from .links import Links

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_ON = ("1", "true", "on", "yes")


def wants_all(request: Request) -> bool:
    """Whether the switch for what is suggested or rejected is on."""
    return request.query_params.get("all", "").lower() in _ON


def wants_json(request: Request) -> bool:
    return request.query_params.get("format") == "json"


def render(
    request: Request,
    template: str,
    data: Mapping[str, Any],
    *,
    status: int = 200,
    view: tuple[str, Mapping[str, str]] | None = None,
    **layout: Any,
) -> Response:
    """A page that draws the data or, with `format=json`, the data itself.

    `layout` is for drawing only. `view` is a path and parameters, if not the request's own.
    """
    sample, lexicons = _about_hub(request)
    data = {**data, "sample": sample}
    if wants_json(request):
        return JSONResponse(data, status)
    links = links_of(request, view, lexicons)
    context = {**data, **layout, "links": links, "lexicons": lexicons, "key": Key()}
    context["editing"] = _editing(request, is_error=template == "error")
    text = _TEMPLATES.get_template(f"{template}.html").render(context)
    return HTMLResponse(text.encode(errors="replace"), status, {"Content-Security-Policy": _POLICY})


def links_of(
    request: Request,
    view: tuple[str, Mapping[str, str]] | None = None,
    lexicons: Lexicons = BUILT_IN,
) -> Links:
    """The addresses as seen from a view, by default the request's own."""
    root = root_of(request)
    path, parameters = view or (request.scope["path"].removeprefix(root), {})
    asked = {name: value for name, value in request.query_params.items() if name != NOTICE}
    return Links(root, path, {**asked, **parameters}, wants_all(request), lexicons)


def error_page(
    request: Request, status: int, message: str, nearest: Sequence[str] = ()
) -> Response:
    data = {"status": status, "title": HTTPStatus(status).phrase, "detail": message}
    return render(request, "error", {**data, "nearest": nearest}, status=status, view=("/", {}))


def compile_templates() -> None:
    """Compile every template now, so that no visitor waits for that."""
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def templates_with(folder: Path) -> Environment:
    """The workbench's templates and filters, with those of another folder before them."""
    return _TEMPLATES.overlay(
        loader=FileSystemLoader([folder, assets.FOLDER.with_name("templates")])
    )


def _about_hub(request: Request) -> tuple[bool, Lexicons]:
    """Whether the hub is the sample, and its lexicons."""
    try:
        pages = hub_of(request).pages
        return pages.sample, pages.lexicons
    except SemrolesError:  # the error page that says so must still be drawn
        return False, BUILT_IN


def _editing(request: Request, is_error: bool) -> Editing | None:
    """Return the state of editing; `None` without --edit, and for an error's page.

    The error may be that the log of decisions cannot be read.
    """
    return editing_of(request) if is_editable(request) and not is_error else None


def _unprefixed(id: str) -> str:
    """Return an id without its prefix: Giving:Donor for fn:Giving:Donor."""
    return ":".join(map(ids.name, id.split(":")[1:]))


def _words(term: str) -> str:
    """Return a term's name as running text: "core type" for coreType, "share %" for share_pct."""
    spaced = re.sub(r"(?<=[a-z])(?<!An)(?=[A-Z])(?!Net)|(?<=RI)(?=[A-Z])|_", " ", ids.name(term))
    words = (word.lower() if word.istitle() else word for word in spaced.split())
    return " ".join("%" if word == "pct" else word for word in words)


def _number(value: object) -> object:
    return f"{value:,}" if type(value) in (int, float) else value


_TEMPLATES = Environment(
    loader=FileSystemLoader(assets.FOLDER.with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(RI=RI, asset=assets.address, marking=marking, other_end=other_end)
_TEMPLATES.filters.update(
    name=ids.name, owner=ids.owner, prefix=ids.prefix, words=_words, number=_number
)
_TEMPLATES.globals.update(ANCORA=ANCORA, glossary=glossary, page_numbers=paging.page_numbers)
_TEMPLATES.filters.update(unprefixed=_unprefixed, pieces=prose.pieces)
_TEMPLATES.tests.update(ref=lambda value: isinstance(value, ids.Ref))
