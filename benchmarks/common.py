"""Timing and tables for the benchmarks."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    """The peak of the largest single process. Needs POSIX."""


def command(*arguments, status=(0,)):
    """Run a program to its end, with its output thrown away."""
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, arguments)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, code, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(code)
    if process.returncode not in status:
        sys.exit(f"status {process.returncode}: {' '.join(map(str, arguments))}")
    return Cost(
        time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    )


def semroles(*arguments, status=(0,)):
    return command(sys.executable, "-P", "-m", "semroles", *arguments, status=status)


def milliseconds(function, inputs):
    """The median and the 99th percentile of calling a function on each input."""
    times = []
    for value in inputs:
        start = time.perf_counter()
        function(value)
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times), statistics.quantiles(times, n=100)[98]


def table(header, rows):
    print("| " + " | ".join(header) + " |")
    print("|---" + "|--:" * (len(header) - 1) + "|")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()


def typo(word, chance):
    """The word with two neighbouring letters swapped, but not the first."""
    n = chance.randrange(1, len(word) - 1)
    return word[:n] + word[n + 1] + word[n] + word[n + 2 :]


def unpack(name, target):
    """Write the files that the catalogue reads of a source into a folder, and list them."""
    from semroles.kg.sources import catalogue, download, files

    source = catalogue.catalogue()[name]
    with files.opened(Path(download.fetched(source).path), source.files) as (folder, _):
        for file in folder.names:
            (target / file).parent.mkdir(parents=True, exist_ok=True)
            (target / file).write_bytes(folder.read(file))
        return [target / file for file in folder.names]


def found(hub, pattern):
    """Each ?x of a graph pattern, sorted."""
    from semroles.kg.queries import prologue

    query = f"SELECT DISTINCT ?x {{ {pattern} }}"
    return sorted(x for (x,) in hub.graph.store.select(prologue(query) + query))
