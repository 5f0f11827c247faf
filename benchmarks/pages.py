"""The workbench's pages and the example queries: `python benchmarks/pages.py HUB`.

The hub holds `lexicons corpora`. Requests go over loopback to `serve`, which starts twice: with an
empty cache, so that every page is first visited while the findings and statistics are being
prepared, and again when they are. A page's floor is its JSON twin, which has the same look-ups and
no HTML.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager

import httpx

from common import milliseconds, table
from semroles import Hub
from semroles.kg import queries, stats
from semroles.kg.queries import example_queries
from serving import serving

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
    *(f"/examples?follow=1&id={id}" for id in ("vn:other_cos-45.4:Patient", "ri:Location")),
    "/document?id=doc:CESS-CAST-A.10477_20001114",
    *("/documents", "/roles", "/classes", "/frames", "/sources", "/findings", "/query"),
    *("/stats", "/ontology", "/api/docs", "/stats?name=valency&documents=CESS-*"),
    *(f"/stats?name={name}" for name in stats.TABLES),
]
RANDOM_PAGES = 300


class Visitor(httpx.Client):
    def visit(self, url):
        """Milliseconds, and whether the page only says that it is in preparation."""
        start = time.perf_counter()
        status = self.get(url).raise_for_status().status_code
        return (time.perf_counter() - start) * 1000, status == 202

    def once(self, url):
        taken, waiting = self.visit(url)
        return f"{taken:.0f}{', in preparation' * waiting}"

    def until_ready(self, url):
        while self.visit(url)[1]:
            time.sleep(1)

    def usual(self, url):
        self.until_ready(url)
        return f"{statistics.median(self.visit(url)[0] for _ in range(3)):.0f}"


@contextmanager
def visiting(path):
    with serving(path) as url, Visitor(base_url=url, timeout=300) as visitor:
        yield visitor


def main(path):
    with visiting(path) as visitor:
        start = time.perf_counter()
        early = {url: visitor.once(url) for url in PAGES}
        for url in PAGES:
            visitor.until_ready(url)
        print(f"Every page was ready after {time.perf_counter() - start:.0f} s.\n")

    with visiting(path) as visitor:
        once, usual = visitor.once, visitor.usual

        def twin(url):
            return f"{url}{'&' if '?' in url else '?'}format=json"

        rows = ([f"`{url}`", early[url], once(url), usual(url), usual(twin(url))] for url in PAGES)
        table(["Page", "First, empty cache, ms", "First, ms", "Then, ms", "JSON twin, ms"], rows)

        everything = "SELECT ?id { ?id a pmo:SemanticClass } ORDER BY ?id"
        found = Hub(path).graph.store.select(queries.prologue(everything) + everything)
        chosen = random.Random(0).sample([id for (id,) in found], RANDOM_PAGES)
        median, p99 = milliseconds(lambda id: visitor.visit(f"/show?id={id}"), chosen)
        row = [f"{RANDOM_PAGES} random predicates", f"{median:.0f}", f"{p99:.0f}"]
        table(["Pages", "Median, ms", "p99, ms"], [row])

        examples = {"An empty query, which starts a worker": "/query?query=ASK{}"}
        examples |= {f"`{name}`": f"/query?example={name}" for name in example_queries.all()}
        rows = ([name, once(url), usual(url)] for name, url in examples.items())
        table(["Example query, as a page", "First, ms", "Then, ms"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["SEMROLES_CACHE"] = cache
        main(sys.argv[1])
