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


def generate(folder: Path, seed: int = 0, synsets: int = SYNSETS, units: int = UNITS) -> None:
    rng = random.Random(seed)

    def words(count: int = 1) -> str:
        return " ".join("".join(rng.choices(SYLLABLES, k=rng.randint(2, 4))) for _ in range(count))

    files: dict[tuple[str, str], list[str]] = defaultdict(list)
    relations = files["gn_relations", "relations"]
    index = files["interLingualIndex_DE-EN", "interLingualIndex"]
    synonyms = Counter(rng.choices(range(1, synsets + 1), k=units - synsets))
    unit = 0
    for synset in range(1, synsets + 1):
        [category] = rng.choices(list(CATEGORIES), list(CATEGORIES.values()))
        field = rng.choice(FIELDS)
        lines = files[f"{category}.{field}", "synsets"]
        lines.append(f'<synset id="s{synset}" category="{category}" class="{field}">')
        for _ in range(1 + synonyms[synset]):
            unit += 1
            lines.append(
                f'<lexUnit id="l{unit}" sense="1" source="core" namedEntity="no" artificial="no"'
                f' styleMarking="no">\n<orthForm>{words()}</orthForm>'
            )
            if rng.random() < 0.03:
                lines.append(f"<orthVar>{words()}</orthVar>")
            if category == "verben":
                frame = rng.choice(FRAMES)
                lines.append(f"<frame>{frame}</frame>")
                lines.append(
                    f"<example><text>{words(6)}</text><exframe>{frame}</exframe></example>"
                )
            elif category == "nomen" and rng.random() < 0.7:
                modifier = f'<modifier category="Nomen">{words()}</modifier>'
                lines.append(f"<compound>{modifier}<head>{words()}</head></compound>")
            lines.append("</lexUnit>")
            if unit > 1 and rng.random() < 0.06:
                relations.append(
                    f'<lex_rel name="has_antonym" from="l{unit}" to="l{rng.randrange(1, unit)}"'
                    ' dir="both" inv="has_antonym"/>'
                )
            if rng.random() < 0.15:
                relation = "synonym" if rng.random() < 0.8 else "has_hypernym"
                index.append(
                    f'<iliRecord lexUnitId="l{unit}" ewnRelation="{relation}" pwnWord="{words()}"'
                    f' pwn20Id="" pwn30Id="ENG30-{rng.randrange(10**7):08}-{category[0]}"'
                    ' source="initial"/>'
                )
            if rng.random() < 0.15:
                files[f"wiktionaryParaphrases-{category}", "wiktionaryParaphrases"].append(
                    f'<wiktionaryParaphrase lexUnitId="l{unit}" wiktionaryId="w{unit}"'
                    f' wiktionarySenseId="0" wiktionarySense="{words(8)}" edited="no"/>'
                )
        if rng.random() < 0.15:
            lines.append(f"<paraphrase>{words(7)}</paraphrase>")
        lines.append("</synset>")
        for _ in range(1 + (rng.random() < 0.1) if synset > 1 else 0):
            relations.append(
                f'<con_rel name="has_hypernym" from="s{synset}" to="s{rng.randrange(1, synset)}"'
                ' dir="revert" inv="has_hyponym"/>'
            )
    folder.mkdir(parents=True, exist_ok=True)
    for (name, root), lines in files.items():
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
