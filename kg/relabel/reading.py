"""A corpus, a few documents at a time. A large one is read by another process, ahead of its use."""

import logging
import pickle
import queue
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

from ..errors import SemrolesError
from ..model.corpus import Document
from ..model.lexicons import Lexicons
from ..model.records import Problem
from ..readers.documents import documents
from ..sources import files
from ..sources.catalogue import Source
from ..system import processes
from ..system.memory import without_collector
from . import pickling

_SENTENCES = 200
"""In a batch: enough to fill a query, each of which has a fixed cost."""
_AHEAD = 32
"""Batches. The first are slow to use, since all their labels are new."""

log = logging.getLogger("semroles")


class DocumentBatch(NamedTuple):
    """Some documents and problems, each with its file."""

    documents: list[tuple[str, Document]]
    problems: list[tuple[str, Problem]]


class Job(NamedTuple):
    """What to read."""

    source: Source
    lexicons: Lexicons
    with_tokens: bool = False
    with_marks: bool = False


def batches(job: Job) -> Iterator[DocumentBatch]:
    """The documents of a source, a few at a time."""
    if files.size(Path(job.source.path)) <= processes.WORTH_A_PROCESS:
        yield from _read(job)
        return
    with processes.python(__name__, quiet=True) as process:
        try:
            processes.send_job(process, job)
            assert process.stdout
            yield from _receive(process.stdout)
        except (EOFError, pickle.UnpicklingError):
            raise processes.stopped(process, job.source.name) from None
        finally:
            process.kill()


def _receive(stream: IO[bytes]) -> Iterator[DocumentBatch]:
    """The batches that `work` sends. Its notices are logged, and its error is raised."""
    while True:
        with without_collector():
            message = pickle.load(stream)
        match message:
            case DocumentBatch():
                yield message
            case str():
                log.warning("%s", message)
            case Exception():
                raise message
            case _:
                return


def _read(job: Job) -> Iterator[DocumentBatch]:
    def note(file: str, problem: Problem) -> None:
        batch.problems.append((file, problem))

    batch, size = DocumentBatch([], []), 0
    read = documents(job.source, note, job.lexicons, piecemeal=True, with_marks=job.with_marks)
    for file, document in read:
        document.entities = []  # which nothing here needs
        batch.documents.append((file, document))
        size += 1 + len(document.sentences)
        if size >= _SENTENCES:
            yield batch
            batch, size = DocumentBatch([], []), 0
    yield batch


class _Sender(logging.Handler):
    """Sends messages, notices among them, while the reading goes on."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting = queue.Queue[bytes](_AHEAD)
        threading.Thread(target=self._write).start()

    def send(self, message: object) -> None:
        self._waiting.put(pickle.dumps(message))

    def emit(self, record: logging.LogRecord) -> None:
        self.send(record.getMessage())

    def _write(self) -> None:
        while data := self._waiting.get():
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()

    def end(self) -> None:
        self._waiting.put(b"")


def work() -> None:
    """In the reading process: send each batch, then `None` or the error that ended the reading."""
    job: Job = processes.receive_job()
    pickling.register(job.with_tokens, job.with_marks)
    sender = _Sender()
    log.addHandler(sender)
    try:
        with without_collector():
            for batch in _read(job):
                sender.send(batch)
        sender.send(None)
    except (SemrolesError, OSError) as error:
        sender.send(error)
    finally:
        sender.end()
