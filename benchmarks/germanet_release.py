"""Write a made-up GermaNet release of real size, and optionally measure the reader on it.

    python benchmarks/germanet_release.py FOLDER [--seed N]
    python benchmarks/germanet_release.py FOLDER --measure

The numbers of synsets and units are release 16's. The shares of word classes, relations, index
records and paraphrases are assumptions.
"""

import argparse
import random
import resource
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from semroles.kg import readers
from semroles.kg.readers.file import Folder
from semroles.kg.sources.files import opened

SYNSETS, UNITS = 151_843, 195_000
CATEGORIES = {"nomen": 78, "verben": 11, "adj": 11}
FIELDS = ("Besitz", "Gefuehl", "Gesellschaft", "Kognition", "Kommunikation", "Perzeption")
FRAMES = ("NN", "NN.AN", "NN.AN.Dn", "NN.PP", "NN.AR.Bm", "NN.AN.BD")
SYLLABLES = [start + end for start in "bdfgklmnrstwz" for end in ("a", "ei", "ol", "ü", "en", "ur")]


class Release:
    """The lines of a made-up release, by file name and root element."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.files: dict[tuple[str, str], list[str]] = defaultdict(list)
        self.relations = self.files["gn_relations", "relations"]
        self.index = self.files["interLingualIndex_DE-EN", "interLingualIndex"]
        self.units = 0

    def word(self) -> str:
        return "".join(self.rng.choices(SYLLABLES, k=self.rng.randint(2, 4)))

    def words(self, count: int) -> str:
        return " ".join(self.word() for _ in range(count))

    def add_synset(self, synset: int, units: int) -> None:
        rng = self.rng
        [category] = rng.choices(list(CATEGORIES), list(CATEGORIES.values()))
        field = rng.choice(FIELDS)
        lines = self.files[f"{category}.{field}", "synsets"]
        lines.append(f'<synset id="s{synset}" category="{category}" class="{field}">')
        for _ in range(units):
            self.units += 1
            lines += self.unit_lines(self.units, category)
            self.add_references(self.units, category)
        if rng.random() < 0.15:
            lines.append(f"<paraphrase>{self.words(7)}</paraphrase>")
        lines.append("</synset>")
        if synset == 1:
            return
        hypernyms = 2 if rng.random() < 0.1 else 1
        for _ in range(hypernyms):
            self.relations.append(
                f'<con_rel name="has_hypernym" from="s{synset}" to="s{rng.randrange(1, synset)}"'
                ' dir="revert" inv="has_hyponym"/>'
            )

    def unit_lines(self, unit: int, category: str) -> list[str]:
        lines = [
            f'<lexUnit id="l{unit}" sense="1" source="core" namedEntity="no" artificial="no"'
            f' styleMarking="no">\n<orthForm>{self.word()}</orthForm>'
        ]
        if self.rng.random() < 0.03:
            lines.append(f"<orthVar>{self.word()}</orthVar>")
        if category == "verben":
            frame = self.rng.choice(FRAMES)
            lines.append(f"<frame>{frame}</frame>")
            lines.append(
                f"<example><text>{self.words(6)}</text><exframe>{frame}</exframe></example>"
            )
        elif category == "nomen" and self.rng.random() < 0.7:
            modifier = f'<modifier category="Nomen">{self.word()}</modifier>'
            lines.append(f"<compound>{modifier}<head>{self.word()}</head></compound>")
        return [*lines, "</lexUnit>"]

    def add_references(self, unit: int, category: str) -> None:
        """Give some units an antonym, a record in the index, or a Wiktionary paraphrase."""
        rng = self.rng
        if unit > 1 and rng.random() < 0.06:
            self.relations.append(
                f'<lex_rel name="has_antonym" from="l{unit}" to="l{rng.randrange(1, unit)}"'
                ' dir="both" inv="has_antonym"/>'
            )
        if rng.random() < 0.15:
            relation = "synonym" if rng.random() < 0.8 else "has_hypernym"
            self.index.append(
                f'<iliRecord lexUnitId="l{unit}" ewnRelation="{relation}" pwnWord="{self.word()}"'
                f' pwn20Id="" pwn30Id="ENG30-{rng.randrange(10**7):08}-{category[0]}"'
                ' source="initial"/>'
            )
        if rng.random() < 0.15:
            self.files[f"wiktionaryParaphrases-{category}", "wiktionaryParaphrases"].append(
                f'<wiktionaryParaphrase lexUnitId="l{unit}" wiktionaryId="w{unit}"'
                f' wiktionarySenseId="0" wiktionarySense="{self.words(8)}" edited="no"/>'
            )


def generate(folder: Path, seed: int = 0, synsets: int = SYNSETS, units: int = UNITS) -> None:
    release = Release(seed)
    synonyms = Counter(release.rng.choices(range(1, synsets + 1), k=units - synsets))
    for synset in range(1, synsets + 1):
        release.add_synset(synset, 1 + synonyms[synset])
    folder.mkdir(parents=True, exist_ok=True)
    for (name, root), lines in release.files.items():
        text = "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', f"<{root}>", *lines])
        (folder / f"{name}.xml").write_text(f"{text}\n</{root}>\n", "utf-8")


def measure(path: Path) -> None:
    """Records are counted and let go, as in a build."""
    start = time.process_time()
    counts: Counter[str] = Counter()
    with opened(path) as (contents, _):
        folder = Folder(contents.names, contents.read)
        for file in map(folder.file, folder.names):
            if format := readers.recognise(file):
                counts.update(type(record).__name__ for record in readers.read(file, format))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak >> (20 if sys.platform == "darwin" else 10)
    print(f"{time.process_time() - start:.1f} CPU seconds, {megabytes} MB at peak, {dict(counts)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A made-up GermaNet release of real size.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--measure", action="store_true", help="read the folder, write nothing")
    arguments = parser.parse_args()
    if arguments.measure:
        measure(arguments.folder)
    elif any(arguments.folder.glob("*")):
        parser.error(f"{arguments.folder} is not empty")
    else:
        generate(arguments.folder, arguments.seed)
