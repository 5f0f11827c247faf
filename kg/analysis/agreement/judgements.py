"""What each annotator says about each predicate, argument and empty slot."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple, TypeAlias

from ...model.corpus import Argument, Instance, Mention
from ...model.records import Details
from ..aligning.alignment import Alignment, Copy, Place
from ..antecedents import Antecedents, implicit
from ..layers import written_sense
from .coefficients import LabelSet

CoreRoles: TypeAlias = Mapping[tuple[str, str], Iterable[str]]
"""For a sense and a part of speech, the labels that count as slots even if nobody linked them."""

NOTHING: LabelSet = frozenset(["(none)"])


class Judgement(NamedTuple):
    value: LabelSet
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
    for place, by_layer in sorted(_predicates(alignment, heads).items()):
        judges = alignment.passage_of(place).judges(place[0])
        for measure, item in chain(
            () if were_given else _identification(place, by_layer, judges),
            _senses(place, by_layer),
            _roles(place, by_layer),
            _slots(place, by_layer, roles),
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

    by_layer: dict[Place, dict[int, _AnnotatedPredicate]] = defaultdict(dict)
    for copy in alignment.copies:
        antecedents = Antecedents(copy, lambda copy, mention: [locate(copy, mention)])
        for instance in copy.document.instances:
            place = copy.anchor(instance.extent)
            start, end = place[0]
            if start == end and len(place) == 1 and copy.document.words(instance.extent):
                continue  # only this copy has the word
            annotated = by_layer[place].setdefault(copy.layer, _AnnotatedPredicate(antecedents))
            annotated.instances.append(instance)
            for argument in instance.arguments:
                if argument.extent:
                    annotated.explicit.setdefault(locate(copy, argument), []).append(argument)
            for argument in implicit(instance):
                annotated.implicit.setdefault(argument.label, []).append(argument)
    return by_layer


def _value(labels: Iterable[Hashable]) -> LabelSet:
    return frozenset(filter(None, labels)) or NOTHING


def _without_nothing(judgements: dict[int, Judgement]) -> dict[int, Judgement]:
    return {layer: j for layer, j in judgements.items() if j.value != NOTHING}


def _judgements(
    by_layer: dict[int, _AnnotatedPredicate], labels: Callable[[Instance], Iterable[Hashable]]
) -> dict[int, Judgement]:
    """Return each layer's judgement: the `labels` of all its instances on the word."""
    judgements = {}
    for layer, predicate in by_layer.items():
        given = chain.from_iterable(map(labels, predicate.instances))
        judgements[layer] = Judgement(_value(given), predicate.line)
    return judgements


def _identification(
    place: Place, by_layer: dict[int, _AnnotatedPredicate], judges: dict[int, int]
) -> _MeasuredItems:
    """Yield whether a word is a predicate, or which reading it has.

    Everyone who has the word has a say: not marking it is a judgement too.
    """
    passed = {layer: Judgement(NOTHING, line) for layer, line in judges.items()}
    readings = _judgements(by_layer, lambda instance: [str(instance.details.get("reading") or "")])
    if _without_nothing(readings):
        yield "reading", JudgedItem(place, "", passed | readings)
    else:
        marked = _judgements(by_layer, lambda _: ["predicate"])
        yield "predicate", JudgedItem(place, "", passed | marked)


def _senses(place: Place, by_layer: dict[int, _AnnotatedPredicate]) -> _MeasuredItems:
    best = _judgements(by_layer, lambda instance: [written_sense(instance)])
    if _without_nothing(best):
        yield "sense", JudgedItem(place, "", best)
        fitting = _judgements(
            by_layer, lambda instance: [written_sense(instance), *instance.fitting]
        )
        yield "sense-set", JudgedItem(place, "", fitting)


def _roles(place: Place, by_layer: dict[int, _AnnotatedPredicate]) -> _MeasuredItems:
    """Yield the label of each explicit argument, and the predicate's set of labels."""
    for filler in sorted(
        {filler for annotated in by_layer.values() for filler in annotated.explicit}
    ):
        roles = {}
        details: list[Details] = []
        for layer, annotated in by_layer.items():
            arguments = annotated.explicit.get(filler, [])
            line = arguments[0].line if arguments else annotated.line
            roles[layer] = Judgement(_value(argument.full_label for argument in arguments), line)
            details += [argument.details for argument in arguments]
        patterns = {str(each["pattern"]) for each in details if each.get("pattern")}
        is_hard = any(each.get("hardCase") for each in details)
        yield "role", JudgedItem(place, filler, roles, " or ".join(sorted(patterns)), is_hard)
        yield "role-label", JudgedItem(place, filler, _without_nothing(roles))
    sets = _judgements(by_layer, lambda i: [a.full_label for a in i.arguments if a.extent])
    yield "role-set", JudgedItem(place, "", sets)


def _slots(
    place: Place, by_layer: dict[int, _AnnotatedPredicate], roles: CoreRoles
) -> _MeasuredItems:
    """Yield the antecedent of each implicit argument, and what else is said of it."""
    instances = [instance for annotated in by_layer.values() for instance in annotated.instances]
    empty = {label for i in instances for label in roles.get((i.sense, i.pos), ())}
    empty -= {argument.label for i in instances for argument in i.arguments if argument.extent}
    for label in sorted(empty.union(*(annotated.implicit for annotated in by_layer.values()))):
        links = {}
        for layer, annotated in by_layer.items():
            own = annotated.implicit.get(label, [])
            links[layer] = Judgement(
                _value(at for argument in own for at in annotated.antecedents.places(argument)),
                own[0].line if own else annotated.line,
                " + ".join(filter(None, map(annotated.antecedents.words, own))),
            )
        yield "antecedent", JudgedItem(place, label, links)
        yield "antecedent-choice", JudgedItem(place, label, _without_nothing(links))
        yield "resolvable", JudgedItem(place, label, _detail(by_layer, label, "resolvable"))
        yield "null-type", JudgedItem(place, label, _detail(by_layer, label, "nullInstantiation"))


def _detail(
    by_layer: dict[int, _AnnotatedPredicate], label: str, name: str
) -> dict[int, Judgement]:
    """Return a detail of an implicit argument, for the layers that state it."""
    stated = {}
    for layer, annotated in by_layer.items():
        for argument in annotated.implicit.get(label, ()):
            value = argument.details.get(name)
            if value is not None:
                stated[layer] = Judgement(frozenset([str(value)]), argument.line)
    return stated
