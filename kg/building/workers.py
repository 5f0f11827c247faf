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
from ..sources.catalogue import Source
from ..system import processes
from .convert import Report, convert

Job = tuple[Source, Path, Path | None]


def convert_all(jobs: Sequence[Job]) -> list[Report]:
    sizes = {job[0].name: files.size(Path(job[0].path)) for job in jobs}
    large = [job for job in jobs if sizes[job[0].name] > processes.WORTH_A_PROCESS]
    large.sort(key=lambda job: (job[0].group == "corpora", sizes[job[0].name]), reverse=True)
    running: list[subprocess.Popen[bytes]] = []

    def run(job: Job) -> Report:
        with processes.python(__name__) as process:
            running.append(process)
            processes.send_job(process, job)
            assert process.stdout
            answer = process.stdout.read()
            process.wait()  # before its input is closed, which would hide how it ended
        if process.returncode:
            raise processes.stopped(process, job[0].name)
        result: Report | Exception = pickle.loads(answer)
        if isinstance(result, Exception):
            raise result
        return result

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        pending = {job[0].name: pool.submit(run, job) for job in large if len(large) > 1}
        done = {job[0].name: convert(*job) for job in jobs if job[0].name not in pending}
        done |= {name: future.result() for name, future in pending.items()}
        return [done[job[0].name] for job in jobs]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for process in running:
            process.kill()
        pool.shutdown()


def work() -> None:
    result: Report | Exception
    try:
        result = convert(*processes.receive_job())
    except (SemrolesError, OSError) as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)
