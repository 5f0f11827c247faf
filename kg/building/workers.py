"""Converting several sources at once, each in a process of its own."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..errors import SemrolesError
from ..sources import files
from ..system import processes
from .convert import ConversionJob, convert
from .converted import SourceReport

_MOST_PROCESSES = 8


def convert_all(jobs: Sequence[ConversionJob]) -> dict[str, SourceReport]:
    """Run the jobs, and return their reports by source name. Small ones run in this process."""
    running: list[subprocess.Popen[bytes]] = []
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES))
    try:
        pending = {}
        for job in _worth_a_process(jobs):
            pending[job.source.name] = pool.submit(_convert_in_process, job, running)
        reports = {}
        for job in jobs:
            if job.source.name not in pending:
                reports[job.source.name] = convert(job)
        for name, future in pending.items():
            reports[name] = future.result()
        return reports
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for process in running:
            process.kill()
        pool.shutdown()


def work() -> None:
    """In a worker process: convert one source, and answer with its report or its error."""
    result: SourceReport | Exception
    try:
        result = convert(processes.receive_job())
    except (SemrolesError, OSError) as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


def _worth_a_process(jobs: Sequence[ConversionJob]) -> list[ConversionJob]:
    """The large jobs, the slowest first. A single one gains nothing from a process."""
    sizes = {job.source.name: files.size(Path(job.source.path)) for job in jobs}
    large = [job for job in jobs if sizes[job.source.name] > processes.WORTH_A_PROCESS]
    if len(large) < 2:
        return []
    large.sort(
        key=lambda job: (job.source.group == "corpora", sizes[job.source.name]), reverse=True
    )
    return large


def _convert_in_process(job: ConversionJob, running: list[subprocess.Popen[bytes]]) -> SourceReport:
    with processes.python(__name__) as process:
        running.append(process)
        processes.send_job(process, job)
        assert process.stdout
        answer = process.stdout.read()
        process.wait()  # before its input is closed, which would hide how it ended
    if process.returncode:
        raise processes.stopped(process, job.source.name)
    result: SourceReport | Exception = pickle.loads(answer)
    if isinstance(result, Exception):
        raise result
    return result
