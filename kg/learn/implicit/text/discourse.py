"""A document as the linker may see it: no implicit argument, and no entity of one mention.

Corpora tag a single mention only where it is an antecedent, so every phrase that is in no chain
stands for itself. Everything is ordered by its place in the text, never by a name. Features are
computed from this view alone, which is what keeps the answers out of them.

Iarg-AnCora's longer chains show no sign of having been extended for implicit arguments: their later
mentions lack a coreference type at the same rate, 0.4%, whether or not they are antecedents.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from ....analysis.core_roles import CoreRole, SenseRoles, position
from ....model.corpus import Argument, Document, Extent, Instance
from ....model.families import is_core
from ....model.records import Span
from ....model.spans import outer
from .syntax import Syntax
from .tagsets import WordClass

MODIFIER = 8
"""The position of an argument that is not a core one."""


@dataclass(slots=True, eq=False)
class Event:
    """An occurrence of a predicate."""

    extent: Extent
    head: int
    lemma: str
    pos: str
    sense_id: str
    sense: SenseRoles
    fillers: list["ExpressedArgument"] = field(default_factory=list)

    @property
    def family(self) -> str:
        """What a noun shares with its origin verb."""
        return self.sense.origin or self.lemma

    def empty_roles(self) -> list[CoreRole]:
        filled = {filler.label for filler in self.fillers}
        return [role for label, role in self.sense.roles.items() if label not in filled]


class ExpressedArgument(NamedTuple):
    """An explicit argument."""

    event: Event
    label: str
    position: int
    thematic: str
    counterparts: frozenset[str]
    sentence: int
    head: int


class PlacedMention(NamedTuple):
    """A mention."""

    sentence: int
    span: Span
    head: int
    kind: str = ""
    """How it corefers, if not by identity."""

    @property
    def length(self) -> int:
        start, end = self.span
        return end - start


class Discourse:
    """A document's sentences, events and entities. An entity is a list of its mentions."""

    def __init__(self, document: Document, senses: Mapping[str, SenseRoles], chains: bool) -> None:
        self.sentences = [Syntax(sentence) for sentence in document.sentences]
        self.offsets = [0, *accumulate(len(syntax.words) for syntax in self.sentences)]
        """The number of tokens before each sentence."""
        self.events = [
            self._event(instance, senses.get(instance.sense) or SenseRoles())
            for instance in sorted(document.instances, key=_in_text_order)
            if (instance.sense or any(argument.extent for argument in instance.arguments))
            and self.sentences[instance.extent.sentence].words
        ]
        self.event_at = {(event.extent.sentence, event.head): event for event in self.events}
        self.fills: dict[tuple[int, int], list[ExpressedArgument]] = defaultdict(list)
        """The roles of each head word."""
        for event in self.events:
            for filler in event.fillers:
                self.fills[filler.sentence, filler.head].append(filler)
        # A layer of implicit arguments alone, like the SemEval conversion, has chains only for
        # its antecedents: to use them would give the answers away.
        self.entities = self._chains(document) if chains and self.fills else []
        self._add_argument_phrases(document)
        chained = {(place.sentence, place.span) for entity in self.entities for place in entity}
        self.entities += [
            [PlacedMention(index, span, head)]
            for index, syntax in enumerate(self.sentences)
            for span, head in syntax.phrases.items()
            if (index, span) not in chained
        ]
        self.entities.sort()

    def antecedent(self, entity: int, event: Event) -> Extent:
        """The mention that stands for an entity: the nearest noun or name, else the nearest."""
        here = event.extent.sentence

        def obscurity(place: PlacedMention) -> tuple[bool, bool, int, bool, int]:
            word, apart = self.sentences[place.sentence].words[place.head], place.sentence - here
            vague = word not in (WordClass.NOUN, WordClass.NAME)
            return (
                word is WordClass.ELLIPSIS,
                vague,
                abs(apart),
                apart > 0,
                abs(place.head - event.head),
            )

        place = min(self.entities[entity], key=obscurity)
        return Extent(place.sentence, (place.span,))

    def _head(self, extent: Extent) -> int:
        return self.sentences[extent.sentence].head(extent)

    def _add_argument_phrases(self, document: Document) -> None:
        """Take the explicit arguments for phrases, in sentences that have no tree."""
        for instance in document.instances:
            for argument in instance.arguments:
                if not argument.extent:
                    continue
                syntax = self.sentences[argument.extent.sentence]
                if syntax.flat and syntax.words:
                    syntax.phrases[outer(argument.extent.spans)] = self._head(argument.extent)

    def _event(self, instance: Instance, sense: SenseRoles) -> Event:
        extent, head = instance.extent, self._head(instance.extent)
        lemma = instance.lemma.lower() or self.sentences[extent.sentence].lemmas[head]
        event = Event(extent, head, lemma, instance.pos, instance.sense, sense)
        for argument in instance.arguments:
            if argument.extent and self.sentences[argument.extent.sentence].words:
                event.fillers.append(self._filler(event, argument, argument.extent))
        return event

    def _filler(self, event: Event, argument: Argument, extent: Extent) -> ExpressedArgument:
        label = argument.label
        role = event.sense.roles.get(label)
        if role:
            number, thematic, counterparts = role.position, role.thematic, role.counterparts
        else:
            number = position(label) if is_core(label) else MODIFIER
            thematic, counterparts = label, frozenset()
        return ExpressedArgument(
            event=event,
            label=label,
            position=number,
            thematic=str(argument.details.get("thematicRole") or thematic),
            counterparts=counterparts,
            sentence=extent.sentence,
            head=self._head(extent),
        )

    def _chains(self, document: Document) -> list[list[PlacedMention]]:
        """Return the entities that have two mentions or more."""
        chains = []
        for entity in document.entities:
            chain = []
            for mention in entity.mentions:
                extent = mention.extent
                if self.sentences[extent.sentence].words:
                    kind = str(mention.details.get("coreferenceType", ""))
                    chain.append(
                        PlacedMention(
                            extent.sentence, outer(extent.spans), self._head(extent), kind
                        )
                    )
            if len(chain) > 1:
                chains.append(sorted(chain))
        return chains


def _in_text_order(instance: Instance) -> tuple[int, Sequence[Span]]:
    return instance.extent.sentence, instance.extent.spans
