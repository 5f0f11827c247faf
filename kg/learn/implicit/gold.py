"""The links that a corpus states. They give labels and scores, and nothing else."""

from typing import NamedTuple, TypeAlias

from ...model.corpus import Document, Extent
from ...model.families import is_core
from ...model.records import Span
from ...model.spans import outer
from ..arrays import Array, np
from .features.table import FeatureTable, Slot


class SlotKey(NamedTuple):
    predicate: Extent
    sense: str
    label: str


GoldLinks: TypeAlias = dict[SlotKey, set[tuple[int, Span]]]
"""For each slot, the sentence and span of each mention of any part of its antecedent."""


def links(document: Document) -> GoldLinks:
    """Return a document's implicit core arguments that have an antecedent."""
    mentions = {
        entity.name: [(m.extent.sentence, outer(m.extent.spans)) for m in entity.mentions]
        for entity in document.entities
    }
    antecedents: GoldLinks = {}
    for instance in document.instances:
        for argument in instance.arguments:
            suggested = argument.details.get("status") == "suggested"
            if argument.antecedents and is_core(argument.label) and not suggested:
                places = antecedents.setdefault(
                    SlotKey(instance.extent, instance.sense, argument.label), set()
                )
                places.update(p for name in argument.antecedents for p in mentions.get(name, ()))
    return antecedents


def key(slot: Slot) -> SlotKey:
    return SlotKey(slot.event.extent, slot.event.sense_id, slot.role.label)


def answers(table: FeatureTable, gold: GoldLinks) -> Array:
    """For each row, whether the words that it would propose are a mention of the antecedent."""
    right = np.zeros(len(table.rows), bool)
    bounds = np.searchsorted(table.rows.slot, np.arange(len(table.slots) + 1))
    entities = table.discourse.entities
    for number, slot in enumerate(table.slots):
        mentions = gold.get(key(slot))
        if not mentions:
            continue
        for row in range(bounds[number], bounds[number + 1]):
            entity = table.rows.entity[row]
            if any((place.sentence, place.span) in mentions for place in entities[entity]):
                extent = table.discourse.antecedent(entity, slot.event)
                right[row] = (extent.sentence, outer(extent.spans)) in mentions
    return right
