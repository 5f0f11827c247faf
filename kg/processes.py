"""Worker processes. They start afresh, so a user's script needs no guard around its main code."""

import os
import subprocess
import sys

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
