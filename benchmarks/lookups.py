"""`map`, `search` and `show` over random ids, from Python and from a new process.

python benchmarks/lookups.py HUB
"""

import random
import statistics
import sys

import common
from semroles import Hub
from semroles.kg import ids, queries


def main(path):
    start = common.command(sys.executable, "-c", "import pyoxigraph")
    fresh = []
    for words in ("map give.01:ARG2", "map pagar:arg2 --explain", "search abandn", "show give.01"):
        costs = [common.semroles(*words.split(), "--hub", path) for _ in range(9)]
        cpu = statistics.median(cost.cpu for cost in costs)
        fresh.append([f"`{words}`", f"{cpu:.3f}", f"{start.cpu:.3f}", f"{costs[0].megabytes:.0f}"])
    common.table(["New process", "CPU s", "Floor: import pyoxigraph", "Peak MB"], fresh)

    hub, chance = Hub(path), random.Random(1)
    query = "SELECT DISTINCT ?x { ?x sr:mapsTo ?y }"
    mapped = sorted(id for (id,) in hub.graph.store.select(queries.prologue(query) + query))

    query = "SELECT ?x { VALUES ?kind { pmo:SemanticClass pmo:SemanticRole } ?x a ?kind }"
    rows = hub.graph.store.select(queries.prologue(query) + query)
    reverse = sorted(id for (id,) in rows if id.startswith(("vn:", "fn:")))

    def some(*prefixes):
        return chance.sample([id for id in mapped if id.startswith(prefixes)], 1000)

    def bare(id):
        return list(
            hub.graph.store.graph.query(
                f"SELECT * {{ <{ids.expand(id)}> <{ids.expand('sr:mapsTo')}> ?x }}"
            )
        )

    def typo(word):
        n = chance.randrange(len(word) - 1)
        return word[:n] + word[n + 1] + word[n] + word[n + 2 :]

    lemmas = chance.sample([key for key in hub.graph.lemma_keys if len(key) > 4], 1000)
    cases = [
        ("Floor: a bare `sr:mapsTo` query", bare, some("ancora:", "pb:")),
        ("`map` from AnCora and PropBank", hub.map, some("ancora:", "pb:")),
        ("`map` from any id of VerbNet and FrameNet", hub.map, chance.sample(reverse, 1000)),
        ("`map` from those of them that have a counterpart", hub.map, some("vn:", "fn:")),
        (
            "`map` from VerbNet and FrameNet to PropBank",
            lambda id: hub.map(id, "pb"),
            some("vn:", "fn:"),
        ),
        (
            "With paths, from AnCora and PropBank",
            lambda id: hub.map(id, explain=True),
            some("ancora:", "pb:"),
        ),
        (
            "With paths, from VerbNet and FrameNet",
            lambda id: hub.map(id, explain=True),
            some("vn:", "fn:"),
        ),
        ("`search`, exact", hub.search, lemmas),
        ("`search` with a typo", hub.search, [typo(lemma) for lemma in lemmas]),
        ("`show`", hub.show, some("ancora:", "pb:", "vn:", "fn:")[:300]),
    ]
    rows = []
    for label, function, inputs in cases:
        common.milliseconds(function, inputs)  # warm
        rows.append([label, *(f"{ms:.2f}" for ms in common.milliseconds(function, inputs))])
    common.table(["Warm, from Python", "Median ms", "p99 ms"], rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
