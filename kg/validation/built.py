"""A hub's own findings, worked out once for each build. They are kept in the cache, not in it."""

import json
import logging
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

import pyoxigraph as ox

from .. import ids, places, queries
from ..lookup.graph import Graph
from ..sources.catalogue import Source
from ..store.embedded import Embedded
from . import engine
from .answers import Finding
from .locate import Locator
from .shapes import Shapes

log = logging.getLogger("semroles")
_lock = threading.Lock()
_in_memory: WeakKeyDictionary[Graph, list[Finding]] = WeakKeyDictionary()


def store(hub: Graph) -> ox.Store:
    hub.local()
    assert isinstance(hub.store, Embedded)
    return hub.store.graph


def locator(hub: Graph, shapes: Shapes) -> Locator:
    sources = (Source(**entry["source"]) for entry in hub.local().manifest["sources"])
    return Locator(store(hub), shapes, {source.name: source for source in sources})


def findings(hub: Graph) -> list[Finding]:
    """Those of all bundled rules. Every caller gets the same list, and must not change it."""
    if hub not in _in_memory:
        with _lock:
            if hub not in _in_memory:
                _in_memory[hub] = _cached(hub)
    return _in_memory[hub]


def _cached(hub: Graph) -> list[Finding]:
    build = hub.local()
    folders = places.SHAPES, Path(__file__).parent, queries.FOLDER / "validation"
    files = sorted(path for folder in folders for path in folder.glob("*.*") if path.is_file())
    key = ids.hashed("key", f"{build.path} {[path.read_bytes() for path in files]}")
    name = ids.name(ids.hashed("hub", str(build.path.parent)))
    path = places.cache() / "findings" / f"{name}.json"
    with suppress(OSError, ValueError, KeyError, TypeError):
        return list(json.loads(path.read_bytes())[key])

    if not hub.sample:
        log.info("validating %s triples", f"{build.manifest['triples']:,}")
    shapes = Shapes()
    results = engine.run(store(hub), shapes, list(shapes.rules.values()))
    found = locator(hub, shapes).findings(results)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as out:
            out.write(json.dumps({key: found}))
        Path(out.name).replace(path)
    except OSError as error:
        log.info("the findings cannot be kept in %s: %s", path.parent, error.strerror)
    return found
