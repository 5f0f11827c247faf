"""`map` from Python, by direction, over random ids.

    python benchmarks/lookups.py HUB...

Give a hub with corpora and one without, to see what the corpora cost. The ids are the first one's.
"""

import random
import sys
from functools import partial

import common
from semroles import Hub

PREDICATES_AND_ROLES = "VALUES ?kind { pmo:SemanticClass pmo:SemanticRole } ?x a ?kind"


def rows(hubs):
    chance = random.Random()
    every = common.found(hubs[0], PREDICATES_AND_ROLES)
    mapped = common.found(hubs[0], "?x sr:mapsTo ?y")
    directions = {"AnCora and PropBank": ("ancora:", "pb:"), "VerbNet and FrameNet": ("vn:", "fn:")}
    for names, prefixes in directions.items():
        cases = [
            (f"Any id of {names}", every, False),
            ("with paths", every, True),
            ("Those that have a counterpart", mapped, False),
            ("with paths", mapped, True),
        ]
        for label, pool, explain in cases:
            wanted = chance.sample([id for id in pool if id.startswith(prefixes)], 2000)
            figures = []
            for hub in hubs:
                common.milliseconds(partial(hub.map, explain=explain), wanted)  # warm
                figures += common.milliseconds(partial(hub.map, explain=explain), wanted)
            yield label, *(f"{ms:.2f}" for ms in figures)


if __name__ == "__main__":
    hubs = [Hub(path) for path in sys.argv[1:]]
    header = [f"{hub.path.name}: {what} ms" for hub in hubs for what in ("median", "p99")]
    common.table(["From", *header], rows(hubs))
