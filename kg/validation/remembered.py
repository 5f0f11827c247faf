"""A hub's findings, worked out once for each build. They are kept in the cache, not in the hub."""

import json
import logging
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from .. import ids, places
from ..lookup.graph import Graph
from .answers import Finding

log = logging.getLogger("semroles")
_lock = threading.Lock()
_in_memory: WeakKeyDictionary[Graph, list[Finding]] = WeakKeyDictionary()


def remembered(graph: Graph, work: Callable[[], list[Finding]]) -> list[Finding]:
    if graph not in _in_memory:
        with _lock:
            if graph not in _in_memory:
                _in_memory[graph] = _from_disk(graph.local().path, work)
    return _in_memory[graph]


def _from_disk(build: Path, work: Callable[[], list[Finding]]) -> list[Finding]:
    shapes = "".join(path.read_text("utf-8") for path in sorted(places.SHAPES.glob("*.ttl")))
    key = ids.hashed("key", f"{build} {places.fingerprint()} {shapes}")
    path = places.cache() / "findings" / f"{ids.name(ids.hashed('hub', str(build.parent)))}.json"
    with suppress(OSError, ValueError, KeyError, TypeError):
        return list(json.loads(path.read_bytes())[key])
    found = work()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as out:
            out.write(json.dumps({key: found}))
        Path(out.name).replace(path)
    except OSError as error:
        log.info("the findings cannot be kept in %s: %s", path.parent, error.strerror)
    return found
