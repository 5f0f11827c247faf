"""Coreference chains from links between mentions, which may come in any order."""

from collections.abc import Sequence

from ...model.corpus import Entity, Extent, Instance, Mention
from ...model.records import Span


class Entities:
    """A document's coreference chains. Add them all before asking for an antecedent."""

    def __init__(self) -> None:
        self._chain_of: dict[tuple[int, tuple[Span, ...]], Entity] = {}
        self._by_name: dict[str, Entity] = {}
        self._entities_made = 0

    def add(self, mentions: Sequence[Mention]) -> None:
        """Say that these mentions corefer. Chains that share a mention become one."""
        chain, *others = [self._entity(mention) for mention in mentions]
        for other in others:
            if other is not chain and other.name in self._by_name:
                del self._by_name[other.name]
                chain.mentions += other.mentions
                for mention in other.mentions:
                    self._chain_of[_place(mention.extent)] = chain

    def antecedent(self, mention: Mention) -> str:
        """Return the name of the mention's chain, or of a new entity if it is in none."""
        return self._entity(mention).name

    def all(self) -> list[Entity]:
        for entity in self._by_name.values():
            entity.mentions.sort(key=lambda mention: _place(mention.extent))
        return list(self._by_name.values())

    def _entity(self, mention: Mention) -> Entity:
        place = _place(mention.extent)
        if place not in self._chain_of:
            self._entities_made += 1
            entity = Entity(f"entity{self._entities_made}", [mention])
            self._chain_of[place] = self._by_name[entity.name] = entity
        return self._chain_of[place]


def separate_implicit(
    instances: Sequence[Instance], entities: Entities | None = None
) -> list[Entity]:
    """Make the words that a label such as iarg0 stands on its antecedent; return all entities."""
    entities = entities or Entities()
    for instance in instances:
        for argument in instance.arguments:
            if argument.extent and argument.details.get("resolvable"):
                argument.antecedents = [
                    entities.antecedent(Mention(argument.extent, argument.line))
                ]
                argument.extent, argument.tokens = None, ()
    return entities.all()


def _place(extent: Extent) -> tuple[int, tuple[Span, ...]]:
    return extent.sentence, extent.spans
