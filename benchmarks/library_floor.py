"""The floor of a `learn` command: its CPU time in imports, reading, queries and the learners.

`compare` runs each command once, through this script, which only adds a clock to those calls.
"""

import atexit
import importlib
import json
import sys
import tempfile
import time
from pathlib import Path

import common

READING = "semroles.kg.analysis.layers:of_sources"
QUERIES = "semroles.kg.store.embedded:Embedded.select"
LIGHTGBM = "lightgbm:train lightgbm:Booster.predict"
OPTIMISER = "scipy.optimize:minimize"


def compare(jobs, parts):
    """`jobs` are the arguments of each command, and `parts` the functions of each floor."""
    rows = []
    for title, arguments in jobs.items():
        with tempfile.TemporaryDirectory() as folder:
            report = Path(folder, "floor.json")
            cost = common.command(sys.executable, __file__, report, json.dumps(parts), *arguments)
            floors = json.loads(report.read_text())
        figures = [cost.wall, cost.cpu, *floors, cost.cpu / sum(floors)]
        rows.append([title, *(f"{n:.1f}" for n in figures), f"{cost.megabytes:,.0f}"])
    floors = [f"Floor: {name}" for name in ("imports", *parts)]
    common.table(["Job", "Wall s", "CPU s", *floors, "CPU ratio", "Peak MB"], rows)


def clock(name, times):
    module, _, path = name.partition(":")
    owner, _, attribute = path.rpartition(".")
    holder = importlib.import_module(module)
    holder = getattr(holder, owner) if owner else holder
    function = getattr(holder, attribute)

    def clocked(*arguments, **options):
        start = time.thread_time()
        result = function(*arguments, **options)
        times.append(time.thread_time() - start)
        return result

    setattr(holder, attribute, clocked)


if __name__ == "__main__":
    report, parts = Path(sys.argv.pop(1)), json.loads(sys.argv.pop(1))
    spent = [[] for _ in parts]
    for names, times in zip(parts.values(), spent, strict=True):
        for name in names.split():
            clock(name, times)
    importlib.import_module("sklearn.linear_model")
    imports = time.process_time()
    atexit.register(lambda: report.write_text(json.dumps([imports, *map(sum, spent)])))
    importlib.import_module("semroles.api.cli").main()
