"""Each look-up through Python, HTTP and the command line, on the sample and on a large hub.

    python benchmarks/interfaces.py HUB [--seed N]

The ids are drawn afresh unless a seed is given. The floor is Oxigraph's own time for the queries
that the look-up sends. HTTP and the command line add the fixed cost in the first row.
"""

import argparse
import http.client
import random
import statistics
import sys
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import common
from semroles import Hub
from semroles.kg.model import ids
from serving import serving

CALLS, PROCESSES = 200, 9


class Feature(NamedTuple):
    name: str
    inputs: str
    python: Callable
    http: Callable
    command: Callable | None


def api(route, **parameters):
    return f"/api/{route}?{urlencode(parameters)}"


FEATURES = [
    Feature("`map`", "mapped", Hub.map, lambda x: api("map", id=x), lambda x: ["map", x]),
    Feature(
        "`map` with paths",
        "mapped",
        lambda hub, x: hub.map(x, explain=True),
        lambda x: api("map", id=x, explain="true"),
        lambda x: ["map", x, "--explain"],
    ),
    Feature(
        "`search`", "lemmas", Hub.search, lambda x: api("search", q=x), lambda x: ["search", x]
    ),
    Feature(
        "`search` with a typo",
        "typos",
        Hub.search,
        lambda x: api("search", q=x),
        lambda x: ["search", x],
    ),
    Feature("`show`", "mapped", Hub.show, lambda x: api("show", id=x), lambda x: ["show", x]),
    Feature("Sentences", "attested", Hub.examples, lambda x: api("examples", id=x), None),
    Feature("A document", "documents", Hub.document, lambda x: api("document", id=x), None),
    Feature(
        "`query`, one subject",
        "queries",
        lambda hub, x: list(hub.query(x)),
        lambda x: "/sparql?" + urlencode({"query": x}),
        lambda x: ["query", x],
    ),
    Feature(
        "`sources`",
        "mapped",
        lambda hub, _: hub.sources(),
        lambda _: api("sources"),
        lambda _: ["sources"],
    ),
]


def inputs(hub, chance):
    mapped = [id for id in common.found(hub, "?x sr:mapsTo ?y") if not id.startswith("ri:")]
    lemmas = [key for key in hub.graph.lemma_keys if len(key) > 4 and key[0].isalpha()]
    pools = {
        "mapped": mapped,
        "lemmas": lemmas,
        "typos": [common.typo(lemma, chance) for lemma in lemmas],
        "attested": common.found(hub, "?y sr:sense ?x . ?x a pmo:SemanticClass"),
        "documents": common.found(hub, "?x a sr:Document"),
        "queries": [f"SELECT * {{ <{ids.expand(id)}> ?p ?o }}" for id in mapped],
    }
    return {name: chance.choices(pool, k=CALLS) for name, pool in pools.items()}


def floor(hub, feature, values):
    store = hub.graph.store
    select, sent = store.select, []

    def queries_of(value):
        sent.clear()
        feature.python(hub, value)
        return [value] if feature.inputs == "queries" else [*sent]

    def bare(texts):
        for text in texts:
            for solution in store.graph.query(text):
                _ = [term and term.value for term in solution]

    store.select = lambda query: sent.append(query) or select(query)
    recorded = [queries_of(value) for value in values]
    del store.select
    return common.milliseconds(bare, recorded)[0]


def rows(hub, chance):
    drawn = inputs(hub, chance)

    def get(path):
        connection.request("GET", path)
        response = connection.getresponse()
        response.read()
        if response.status != 200:
            sys.exit(f"status {response.status}: {path}")

    def over_http(paths):
        common.milliseconds(get, paths)
        return common.milliseconds(get, paths)[0]

    def new_process(run, values):
        return 1000 * statistics.median(run(value).wall for value in values[:PROCESSES])

    with serving(str(hub.path), 1) as url:
        connection = http.client.HTTPConnection(urlsplit(url).netloc)
        opening = (
            f"import pyoxigraph as o; o.Store.read_only({str(hub.graph.local().path / 'store')!r})"
        )
        start = new_process(lambda _: common.command(sys.executable, "-c", opening), range(CALLS))
        yield "Doing nothing", "", "", f"{over_http(['/api/stats'] * CALLS):.2f}", f"{start:.0f}"
        for feature in FEATURES:
            values = drawn[feature.inputs]
            lowest = floor(hub, feature, values)
            python = common.milliseconds(lambda x, f=feature: f.python(hub, x), values)[0]
            connection.close()  # the server ends one that has been idle
            served = over_http([feature.http(value) for value in values])
            command = feature.command and new_process(
                lambda x, f=feature: common.semroles(*f.command(x), "--hub", hub.path), values
            )
            figures = (f"{ms:.2f}" for ms in (lowest, python, served))
            yield feature.name, *figures, f"{command:.0f}" if command else ""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub")
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()
    for title, hub in ("The sample", Hub.sample()), ("The large hub", Hub(options.hub)):
        header = [f"{title}: median ms", "Floor", "Python", "HTTP", "Command line"]
        common.table(header, rows(hub, random.Random(options.seed)))
