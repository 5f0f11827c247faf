"""Help with queries: how often it mends a planted mistake, and what it and completion cost.

    python benchmarks/hints.py HUB

A mistake is planted in each term, id and word of the example queries, one at a time. Only those
after which the query finds nothing are counted.
"""

import logging
import random
import re
import statistics
import sys
import time
from collections import defaultdict
from functools import partial

import common
from semroles import Hub
from semroles.kg.queries import example_queries
from semroles.kg.sparql.limits import LOCAL

_NAME = re.compile(r"(?<![\w:?])([a-z]+):([A-Za-z]{4,})")
_TAG = re.compile(r'("\w+")@[a-z]+')


def mistakes(query, chance):
    """Each kind of mistake that fits the query, with the query that has it."""
    for name in _NAME.finditer(query):
        prefix, local = name.groups()
        before, after = query[: name.start()], query[name.end() :]
        yield "Two letters swapped", f"{before}{prefix}:{common.typo(local, chance)}{after}"
        yield "Wrong case", f"{before}{prefix}:{local[0].swapcase()}{local[1:]}{after}"
        if prefix.startswith(("pmo", "ontolex", "nif", "skos", "rdfs")):
            yield "Wrong prefix", f"{before}sr:{local}{after}"
    if len(_TAG.findall(query)) == 1:
        yield "No language tag", _TAG.sub(r"\1", query)


def planted(sparql):
    outcomes = defaultdict(list)
    chance = random.Random(0)
    for example in example_queries.all().values():
        for kind, query in mistakes(example.text, chance):
            table = [row for batch in sparql.rows(query) for row in batch]
            if len(table) > 1:
                continue
            start = time.perf_counter()
            hints = sparql.hints(query, table)
            seconds = time.perf_counter() - start
            mended = [
                query[: hint["start"]] + instead + query[hint["end"] :]
                for hint in hints
                for instead in hint["instead"]
            ]
            outcomes[kind].append((mended[:1] == [example.text], example.text in mended, seconds))
    for kind, results in outcomes.items():
        first, offered, seconds = zip(*results, strict=True)
        times = (f"{1000 * figure(seconds):.0f}" for figure in (statistics.median, max))
        yield kind, len(results), sum(first), sum(offered), *times


def costs(hub, sparql):
    rolesets = random.Random(0).sample(
        common.found(hub, "?x a pmopb:Roleset ; pmo:semRole []"), 500
    )
    queries = [f"SELECT ?role {{ {id} pmo:semRole ?role }}" for id in rolesets]
    cases = [
        ("A query that finds something, without hints", partial(hub.query, hints=False), queries),
        ("The same, with hints", hub.query, queries),
        ("Completing an id", sparql.complete, [id[:6] for id in rolesets]),
    ]
    for label, function, inputs in cases:
        common.milliseconds(function, inputs)  # warm
        yield label, *(f"{ms:.2f}" for ms in common.milliseconds(function, inputs))


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    hub = Hub(sys.argv[1])
    sparql = hub.sparql(LOCAL)
    header = ["Mistake", "Queries", "Mended by the first offer", "By any", "Median ms", "Most ms"]
    common.table(header, planted(sparql))
    common.table(["Call", "Median ms", "p99 ms"], costs(hub, sparql))
