"""Between instances and answers, and what several people's answers come to."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ..model.corpus import LICENSING, Argument, Entity, Extent, Instance, Mention
from ..model.families import ANCORA, RI
from ..model.records import Details, Span
from ..model.spans import outer
from ..readers.standoff import exported
from .answers import Answer, Filling
from .database import Item, Work

NO_SENSE = "XXX"
_NEW_ENTITY = re.compile(r"singleton_([0-9]{1,9})_([0-9]{1,9})_([0-9]{1,9})")
_ABOUT_THE_SENSE = ("written", "doubtful", "senseGuess", "semanticClass", "originSense")
"""The details of an instance that no longer hold when it gets another sense."""


def places(entities: Iterable[Entity]) -> dict[tuple[int, Span], str]:
    """Return the entity that is mentioned at each place."""
    return {
        (mention.extent.sentence, outer(mention.extent.spans)): entity.name
        for entity in entities
        for mention in entity.mentions
    }


def entity_at(known: Mapping[tuple[int, Span], str], sentence: int, span: Span) -> str:
    """Return the entity of some words. A new one is named by its place, and so alike for all."""
    start, end = span
    return known.get((sentence, span)) or f"singleton_{sentence}_{start}_{end}"


def new_entity(name: str) -> Entity | None:
    """Return the entity that `entity_at` made this name for, if it did."""
    match = _NEW_ENTITY.fullmatch(name)
    if not match:
        return None
    sentence, start, end = map(int, match.groups())
    return Entity(name, [Mention(Extent(sentence, ((start, end),)), 0)], {"singleton": True})


def starting_answer(instance: Instance) -> Answer:
    details = instance.details
    return Answer(
        target=instance.extent.spans,
        lemma=instance.lemma,
        sense=instance.sense,
        fitting=tuple(instance.fitting),
        no_sense=details.get("written") == NO_SENSE,
        arguments=tuple(map(_filling, instance.arguments)),
        note=str(details.get("note") or ""),
        unsure=bool(details.get("unsure")),
    )


def _filling(argument: Argument) -> Filling:
    if argument.extent:
        extent = argument.extent
        return Filling(label=argument.full_label, spans=extent.spans, head=extent.head)
    resolvable = argument.details.get("resolvable")
    return Filling(
        label=argument.full_label,
        antecedents=tuple(argument.antecedents),
        resolvable=None if resolvable is None else bool(resolvable),
        null_type=str(argument.details.get("nullInstantiation") or ""),
    )


def instance(item: Item, answer: Answer, scheme: str) -> Instance:
    """Return an item as an answer leaves it. What the answer does not change keeps its details."""
    start = item.start
    details: Details = dict(start.details)
    if answer.sense != start.sense or answer.no_sense:
        for name in _ABOUT_THE_SENSE:
            details.pop(name, None)
        if ANCORA.is_noun(answer.sense):
            details["deverbal"] = True
    if answer.no_sense:
        details["written"] = NO_SENSE
    details |= {"note": answer.note, "unsure": answer.unsure or None}
    extent = start.extent
    if answer.target != extent.spans:
        verb = extent.head or extent.spans[0]
        extent = Extent(extent.sentence, answer.target, verb if verb in answer.target else None)
    arguments = [_argument(item, answer, each, scheme) for each in answer.arguments if each.label]
    fitting = answer.fitting
    if scheme == RI.reference and answer.sense and not fitting:  # it lists even a single sense
        fitting = (answer.sense,)
    return Instance(extent, 0, answer.lemma, start.pos, answer.sense, fitting, arguments, details)


def _argument(item: Item, answer: Answer, filling: Filling, scheme: str) -> Argument:
    argument = exported.argument(filling.label, answer.sense, scheme)
    same_sense = answer.sense == item.start.sense
    for original in item.start.arguments:
        if _filling(original) == filling:
            return original if same_sense else replace(original, role=argument.role)
    if filling.spans:
        argument.extent = Extent(item.start.extent.sentence, filling.spans, filling.head)
        return argument
    if not filling.antecedents:  # AnCora's pairs are for arguments that have one
        argument.details = {}
    argument.antecedents = filling.antecedents
    argument.details |= {
        "resolvable": filling.resolvable,
        "nullInstantiation": filling.null_type,
        "licensing": LICENSING.get(filling.null_type),
    }
    proposed = [each["entity"] for each in item.proposals.get(argument.label, ()) if same_sense]
    ranks = [proposed.index(name) + 1 for name in filling.antecedents if name in proposed]
    if ranks:
        argument.details["acceptedProposal"] = ranks
    return argument


def _essence(filling: Filling) -> Filling:
    """Return an argument without what differs between a corpus's and the same one chosen anew."""
    if filling.antecedents:
        changes = {"antecedents": tuple(sorted(filling.antecedents)), "resolvable": True}
        return filling.model_copy(update=changes)
    if filling.spans == (filling.head,):
        return filling.model_copy(update={"head": None})
    return filling


def _verdict(answer: Answer) -> object:
    """Return what must be equal for two answers to agree."""
    if not answer.is_predicate:
        return None
    arguments = frozenset(_essence(each) for each in answer.arguments if each.label)
    senses = frozenset([answer.sense, *answer.fitting])
    return answer.target, answer.sense, senses, answer.no_sense, arguments


def finished(work: Iterable[Work]) -> list[Answer]:
    """Return everyone's answers if all have finished, else none."""
    answers = [each.answer for each in work]
    done = [answer for answer in answers if answer and answer.done]
    return done if len(done) == len(answers) else []


def agree(answers: Sequence[Answer]) -> bool:
    return len(set(map(_verdict, answers))) == 1


def common(answers: Sequence[Answer]) -> Answer:
    """Return what all these answers say. Words that they label differently have no label."""
    first = answers[0]
    of_each = [set(map(_essence, answer.arguments)) for answer in answers]
    arguments: dict[Filling, Filling] = {}
    for filling in (each for answer in answers for each in answer.arguments):
        if all(_essence(filling) in theirs for theirs in of_each):
            arguments.setdefault(_essence(filling), filling)
        elif filling.spans:
            open_to_decide = filling.model_copy(update={"label": ""})
            arguments.setdefault(Filling(label="", spans=filling.spans), open_to_decide)
    same_sense = all(answer.sense == first.sense for answer in answers)
    return Answer(
        target=first.target,
        lemma=first.lemma,
        is_predicate=any(answer.is_predicate for answer in answers),
        sense=first.sense if same_sense else "",
        fitting=tuple(id for id in first.fitting if all(id in a.fitting for a in answers)),
        no_sense=all(answer.no_sense for answer in answers),
        arguments=tuple(arguments.values()),
        note=" / ".join(dict.fromkeys(a.note for a in answers if a.note))[:2000],
        unsure=any(answer.unsure for answer in answers),
    )


def gold(work: Mapping[str, Work], adjudicator: str) -> Answer | None:
    """Return the adjudicator's answer; else that of the annotators, if they agree."""
    ruling = work[adjudicator].answer if adjudicator in work else None
    if ruling and ruling.done:
        return ruling
    answers = finished(each for name, each in work.items() if name != adjudicator)
    return common(answers) if agree(answers) else None
