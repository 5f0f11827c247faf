"""Validating a hub where it lies. The findings of the bundled rules are cached for each build."""

import logging
import threading
from copy import deepcopy
from dataclasses import replace
from weakref import WeakKeyDictionary

import pyoxigraph as ox

from ..lookup import cache
from ..lookup.graph import Graph
from ..sources.catalogue import Source
from ..store.embedded import Embedded
from . import format_1
from .answers import Finding
from .checker import Checker
from .locate import Locator
from .shapes import Shapes

log = logging.getLogger("semroles")
_lock = threading.Lock()
_in_memory: WeakKeyDictionary[Graph, list[Finding]] = WeakKeyDictionary()


def check(hub: Graph, checker: Checker, use_cache: bool) -> list[Finding]:
    """The findings of the checker's rules. With `use_cache`, the bundled ones run once a build."""
    if not use_cache or checker.engine != "fast":
        return _run(hub, checker)
    wanted = {rule.info["id"] for rule in checker.rules}
    cached = [finding for finding in findings(hub) if finding["rule"] in wanted]
    team_rules = [rule for rule in checker.rules if not rule.bundled]
    return deepcopy(cached) + _run(hub, replace(checker, rules=team_rules))


def findings(hub: Graph) -> list[Finding]:
    """The findings of all bundled rules. Callers share the list, and must not change it."""
    hub.local()
    if hub not in _in_memory:
        with _lock:
            if hub not in _in_memory:
                _in_memory[hub] = cache.cached(hub, "findings", "", lambda: _run_bundled(hub), list)
    return _in_memory[hub]


def store(hub: Graph) -> ox.Store:
    """The embedded store of a hub, which must be on this machine."""
    hub.local()
    assert isinstance(hub.store, Embedded)
    return hub.store.graph


def _run_bundled(hub: Graph) -> list[Finding]:
    if not hub.sample:
        log.info("validating %s triples", f"{hub.local().manifest['triples']:,}")
    shapes = Shapes()
    return _run(hub, Checker(shapes, list(shapes.rules.values())))


def _run(hub: Graph, checker: Checker) -> list[Finding]:
    manifest = hub.local().manifest
    if manifest["format"] == 1:
        results = format_1.run(checker, store(hub))
    else:
        results = checker.run(store(hub))
    sources = {entry["source"]["name"]: Source(**entry["source"]) for entry in manifest["sources"]}
    return Locator(store(hub), checker.shapes, hub.lexicons, sources).findings(results)
