"""Null instantiations: FrameNet's types, and Tables 1 and 2 of Moor, Roth and Frank."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..lookup.graph import Graph
from ..model import ids
from ..model.families import is_core
from .answers import Cell
from .counted import Counted, mean, share
from .selection import CountedDocuments

_RESOLVABILITY = {True: "resolvable", False: "unresolvable", None: "unmarked"}
_KINDS = list(_RESOLVABILITY.values())
_TYPES = ["DNI", "INI", "CNI"]
_COLUMNS = ["resolvable", "resolvable_pct", "unresolvable", "unresolvable_pct", "unmarked", *_TYPES]


class _PredicateKey(NamedTuple):
    lemma: str
    pos: str
    sense: str

    @classmethod
    def of(cls, lemma: str | None, pos: str | None, sense: str | None) -> "_PredicateKey":
        return cls(lemma or "", ids.name(pos or ""), sense or "")


class _Omission(NamedTuple):
    """Null instantiations that are alike."""

    corpus: str
    predicate: _PredicateKey
    role: str
    type: str
    resolvability: str
    other_reading: bool
    times: int


def _omissions(selection: CountedDocuments) -> Iterator[_Omission]:
    rows = selection.rows("null-instantiations")
    for source, lemma, pos, sense, role, type, resolvable, other_reading, n in rows:
        yield _Omission(
            corpus=ids.name(source),
            predicate=_PredicateKey.of(lemma, pos, sense),
            role=role,
            type=type or "untyped",
            resolvability=_RESOLVABILITY[resolvable],
            other_reading=bool(other_reading),
            times=n,
        )


def types(selection: CountedDocuments) -> Counted:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for omission in _omissions(selection):
        counts[omission.corpus, omission.type][omission.resolvability] += omission.times
    rows: list[list[Cell]] = []
    for (corpus, type), by_kind in sorted(counts.items()):
        rows.append([corpus, type, by_kind.total(), *(by_kind[kind] for kind in _KINDS)])
    labels, summed = ["corpus", "type"], ["implicit", *_KINDS]
    return Counted([*labels, *summed], rows, labels, _KINDS, summed=summed)


def by_predicate(selection: CountedDocuments) -> Counted:
    tallies = _tally(selection)
    occurrences = {}
    for lemma, pos, sense, instances, omitting in selection.rows("occurrences"):
        occurrences[_PredicateKey.of(lemma, pos, sense)] = instances, omitting
    senses = [predicate.sense for predicate in tallies if predicate.sense]
    core_roles = _core_roles(selection.graph, senses)
    ambiguity = {}
    for sense, key, pos, n in selection.graph.run_for("stats/ambiguity", senses):
        ambiguity[_PredicateKey.of(key, pos, sense)] = n

    rows: list[list[Cell]] = []
    for predicate, by_role in tallies.items():
        tally = sum(by_role.values(), Counter[str]())
        instances, omitting = occurrences.get(predicate, (0, 0))
        other, own = tally["other_reading"], tally["frame_reading"]
        folded = predicate._replace(lemma=ids.fold(predicate.lemma))
        row: list[Cell] = list(predicate)
        row += [instances, core_roles.get(predicate.sense), ambiguity.get(folded)]
        row += [other + own, other, own, omitting, mean(own, omitting)]
        rows.append(row + _interpretations(tally, own))
    columns = [*_PredicateKey._fields, "instances", "core_roles", "ambiguity", "implicit"]
    columns += ["other_reading", "frame_reading", "omitting_instances", "per_instance", *_COLUMNS]
    summed = ["instances", "implicit", "other_reading", "frame_reading", "omitting_instances"]
    return Counted(columns, rows, ["lemma", "sense"], _KINDS, summed=[*summed, *_KINDS, *_TYPES])


def by_role(selection: CountedDocuments) -> Counted:
    rows: list[list[Cell]] = []
    for predicate, tallies in _tally(selection).items():
        counts = {role: tally["frame_reading"] for role, tally in tallies.items()}
        total = sum(counts.values())
        for role in sorted(counts, key=lambda role: (-counts[role], role)):
            if counts[role]:
                interpretations = _interpretations(tallies[role], total)
                rows.append([*predicate, role, counts[role], *interpretations])
    columns = [*_PredicateKey._fields, "role", "implicit", *_COLUMNS]
    summed = ["implicit", *_KINDS, *_TYPES]
    return Counted(columns, rows, ["lemma", "role"], _KINDS, summed=summed)


def _core_roles(graph: Graph, senses: Sequence[str]) -> Counter[str]:
    """How many core roles each sense has."""
    rows = graph.run_for("stats/role-labels", senses)
    return Counter(sense for sense, label, core_type in rows if is_core(label, core_type or ""))


def _interpretations(tally: Counter[str], total: int) -> list[Cell]:
    """The cells of `_COLUMNS`, with percentages of `total`."""
    if tally["unmarked"] >= tally["frame_reading"]:
        total = 0  # FrameNet marks no antecedents, which is not to say that 0% can be resolved
    cells: list[Cell] = []
    for kind in ("resolvable", "unresolvable"):
        cells += [tally[kind], share(tally[kind], total)]
    return [*cells, tally["unmarked"], *(tally[type] for type in _TYPES)]


def _tally(selection: CountedDocuments) -> dict[_PredicateKey, dict[str, Counter[str]]]:
    """Counts for each predicate, the most frequent first, and for each of its roles.

    Those of another reading are counted only as that. The others are counted as "frame_reading",
    by resolvability and by type.
    """
    tallies: dict[_PredicateKey, dict[str, Counter[str]]] = defaultdict(
        lambda: defaultdict(Counter)
    )
    sizes = Counter[_PredicateKey]()
    for omission in _omissions(selection):
        sizes[omission.predicate] += omission.times
        tally = tallies[omission.predicate][omission.role]
        if omission.other_reading:
            tally["other_reading"] += omission.times
        else:
            for name in ("frame_reading", omission.resolvability, omission.type):
                tally[name] += omission.times
    order = sorted(sizes, key=lambda predicate: (-sizes[predicate], predicate))
    return {predicate: tallies[predicate] for predicate in order}
