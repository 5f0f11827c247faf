"""Time `score`, `agree` and the event-nominal tagger beside their peers and floors.

    python benchmarks/annotation_tools.py [EVENT_NOMINALS] [--encoder NAME]

The coreference corpora are made up; the larger is about the size of OntoNotes' test set.
EVENT_NOMINALS is the Mandarin corpus's folder or archive. Needs scorch and NLTK. The peers read
none of these formats, so they get our readers, and like us they run with the collector paused.
From Python, a figure is the median of three calls; a command is one new process.
"""

import argparse
import logging
import random
import sys
import tempfile
from pathlib import Path

from library_floor import OPTIMISER, READING, compare
from nltk.metrics.agreement import AnnotationTask
from scorch import scores

import common
from semroles.kg.analysis import agree, layers, score
from semroles.kg.analysis.scoring.metrics import coreference
from semroles.kg.learn.nominals import examples
from semroles.kg.system.memory import without_collector
from semroles.kg.system.places import SAMPLE

PEERS = (scores.muc, scores.b_cubed, scores.ceaf_m, scores.ceaf_e, scores.blanc)
# What a process must do besides comparing: load the libraries, and read the files.
FLOOR = """import gc, sys, click, {}
from semroles.kg.analysis import layers
gc.disable()
layers.read(sys.argv[1:])"""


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


def files_with_scorch(paths):
    sides = (
        [
            {mention.extent: entity.name for entity in d.entities for mention in entity.mentions}
            for _, d in layer.documents
        ]
        for layer in layers.read(paths)[0]
    )
    with_scorch(zip(*sides, strict=True))


def with_nltk(path):
    """Only its kappa and alpha, on the words that are tagged in sentences that align."""
    doubled = (e.copies for e in examples.annotated(path) if len(e.copies) == 2)
    items = [tags for copies in doubled for tags in zip(*copies, strict=True)]
    tagged = [tags for tags in items if set(tags) != {"NULL"}]
    task = AnnotationTask([(who, n, t[who]) for n, t in enumerate(tagged) for who in (0, 1)])
    return task.kappa(), task.alpha()


def row(job, given, ours, floor, peer):
    """Each of the three is a function of `given`."""
    with without_collector():
        figures = [f and common.milliseconds(f, [given] * 3)[0] for f in (ours, floor, peer)]
    return [job, *(f"{n:,.1f}" if n else "" for n in figures)]


def command_row(name, size, paths, libraries):
    ours = common.semroles(name, *paths)
    floor = common.command(sys.executable, "-P", "-c", FLOOR.format(libraries), *paths)
    return [
        f"`{name}` command, {size}",
        f"{1000 * ours.wall:,.0f}",
        f"{1000 * floor.wall:,.0f}",
        "",
    ]


def scoring(folder):
    coreference(made_up(1, 8))  # imports SciPy
    for documents, mentions in ((1, 60), (350, 60), (1, 5000)):
        corpus = list(made_up(documents, mentions))
        size = f"{documents} × {mentions:,} mentions"
        paths = [write(folder / str(n), side) for n, side in enumerate(zip(*corpus, strict=True))]
        yield row(f"Five metrics, {size}", corpus, coreference, None, with_scorch)
        yield row(f"`score()`, {size}", paths, lambda p: score(*p), layers.read, files_with_scorch)
        yield command_row("score", size, paths, "rapidfuzz, scipy.optimize")


def agreeing(corpora):
    for size, path in corpora.items():
        yield row(f"`agree()`, {size}", path, agree, layers.read, with_nltk)
        yield command_row("agree", size, [path], "rapidfuzz")


def tagging(corpora, model, encoder):
    settings = {"light": []}
    if encoder:
        tuned = ["--encoder", encoder]
        settings |= {"frozen": [*tuned, "--epochs", 0], "tuned": tuned}
    jobs = {}
    for size, path in corpora.items():
        for name, options in settings.items():
            commands = {"train": [path, "-o", model, *options], "apply": [model, path]}
            for verb, own in commands.items():
                jobs[f"`learn nominals {verb}`, {name}, {size}"] = ["learn", "nominals", verb, *own]
    compare(jobs, {"reading": READING, "L-BFGS": OPTIMISER})


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("event_nominals", nargs="?")
    parser.add_argument("--encoder", default="")
    arguments = parser.parse_args()
    logging.getLogger("semroles").setLevel(logging.ERROR)
    corpora = {"the sample": SAMPLE / "corpus-zh"}
    if arguments.event_nominals:
        corpora["the Mandarin corpus"] = arguments.event_nominals
    with tempfile.TemporaryDirectory() as folder:
        # First, because a process inherits its parent's peak of memory.
        tagging(corpora, Path(folder, "model.npz"), arguments.encoder)
        header = ["Job", "ms", "Floor: reading"]
        common.table([*header, "Reading, then scorch"], scoring(Path(folder)))
        common.table([*header, "Reading, then NLTK"], agreeing(corpora))


if __name__ == "__main__":
    main()
