"""Converted sources as one whole. Where two define an id, the later one wins."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from ..linking import drift
from ..linking.index import PredicateIndex
from ..linking.outline import (
    Anchor,
    DocumentOutline,
    PredicateOutline,
    RoleOutline,
    SentenceOutline,
    Statement,
)
from ..linking.synsets import KeyTable
from ..model import ids
from ..sources.catalogue import Source
from ..system import places
from .convert import CONTENT, Report, load

_STRING_OR_DOCUMENT = re.compile(rb'"(?:[^"\\]|\\.)*"|doc:[^:;,\s]+')


@dataclass
class Converted:
    source: Source
    folder: Path
    report: Report
    replaced: dict[str, str] = field(default_factory=dict)
    """Its ids that a later source defines, each with that source."""
    renamed: dict[str, str] = field(default_factory=dict)
    """Its documents that only share their name with another source's, each with its new id."""
    lost: Counter[str] = field(default_factory=Counter)
    """How much went with them, counted as in `Report.read`."""
    frameworks: Counter[str] = field(default_factory=Counter)

    def lines(self) -> Iterator[bytes]:
        """Its Turtle, without what was replaced."""
        renamed = {old.encode(): new.encode() for old, new in self.renamed.items()}
        with (self.folder / CONTENT).open("rb") as stream:
            for line in stream:
                if line[: line.find(b" ")].decode() not in self.replaced:
                    if renamed:
                        line = _STRING_OR_DOCUMENT.sub(lambda m: renamed.get(m[0], m[0]), line)
                    yield line


def settle(parts: Sequence[Converted]) -> None:
    """Fill in what each source loses to later ones: an id, and the subclasses or frames below."""
    _rename_namesakes(parts)
    later: dict[str, str] = {}
    for part in reversed(parts):
        defined = load(part.folder, "defined")
        for id, parent, counts in defined:
            first = part.renamed.get(id, id) if "documents" in counts else id.partition("--")[0]
            if winner := later.get(first) or part.replaced.get(parent):
                part.replaced[id] = winner
                part.lost.update(counts)
            elif "predicates" in counts:
                part.frameworks[ids.prefix(id)] += 1
        kept = (part.renamed.get(id, id) for id, _, _ in defined if id not in part.replaced)
        later |= dict.fromkeys(kept, part.source.name)


def _rename_namesakes(parts: Sequence[Converted]) -> None:
    """A document is named after its file, and many a corpus has a dev.conll."""
    seen: dict[str, dict[str, set[str]]] = {}
    for part in parts:
        for id, marks in load(part.folder, "texts") if part.report.layers else ():
            namesakes = seen.setdefault(id, {})
            new = next((n for n, known in namesakes.items() if not known.isdisjoint(marks)), "")
            new = new or (ids.repeat(id, part.source.name) if namesakes else id)
            namesakes[new] = set(marks)
            if new != id:
                part.renamed[id] = new


def lexicon(parts: Sequence[Converted]) -> PredicateIndex:
    predicates = [
        PredicateOutline(id, kind, parent, verbs, [RoleOutline(*role) for role in roles], *place)
        for part in parts
        for id, kind, parent, verbs, roles, *place in load(part.folder, "predicates")
        if id not in part.replaced
    ]
    role = ox.NamedNode(ids.expand("sr:RIRole"))
    predicates += [
        PredicateOutline(ids.compact(quad.subject.value), "RIRole", "", (), ())
        for quad in ox.parse(path=places.ONTOLOGY / "ri.ttl")
        if quad.object == role and isinstance(quad.subject, ox.NamedNode)
    ]
    return PredicateIndex(predicates)


def statements(parts: Sequence[Converted]) -> list[Statement]:
    found = []
    for part in parts:
        rows = [Statement(*row) for row in load(part.folder, "statements")]
        kept = [statement for statement in rows if statement.owner not in part.replaced]
        part.lost["links"] = len(rows) - len(kept)
        found += kept
    return found


def verbnet_release(
    parts: Sequence[Converted], lexicon: PredicateIndex, links: Sequence[Statement]
) -> str:
    """The catalogue's word for it, or else what the links show of the user's copy."""
    largest = max(parts, key=lambda part: part.frameworks["vn"])
    if not largest.frameworks["vn"]:
        return ""
    known = largest.source.archive and largest.source.version
    return known or drift.release_written_for(lexicon, links)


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
        DocumentOutline(part.renamed.get(row[0], row[0]), *row[1:])
        for part in parts
        if any(matters(*layer) for layer in part.report.layers)
        for row in load(part.folder, "documents")
        if row[0] not in part.replaced
    ]
    return [d._replace(sentences=[_sentence(*row) for row in d.sentences]) for d in documents]


def _sentence(*row: Any) -> SentenceOutline:
    sentence = SentenceOutline(*row)
    return sentence._replace(instances=[[Anchor(*a) for a in one] for one in sentence.instances])
