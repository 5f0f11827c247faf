"""What `relabel` and `score` make of the real files in corpus-formats.

    python benchmarks/formats.py HUB MORE [same|scorer|guesses|speed]...

HUB holds `lexicons finnish-propbank`. MORE is the folder of corpus-formats.tar.gz,
conll2009-spanish.tar.gz and universal-propositions.tar.gz. `guesses` reads the catalogue's AnCora
corpus.
"""

import ast
import json
import logging
import shutil
import sys
import tempfile
import time
from collections import Counter
from copy import deepcopy
from pathlib import Path

import penman

import common
from semroles import Hub, score
from semroles.kg.model.families import is_core
from semroles.kg.readers.documents import documents
from semroles.kg.relabel.guessing import Guesser
from semroles.kg.sources import catalogue, download

AMR = "corpus-formats/amr/amr-bank-struct-v3.0.txt"
SPANISH = "conll2009-spanish/CoNLL2009-ST-Spanish-trial.txt"
SKELETON = "corpus-formats/conll2012/HistoryJerusalem.gold_skel"
MEASURES = {
    "muc": "muc",
    "b_cubed": "bcub",
    "ceafe": "ceafe",
    "ceafm": "ceafm",
    "[blancc, blancn]": "blanc",
}
MATCHING = {"exact": {}, "partial-corefud": {"minimal": True}, "head": {"heads": True}}


def read(path):
    (source,) = catalogue.select([path])
    return (document for _, document in documents(download.fetched(source), lambda *_: None))


def shape(tree):
    """A graph's variables and constants, and which of its edges are inverse."""
    return [
        (
            variable,
            [
                (role.endswith("-of"), to[0] if isinstance(to, tuple) else to)
                for role, to in edges[1:]
            ],
        )
        for variable, edges in tree.nodes()
    ]


def same(hub, folder):
    counts = Counter()
    for path in sorted(folder.rglob("*.*")):
        if path.suffix not in (".py", ".README", ".md"):
            own = {"fipb-ud-dev.conllu": "pb-fi", Path(SPANISH).name: "ancora"}.get(path.name, "pb")
            counts[b"".join(hub.relabel(path, own).encoded()) == path.read_bytes()] += 1
    print(f"The same bytes in their own scheme: {counts[True]} of {counts.total()} files")
    before = penman.iterparse((folder / AMR).read_text("utf-8"))
    after = penman.iterparse("".join(hub.relabel(folder / AMR, "fn").lines("same")))
    alike = [shape(a) == shape(b) for a, b in zip(before, after, strict=True)]
    print(f"The same shape under FrameNet's labels: {sum(alike)} of {len(alike)} graphs\n")


def scorer_cases(path):
    """Each file pair and options of the scorer's unit tests, with a measure and its values."""
    for test in ast.parse(path.read_text("utf-8")).body:
        if not getattr(test, "name", "").startswith("test_") or test.decorator_list:
            continue  # the scorer itself skips a few, for "errors in the test"
        for step in test.body:
            if isinstance(step, ast.Assign):
                files = [argument.value for argument in step.value.args]
                options = {each.arg: each.value.value for each in step.value.keywords}
            elif isinstance(step, ast.Assert):
                values = step.test.comparators[0]
                values = values.args[0] if isinstance(values, ast.Call) else values
                expected = eval(ast.unparse(values), {"__builtins__": {}})  # sums and fractions
                yield files, options, ast.unparse(step.test.left.args[1]), expected


def scorer(_, folder):
    cases, counts = folder / "corpus-formats/corefud", Counter()
    for files, options, measure, expected in scorer_cases(cases / "unittests-corefud.py"):
        matching, has_zeros = options.get("matching", "partial-corefud"), "TC-Z" in files[0]
        without_zeros = has_zeros and not options.get("keep_zeros")
        if (
            measure not in MEASURES
            or without_zeros
            or options.get("zero_match_method") == "dependent"
        ):
            counts["not offered"] += 1
            continue
        place = cases / "tests-corefud" / ("zeros" if has_zeros else f"{matching}-match")
        answer = score(*(place / file for file in files), **MATCHING[matching])
        figures = answer["coreference"][MEASURES[measure]]
        ours = [figures[name] / 100 for name in ("recall", "precision", "f1")]
        equal = all(abs(a - b) < 1e-4 for a, b in zip(ours, expected, strict=True))
        counts["equal" if equal else "different"] += 1
        if not equal:
            print(files[1], matching, measure, ours, expected)
    print(f"The CorefUD scorer's expected triples: {dict(counts)}\n")


def guesses(hub, folder):
    rows = [row for row in hub.relabel(folder / SPANISH, "pb") if is_core(row["label"])]
    mapped = sum(bool(row["best"]) for row in rows)
    print(f"Core arguments of the Spanish trial with a PropBank label: {mapped} of {len(rows)}\n")
    guesser, right = Guesser(hub.graph), Counter()
    givens = {"lemma, class and arguments": 0, "lemma and arguments": 1, "lemma": 2}
    for document in read("ancora-corpus"):
        verbs = [each for each in document.instances if each.pos == "verb" and each.sense]
        sure = [each for each in verbs if not each.details.get("doubtful")]
        for given, hidden in givens.items():
            document.instances = deepcopy(sure)
            for instance in document.instances:
                instance.sense = ""
                if hidden > 0:
                    instance.details.clear()
                if hidden > 1:
                    instance.arguments = []
            guesser.complete([document])
            for gold, guess in zip(sure, document.instances, strict=True):
                right[given, "all"] += 1
                right[given, "frame"] += gold.sense == guess.sense
                right[given, "sense"] += (
                    gold.sense.rpartition(".")[0] == guess.sense.rpartition(".")[0]
                )
    common.table(
        ["Given", "Sure verbs", "Right sense", "Right sense and frame"],
        (
            [
                given,
                right[given, "all"],
                *(f"{right[given, n] / right[given, 'all']:.1%}" for n in ("sense", "frame")),
            ]
            for given in givens
        ),
    )


def as_tagged(path):
    """A corpus as a tagger's JSON Lines."""
    for document in read(path):
        for number, sentence in enumerate(document.sentences):
            verbs = []
            for instance in (i for i in document.instances if i.extent.sentence == number):
                tags = ["O"] * len(sentence.tokens)
                for label, extent in [
                    ("V", instance.extent),
                    *((a.label, a.extent) for a in instance.arguments),
                ]:
                    start, end = extent.spans[0]
                    for n, token in enumerate(sentence.tokens):
                        if start <= token.start < end:
                            tags[n] = f"{'B' if token.start == start else 'I'}-{label}"
                verbs.append({"frame": instance.sense.removeprefix("pb:"), "tags": tags})
            yield json.dumps({"verbs": verbs, "words": sentence.text.split()}) + "\n"


def speed(hub, folder):
    """Whole commands, on each file repeated to about 25,000 and 100,000 arguments."""
    (folder / "tagger.jsonl").write_text("".join(as_tagged(folder / SKELETON)), "utf-8")
    names = [
        AMR,
        SKELETON,
        "corpus-formats/conll2012/coref.gold_conll",
        "tagger.jsonl",
        "corpus-formats/finnish/fipb-ud-dev.conllu",
        "corpus-formats/up2/ja_gsd-up-dev.conllup",
        "universal-propositions/en_ewt-up-dev.conllu",
        SPANISH,
    ]

    def row(name):
        path, long = folder / name, folder / f"long-{Path(name).name}"
        arguments = sum(len(i.arguments) for document in read(path) for i in document.instances)
        costs = []
        for wanted in 25_000, 100_000:
            times = wanted // arguments
            with long.open("wb") as stream:
                for _ in range(times):
                    stream.write(path.read_bytes() + b"\n")
            options = "--to", "fn", "--format", "same", "--hub", sys.argv[1]
            costs.append(common.semroles("relabel", long, *options))
        long.unlink()
        rates = [f"{times * arguments / seconds:,.0f}" for seconds in (costs[1].wall, costs[1].cpu)]
        return [path.name, *rates, *(f"{cost.megabytes:.0f}" for cost in costs)]

    header = ["File", "Arguments a second", "A CPU second", "MB, short", "MB, long"]
    common.table(header, map(row, names))
    start = time.process_time()
    graphs = sum(1 for _ in penman.iterparse((folder / AMR).read_text("utf-8")))
    print(f"penman alone parses {graphs / (time.process_time() - start):,.0f} graphs a second")


if __name__ == "__main__":
    logging.disable()
    hub, more, *parts = sys.argv[1:]
    with tempfile.TemporaryDirectory() as scratch:
        for archive in "corpus-formats", "conll2009-spanish", "universal-propositions":
            shutil.unpack_archive(Path(more) / f"{archive}.tar.gz", scratch, filter="data")
        for part in speed, same, scorer, guesses:  # a child's peak memory starts at this one's
            if not parts or part.__name__ in parts:
                part(Hub(hub), Path(scratch))
