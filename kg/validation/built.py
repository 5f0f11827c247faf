"""A hub's own findings, worked out once for each build. They are kept in the cache, not in it."""

import logging
import threading
from weakref import WeakKeyDictionary

import pyoxigraph as ox

from ..lookup import cache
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
    hub.local()
    if hub not in _in_memory:
        with _lock:
            if hub not in _in_memory:
                _in_memory[hub] = cache.kept(hub, "findings", "", lambda: _validated(hub), list)
    return _in_memory[hub]


def _validated(hub: Graph) -> list[Finding]:
    if not hub.sample:
        log.info("validating %s triples", f"{hub.local().manifest['triples']:,}")
    shapes = Shapes()
    results = engine.run(store(hub), shapes, list(shapes.rules.values()))
    return locator(hub, shapes).findings(results)
