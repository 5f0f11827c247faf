"""What the implicit-argument linker costs on Iarg-AnCora: python benchmarks/implicit.py HUB"""

import resource
import sys
import tempfile
import time
from io import StringIO
from pathlib import Path

from semroles import Hub
from semroles.kg.learn.implicit import commands
from semroles.kg.learn.implicit.corpora import Corpus
from semroles.kg.memory import without_collector


def timed(title, against, work):
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    print(f"| {title} | {wall:.0f} | {cpu:.0f} | {peak:.1f} | {against} |", flush=True)
    return result


def main(hub):
    graph, corpus = Hub(hub).graph, Corpus()
    print("| Job | Wall s | CPU s | Peak GB so far | Floor or limit |\n|---|---|---|---|---|")
    with without_collector():
        timed("Read the corpus", "the floor of all below", lambda: len(corpus.read(graph)))
    found = timed("Evaluate, five folds", "300 s, 3 GB", lambda: commands.evaluate(graph, corpus))
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "linker.npz"
        with model.open("wb") as out:
            timed("Train", "", lambda: commands.train(graph, corpus, out))
        timed("Apply", "", lambda: commands.apply(graph, model, corpus, StringIO()))
        print(f"\nThe model takes {model.stat().st_size / 1e6:.1f} MB.")
    print(f"F1 is {found['f1']}, and {found['baseline']['f1']} for the nearest preceding subject.")


if __name__ == "__main__":
    main(sys.argv[1])
