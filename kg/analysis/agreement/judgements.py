"""What each annotator says about each predicate, argument and empty slot."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple, TypeAlias

from ...model.corpus import Argument, Instance, Mention
from ..aligning.alignment import Alignment, Copy, Place
from ..antecedents import Antecedents, implicit
from ..layers import written_sense
from .coefficients import Value

CoreRoles: TypeAlias = Mapping[tuple[str, str], Iterable[str]]
"""For a sense and a part of speech, the labels that count as slots even if nobody linked them."""

NOTHING: Value = frozenset(["(none)"])


class Judgement(NamedTuple):
    value: Value
    line: int
    words: str = ""
    """How to show a value that is not made of labels."""


class JudgedItem(NamedTuple):
    predicate: Place
    argument: Place | str
    """The place of an explicit argument, the label of an implicit one, or ""."""
    judgements: dict[int, Judgement]
    """By layer; there are at least two."""
    pattern: str = ""
    hard: bool = False


@dataclass(slots=True)
class _AnnotatedPredicate:
    """One layer's predicate. Instances that are stacked on one word are taken together."""

    antecedents: Antecedents
    instances: list[Instance] = field(default_factory=list)
    explicit: dict[Place, list[Argument]] = field(default_factory=dict)
    implicit: dict[str, list[Argument]] = field(default_factory=dict)

    @property
    def line(self) -> int:
        return self.instances[0].line


_MeasuredItems: TypeAlias = Iterator[tuple[str, JudgedItem]]


def items(alignment: Alignment, heads: bool, roles: CoreRoles) -> dict[str, list[JudgedItem]]:
    """Return the items of each measure that anyone annotated, in the order of the text."""
    by_measure = defaultdict(list)
    # Who was given their predicates has not judged the other words.
    were_given = any(copy.document.details.get("givenTargets") for copy in alignment.copies)
    for place, marks in sorted(_predicates(alignment, heads).items()):
        judges = alignment.passage_of(place).judges(place[0])
        for measure, item in chain(
            () if were_given else _identification(place, marks, judges),
            _senses(place, marks),
            _roles(place, marks),
            _slots(place, marks, roles),
        ):
            if len(item.judgements) > 1:
                by_measure[measure].append(item)
    return {
        measure: listed
        for measure, listed in by_measure.items()
        if any(_without_nothing(item.judgements) for item in listed)
    }


def _predicates(alignment: Alignment, heads: bool) -> dict[Place, dict[int, _AnnotatedPredicate]]:
    """Return each layer's annotation of each predicate."""

    def locate(copy: Copy, marked: Mention | Argument) -> Place:
        extent = marked.extent
        assert extent
        return copy.head(extent) if heads else copy.locate(extent)

    marks: dict[Place, dict[int, _AnnotatedPredicate]] = defaultdict(dict)
    for copy in alignment.copies:
        antecedents = Antecedents(copy, lambda copy, mention: [locate(copy, mention)])
        for instance in copy.document.instances:
            place = copy.anchor(instance.extent)
            start, end = place[0]
            if start == end and len(place) == 1 and copy.document.words(instance.extent):
                continue  # only this copy has the word
            mark = marks[place].setdefault(copy.layer, _AnnotatedPredicate(antecedents))
            mark.instances.append(instance)
            for argument in instance.arguments:
                if argument.extent:
                    mark.explicit.setdefault(locate(copy, argument), []).append(argument)
            for argument in implicit(instance):
                mark.implicit.setdefault(argument.label, []).append(argument)
    return marks


def _value(labels: Iterable[Hashable]) -> Value:
    return frozenset(filter(None, labels)) or NOTHING


def _without_nothing(judgements: dict[int, Judgement]) -> dict[int, Judgement]:
    return {layer: j for layer, j in judgements.items() if j.value != NOTHING}


def _judgements(
    marks: dict[int, _AnnotatedPredicate], labels: Callable[[Instance], Iterable[Hashable]]
) -> dict[int, Judgement]:
    """Return each layer's judgement: the `labels` of all its instances on the word."""
    return {
        layer: Judgement(_value(label for i in m.instances for label in labels(i)), m.line)
        for layer, m in marks.items()
    }


def _identification(
    place: Place, marks: dict[int, _AnnotatedPredicate], judges: dict[int, int]
) -> _MeasuredItems:
    """Yield whether a word is a predicate, or which reading it has.

    Everyone who has the word has a say: not marking it is a judgement too.
    """
    passed = {layer: Judgement(NOTHING, line) for layer, line in judges.items()}
    readings = _judgements(marks, lambda instance: [str(instance.details.get("reading") or "")])
    if _without_nothing(readings):
        yield "reading", JudgedItem(place, "", passed | readings)
    else:
        yield (
            "predicate",
            JudgedItem(place, "", passed | _judgements(marks, lambda _: ["predicate"])),
        )


def _senses(place: Place, marks: dict[int, _AnnotatedPredicate]) -> _MeasuredItems:
    best = _judgements(marks, lambda instance: [written_sense(instance)])
    if _without_nothing(best):
        yield "sense", JudgedItem(place, "", best)
        yield (
            "sense-set",
            JudgedItem(place, "", _judgements(marks, lambda i: [written_sense(i), *i.fitting])),
        )


def _roles(place: Place, marks: dict[int, _AnnotatedPredicate]) -> _MeasuredItems:
    """Yield the label of each explicit argument, and the predicate's set of labels."""
    for filler in sorted({filler for mark in marks.values() for filler in mark.explicit}):
        given = {layer: mark.explicit.get(filler, []) for layer, mark in marks.items()}
        roles = {
            layer: Judgement(
                _value(each.full_label for each in own), own[0].line if own else marks[layer].line
            )
            for layer, own in given.items()
        }
        details = [argument.details for own in given.values() for argument in own]
        pattern = " or ".join(sorted({str(d["pattern"]) for d in details if d.get("pattern")}))
        yield (
            "role",
            JudgedItem(place, filler, roles, pattern, any(d.get("hardCase") for d in details)),
        )
        yield "role-label", JudgedItem(place, filler, _without_nothing(roles))
    sets = _judgements(marks, lambda i: [a.full_label for a in i.arguments if a.extent])
    yield "role-set", JudgedItem(place, "", sets)


def _slots(place: Place, marks: dict[int, _AnnotatedPredicate], roles: CoreRoles) -> _MeasuredItems:
    """Yield the antecedent of each implicit argument, and what else is said of it."""
    instances = [instance for mark in marks.values() for instance in mark.instances]
    empty = {label for i in instances for label in roles.get((i.sense, i.pos), ())}
    empty -= {argument.label for i in instances for argument in i.arguments if argument.extent}
    for label in sorted(empty.union(*(mark.implicit for mark in marks.values()))):
        links = {}
        for layer, mark in marks.items():
            own = mark.implicit.get(label, [])
            links[layer] = Judgement(
                _value(at for argument in own for at in mark.antecedents.places(argument)),
                own[0].line if own else mark.line,
                " + ".join(filter(None, map(mark.antecedents.words, own))),
            )
        yield "antecedent", JudgedItem(place, label, links)
        yield "antecedent-choice", JudgedItem(place, label, _without_nothing(links))
        yield "resolvable", JudgedItem(place, label, _detail(marks, label, "resolvable"))
        yield "null-type", JudgedItem(place, label, _detail(marks, label, "nullInstantiation"))


def _detail(marks: dict[int, _AnnotatedPredicate], label: str, name: str) -> dict[int, Judgement]:
    """Return a detail of an implicit argument, for the layers that state it."""
    stated = {}
    for layer, mark in marks.items():
        for argument in mark.implicit.get(label, ()):
            value = argument.details.get(name)
            if value is not None:
                stated[layer] = Judgement(frozenset([str(value)]), argument.line)
    return stated
