"""Filling the cache with a build's findings and statistics before anyone asks for them."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import filelock

from ..errors import SemrolesError
from ..model import ids
from ..stats import TABLES
from ..system import places, processes
from ..validation.answers import FindingsPage
from . import Hub

_NICENESS = 10
_MOST_THREADS = 4
_LOCAL_PAUSE, _REMOTE_PAUSE = 1, 60
"""Seconds between looks for a new build, and for a new push."""


def follow(hub: Hub) -> None:
    """From now on, prepare each build in a process of low priority."""
    threading.Thread(target=_follow, args=(hub,), daemon=True).start()


def findings(hub: Hub, **options: Any) -> FindingsPage:
    """`Hub.findings`, but if the hub is being validated already, it waits for that result."""
    with _validating(hub):
        pass
    return hub.findings(**options)


def _follow(hub: Hub) -> None:
    prepared = None
    with ExitStack() as running:
        while True:
            with suppress(SemrolesError, OSError):  # a request reports it, or counts by itself
                graph = hub.graph
                if graph is not prepared:
                    prepared = graph
                    running.close()
                    running.enter_context(_preparing(hub))
            time.sleep(_REMOTE_PAUSE if hub.endpoint else _LOCAL_PAUSE)


@contextmanager
def _preparing(hub: Hub) -> Iterator[None]:
    """Run `work` in a process, which ends when it is done or when this context is left."""
    with processes.python(__name__, quiet=True) as process:
        processes.send_job(process, (hub.path, hub.endpoint))
        threading.Thread(target=process.wait, daemon=True).start()  # or it would stay a zombie
        yield


def work() -> None:
    """In the process: validate the hub and count every table, which fills the cache."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    path, endpoint = processes.receive_job()
    hub = Hub(path, endpoint=endpoint)
    if not endpoint:
        with _validating(hub):
            hub.findings(limit=0)
    # The tables of mappings take longest, so they go first.
    names = sorted(TABLES, key=lambda name: TABLES[name]["by_documents"])
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        list(pool.map(hub.stats, names))


@contextmanager
def _validating(hub: Hub) -> Iterator[None]:
    """Hold the lock on validating a hub, if possible: it only saves work.

    All hubs share 256 lock files, which are never deleted.
    """
    name = ids.name(ids.hashed("hub", str(hub.path.resolve())))[:2]
    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):  # the second on a disk without locks
            held.enter_context(filelock.FileLock(places.cache() / "locks" / name))
        yield
