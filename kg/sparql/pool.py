"""Worker processes for users' queries. One that passes a limit is killed, and replaced."""

import atexit
import math
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from ..errors import QueryError, SemrolesError, WorkerError
from ..store.layout import Build
from ..system import processes
from . import formats
from .limits import KB, MB, Limits
from .text import error_at, form

STARTED = "started"
_TICK = 0.05
"""Seconds by which a query may pass its time limit."""
_PATIENCE, _WAITING = 1.0, 16
"""So many queries may wait so many seconds for a worker: a burst of quick ones is not refused."""


class Dataset(NamedTuple):
    """What a query runs on: a build on this machine, or else a remote store."""

    build: Build | None
    """While it is held here, no rebuild deletes it."""
    endpoint: str
    namespaces: dict[str, str]
    """The prefixes that the query need not declare."""
    as_written: bool = False
    """Whether even a slow query is left without a plan."""


class QueryJob(NamedTuple):
    """What a worker is sent."""

    store: str
    endpoint: str
    namespaces: dict[str, str]
    text: str
    format: str
    limits: Limits
    as_written: bool


class Pool:
    """Runs queries in workers, which start when they are first needed. Threads can share it."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._reset()
        atexit.register(self.close)
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        size = self.limits.query_workers or sys.maxsize
        self._running = threading.Semaphore(size)
        self._admitted = threading.Semaphore(size + _WAITING)
        self._idle: list[_Worker] = []

    def stream(
        self,
        dataset: Dataset,
        text: str,
        format: str,
        limits: Limits | None = None,
        stop: threading.Event | None = None,
    ) -> Generator[bytes, None, None]:
        """The result piece by piece. Closing the generator, or setting `stop`, kills the query."""
        limits = limits or self.limits
        text = text.removeprefix("\ufeff")
        try:
            size = len(text.encode())
        except UnicodeEncodeError as error:
            raise error_at(text, error.start, "this is not UTF-8") from None
        if 0 < limits.query_size * KB < size:
            raise limits.exceeded("query_size")
        formats.check(form(text), format)
        job = QueryJob(
            store=str(dataset.build.path / "store") if dataset.build else "",
            endpoint=dataset.endpoint,
            namespaces=dataset.namespaces,
            text=text,
            format=format,
            limits=limits,
            as_written=dataset.as_written,
        )
        with self._turn():
            worker = self._start(job)
            try:
                yield from worker.answer(limits, stop)
            finally:
                if worker.ready:
                    self._idle.append(worker)
                else:
                    worker.end()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().end()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        with self._hold(self._admitted, 0), self._hold(self._running, _PATIENCE):
            yield

    @contextmanager
    def _hold(self, places: threading.Semaphore, patience: float) -> Iterator[None]:
        if not places.acquire(timeout=patience):
            raise self.limits.exceeded("query_workers")
        try:
            yield
        finally:
            places.release()

    def _start(self, job: QueryJob) -> "_Worker":
        """Give the job to an idle worker, or else to a new one."""
        with suppress(IndexError):  # none is left; another thread may take the last at any time
            while True:
                worker = self._idle.pop()
                if worker.accept(job):  # it may have died while it was idle
                    return worker
        worker = _Worker()
        if not worker.accept(job):
            raise worker.cause_of_death(job.limits)
        return worker


class _Worker:
    def __init__(self) -> None:
        self.process = processes.python(f"{__package__}.worker", quiet=True)
        self.ready = self.timed_out = False
        self._deadline, self._deadline_lock = math.inf, threading.Lock()
        self._stop: threading.Event | None = None
        self._watchdog = threading.Thread(target=self._watch, daemon=True)

    def accept(self, job: QueryJob) -> bool:
        """Send a job, and say whether the worker started it. If it did not, it is ended."""
        assert self.process.stdin
        self.ready = started = False
        try:
            with suppress(OSError, EOFError):
                pickle.dump(job, self.process.stdin)
                self.process.stdin.flush()
                started = self._receive() == STARTED
        finally:
            if not started:
                self.end()
        return started

    def answer(self, limits: Limits, stop: threading.Event | None) -> Iterator[bytes]:
        size = 0
        try:
            with self._timed(limits.timeout, stop):
                while isinstance(message := self._receive(), bytes):
                    size += len(message)
                    if 0 < limits.result_size * MB < size:
                        raise limits.exceeded("result_size")
                    yield message
        except (EOFError, pickle.UnpicklingError):
            if stop and stop.is_set():
                raise QueryError("the query was stopped") from None
            raise self.cause_of_death(limits) from None
        self.ready = not self.timed_out
        if message:
            raise message

    def cause_of_death(self, limits: Limits) -> SemrolesError:
        status = self.process.wait()
        if self.timed_out:
            return limits.exceeded("timeout")
        if status == -signal.SIGABRT and limits.memory:
            return limits.exceeded("memory")
        if status == -signal.SIGSEGV:
            return QueryError("the query is nested too deeply, or chains too many parts")
        return WorkerError(f"the process that ran the query ended with status {status}")

    def end(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # closes the pipes, and waits
            pass

    def _receive(self) -> Any:
        assert self.process.stdout
        return pickle.load(self.process.stdout)

    @contextmanager
    def _timed(self, seconds: float, stop: threading.Event | None) -> Iterator[None]:
        if (seconds or stop) and not self._watchdog.ident:
            self._watchdog.start()
        self._deadline, self._stop = time.monotonic() + (seconds or math.inf), stop
        try:
            yield
        finally:
            with self._deadline_lock:  # so that the watchdog cannot kill the next query
                self._deadline, self._stop = math.inf, None

    def _watch(self) -> None:
        """Kill the process at its deadline or when stopped. A timer for each query is costly."""
        while self.process.returncode is None:
            time.sleep(_TICK)
            with self._deadline_lock:
                if time.monotonic() > self._deadline or (self._stop and self._stop.is_set()):
                    self.timed_out = True
                    self.process.kill()
