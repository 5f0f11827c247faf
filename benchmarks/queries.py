"""Plainly written queries: as written, as planned, and on Virtuoso.

    python benchmarks/queries.py HUB [FOLDER...] [--virtuoso FOLDER | --no-virtuoso] [--cpu]

Each FOLDER has .rq files; the default is benchmarks/queries. A name that begins with `entry-` marks
a query that starts from one entry. Virtuoso's database is loaded once, and kept if its folder is
named. Both engines are up, and have read all their data once, so nothing waits for the disk. A
"first" run is the first of that text, and includes planning it. "Again" is the best of three more.
All results are fetched as CSV.
"""

import argparse
import csv
import io
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import httpx

import common
from semroles import Hub
from semroles.kg.sparql.limits import LOCAL, LimitError
from semroles.kg.sparql.text import prepare
from semroles.kg.store import connection

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from support import virtuoso

MOST, MOST_FROM_ENTRY = 2, 0.2
"""The targets, in seconds."""
WARM_UP = "ASK { FILTER EXISTS { ?source a sr:Source ; dct:title ?title } }"
"""Is planned, so that a worker has opened the store and imported the parser."""
FIRST, AGAIN, THEIR_FIRST, THEIR_AGAIN = "First", "Again", "Virtuoso, first", "Virtuoso, again"


class Run(NamedTuple):
    seconds: float
    rows: int | None
    """`None` for a query that was stopped or refused."""

    @property
    def is_done(self):
        return self.rows is not None

    def __str__(self):
        return f"{self.seconds:.3f}" if self.is_done else f"failed at {self.seconds:.1f}"


def cpu_time():
    """The CPU seconds of this process and its living children. Needs Linux."""
    own = Path("/proc/self/task").glob("*/children")
    children = [pid for file in own for pid in file.read_text().split()]
    return time.process_time() + sum(time.clock_gettime(~int(pid) << 3 | 2) for pid in children)


def timed(ask, query, clock):
    start = clock()
    result = ask(query)
    seconds = clock() - start
    if result is None:
        return Run(seconds, None)
    return Run(seconds, len(list(csv.reader(io.StringIO(result.decode())))) - 1)


def ours(sparql, query, clock):
    sparql.run(WARM_UP, "csv")
    try:
        return timed(lambda text: sparql.run(text, "csv"), query, clock)
    except LimitError:
        return Run(sparql.limits.timeout, None)


def start_virtuoso(stack, hub, folder):
    """A function that asks a Virtuoso which holds the hub, with all of it in memory."""
    folder.mkdir(exist_ok=True)
    url = stack.enter_context(virtuoso.running(folder, rows=10_000_000, buffers=250_000))
    loaded = folder / "loaded.txt"
    if not loaded.exists() or loaded.read_text() != hub.manifest["built"]:
        os.environ |= {connection.USER: "dba", connection.PASSWORD: "dba"}
        hub.push(f"{url}/sparql-graph-crud-auth")
        loaded.write_text(hub.manifest["built"])
    client = stack.enter_context(httpx.Client(timeout=600, headers={"Accept": "text/csv"}))

    def ask(query):
        text = prepare(query, expand=True, namespaces=hub.graph.lexicons.namespaces)
        response = client.post(f"{url}/sparql", data={"query": text})
        return response.content if response.is_success else None

    for place in "spo":  # each of its indexes
        ask(f"SELECT ?{place} (COUNT(*) AS ?n) {{ ?s ?p ?o }} GROUP BY ?{place} LIMIT 1")
    ask("ASK { ?s ?p ?o FILTER (STRLEN(STR(?o)) + STRLEN(STR(?s)) < 0) }")  # and its texts
    return ask


def measure(hub, files, ask_virtuoso, options):
    """Yield each query's name, and its runs by column."""
    clock = cpu_time if options.cpu else time.perf_counter
    as_written = hub.sparql(replace(LOCAL, timeout=options.patience), as_written=True)
    planned = hub.sparql(replace(LOCAL, timeout=60))
    for path in (hub.graph.build.path / "store").iterdir():
        path.read_bytes()
    for file in files:
        query, runs = file.read_text("utf-8"), {}
        if options.patience:
            runs["As written"] = ours(as_written, query, clock)
        runs[FIRST], runs[AGAIN] = first_and_again(partial(ours, planned, query, clock))
        if ask_virtuoso:
            theirs = partial(timed, ask_virtuoso, query, clock)
            runs[THEIR_FIRST], runs[THEIR_AGAIN] = first_and_again(theirs)
        yield file.stem, runs


def first_and_again(run):
    first, *later = (run() for _ in range(4))
    return first, min(later, key=lambda each: each.seconds)


def remarks(name, runs):
    planned = runs[FIRST]
    if planned.seconds > (MOST_FROM_ENTRY if name.startswith("entry-") else MOST):
        yield "over the target"
    for column, run in runs.items():
        if run.rows not in (None, planned.rows):
            yield f"{column} has {run.rows:,} rows"


def report(measured):
    columns = list(measured[0][1])
    rows = [
        (name, runs[FIRST].rows, *runs.values(), "; ".join(remarks(name, runs)))
        for name, runs in measured
    ]
    # A query that Virtuoso refuses would make its total look better than it is.
    answered = [runs for _, runs in measured if runs.get(THEIR_FIRST, runs[AGAIN]).is_done]
    totals = {column: sum(runs[column].seconds for runs in answered) for column in columns}
    rows.append((f"Total of {len(answered)}", "", *(f"{s:.2f}" for s in totals.values()), ""))
    common.table(["Query", "Rows", *(f"{column}, s" for column in columns), "Remarks"], rows)
    if THEIR_FIRST in totals:
        first, again = totals[FIRST] / totals[THEIR_FIRST], totals[AGAIN] / totals[THEIR_AGAIN]
        print(f"First runs take {first:.2f} times Virtuoso's time, and later ones {again:.2f}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub", type=Hub)
    parser.add_argument("folders", type=Path, nargs="*", default=[Path(__file__).with_suffix("")])
    parser.add_argument("--virtuoso", type=Path, metavar="FOLDER", help="for its database")
    parser.add_argument("--no-virtuoso", action="store_true")
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    parser.add_argument(
        "--patience", type=float, default=30, help="seconds for a query as written; 0 skips those"
    )
    options = parser.parse_args()
    files = [file for folder in options.folders for file in sorted(folder.glob("*.rq"))]
    with ExitStack() as stack:
        ask_virtuoso = None
        if not options.no_virtuoso:
            folder = options.virtuoso or Path(stack.enter_context(tempfile.TemporaryDirectory()))
            ask_virtuoso = start_virtuoso(stack, options.hub, folder)
        measured = list(measure(options.hub, files, ask_virtuoso, options))
    report(measured)
    for name, runs in measured:
        if runs.get("As written", runs[AGAIN]).rows not in (None, runs[FIRST].rows):
            sys.exit(f"planning changed the number of rows of {name}")


if __name__ == "__main__":
    main()
