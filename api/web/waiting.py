"""Pages whose data can take seconds. It is made in a thread, while the page says so and reloads."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from fastapi import Request, Response

from ..state import hub_of
from .rendering import render, wants_json

T = TypeVar("T")

_PATIENCE = 0.1
_MOST_JOBS = 16
_threads = ThreadPoolExecutor(_MOST_JOBS)
_jobs: dict[object, Future[Any]] = {}
"""Each stays until a visit has taken its result or its error, or until its place is needed."""
_lock = threading.Lock()


def if_ready(request: Request, make: Callable[[], T]) -> T | None:
    """The view's data, unless that takes more than a moment. The JSON twin waits for it."""
    if wants_json(request):
        return make()
    key = hub_of(request).pages.build_key, request.scope["path"], request.scope["query_string"]
    job = _job(key, make)
    if not (job and wait([job], _PATIENCE).done):
        return None
    with _lock:
        _jobs.pop(key, None)
    return job.result()


def page(request: Request, title: str, work: str) -> Response:
    response = render(request, "waiting", {"title": title, "work": work}, status=202)
    response.headers.update({"Refresh": "1", "Cache-Control": "no-store"})
    return response


def _job(key: object, make: Callable[[], T]) -> Future[T] | None:
    """The job of this key, started if need be; `None` if too many are running."""
    with _lock:
        if key not in _jobs:
            if len(_jobs) == _MOST_JOBS:
                finished = next((other for other, job in _jobs.items() if job.done()), None)
                if not finished:
                    return None
                del _jobs[finished]
            _jobs[key] = _threads.submit(make)
        return _jobs[key]
