"""Time `score`, `agree` and the event-nominal tagger beside their peers and floors.

    python benchmarks/annotation_tools.py [EVENT_NOMINALS] [--encoder NAME]

The coreference corpus is made up, at about the size of OntoNotes' test set. EVENT_NOMINALS is the
Mandarin corpus's folder or archive. Needs scorch and NLTK. Times are CPU seconds, after imports.
"""

import argparse
import logging
import random
import tempfile
import time
from pathlib import Path

from nltk.metrics.agreement import AnnotationTask
from scorch import scores

from semroles.kg.analysis import agree, coreference, layers, score
from semroles.kg.learn import nominals
from semroles.kg.learn.nominals import examples

PEERS = (scores.muc, scores.b_cubed, scores.ceaf_m, scores.ceaf_e, scores.blanc)


def seconds(work, *arguments, **options):
    start = time.process_time()
    work(*arguments, **options)
    return time.process_time() - start


def made_up(documents, mentions):
    """Each document's key and response: the entity of each token that is a mention."""
    rng, entities = random.Random(0), mentions // 4
    for first in range(0, documents * entities, entities):
        key = {8 * n: first + int(entities * rng.random() ** 2) for n in range(mentions)}
        response = {
            at + (rng.random() < 0.1): e if rng.random() < 0.8 else first + rng.randrange(entities)
            for at, e in key.items()
        }
        yield key, response


def with_scorch(corpus):
    for document in corpus:
        sides = [{}, {}]
        for clusters, chains in zip(sides, document, strict=True):
            for at, entity in chains.items():
                clusters.setdefault(entity, set()).add(at)
        for metric in PEERS:
            metric(*(list(clusters.values()) for clusters in sides))


def write(path, documents):
    with path.open("w") as file:
        for number, chains in enumerate(documents):
            file.write(f"#begin document (d{number}); part 000\n")
            for at in range(8 * len(chains)):
                bracket = f"({chains[at]})" if at in chains else "-"
                file.write(f"d{number}\t0\t{at % 20}\tw{at}\t{bracket}\n" + "\n" * (at % 20 == 19))
            file.write("\n#end document\n")
    return path


def scoring(folder):
    coreference.metrics(made_up(1, 8))  # imports SciPy
    for documents, mentions in ((350, 60), (1, 5000)):
        corpus = list(made_up(documents, mentions))
        size = f"{documents} × {mentions:,} mentions"
        ours, theirs = seconds(coreference.metrics, corpus), seconds(with_scorch, corpus)
        yield f"Five metrics, {size}", ours, "scorch", theirs
        paths = [write(folder / str(n), side) for n, side in enumerate(zip(*corpus, strict=True))]
        ours, floor = seconds(score, *paths), seconds(layers.read, paths)
        yield f"`score` from files, {size}", ours, "reading the files", floor


def with_nltk(path):
    """Only its kappa and alpha, on the words that are tagged in sentences that align."""
    doubled = (e.copies for e in examples.annotated(path) if len(e.copies) == 2)
    items = [tags for copies in doubled for tags in zip(*copies, strict=True)]
    tagged = [tags for tags in items if set(tags) != {"NULL"}]
    task = AnnotationTask([(who, n, t[who]) for n, t in enumerate(tagged) for who in (0, 1)])
    return task.kappa(), task.alpha()


def mandarin(path, folder, encoder):
    yield "`agree`", seconds(agree, path), "reading, then NLTK", seconds(with_nltk, path)
    floor = seconds(layers.read, path)
    settings = {"light": {}}
    if encoder:
        settings |= {"frozen": {"encoder": encoder, "epochs": 0}, "tuned": {"encoder": encoder}}
    for name, options in settings.items():
        trained = seconds(nominals.train, path, folder / name, **options)
        yield f"`learn nominals train`, {name}", trained, "reading the files", floor
        applied = seconds(nominals.apply, folder / name, path)
        yield f"`learn nominals apply`, {name}", applied, "reading the files", floor


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("event_nominals", nargs="?")
    parser.add_argument("--encoder", default="")
    arguments = parser.parse_args()
    logging.getLogger("semroles").setLevel(logging.ERROR)
    print("| Job | Seconds | Peer or floor | Seconds |\n|---|--:|---|--:|")
    with tempfile.TemporaryDirectory() as folder:
        rows = list(scoring(Path(folder)))
        if arguments.event_nominals:
            rows += mandarin(arguments.event_nominals, Path(folder), arguments.encoder)
    for job, ours, peer, theirs in rows:
        print(f"| {job} | {ours:.2f} | {peer} | {theirs:.2f} |")


if __name__ == "__main__":
    main()
