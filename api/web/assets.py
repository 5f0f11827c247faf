"""The stylesheets, the scripts and the icon."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response

router = APIRouter()

FOLDER = Path(__file__).parent / "static"
_TYPES = {
    "workbench.css": "text/css",
    "workbench.js": "text/javascript",
    "query.css": "text/css",
    "query.js": "text/javascript",
    "completion.js": "text/javascript",
    "icon.svg": "image/svg+xml",
}


@router.api_route("/static/{name}", methods=["GET", "HEAD"])
async def asset(name: str) -> Response:
    if name not in _TYPES:
        raise HTTPException(404, "there is no such file")
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return Response(_content(name), media_type=_TYPES[name], headers=headers)


@cache
def address(name: str) -> str:
    """A file's address. It changes with the content, so browsers may keep the file for good."""
    return f"/static/{name}?v={blake2b(_content(name), digest_size=4).hexdigest()}"


@cache
def _content(name: str) -> bytes:
    return (FOLDER / name).read_bytes()
