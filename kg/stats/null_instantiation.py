"""Null instantiations: FrameNet's types, and Tables 1 and 2 of Moor, Roth and Frank."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ..model import ids
from .answers import Cell, Counted, percent, ratio
from .selection import Selection

_RESOLVABILITY = {True: "resolvable", False: "unresolvable", None: "unmarked"}
_KINDS = list(_RESOLVABILITY.values())
_TYPES = ["DNI", "INI", "CNI"]
_COLUMNS = ["resolvable", "resolvable_pct", "unresolvable", "unresolvable_pct", "unmarked", *_TYPES]


class _Predicate(NamedTuple):
    lemma: str
    pos: str
    sense: str

    @classmethod
    def of(cls, lemma: str | None, pos: str | None, sense: str | None) -> "_Predicate":
        return cls(lemma or "", ids.name(pos or ""), sense or "")


def types(selection: Selection) -> Counted:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for source, *_, type, resolvable, _other, n in selection.rows("null-instantiations"):
        counts[ids.name(source), type or "untyped"][_RESOLVABILITY[resolvable]] += n
    rows: list[list[Cell]] = [
        [*key, counts[key].total(), *(counts[key][kind] for kind in _KINDS)]
        for key in sorted(counts)
    ]
    labels, summed = ["corpus", "type"], ["implicit", *_KINDS]
    return Counted([*labels, *summed], rows, labels, _KINDS, summed=summed)


def by_predicate(selection: Selection) -> Counted:
    counts = _tally(selection)
    occurrences = {_Predicate.of(*row[:3]): row[3:] for row in selection.rows("occurrences")}
    senses = [predicate.sense for predicate in counts if predicate.sense]
    core = dict[str, int](selection.graph.run_for("stats/core-roles", senses))
    ambiguity = {
        _Predicate.of(key, pos, sense): n
        for sense, key, pos, n in selection.graph.run_for("stats/ambiguity", senses)
    }
    rows: list[list[Cell]] = []
    for predicate, roles in counts.items():
        own = sum(roles.values(), Counter[str]())
        instances, omitting = occurrences.get(predicate, (0, 0))
        rows.append(
            [
                *(*predicate, instances, core.get(predicate.sense)),
                ambiguity.get(predicate._replace(lemma=ids.fold(predicate.lemma))),
                *(own["other"] + own["all"], own["other"], own["all"]),
                *(omitting, ratio(own["all"], omitting)),
                *_interpretations(own, own["all"]),
            ]
        )
    columns = [*_Predicate._fields, "instances", "core_roles", "ambiguity", "implicit"]
    columns += ["other_reading", "frame_reading", "omitting_instances", "per_instance", *_COLUMNS]
    summed = ["instances", "implicit", "other_reading", "frame_reading", "omitting_instances"]
    return Counted(columns, rows, ["lemma", "sense"], _KINDS, summed=[*summed, *_KINDS, *_TYPES])


def by_role(selection: Selection) -> Counted:
    rows: list[list[Cell]] = []
    for predicate, roles in _tally(selection).items():
        total = sum(own["all"] for own in roles.values())
        for role, own in sorted(roles.items(), key=lambda item: (-item[1]["all"], item[0])):
            if own["all"]:
                rows.append([*predicate, role, own["all"], *_interpretations(own, total)])
    columns = [*_Predicate._fields, "role", "implicit", *_COLUMNS]
    summed = ["implicit", *_KINDS, *_TYPES]
    return Counted(columns, rows, ["lemma", "role"], _KINDS, summed=summed)


def _interpretations(own: Counter[str], total: int) -> list[Cell]:
    """FrameNet marks no antecedents, which is not to say that 0% can be resolved."""
    total = total if own["unmarked"] < own["all"] else 0
    shares = [cell for kind in _KINDS[:2] for cell in (own[kind], percent(own[kind], total))]
    return [*shares, own["unmarked"], *(own[type] for type in _TYPES)]


def _tally(selection: Selection) -> dict[_Predicate, dict[str, Counter[str]]]:
    """For each predicate and role: "other" readings, and "all" the rest, by kind and by type."""
    counts: dict[_Predicate, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    sizes = Counter[_Predicate]()
    for _, *key, role, type, resolvable, other, n in selection.rows("null-instantiations"):
        predicate = _Predicate.of(*key)
        sizes[predicate] += n
        for name in ["other"] if other else ["all", _RESOLVABILITY[resolvable], type]:
            counts[predicate][role][name] += n
    return dict(sorted(counts.items(), key=lambda item: (-sizes[item[0]], item[0])))
