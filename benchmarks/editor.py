"""The editor on the whole AnCora corpus: how fast it answers, and how good its first offers are.

    python benchmarks/editor.py HUB WORK

HUB has `lexicons`. The folder WORK keeps the linker and the project, so a second run is quick.
The linker is trained on the documents whose number ends in 0 to 7.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from common import semroles, table
from semroles import Hub
from semroles.kg.annotation.database import Database
from semroles.kg.annotation.project import Project
from semroles.kg.learn.implicit.linker import Linker, digest

ANNOTATORS = list("ABCDE")
ITEMS = 60
PAUSE = 0.25
"""Seconds between an annotator's keys, which is faster than anyone reads."""


def prepare(hub, work):
    work.mkdir(exist_ok=True)
    model, project = work / "linker.npz", work / "project"
    if not model.exists():
        training = ["--documents", "*[0-7]_[12]*", "-o", model]
        semroles("learn", "implicit", "train", "--hub", hub, *training)
    if not project.exists():
        plan = ["--task", "implicit", "--annotator", ",".join(ANNOTATORS), "--model", model]
        cost = semroles("annotate", "new", project, "ancora-corpus", *plan, "--hub", hub)
        print(f"annotate new: {cost.cpu:.0f} CPU seconds, {cost.megabytes:.0f} MB\n")
    return model, project


def annotate(address, name):
    """Work as the page does, from a place of one's own in the list. Return the times by call."""
    times = {"item": [], "save": [], "findings": []}
    with httpx.Client(base_url=f"{address}/api/{name}/", trust_env=False) as client:

        def call(path, body=None, **parameters):
            start = time.perf_counter()
            response = client.request("POST" if body else "GET", path, json=body, params=parameters)
            times[path].append((time.perf_counter() - start) * 1000)
            return response.raise_for_status().json()

        def save(view, **changes):
            body = {key: view[key] for key in ("item", "revision")}
            return call("save", body | {"answer": view["answer"] | changes})

        view = {"item": 1 + 4000 * ANNOTATORS.index(name)}
        for _ in range(ITEMS):
            view = call("item", item=view["item"], order="document")
            call("findings", item=view["item"])
            time.sleep(PAUSE)
            for slot in view["slots"][:1]:
                chosen = {"label": slot["labels"][0], "antecedents": slot["offered"][:1]}
                view = save(view, arguments=[*view["answer"]["arguments"], chosen])
                call("findings", item=view["item"])
                time.sleep(PAUSE)
            view = save(view, done=True)
    return times


def speed(project):
    with tempfile.TemporaryDirectory(dir=project.parent) as folder:
        copy = shutil.copytree(project, Path(folder, "copy"))
        command = [sys.executable, "-m", "semroles", "annotate", "serve", copy, "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://[^/]+", server.stderr.readline())[0]
                with ThreadPoolExecutor(len(ANNOTATORS)) as pool:
                    results = list(pool.map(lambda name: annotate(address, name), ANNOTATORS))
            finally:
                server.terminate()
                _, _, usage = os.wait4(server.pid, 0)
    rows = []
    for path in results[0]:
        times = [each for result in results for each in result[path]]
        p95 = statistics.quantiles(times, n=20)[18]
        rows.append([path, len(times), f"{statistics.median(times):.0f}", f"{p95:.0f}"])
    table(["Call", "Times", "Median, ms", "p95, ms"], rows)
    cpu = usage.ru_utime + usage.ru_stime
    print(f"The server used {cpu:.1f} CPU seconds, with its start.")
    print(f"Load average: {os.getloadavg()[0]:.1f}\n")


def offers(hub, model, folder):
    """Count the slots with an antecedent, in documents whose text the linker has not met."""
    database = Database(folder)
    project, known = Project(database, Hub(hub).graph), Linker.load(model).texts
    ranks, documents = [], 0
    for (id,) in database.rows("SELECT id FROM documents"):
        document = database.document(id)
        if digest(document) in known:
            continue
        before = len(ranks)
        for item in database.items("document", id):
            view = project.view("adjudicator", item.id)
            for slot in view["slots"]:
                if slot["filling"] is None or not re.match("arg[0-4]", slot["labels"][0]):
                    continue
                gold = view["answer"].arguments[slot["filling"]].antecedents
                if gold:
                    proposed = [each["entity"] for each in slot["proposals"]]
                    ranks.append(next((n for n, e in enumerate(proposed, 1) if e in gold), 99))
        documents += len(ranks) > before
    shares = [f"{100 * sum(rank <= n for rank in ranks) / len(ranks):.1f}" for n in (1, 5, 10)]
    header = ["Documents", "Slots", "First, %", "In five, %", "In ten, %"]
    table(header, [[documents, len(ranks), *shares]])


if __name__ == "__main__":
    model, project = prepare(sys.argv[1], Path(sys.argv[2]))
    speed(project)
    offers(sys.argv[1], model, project)
