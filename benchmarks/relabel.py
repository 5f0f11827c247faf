"""Arguments a second that `relabel` writes, beside only reading the same corpus.

    python benchmarks/relabel.py HUB CORPUS [--to vn]

Each run starts with nothing looked up. The goal is 20,000 arguments a second.
"""

import argparse
import time
from collections import deque
from collections.abc import Iterable
from pathlib import Path

from semroles import Hub
from semroles.kg.readers.documents import documents
from semroles.kg.relabel import FORMATS, TARGETS
from semroles.kg.sources import catalogue


def seconds(work: Iterable[object]) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    deque(work, maxlen=0)
    return time.perf_counter() - wall, time.process_time() - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hub", type=Path)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--to", choices=TARGETS, default="vn")
    options = parser.parse_args()
    (source,) = catalogue.select([options.corpus])
    times = {"Reading alone (the floor)": seconds(documents(source, lambda *_: None))}
    for format in FORMATS:
        corpus = Hub(options.hub).relabel(options.corpus, options.to)
        times[format] = seconds(corpus.lines(format))
    arguments = sum(corpus.summary["arguments"].values())
    print(f"| {arguments:,} arguments | Wall s | CPU s | Arguments a second |\n|---|--:|--:|--:|")
    for job, (wall, cpu) in times.items():
        print(f"| {job} | {wall:.2f} | {cpu:.2f} | {arguments / wall:,.0f} |")


if __name__ == "__main__":
    main()
