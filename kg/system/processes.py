"""Worker processes. They start afresh, so a user's script needs no guard around its main code."""

import os
import pickle
import subprocess
import sys
import threading
from typing import Any

from ..errors import SemrolesError

WORTH_A_PROCESS = 200_000
"""Bytes of input, below which starting Python takes longer than the work."""
_START = """
import importlib, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, whoever started us ends us
importlib.import_module(sys.argv[1]).work()
"""


def python(module: str, quiet: bool = False) -> subprocess.Popen[bytes]:
    """Run a module's `work()`, with pipes to its standard input and output."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _START, module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else None,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )


def send_job(process: subprocess.Popen[bytes], job: object) -> None:
    """Give a worker its one job, which it takes with `receive_job`."""
    assert process.stdin
    pickle.dump(job, process.stdin)
    process.stdin.flush()


def stopped(process: subprocess.Popen[bytes], source: str) -> SemrolesError:
    """The error for a worker that ended without its answer."""
    return SemrolesError(
        f"reading {source} stopped with status {process.wait()}; the machine may be out of memory"
    )


def receive_job() -> Any:
    """In a worker, return the job that was sent to it.

    From then on the worker ends when its input is closed, which also happens if its parent dies.
    """

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    given = pickle.load(sys.stdin.buffer)
    threading.Thread(target=end_with_input, daemon=True).start()
    return given
