"""Choosing a format by the Accept header."""

from collections.abc import Mapping, Sequence

import mimeparse  # type: ignore[import-untyped]
from fastapi import HTTPException, Request, Response

HTML = "text/html"
_GENERIC = {"application/json": "json", "application/xml": "xml", "text/xml": "xml"}
"""What clients ask for when they mean our JSON or XML."""


def choose(request: Request, offered: Mapping[str, str]) -> str:
    """The name of the best of these formats, the first among equals; or 406."""
    names = {media_type: name for name, media_type in offered.items()}
    accept = _accept(request)
    names |= {media_type: name for media_type, name in _GENERIC.items() if media_type in accept}
    if best := _best(list(names), accept):
        return names[best]
    raise HTTPException(406, f"this is offered as {', '.join(offered.values())}")


def wants_page(request: Request) -> bool:
    return _best(["application/json", HTML], _accept(request)) == HTML


def negotiated(content: bytes, media_type: str) -> Response:
    return Response(content, media_type=media_type, headers={"Vary": "Accept"})


def _accept(request: Request) -> str:
    return ",".join(request.headers.getlist("accept")).lower().strip(" ,") or "*/*"


def _best(media_types: Sequence[str], accept: str) -> str:
    try:
        return str(mimeparse.best_match(media_types[::-1], accept))
    except mimeparse.MimeTypeParseException:
        return ""
