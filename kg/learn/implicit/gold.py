"""The links that a corpus states. They give labels and scores, and nothing else."""

from typing import TypeAlias

from ...model.corpus import Document, Extent
from ...model.families import is_core
from ...model.records import Span
from ..arrays import Array, np
from .discourse import outer
from .table import Slot, Table

Links: TypeAlias = dict[tuple[Extent, str, str], set[tuple[int, Span]]]
"""For a predicate's words, its sense and a label, the mentions of all parts of the antecedent."""


def links(document: Document) -> Links:
    mentions = {
        entity.name: [(m.extent.sentence, outer(m.extent)) for m in entity.mentions]
        for entity in document.entities
    }
    found: Links = {}
    for instance in document.instances:
        for argument in instance.arguments:
            suggested = argument.details.get("status") == "suggested"
            if argument.antecedents and is_core(argument.label) and not suggested:
                places = found.setdefault((instance.extent, instance.sense, argument.label), set())
                places.update(p for name in argument.antecedents for p in mentions.get(name, ()))
    return found


def key(slot: Slot) -> tuple[Extent, str, str]:
    return slot.event.extent, slot.event.sense_id, slot.role.label


def answers(table: Table, gold: Links) -> Array:
    """For each row, whether the words that it would propose are a mention of the antecedent."""
    right = np.zeros(len(table.rows), bool)
    bounds = np.searchsorted(table.rows.slot, np.arange(len(table.slots) + 1))
    entities = table.discourse.entities
    for number, slot in enumerate(table.slots):
        if places := gold.get(key(slot)):
            for row in range(bounds[number], bounds[number + 1]):
                entity = table.rows.entity[row]
                if any(place[:2] in places for place in entities[entity]):
                    extent = table.discourse.antecedent(entity, slot.event)
                    right[row] = (extent.sentence, outer(extent)) in places
    return right
