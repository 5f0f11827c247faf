"""Time /api/map and /sparql on loopback. Needs wrk.

    python benchmarks/serving.py HUB [--seconds 10] [--workers 2]

"Most" is what wrk gets by sending each request when the last is answered. The latencies come from
a second run at half that rate, in which a request's time starts when it is due, so a stall counts
for every request that it holds up. That run has no id twice, and for /api/map it has all of RI-II's
roles, which have up to thousands of counterparts. With paths they are left out: the largest are
past `--counterparts`. The floor is the same work in one process, without HTTP.
"""

import argparse
import asyncio
import gc
import random
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import httpx

from common import table
from semroles import Hub
from semroles.kg import stats
from semroles.kg.model import ids

_IDS = "SELECT ?id { { ?id a pmo:SemanticClass } UNION { ?id a pmo:SemanticRole } } ORDER BY ?id"
_SCRIPT = """
paths = {}
function init(arguments) for line in io.lines(arguments[1]) do paths[#paths + 1] = line end end
function request() return wrk.format("GET", paths[math.random(#paths)]) end
function done(summary)
  local e = summary.errors
  print("figures", summary.requests / summary.duration * 1e6,
        e.connect + e.read + e.write + e.status + e.timeout)
end
"""
_FLOOR_IDS = 3000
_PACED_CONNECTIONS = 16
"""Fewer than the queries that may wait for a worker, so that none is refused."""


@contextmanager
def serving(hub, workers=1):
    """The URL of a new server, once it answers."""
    command = ["-m", "semroles", "serve", "--hub", hub, "--port", "0", "--workers", str(workers)]
    with subprocess.Popen([sys.executable, *command], stderr=subprocess.PIPE, text=True) as server:
        try:
            notice = server.stderr.readline()
            url = (re.search(r"http://\S+", notice) or sys.exit(notice))[0]
            with httpx.Client(transport=httpx.HTTPTransport(retries=7), timeout=60) as client:
                client.get(f"{url}api/health").raise_for_status()
            yield url
        finally:
            server.send_signal(signal.SIGINT)


def most(url, paths, connections, seconds):
    """Requests a second, and errors."""
    with tempfile.TemporaryDirectory() as folder:
        script, listed = Path(folder, "script.lua"), Path(folder, "paths")
        script.write_text(_SCRIPT)
        listed.write_text("\n".join(paths))
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "-s", script]
        output = subprocess.check_output(["wrk", *options, url, "--", listed], text=True)
    return [float(figure) for figure in output.partition("figures")[2].split()]


async def paced(url, paths, rate):
    """Each request's milliseconds, and errors. httpx would take a core for this."""
    address, pending, times, errors = urlsplit(url), enumerate(paths), [], []
    start = time.perf_counter() + 0.5

    async def connection():
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        for n, path in pending:
            due = start + n / rate
            await asyncio.sleep(due - time.perf_counter())
            writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
            times.append((time.perf_counter() - due) * 1000)
            errors.append(not head.startswith(b"HTTP/1.1 200"))
        writer.close()

    await asyncio.gather(*(connection() for _ in range(_PACED_CONNECTIONS)))
    return times, sum(errors)


def floor(work, wanted):
    start = time.process_time()
    for id in wanted[:_FLOOR_IDS]:
        work(id)
    return len(wanted[:_FLOOR_IDS]) / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub")
    parser.add_argument("--seconds", type=int, default=10, help="The paced run takes three times.")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--connections", type=int, default=8)
    given = parser.parse_args()
    hub, shuffle = Hub(given.hub), random.Random(1).shuffle
    every = [ids.compact(str(row.id)) for row in hub.query(_IDS)]
    shuffle(every)
    large = [id for id in every if id.startswith("ri:")]
    others = [id for id in every if not id.startswith("ri:")]
    hub.findings()  # so that the server has nothing to prepare
    for name in stats.TABLES:
        hub.stats(name)
    gc.freeze()

    def mapping(**options):
        return lambda id: "/api/map?" + urlencode({"id": id, **options})

    def select(id):
        return f"SELECT * {{ <{ids.expand(id)}> ?p ?o }}"

    jobs = [
        ("`/api/map`", large, mapping(), hub.map),
        ("with paths", [], mapping(explain="true"), lambda id: hub.map(id, explain=True)),
        (
            "`/sparql`, one subject",
            [],
            lambda id: "/sparql?" + urlencode({"query": select(id)}),
            lambda id: hub.graph.store.select(select(id)),
        ),
    ]

    def row(url, name, among, path, work):
        paths = [path(id) for id in [*among, *others]]
        most(url, paths, given.connections, 2)  # to fill the caches
        fastest, failed = most(url, paths, given.connections, given.seconds)
        rate = round(fastest / 2)
        chosen = paths[: 3 * given.seconds * rate]
        shuffle(chosen)
        times, errors = asyncio.run(paced(url, chosen, rate))
        latencies = statistics.median(times), statistics.quantiles(times, n=100)[98], max(times)
        return [
            *(name, f"{fastest:,.0f}", f"{floor(work, others):,.0f}", f"{rate:,}"),
            *(f"{figure:.1f}" for figure in latencies),
            f"{failed + errors:.0f}",
        ]

    print(f"{len(every):,} ids, {given.workers} processes, {given.connections} connections\n")
    header = ["Request", "Most a second", "Floor, on one core", "At this rate"]
    header += ["Median ms", "p99 ms", "Longest ms", "Errors"]
    with serving(given.hub, given.workers) as url:
        time.sleep(given.workers)  # until every process has started
        table(header, (row(url, *job) for job in jobs))


if __name__ == "__main__":
    main()
