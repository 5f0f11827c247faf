"""How large the corpora are, and which of their predicates the mappings do not reach."""

from collections import defaultdict
from typing import NamedTuple

from ..model import ids
from .answers import Cell
from .counted import Counted, share
from .selection import CountedDocuments


class _SenseCount(NamedTuple):
    id: str
    instances: int
    in_a_lexicon: bool
    reaches: set[str]
    """The prefixes of the other lexicons in which it has a counterpart."""


def sizes(selection: CountedDocuments) -> Counted:
    instances = {}
    for source, scheme, language, n in selection.rows("instances"):
        instances[source, scheme, language] = n
    rows = []
    for source, scheme, language, documents, sentences in selection.rows("sentences"):
        count = instances.get((source, scheme, language), 0)
        rows.append([ids.name(source), scheme or "", language, documents, sentences, count])
    labels, summed = ["corpus", "scheme", "language"], ["documents", "sentences", "instances"]
    return Counted([*labels, *summed], sorted(rows), labels, ["instances"], summed=summed)


def unmapped(selection: CountedDocuments) -> Counted:
    rows: list[list[Cell]] = []
    total = without_mapping = 0
    for sense in _senses(selection):
        total += sense.instances
        if not sense.reaches:
            without_mapping += sense.instances
            reason = "no link" if sense.in_a_lexicon else "not in the hub's lexicons"
            rows.append([sense.id, sense.instances, reason])
    part = share(without_mapping, total)
    note = f"They make up {part}% of the {total:,} instances that have a sense."
    columns = ["predicate", "instances", "reason"]
    return Counted(columns, rows, ["predicate"], ["instances"], summed=["instances"], note=note)


def gaps(selection: CountedDocuments) -> Counted:
    graph = selection.graph
    expected = [prefix for prefix in graph.lexicons.expected if prefix in graph.frameworks]
    rows: list[list[Cell]] = []
    for sense in _senses(selection):
        present = sense.reaches | {ids.prefix(sense.id)}
        lacks = " ".join(prefix for prefix in expected if prefix not in present)
        if lacks:
            rows.append([sense.id, sense.instances, lacks, " ".join(sorted(sense.reaches))])
    columns = ["predicate", "instances", "lacks", "reaches"]
    return Counted(columns, rows, ["predicate"], ["instances"], summed=["instances"])


def _senses(selection: CountedDocuments) -> list[_SenseCount]:
    """The senses of the corpora, most frequent first."""
    rows = selection.rows("senses")
    reached = defaultdict(set)
    for id, prefix in selection.graph.run_for("stats/frameworks-reached", (id for id, *_ in rows)):
        if prefix != ids.prefix(id):
            reached[id].add(prefix)
    senses = [_SenseCount(id, n, in_a_lexicon, reached[id]) for id, n, in_a_lexicon in rows]
    return sorted(senses, key=lambda sense: (-sense.instances, sense.id))
