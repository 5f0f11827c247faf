"""Which mention of the key a mention of the response stands for."""

import logging
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import count
from typing import NamedTuple

from ...errors import SemrolesError
from ...model.corpus import Entity, Mention
from ...model.records import Span
from ...model.spans import within
from ..aligning.alignment import Alignment, Copy, Place
from .metrics import EntityOfMention, best_pairs

KEY, RESPONSE = 0, 1


class _Core(NamedTuple):
    """What decides, besides its place, whether a mention matches another."""

    least: Place | None
    """Its head or its minimal span, if matching goes by that."""
    first_part_suffices: bool
    """Evalita, unlike CorefUD, asks only for the first part of a discontinuous mention."""


def _exact(place: Place) -> Place:
    """Return a place as it is compared. An empty node is known by its name, not by an offset."""
    has_node = any(start < 0 for start, _ in place)
    return tuple((start, end) for start, end in place if start != end or start < 0 or not has_node)


class Mentions:
    """Matches the response's mentions to the key's: equal spans first, then others one to one.

    With `minimal`, a mention may be any part of the key's that holds its minimal span or head. With
    `heads`, it must have the same head.
    """

    def __init__(self, alignment: Alignment, minimal: bool, heads: bool, singletons: bool) -> None:
        self._alignment, self._singletons = alignment, singletons
        self._minimal, self._heads = minimal, heads
        key: dict[Place, _Core] = {}
        response: dict[Place, _Core] = {}
        counted: tuple[set[Place], set[Place]] = set(), set()
        for copy in alignment.copies:
            cores = key if copy.layer == KEY else response
            for entity in copy.document.entities:
                for mention in entity.mentions:
                    place, core = self._place(copy, mention), self._core(copy, mention)
                    if core.least or place not in cores:
                        cores[place] = core
                    if self._counts(entity):
                        counted[copy.layer].add(place)
        if minimal and not any(core.least for core in key.values()):
            name = alignment.layers[KEY].name
            raise SemrolesError(f"{name} marks neither minimal spans nor heads to match by")
        self._fits = self._loose_fits(key, response)
        unmatched = counted[KEY] - counted[RESPONSE], counted[RESPONSE] - counted[KEY]
        self._matched = self._one_to_one(
            [
                (place, whole)
                for place, wholes in self._fits.items()
                for whole in wholes
                if place in unmatched[RESPONSE] and whole in unmatched[KEY]
            ]
        )

    def _counts(self, entity: Entity) -> bool:
        return self._singletons or len(entity.mentions) > 1

    def _place(self, copy: Copy, mention: Mention) -> Place:
        """By heads, two mentions of the same words differ if their heads do."""
        place = copy.locate(mention.extent)
        if self._heads:
            return *place, copy.node(f"head {copy.head(mention.extent)}")
        return place

    def _core(self, copy: Copy, mention: Mention) -> _Core:
        extent, least = mention.extent, None
        if self._minimal and mention.minimal:
            least = copy.place(extent.sentence, [mention.minimal])
        elif self._heads or (self._minimal and extent.head):
            least = copy.head(extent)
        return _Core(least, first_part_suffices=len(extent.spans) > 1 and not copy.document.corefud)

    def _loose_fits(
        self, key: dict[Place, _Core], response: dict[Place, _Core]
    ) -> dict[Place, list[Place]]:
        """Return, for each mention of the response, those of the key that it matches in part."""
        by_sentence = defaultdict(list)
        for whole, core in key.items():
            if core.least or core.first_part_suffices:
                by_sentence[self._alignment.passage_of(whole).base].append(whole)
        if not by_sentence:
            return {}
        fits = {}
        for place, own in sorted(response.items()):
            nearby = sorted(by_sentence[self._alignment.passage_of(place).base])
            fits[place] = [whole for whole in nearby if self._fit(place, own, whole, key[whole])]
        return fits

    def _fit(self, place: Place, own: _Core, whole: Place, core: _Core) -> bool:
        """Whether a mention of the response may stand for the key's `whole`."""
        if self._heads:
            return own.least == core.least
        if core.first_part_suffices and place == whole[:1]:
            return True
        if core.least is None:
            return False
        return within(_exact(core.least), place) and within(_exact(place), whole)

    def _one_to_one(self, pairs: list[tuple[Place, Place]]) -> dict[Place, Place]:
        """As many of these pairs as can be; in a tie, those that cover most of the key's words."""
        words = {place: self._words(place) for pair in pairs for place in pair}
        places = sorted(words)
        number = {place: n for n, place in enumerate(places)}
        weights = {}
        for part, whole in pairs:
            share = len(words[part] & words[whole]) / max(len(words[whole]), 1)
            weights[number[part], number[whole]] = len(pairs) + share
        return {places[part]: places[whole] for part, whole in best_pairs(weights)}

    def _words(self, place: Place) -> set[Span]:
        passage = self._alignment.passage_of(place)
        base = passage.base
        spans = [(base + token.start, base + token.end) for token in passage.sentence.tokens]
        return {span for span in spans if within((span,), place)}

    def fitting(self, copy: Copy, mention: Mention) -> list[Place]:
        """Every place that a mention may stand for. Links do not compete for their antecedents."""
        place = self._place(copy, mention)
        return [place, *self._fits.get(place, ())] if copy.layer == RESPONSE else [place]

    def _locate(self, copy: Copy, mention: Mention) -> Place:
        place = self._place(copy, mention)
        return self._matched.get(place, place) if copy.layer == RESPONSE else place

    def chains(self) -> Iterator[tuple[EntityOfMention, EntityOfMention]]:
        """The key's documents, each with the response's mentions in its sentences."""
        documents = defaultdict[int, tuple[dict[Hashable, int], ...]](lambda: ({}, {}))
        numbers = defaultdict[tuple[int, int], int](count().__next__)
        repeats = [0, 0]
        entities = ((c, entity) for c in self._alignment.copies for entity in c.document.entities)
        for number, (copy, entity) in enumerate(entities):
            places = [self._locate(copy, mention) for mention in entity.mentions]
            if not self._singletons and len(set(places)) < 2:
                continue
            for place in places:
                passage = self._alignment.passage_of(place)
                if KEY in passage.holders:
                    chains = documents[passage.document][copy.layer]
                    repeats[copy.layer] += place in chains
                    chains.setdefault(place, numbers[passage.document, number])
        for layer, repeated in zip(self._alignment.layers, repeats, strict=True):
            if repeated:
                message = "%s: repeated mentions, which count only in their first entity: %d"
                logging.getLogger("semroles").warning(message, layer.name, repeated)
        return ((key, response) for key, response in documents.values())
