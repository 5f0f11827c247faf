"""Arguments a second that `relabel` maps to VerbNet and writes, beside only reading the corpus.

    python benchmarks/relabel.py HUB CORPUS...

Each figure is the better of two passes, which both start with nothing looked up.
"""

import logging
import sys
import timeit
from collections import deque
from pathlib import Path

import common
from semroles import Hub
from semroles.kg.readers.documents import documents
from semroles.kg.sources import catalogue
from semroles.kg.system.memory import without_collector

FORMATS = "tsv", "jsonl", "conll"
"""`same` takes one file at a time, and is timed by formats.py."""


def seconds(work):
    return min(timeit.repeat(lambda: deque(work(), 0), "gc.enable()", number=1, repeat=2))


def row(hub, corpus):
    (source,) = catalogue.select([corpus])

    def read():
        with without_collector():
            yield from documents(source, lambda *_: None)

    arguments = sum(len(i.arguments) for _, document in read() for i in document.instances)
    times = [seconds(read)]
    times += [seconds(lambda f=f: Hub(hub).relabel(corpus, "vn").lines(f)) for f in FORMATS]
    return [Path(corpus).name, f"{arguments:,}", *(f"{arguments / each:,.0f}" for each in times)]


if __name__ == "__main__":
    logging.disable()
    hub, *corpora = sys.argv[1:]
    common.table(["Corpus", "Arguments", "Floor", *FORMATS], (row(hub, c) for c in corpora))
