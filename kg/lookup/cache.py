"""What follows from a whole build, kept in the cache folder so that one process works it out."""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ..model import ids
from ..system import places
from .graph import Graph

T = TypeVar("T")
MOST_FILES = 300
_CODE = places.fingerprint()
"""Taken now, since an upgrade changes the files under a running server and not its code."""


def cached(
    graph: Graph, folder: str, key: object, work: Callable[[], T], from_json: Callable[[Any], T]
) -> T:
    """What `work` returns, read from its file if that exists, and else written there.

    A file that cannot be read or written only costs the time.
    """
    hub, build = origin = _origin(graph)
    path = _path(origin, folder, key)
    result = _read(path, from_json)
    if result is not None:
        return result
    result = work()
    if _origin(graph) == origin:  # or a push came in between
        with suppress(OSError):
            _write(path, gzip.compress(json.dumps(result).encode(), 1))
            _prune(path.parent, hub, build)
    return result


def peek(graph: Graph, folder: str, key: object, from_json: Callable[[Any], T]) -> T | None:
    """What `cached` would give, if it has been worked out already."""
    return _read(_path(_origin(graph), folder, key), from_json)


def _path(origin: tuple[str, str], folder: str, key: object) -> Path:
    hub, build = origin
    return places.cache() / folder / f"{hub}-{build}-{_short(key)}.json.gz"


def _read(path: Path, from_json: Callable[[Any], T]) -> T | None:
    with suppress(OSError, EOFError, zlib.error, ValueError, TypeError):
        result = from_json(json.loads(gzip.decompress(path.read_bytes())))  # gzip has a checksum
        with suppress(OSError):
            os.utime(path)
        return result
    return None


def _origin(graph: Graph) -> tuple[str, str]:
    """Names for the hub, and for its present content as this code reads it."""
    if build := graph.build:
        return _short(build.path.parent), _short(build.path, build.manifest["built"], _CODE)
    from ..store.remote import Remote

    assert isinstance(graph.store, Remote)
    push = graph.store.stamp()
    return _short(push), _short(_CODE)


def _short(*parts: object) -> str:
    return ids.name(ids.hashed("key", ascii(parts)))


def _write(path: Path, content: bytes) -> None:
    """Write a file whole or not at all, for this user alone: it may quote a restricted source."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".json.gz", delete=False) as out:
        out.write(content)
    Path(out.name).replace(path)


def _prune(folder: Path, hub: str, build: str) -> None:
    """Delete the files of this hub's other builds, and those that were used longest ago."""
    for path in folder.glob(f"{hub}-*.json.gz"):
        if not path.name.startswith(f"{hub}-{build}-"):
            path.unlink(missing_ok=True)
    newest = sorted(folder.glob("*.json.gz"), key=lambda path: -path.stat().st_mtime_ns)
    for path in newest[MOST_FILES:]:
        path.unlink(missing_ok=True)
