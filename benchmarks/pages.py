"""The workbench's pages and the example queries: `python benchmarks/pages.py HUB`.

The hub holds `lexicons corpora`. Requests go to the application in this process. A page's floor is
its JSON twin, which has the same look-ups and no HTML. "First" includes whatever is computed once.
"""

import random
import statistics
import sys
import time

from fastapi.testclient import TestClient

from common import milliseconds, table
from semroles import Hub
from semroles.api.http.app import create_app
from semroles.kg import example_queries, queries, stats

PAGES = [
    "/",
    *(f"/search?q={text}" for text in ("give", "tener", "d", "recieve")),
    *(f"/show?id={id}" for id in ("give", "pb:give.01", "vn:give-13.1-1", "fn:Giving")),
    *(f"/show?id={id}" for id in ("tener", "ancora:verb.tener.1", "ancora:verb.tener.1.default")),
    # The most counterparts that a frame element, a frame, a class and a role have.
    *(f"/show?id={id}" for id in ("fn:Experiencer_obj:Experiencer", "fn:Statement")),
    *(f"/show?id={id}" for id in ("vn:other_cos-45.4", "ri:Agent")),
    "/statements?id=vn:other_cos-45.4",
    "/map?id=ri:Agent&to=ancora",
    "/path?source=ancora:verb.dar.1.default:arg2&target=fn:Giving:Recipient",
    "/examples?id=tener",
    *(f"/examples?follow=1&id={id}" for id in ("pb:give.01", "vn:other_cos-45.4")),
    "/document?id=doc:CESS-CAST-A.10477_20001114",
    *("/documents", "/roles", "/classes", "/frames", "/sources", "/findings", "/query"),
    *(f"/stats?name={name}" for name in stats.TABLES),
]
RANDOM_PAGES = 300


def main(path):
    hub = Hub(path)
    with TestClient(create_app(hub), "http://localhost") as client:

        def get(url):
            start = time.perf_counter()
            client.get(url).raise_for_status()
            return (time.perf_counter() - start) * 1000

        def usual(url):
            return f"{statistics.median(get(url) for _ in range(3)):.0f}"

        def twin(url):
            return f"{url}{'&' if '?' in url else '?'}format=json"

        rows = ([f"`{url}`", f"{get(url):.0f}", usual(url), usual(twin(url))] for url in PAGES)
        table(["Page", "First, ms", "Then, ms", "JSON twin, ms"], rows)

        everything = "SELECT ?id { ?id a pmo:SemanticClass } ORDER BY ?id"
        ids = [id for (id,) in hub.graph.store.select(queries.prologue(everything) + everything)]
        chosen = random.Random(0).sample(ids, RANDOM_PAGES)
        median, p99 = milliseconds(lambda id: get(f"/show?id={id}"), chosen)
        row = [f"{RANDOM_PAGES} random predicates", f"{median:.0f}", f"{p99:.0f}"]
        table(["Pages", "Median, ms", "p99, ms"], [row])

        floor = get("/query?query=ASK{}"), usual("/query?query=ASK{}")
        rows = (
            [f"`{name}`", f"{get(url := f'/query?example={name}'):.0f}", usual(url)]
            for name in example_queries.all()
        )
        empty = ["An empty query, which starts a worker", f"{floor[0]:.0f}", floor[1]]
        table(["Example query, as a page", "First, ms", "Then, ms"], [empty, *rows])


if __name__ == "__main__":
    main(sys.argv[1])
