"""A discourse with the tables that features look things up in. An entity is known by its number."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ....analysis.core_roles import CoreRole
from .discourse import Discourse, Event, ExpressedArgument, PlacedMention
from .syntax import ROOT
from .tagsets import WordClass

T = TypeVar("T")
FAR = 25
"""Sentences beyond which nothing is looked for. A treebank's file may have thousands."""


class FillerIndex:
    def __init__(self, discourse: Discourse) -> None:
        self.discourse, self.sentences = discourse, discourse.sentences
        self.entities = entities = discourse.entities
        self.headed: dict[tuple[int, int], list[int]] = defaultdict(list)
        """The entities that each word heads a mention of."""
        self.mentioned: dict[int, dict[int, list[PlacedMention]]] = defaultdict(dict)
        """For each sentence, the mentions of each entity."""
        self.roles: list[list[ExpressedArgument]] = []
        for number, entity in enumerate(entities):
            words = dict.fromkeys((place.sentence, place.head) for place in entity)
            self.roles.append([f for word in words for f in discourse.fills.get(word, ())])
            for word in words:
                self.headed[word].append(number)
            for place in entity:
                self.mentioned[place.sentence].setdefault(number, []).append(place)
        self._by_family: dict[str, list[Event]] = defaultdict(list)
        self._by_counterpart: dict[str, list[ExpressedArgument]] = defaultdict(list)
        for event in discourse.events:
            self._by_family[event.family].append(event)
            for filler in event.fillers:
                for counterpart in filler.counterparts:
                    self._by_counterpart[counterpart].append(filler)
        self.lemma_counts = Counter(lemma for s in self.sentences for lemma in s.lemmas)
        self.names = [self._name(entity) for entity in entities]
        self.name_lemmas = [self.lemma(place) for place in self.names]
        places = dict.fromkeys(place for entity in entities for place in entity)
        self.places = {place: n for n, place in enumerate(places)}
        self.sizes = sorted((len(entity) for entity in entities), reverse=True)
        self.chained_lemmas = Counter[str]()
        for lemma, entity in zip(self.name_lemmas, entities, strict=True):
            self.chained_lemmas[lemma] += len(entity)

    def relatives(self, event: Event) -> list[Event]:
        """The other occurrences nearby of its verb, and of that verb's nouns."""
        events = self._by_family[event.family]
        near = events[_window(events, event, lambda other: other.extent.sentence)]
        return [other for other in near if other is not event]

    def mapped(self, event: Event, roles: Iterable[CoreRole]) -> Counter[int]:
        """How often each entity fills, nearby, a role with the same counterpart as one of these."""
        counts = Counter[int]()
        for counterpart in {counterpart for role in roles for counterpart in role.counterparts}:
            fillers = self._by_counterpart.get(counterpart)
            if fillers:
                near = fillers[_window(fillers, event, lambda f: f.event.extent.sentence)]
                counts.update(e for e, filler in self.fillers(near) if filler.event is not event)
        return counts

    def word(self, place: PlacedMention) -> WordClass:
        return self.sentences[place.sentence].words[place.head]

    def lemma(self, place: PlacedMention) -> str:
        return self.sentences[place.sentence].lemmas[place.head]

    def fillers(
        self, fillers: Iterable[ExpressedArgument]
    ) -> Iterable[tuple[int, ExpressedArgument]]:
        """Pair each filler with each entity that it mentions."""
        return (
            (entity, f) for f in fillers for entity in self.headed.get((f.sentence, f.head), ())
        )

    def determiner(self, sentence: int, head: int) -> str:
        """Return the beginning of the tag of a word's first determiner, if it has one."""
        syntax = self.sentences[sentence]
        kinds = (WordClass.DETERMINER, WordClass.POSSESSIVE, WordClass.NUMBER)
        before = (n for n in syntax.dependents[head] if n < head and syntax.words[n] in kinds)
        return next((syntax.tags[n][:2] for n in before), "")

    def governor(self, sentence: int, head: int) -> str:
        """Return the lemma of a word's governor, with the word's relation to it."""
        syntax = self.sentences[sentence]
        governor = syntax.governors[head]
        lemma = "" if governor == ROOT else syntax.lemmas[governor]
        return f"{lemma} {syntax.relations[head]:d}"

    def positions(self, fillers: Iterable[ExpressedArgument]) -> dict[int, int]:
        """Return the position that each entity has among these fillers."""
        return {entity: filler.position for entity, filler in self.fillers(fillers)}

    def beside(self, words: Iterable[tuple[int, int]]) -> Counter[int]:
        """The entities that are mentioned one or two steps from these words in the tree."""
        counts = Counter[int]()
        for sentence, word in words:
            syntax = self.sentences[sentence]
            governor, below = syntax.governors[word], syntax.dependents[word]
            further = (n for step in (governor, *below) for n in syntax.dependents[step])
            for near in {governor, *below, *further} - {word}:
                counts.update(self.headed.get((sentence, near), ()))
        return counts

    def _name(self, entity: list[PlacedMention]) -> PlacedMention:
        """The mention that says most about what the entity is."""
        order = {WordClass.NOUN: 0, WordClass.NAME: 1}
        return min(entity, key=lambda place: order.get(self.word(place), 2))


def _window(items: Sequence[T], event: Event, sentence: Callable[[T], int]) -> slice:
    """Return the part of `items`, sorted by `sentence`, that is within `FAR` of the event."""
    here = event.extent.sentence
    first = bisect_left(items, here - FAR, key=sentence)
    return slice(first, bisect_left(items, here + FAR + 1, key=sentence))
