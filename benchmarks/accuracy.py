"""How often `relabel`'s best label is right, and how many arguments get one.

    python benchmarks/accuracy.py HUB TWICE_ANNOTATED UNIVERSAL_PROPOSITIONS ANCORA_CORPUS

TWICE_ANNOTATED has a line of JSON for each predicate that people annotated both in PropBank and in
FrameNet. Only totals are printed: the file is for measuring, and no reading may be patched from it.
"""

import json
import logging
import sys
import tarfile
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import common
from semroles import Hub
from semroles.kg.model import ids

COPULAS = ("pb:be.01", "ser", "estar")


class Score(NamedTuple):
    total: int
    answered: int
    right: int

    @property
    def accuracy(self):
        return 100 * self.right / self.total


def conll_lines(predicate):
    """One sentence in the columns of CoNLL-2009, with each label on its argument's first word."""
    labels = {}
    for argument in predicate["arguments"]:
        labels.setdefault(argument["first"], []).append(argument["label"])
    for index, word in enumerate(predicate["words"]):
        tag, sense = "_", "_\t_"
        if index == predicate["predicate"]:
            tag, sense = predicate["tag"], f"Y\t{predicate['roleset']}"
        label = "|".join(labels.get(index, "_"))
        yield f"{index + 1}\t{word}\t_\t_\t{tag}\t{tag}\t_\t_\t0\t0\t_\t_\t{sense}\t{label}\n"
    yield "\n"


def against_people(hub, path):
    """Scores for frames, numbered arguments and modifiers. An element needs the right frame too."""
    predicates = [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "twice.conll")
        corpus.write_text("".join(line for one in predicates for line in conll_lines(one)), "utf-8")
        rows = list(hub.relabel(corpus, "fn", languages={"": "en"}, schemes={"": "pb"}))
    frames = {row["sentence"]: ids.name(row["best_sense"]) for row in rows}
    elements = {(row["sentence"], row["label"]): row["best"] for row in rows}

    outcomes = {"frames": [], "numbered arguments": [], "modifiers": []}
    for number, predicate in enumerate(predicates, 1):
        frame = frames.get(number, "")
        if predicate["arguments"]:
            outcomes["frames"].append((bool(frame), frame == predicate["frame"]))
        for argument in predicate["arguments"]:
            if argument["element"]:
                element = elements.get((number, argument["label"]), "")
                right = frame == predicate["frame"] and element == argument["element"]
                kind = "modifiers" if "ARGM" in argument["label"] else "numbered arguments"
                outcomes[kind].append((bool(element), right))
    return {
        kind: Score(len(pairs), sum(a for a, _ in pairs), sum(right for _, right in pairs))
        for kind, pairs in outcomes.items()
    }


def english_coverage(hub, archive):
    """For the numbered arguments of Universal Propositions' English part: best element or not."""
    with tempfile.TemporaryDirectory() as folder, tarfile.open(archive) as members:
        member = next(one for one in members if Path(one.name).name.startswith("en_"))
        corpus = Path(folder, Path(member.name).name)
        corpus.write_bytes(members.extractfile(member).read())
        return _coverage(row for row in hub.relabel(corpus, "fn") if row["sense"] not in COPULAS)


def spanish_coverage(hub, archive):
    """The same for AnCora's verbs. A verb with no sense counts, unless it is ser or estar."""
    from semroles.kg.readers.documents import documents
    from semroles.kg.sources.catalogue import select

    (source,) = select([archive], {"": "es"})
    verbs = set()
    for _, document in documents(source, lambda *problem: None):
        for instance in document.instances:
            if instance.pos == "verb" and instance.lemma not in COPULAS:
                verbs |= {(document.name, argument.line) for argument in instance.arguments}
    rows = hub.relabel(archive, "fn", languages={"": "es"})
    return _coverage(row for row in rows if (row["document"], row["line"]) in verbs)


def _coverage(rows):
    return Counter(bool(row["best"]) for row in rows if row["label"][-1].isdigit())


def main(hub, twice_annotated, universal_propositions, ancora):
    logging.disable()  # the corpora's own problems
    hub = Hub(hub)
    scores = against_people(hub, twice_annotated).items()
    common.table(
        ["Against people's FrameNet labels", "Total", "Answered", "Right", "Right, %"],
        [[kind, *score, f"{score.accuracy:.1f}"] for kind, score in scores],
    )
    coverage = {
        "Universal Propositions, English, without be.01": english_coverage(
            hub, universal_propositions
        ),
        "AnCora's verbs, without ser and estar": spanish_coverage(hub, ancora),
    }
    common.table(
        ["Numbered arguments", "Total", "With a best element", "%"],
        [
            [name, n.total(), n[True], f"{100 * n[True] / n.total():.1f}"]
            for name, n in coverage.items()
        ],
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
