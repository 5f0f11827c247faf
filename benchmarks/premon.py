"""How often PropBank's frame elements in a hub agree with PreMOn's table, by status.

    python benchmarks/premon.py HUB TABLE [--suggestions FILE]

TABLE has a roleset, an argument number and an element's name on each line, and no frame. So a
mapping is comparable when the table gives its argument a name that the mapping's frame has, and
agrees when its own element is so named. Curated mappings count towards coverage only.

The rows of FILE count as suggested, as if the hub had been built with them, but without the chains
that a build adds. With FILE, a second table gives the figures at several thresholds.
"""

import argparse
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from semroles import Hub
from semroles.kg import ids, queries
from semroles.kg.readers import sssom
from semroles.kg.readers.file import Folder

ROLES = "SELECT ?role WHERE { ?owner a $kind ; pmo:semRole ?role }"
MAPPINGS = """SELECT ?argument ?element ?status WHERE {
  ?element a pmofn:FrameElement . ?mapping pmo:item ?element , ?argument ; sr:status ?status .
  FILTER STRSTARTS(STR(?argument), STR(pb:))
}"""
NUMBERED = re.compile(r"pb:[^:]+:ARG\d(--\d+)?")
ADDED = ("derived", "suggested")
THRESHOLDS = (0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95)


class Pair(NamedTuple):
    argument: str
    element: str
    status: str
    score: float = 1.0


class Reference:
    def __init__(self, path: Path, elements: list[str]) -> None:
        self.names, self.frames = defaultdict(set), defaultdict(set)
        for line in filter(str.strip, path.read_text("utf-8-sig").splitlines()):
            roleset, number, name = line.strip().split("\t")
            self.names[f"{roleset}:ARG{number}"].add(name.lower())
        for element in elements:
            self.frames[ids.owner(element)].add(ids.name(element).lower())

    def cells(self, pairs: list[Pair]) -> str:
        """Arguments, mappings, how many are comparable, how many agree, and their share."""
        verdicts = [
            ids.name(pair.element).lower() in self.names[pair.argument]
            for pair in pairs
            if self.names[pair.argument] & self.frames[ids.owner(pair.element)]
        ]
        share = f"{sum(verdicts) / len(verdicts):.1%}" if verdicts else ""
        return f"{covered(pairs):,} | {len(pairs):,} | {len(verdicts)} | {sum(verdicts)} | {share}"


def covered(pairs: list[Pair]) -> int:
    return len({pair.argument for pair in pairs})


def select(hub: Hub, query: str) -> list[tuple]:
    return hub.graph.store.select(queries.prologue(query) + query)


def suggestions(path: Path) -> list[Pair]:
    file = Folder([path.name], lambda _: path.read_bytes()).file(path.name)
    return [
        Pair(
            ids.child(link.subject, link.subject_role),
            ids.child(link.target, link.target_role),
            link.status,
            link.details.get("modelScore", 1.0),
        )
        for link in sssom.read(file)
        if link.status == "suggested" and link.target.startswith("fn:") and link.target_role
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("hub", type=Path)
    parser.add_argument("table", type=Path)
    parser.add_argument("--suggestions", type=Path, metavar="FILE")
    options = parser.parse_args()

    hub = Hub(options.hub)
    arguments, elements = (
        [role for (role,) in select(hub, ROLES.replace("$kind", kind))]
        for kind in ("pmopb:Roleset", "pmofn:Frame")
    )
    reference = Reference(options.table, elements)
    found = {row[:2]: Pair(*row) for row in select(hub, MAPPINGS)}
    for pair in suggestions(options.suggestions) if options.suggestions else ():
        if found.get(pair[:2], pair).status == "suggested":
            found[pair[:2]] = pair
    pairs = [p for p in found.values() if NUMBERED.fullmatch(p.argument) and p.status != "rejected"]

    heading = "Arguments | Mappings | Compared | Agree | Agreement |"
    print(f"| Status | {heading}\n|---|{'--:|' * 5}")
    for statuses in (("stated",), *((status,) for status in ADDED), ADDED):
        chosen = [pair for pair in pairs if pair.status in statuses]
        print(f"| {' and '.join(statuses)} | {reference.cells(chosen)} |")
    numbered = sum(bool(NUMBERED.fullmatch(argument)) for argument in arguments)
    default = covered([pair for pair in pairs if pair.status != "suggested"])
    print(
        f"\n{covered(pairs):,} of {numbered:,} numbered arguments have a frame element, "
        f"{default:,} without suggestions."
    )
    if options.suggestions:
        print(f"\nDerived and suggested:\n\n| Threshold | In all | {heading}\n|--:|{'--:|' * 6}")
        for threshold in THRESHOLDS:
            kept = [pair for pair in pairs if pair.score >= threshold]
            added = [pair for pair in kept if pair.status in ADDED]
            print(f"| {threshold} | {covered(kept):,} | {reference.cells(added)} |")


if __name__ == "__main__":
    main()
