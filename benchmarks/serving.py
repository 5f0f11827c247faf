"""Time /api/map and /sparql on loopback. Needs wrk.

    python benchmarks/serving.py HUB [--seconds 10] [--workers 2]

The floor is the same work in one process, without HTTP.
"""

import argparse
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from semroles import Hub
from semroles.kg import ids

# Not RI-II's 32 roles: each has thousands of counterparts, and `pages.py` times the largest.
_IDS = """SELECT ?id {
  { ?id a pmo:SemanticClass } UNION { ?id a pmo:SemanticRole } MINUS { ?id a sr:RIRole }
} ORDER BY ?id"""
_SCRIPT = """
paths = {}
function init(arguments) for line in io.lines(arguments[1]) do paths[#paths + 1] = line end end
function request() return wrk.format("GET", paths[math.random(#paths)]) end
function done(summary, latency)
  local e = summary.errors
  print("figures", summary.requests / summary.duration * 1e6, latency:percentile(50) / 1e3,
        latency:percentile(99) / 1e3, e.connect + e.read + e.write + e.status + e.timeout)
end
"""
_FLOOR_IDS = 3000


@contextmanager
def serving(hub: str, workers: int) -> Iterator[str]:
    command = ["-m", "semroles", "serve", "--hub", hub, "--port", "0", "--workers", str(workers)]
    with subprocess.Popen([sys.executable, *command], stderr=subprocess.PIPE, text=True) as server:
        try:
            notice = server.stderr.readline()
            url = re.search(r"http://\S+", notice) or sys.exit(notice)
            time.sleep(2 + 2 * workers)  # until every process has started
            yield url[0]
        finally:
            server.send_signal(signal.SIGINT)


def load(url: str, paths: Sequence[str], connections: int, seconds: int) -> list[float]:
    """Requests a second, the median and the 99th percentile in milliseconds, and errors."""
    with tempfile.TemporaryDirectory() as folder:
        script, listed = Path(folder, "script.lua"), Path(folder, "paths")
        script.write_text(_SCRIPT)
        listed.write_text("\n".join(paths))
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "-s", script]
        output = subprocess.check_output(["wrk", *options, url, "--", listed], text=True)
    return [float(figure) for figure in output.partition("figures")[2].split()]


def floor(work: Callable[[str], object], wanted: Sequence[str]) -> float:
    start = time.process_time()
    for id in wanted[:_FLOOR_IDS]:
        work(id)
    return len(wanted[:_FLOOR_IDS]) / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub")
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--connections", type=int, default=8)
    given = parser.parse_args()
    hub = Hub(given.hub)
    wanted = [ids.compact(str(row.id)) for row in hub.query(_IDS)]
    random.Random(1).shuffle(wanted)

    def select(id: str) -> str:
        return f"SELECT * {{ <{ids.expand(id)}> ?p ?o }}"

    jobs = {
        "/api/map": (lambda id: "/api/map?" + urlencode({"id": id}), hub.map),
        "/api/map, with paths": (
            lambda id: "/api/map?" + urlencode({"id": id, "explain": "true"}),
            lambda id: hub.map(id, explain=True),
        ),
        "/sparql, one subject": (
            lambda id: "/sparql?" + urlencode({"query": select(id)}),
            lambda id: hub.graph.store.select(select(id)),
        ),
    }
    print(f"{len(wanted):,} ids, {given.workers} processes, {given.connections} connections\n")
    print("| Request | A second | Median, ms | p99, ms | Errors | Floor: a second on one core |")
    print("|---|--:|--:|--:|--:|--:|")
    with serving(given.hub, given.workers) as url:
        for name, (path, work) in jobs.items():
            paths = [path(id) for id in wanted]
            load(url, paths, given.connections, 2)  # to fill the caches
            rate, median, p99, errors = load(url, paths, given.connections, given.seconds)
            figures = f"{rate:,.0f} | {median:.1f} | {p99:.1f} | {errors:.0f}"
            print(f"| {name} | {figures} | {floor(work, wanted):,.0f} |", flush=True)


if __name__ == "__main__":
    main()
