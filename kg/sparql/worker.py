"""The process in which users' queries run. The engine cannot be interrupted, and can crash.

It reads pickled jobs. For each it writes `STARTED`, the result as pieces of bytes, and then
`None` or an error.
"""

import io
import os
import pickle
import sys
import threading
from functools import lru_cache
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, cast

import pyoxigraph as ox

from ..errors import QueryError, SemrolesError
from ..store import counts
from ..store.embedded import Embedded
from ..store.layout import Build, damaged
from . import formats, guard, results
from .diagnosis import diagnose
from .limits import MB
from .planning import Planner
from .pool import STARTED, QueryJob
from .text import form, prepare

_NICENESS = 5
_SHORT = 4000


def work() -> None:
    jobs: SimpleQueue[QueryJob] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        job = jobs.get()
        _confine(job)
        _send(STARTED)
        try:
            _answer(job)
            _send(None)
        except SyntaxError as error:
            _send(diagnose(job.text, error, job.namespaces))
        except MemoryError:
            os.abort()  # as the engine does
        except SemrolesError as error:
            _send(error)
        except OSError as error:
            _send(damaged(error) if error.errno else QueryError(f"the query failed: {error}"))
        except (RuntimeError, ValueError) as error:
            _send(QueryError(f"the query failed: {error}"))


def _answer(job: QueryJob) -> None:
    if job.format == formats.PLAN:
        _send(_explained(job).encode())
        return
    if job.format not in formats.HINTS:
        results.write(_results(job), job.format, cast(IO[bytes], _Pipe()), job.namespaces)
        return
    from . import hints

    def run(text: str) -> results.Results:
        return _results(job._replace(text=text))

    graph = hints.graph_of(job.store, job.endpoint)
    for hint in hints.find(graph, job.text, run, job.format == formats.WHY_NO_ROW):
        _send(pickle.dumps(hint))


def _listen(jobs: SimpleQueue[QueryJob]) -> None:
    """Queue the jobs, and end the process, even during a query, once its parent is gone."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _send(message: object, flush: bool = True) -> None:
    pickle.dump(message, sys.stdout.buffer)
    if flush:
        sys.stdout.buffer.flush()


class _Pipe(io.RawIOBase):
    def write(self, piece: Any) -> int:
        # A short piece is the last, and goes with the end: waking the reader twice is costly.
        _send(bytes(piece), flush=len(piece) > _SHORT)
        return len(piece)


def _confine(job: QueryJob) -> None:
    """Apply the job's limit on memory to this process, and lower its priority on a server."""
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    _, most = resource.getrlimit(resource.RLIMIT_DATA)
    wanted = int(job.limits.memory * MB)
    fits = wanted and (most == resource.RLIM_INFINITY or wanted < most)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (wanted if fits else most, most))
    if job.limits.query_workers:  # a server's look-ups and pages come first
        os.nice(max(_NICENESS - os.nice(0), 0))


def _results(job: QueryJob) -> results.Results:
    if job.endpoint:
        return _remote(job)
    return _store(job.store).query(_local_text(job), prefixes=job.namespaces)


def _local_text(job: QueryJob) -> str:
    """What the embedded engine is given. The guards see the query before it is planned."""
    query = prepare(job.text, namespaces=job.namespaces)
    guard.check(query, job.namespaces)
    return query if job.as_written else _planner(job.store).best(query, job.namespaces)


def _explained(job: QueryJob) -> str:
    """The query that runs, which can itself be run. A remote store makes its own plans."""
    query = prepare(job.text, namespaces=job.namespaces)
    guard.parse(query, job.namespaces)
    planned = query if job.endpoint else _local_text(job)
    return job.text if planned == query else planned


@lru_cache(maxsize=1)
def _planner(path: str) -> Planner:
    return Planner(_store(path), counts.read(Build(Path(path).parent)))


@lru_cache(maxsize=1)
def _store(path: str) -> ox.Store:
    return Embedded.open(Path(path)).graph


def _remote(job: QueryJob) -> results.Results:
    """Ask a remote store. Its answer is parsed, so one that was cut short is an error."""
    from ..store.remote import Remote
    from . import relay

    guard.refuse_ascii_escapes(job.text)
    query = prepare(job.text, expand=True, namespaces=job.namespaces)
    guard.parse(query)
    remote = Remote(job.endpoint)
    if form(job.text) in formats.GRAPH_FORMS:
        quads = ox.parse(
            relay.respond(remote, query, formats.GRAPHS["turtle"]), ox.RdfFormat.TURTLE
        )
        return (quad.triple for quad in quads)
    answer = relay.respond(remote, query, formats.SOLUTIONS["json"])
    return ox.parse_query_results(answer, ox.QueryResultsFormat.JSON)
