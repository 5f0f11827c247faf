"""How often PropBank's frame elements in a hub agree with PreMOn's table, by status.

    python benchmarks/premon.py HUB TABLE [--suggestions FILE [--svg PICTURE]]
        [--require ARGUMENTS PERCENT]

TABLE has a roleset, an argument number and an element's name on each line, and no frame. So a
mapping is comparable when the table gives its argument a name that the mapping's frame has, and
agrees when its own element is so named. Curated mappings count towards coverage only. "By
argument" is the laxer share of arguments of which any comparable element agrees.

The rows of FILE count as suggested, as if the hub had been built with them, but without the chains
that a build adds. With FILE, a second table gives the figures from its threshold up, and
PICTURE draws them. --require fails if fewer arguments have an element, or if the derived and
suggested ones agree less often.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import common
from semroles import Hub
from semroles.kg import queries
from semroles.kg.model import ids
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

    def verdicts(self, pairs: list[Pair]) -> dict[Pair, bool]:
        """For each comparable mapping, whether it agrees."""
        return {
            pair: ids.name(pair.element).lower() in self.names[pair.argument]
            for pair in pairs
            if self.names[pair.argument] & self.frames[ids.owner(pair.element)]
        }

    def agreement(self, pairs: list[Pair]) -> float:
        """Of the derived and suggested ones."""
        verdicts = self.verdicts([pair for pair in pairs if pair.status in ADDED])
        return sum(verdicts.values()) / (len(verdicts) or 1)

    def cells(self, pairs: list[Pair]) -> list[str]:
        verdicts = self.verdicts(pairs)
        agreeing = [pair for pair, agrees in verdicts.items() if agrees]
        counts = covered(pairs), len(pairs), len(verdicts), len(agreeing)
        shares = (len(agreeing), len(verdicts)), (covered(agreeing), covered(list(verdicts)))
        return [*(f"{n:,}" for n in counts), *(f"{n / of:.1%}" if of else "" for n, of in shares)]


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


def picture(curve: list[tuple[float, int, float]]) -> Iterator[str]:
    """Agreement against coverage, with each point's threshold."""
    counts, shares = range(5000, 11001, 1000), range(80, 101, 5)

    def x(count: float) -> int:
        return round(60 + (count - counts[0]) / (counts[-1] - counts[0]) * 520)

    def y(share: float) -> int:
        return round(260 - (share - shares[0]) / (shares[-1] - shares[0]) * 220)

    yield '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 620 320" width="620" role="img"'
    yield '  font-family="sans-serif" font-size="12" text-anchor="middle">'
    yield "<title>Agreement against coverage, by threshold</title>"
    yield '<rect width="620" height="320" fill="white"/>'
    yield '<text x="320" y="20">Agreement of derived and suggested elements, by threshold</text>'
    yield '<text x="320" y="305">Numbered arguments with a frame element</text>'
    for share in shares:
        yield f'<path d="M60 {y(share)}H580" stroke="#ddd"/>'
        yield f'<text x="36" y="{y(share) + 4}">{share}%</text>'
    yield from (f'<text x="{x(count)}" y="280">{count:,}</text>' for count in counts)
    points = [(threshold, x(count), y(100 * share)) for threshold, count, share in curve]
    line = " ".join(f"{left},{top}" for _, left, top in points)
    yield f'<polyline points="{line}" fill="none" stroke="#1f5fa8" stroke-width="2"/>'
    for threshold, left, top in points:
        yield f'<circle cx="{left}" cy="{top}" r="3.5" fill="#1f5fa8"/>'
        yield f'<text x="{left}" y="{top - 10}">{threshold}</text>'
    yield "</svg>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("hub", type=Path)
    parser.add_argument("table", type=Path)
    parser.add_argument("--suggestions", type=Path, metavar="FILE")
    parser.add_argument("--svg", type=Path, metavar="PICTURE")
    parser.add_argument("--require", nargs=2, type=float, metavar=("ARGUMENTS", "PERCENT"))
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

    heading = ["Arguments", "Mappings", "Compared", "Agree", "Agreement", "By argument"]
    rows = [
        [" and ".join(statuses), *reference.cells([p for p in pairs if p.status in statuses])]
        for statuses in (("stated",), ("model-labelled",), ("derived",), ("suggested",), ADDED)
    ]
    best = set(select(hub, "SELECT ?argument ?element { ?argument sr:bestMatch ?element }"))
    rows.append(["best", *reference.cells([p for p in pairs if (p.argument, p.element) in best])])
    common.table(["Status", *heading], rows)
    numbered = sum(bool(NUMBERED.fullmatch(argument)) for argument in arguments)
    default = covered([pair for pair in pairs if pair.status != "suggested"])
    print(
        f"{covered(pairs):,} of {numbered:,} numbered arguments have a frame element, "
        f"{default:,} without suggestions."
    )
    if options.suggestions:
        print("\nDerived and suggested:\n")
        curve, rows = [], []
        lowest = round(min(pair.score for pair in pairs), 2)
        for threshold in (t for t in THRESHOLDS if t >= lowest):
            kept = [pair for pair in pairs if pair.score >= threshold]
            added = [pair for pair in kept if pair.status in ADDED]
            rows.append([threshold, f"{covered(kept):,}", *reference.cells(added)])
            curve.append((threshold, covered(kept), reference.agreement(kept)))
        common.table(["Threshold", "In all", *heading], rows)
        if options.svg:
            options.svg.write_text("\n".join(picture(curve)) + "\n", "utf-8")
    fewest, percent = options.require or (0, 0)
    if covered(pairs) < fewest or 100 * reference.agreement(pairs) < percent:
        raise SystemExit(f"below the required {fewest:,g} arguments at {percent:g}%")


if __name__ == "__main__":
    main()
