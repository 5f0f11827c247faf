"""Converted sources as one whole. Where two define an id, the later one wins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from .. import ids, places
from ..linking import drift
from ..linking.lexicon import Lexicon
from ..linking.outline import (
    Anchor,
    DocumentOutline,
    PredicateOutline,
    RoleOutline,
    SentenceOutline,
    Statement,
)
from ..linking.synsets import KeyTable
from ..sources.catalogue import Source
from .convert import CONTENT, Report, load


@dataclass
class Converted:
    source: Source
    folder: Path
    report: Report
    replaced: dict[str, str] = field(default_factory=dict)
    """Its ids that a later source defines, each with that source."""
    lost: Counter[str] = field(default_factory=Counter)
    """How much went with them, counted as in `Report.read`."""
    frameworks: Counter[str] = field(default_factory=Counter)

    def lines(self) -> Iterator[bytes]:
        """Its Turtle, without what was replaced."""
        with (self.folder / CONTENT).open("rb") as stream:
            for line in stream:
                if line[: line.find(b" ")].decode() not in self.replaced:
                    yield line


def settle(parts: Sequence[Converted]) -> None:
    """Fill in what each source loses to later ones: an id, and the subclasses or frames below."""
    later: dict[str, str] = {}
    for part in reversed(parts):
        defined = load(part.folder, "defined")
        for id, parent, counts in defined:
            winner = later.get(id) or later.get(id.partition("--")[0]) or part.replaced.get(parent)
            if winner:
                part.replaced[id] = winner
                part.lost.update(counts)
            elif "predicates" in counts:
                part.frameworks[ids.prefix(id)] += 1
        later |= {id: part.source.name for id, _, _ in defined if id not in part.replaced}


def lexicon(parts: Sequence[Converted]) -> Lexicon:
    predicates = [
        PredicateOutline(id, kind, parent, verbs, [RoleOutline(*role) for role in roles])
        for part in parts
        for id, kind, parent, verbs, roles in load(part.folder, "predicates")
        if id not in part.replaced
    ]
    role = ox.NamedNode(ids.expand("sr:RIRole"))
    predicates += [
        PredicateOutline(ids.compact(quad.subject.value), "RIRole", "", (), ())
        for quad in ox.parse(path=places.ONTOLOGY / "ri.ttl")
        if quad.object == role and isinstance(quad.subject, ox.NamedNode)
    ]
    return Lexicon(predicates)


def statements(parts: Sequence[Converted]) -> list[Statement]:
    found = []
    for part in parts:
        rows = [Statement(*row) for row in load(part.folder, "statements")]
        kept = [statement for statement in rows if statement.owner not in part.replaced]
        part.lost["links"] = len(rows) - len(kept)
        found += kept
    return found


def verbnet_release(
    parts: Sequence[Converted], lexicon: Lexicon, links: Sequence[Statement]
) -> str:
    """The catalogue's word for it, or else the release whose links fit the user's copy best."""
    largest = max(parts, key=lambda part: part.frameworks["vn"])
    if not largest.frameworks["vn"]:
        return ""
    known = largest.source.archive and largest.source.version
    return known or drift.best_fitting_release(lexicon, links)


def key_tables(parts: Sequence[Converted]) -> list[KeyTable]:
    return [KeyTable(*table) for part in parts for table in load(part.folder, "keys")]


def layered_documents(parts: Sequence[Converted]) -> list[DocumentOutline]:
    """The documents that may share sentences with others, or that attest GermaNet roles."""
    layers = {tuple(layer) for part in parts for layer in part.report.layers}

    def matters(language: str, scheme: str, annotator: str) -> bool:
        others = (tag for tag, *rest in layers if rest != [scheme, annotator])
        shared = any(tag == language or "und" in (tag, language) for tag in others)
        return shared or scheme in ("ri", "event-nominals")

    documents = [
        DocumentOutline(*row)
        for part in parts
        if any(matters(*layer) for layer in part.report.layers)
        for row in load(part.folder, "documents")
        if row[0] not in part.replaced
    ]
    return [d._replace(sentences=[_sentence(*row) for row in d.sentences]) for d in documents]


def _sentence(*row: Any) -> SentenceOutline:
    sentence = SentenceOutline(*row)
    return sentence._replace(instances=[[Anchor(*a) for a in one] for one in sentence.instances])
