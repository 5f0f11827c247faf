"""Parts of a document around an item: its slots, the entities to fill them, and an excerpt."""

from collections.abc import Iterable, Mapping
from copy import deepcopy

from ..model.corpus import Argument, Document, Entity, Instance, Mention, Sentence
from ..model.spans import outer
from ..readers.standoff import exported
from .answers import Answer, EntityView, MentionView, SlotView
from .database import Item
from .inventory import SenseInventory


def slots(item: Item, answer: Answer, inventory: SenseInventory, scheme: str) -> list[SlotView]:
    """Return the core roles that are not expressed, and any other that the answer has implicit."""
    names = [exported.argument(each.label, "", scheme).label for each in answer.arguments]
    expressed = {name for name, each in zip(names, answer.arguments, strict=True) if each.spans}
    implicit = {n: names[n] for n, each in enumerate(answer.arguments) if not each.spans}
    proposals = item.proposals if answer.sense == item.start.sense else {}
    views = []
    core_roles = inventory.core(answer.sense) if answer.sense else []
    for role in core_roles:
        filling = next((n for n, name in implicit.items() if name == role.name), None)
        if filling is not None:
            del implicit[filling]
        elif role.name in expressed:
            continue
        slot = SlotView(
            labels=role.labels,
            description=role.description,
            filling=filling,
            proposals=proposals.get(role.name, []),
            offered=[],
        )
        views.append(slot)
    for filling, name in implicit.items():
        labels = list(dict.fromkeys([answer.arguments[filling].label, *inventory.pairs(name)]))
        views.append(
            SlotView(labels=labels, description="", filling=filling, proposals=[], offered=[])
        )
    return views


def entity_views(
    item: Item, entities: Iterable[Entity], sentences: Mapping[int, Sentence]
) -> list[EntityView]:
    """Return the entities that are mentioned in these sentences, the nearest first."""
    here = item.start.extent
    offset, _ = here.spans[0]

    def remoteness(mention: MentionView) -> tuple[int, bool, int]:
        """A sort key: by sentences apart, an earlier before a later one, then by characters."""
        sentences_apart = mention["sentence"] - here.sentence
        start, _ = mention["span"]
        if sentences_apart < 0:
            return -sentences_apart, False, -start
        if sentences_apart > 0:
            return sentences_apart, True, start
        return 0, False, abs(start - offset)

    views = []
    for entity in entities:
        mentions = []
        for extent in (mention.extent for mention in entity.mentions):
            if extent.sentence in sentences:
                span = outer(extent.spans)
                text = sentences[extent.sentence].text[slice(*span)]
                mentions.append(MentionView(sentence=extent.sentence, span=span, text=text))
        if mentions:
            views.append(EntityView(name=entity.name, mentions=sorted(mentions, key=remoteness)))
    return sorted(views, key=lambda view: remoteness(view["mentions"][0]))


def excerpt(document: Document, sentences: Mapping[int, Sentence]) -> Document:
    """Return a document with only these sentences, which must be all that it points into."""
    numbers = {index: number for number, index in enumerate(sorted(sentences))}
    document = deepcopy(document)
    document.sentences = [sentences[index] for index in numbers]
    marked: list[Instance | Argument | Mention] = [*document.instances]
    marked += [argument for instance in document.instances for argument in instance.arguments]
    marked += [mention for entity in document.entities for mention in entity.mentions]
    for each in {id(each): each for each in marked}.values():
        if each.extent:
            each.extent = each.extent._replace(sentence=numbers[each.extent.sentence])
    return document
