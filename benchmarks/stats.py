"""Seconds for each table of `stats`, the first time and the second.

    python benchmarks/stats.py HUB [--documents GLOB]

The floor is the store's own part of the first time: the table's queries, with their results.
The goal is 5 seconds.
"""

import argparse
import time
from pathlib import Path

from semroles import Hub
from semroles.kg.lookup.graph import Graph
from semroles.kg.stats import TABLES, table
from semroles.kg.store import Row, Store


class Timed:
    def __init__(self, store: Store) -> None:
        self.store, self.seconds = store, 0.0

    def select(self, query: str) -> list[Row]:
        start = time.perf_counter()
        rows = self.store.select(query)
        self.seconds += time.perf_counter() - start
        return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub", type=Path)
    parser.add_argument("--documents", default="")
    options = parser.parse_args()
    print("| Table | Rows | First s | CPU s | Queries s | Second ms |\n|---|--:|--:|--:|--:|--:|")
    for name, about in TABLES.items():
        store = Timed(Hub(options.hub).graph.store)
        graph, documents = Graph(store), options.documents if about["by_documents"] else ""
        start, cpu = time.perf_counter(), time.process_time()
        rows = len(table(graph, name, documents)["rows"])
        middle, cpu = time.perf_counter(), time.process_time() - cpu
        table(graph, name, documents)
        again = 1000 * (time.perf_counter() - middle)
        first = f"{middle - start:.2f} | {cpu:.2f} | {store.seconds:.2f}"
        print(f"| {name} | {rows:,} | {first} | {again:.1f} |")


if __name__ == "__main__":
    main()
