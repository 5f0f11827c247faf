"""`semroles stats` for each table, with an empty cache and then again.

    python benchmarks/stats.py HUB [--documents GLOB]

Each run is a new process. The floor is the command that only lists the tables.
"""

import argparse
import os
import tempfile

from common import semroles, table
from semroles.kg.stats import TABLES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub")
    parser.add_argument("--documents", default="")
    given = parser.parse_args()

    def row(name):
        documents = given.documents if TABLES[name]["by_documents"] else ""
        first, second = (
            semroles("stats", name, "--hub", given.hub, "--documents", documents) for _ in range(2)
        )
        return [f"`{name}`", f"{first.wall:.2f}", f"{first.megabytes:.0f}", f"{second.wall:.2f}"]

    with tempfile.TemporaryDirectory() as cache:
        os.environ["SEMROLES_CACHE"] = cache
        floor = ["Floor", f"{semroles('stats').wall:.2f}", "", ""]
        table(["Table", "First s", "Peak MB", "Again s"], [floor, *map(row, TABLES)])


if __name__ == "__main__":
    main()
