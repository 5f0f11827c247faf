"""Time the review queue and a run of decisions, and kill the server in the middle of the run.

    python benchmarks/review.py HUB

It works on a copy of the hub. The floor of "applied" is `semroles correct`.
"""

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from common import table
from semroles import Hub

_RUN = 30
_QUEUE = {"kind": "model-labelled", "format": "json"}


@contextmanager
def killed_afterwards(hub):
    command = [sys.executable, "-m", "semroles", "serve", "--edit", "--port", "0", "--hub", hub]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stderr.readline())[0]
            with httpx.Client(base_url=url, timeout=600) as client:
                yield client
        finally:
            server.kill()


def timed(function, *arguments, **options):
    start = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - start


def reject_next(client):
    """Return the decision, and the seconds that showing the link and deciding on it took."""
    page, showing = timed(client.get, "/review", params=_QUEUE)
    link = page.json()["link"]
    fields = {"source": link["source"], "target": link["target"], "verdict": "deny"}
    answer, deciding = timed(client.post, "/decide?format=json", data=fields)
    return answer.raise_for_status().json(), showing, deciding


def wait_until_applied(client):
    while client.get("/decisions/progress").json()["busy"]:
        time.sleep(0.1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub", type=Path)
    with tempfile.TemporaryDirectory() as folder:
        hub = Hub(shutil.copytree(parser.parse_args().hub, Path(folder, "hub")))
        with killed_afterwards(hub.path) as client:
            first, ordering, _ = reject_next(client)
            _, applying = timed(wait_until_applied, client)
            run = [reject_next(client) for _ in range(_RUN)]
        decisions, showing, deciding = zip(*run, strict=True)
        acknowledged = {decision["number"] for decision in (first, *decisions)}
        pending = sum(one["state"] == "pending" for one in hub.decisions())
        with killed_afterwards(hub.path) as client:
            wait_until_applied(client)
        applied = {one["number"] for one in hub.decisions() if one["state"] == "applied"}
    rows = [
        ["The queue's first link", f"{ordering:.1f} s"],
        ["One decision applied", f"{applying:.1f} s"],
        ["The next link while linking, median", f"{statistics.median(showing) * 1000:.0f} ms"],
        ["Acknowledged while linking, median", f"{statistics.median(deciding) * 1000:.0f} ms"],
        ["Acknowledged before the kill", len(acknowledged)],
        ["Not yet applied at the kill", pending],
        ["Applied after a restart", len(acknowledged & applied)],
    ]
    table(["Step", "Result"], rows)


if __name__ == "__main__":
    main()
