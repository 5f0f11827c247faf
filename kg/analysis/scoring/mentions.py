"""Which mention of the key a mention of the response stands for."""

import logging
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import count

from ...errors import SemrolesError
from ...model.corpus import Mention
from ..aligning.alignment import Alignment, Copy, Place
from .metrics import Chains, best_pairs

KEY, RESPONSE = 0, 1


def _place(copy: Copy, mention: Mention) -> Place:
    return copy.place(mention.extent.sentence, mention.extent.spans)


def _within(inner: Place, outer: Place) -> bool:
    return all(any(a <= start and end <= b for a, b in outer) for start, end in inner)


def _fits(place: Place, whole: Place, least: Place | None) -> bool:
    """Whether a mention of the response may stand for `whole`, whose minimal span is `least`."""
    if place == whole[:1]:  # Evalita asks only for the first part of a discontinuous mention
        return True
    return least is not None and _within(least, place) and _within(place, whole)


def _length(place: Place) -> int:
    return sum(end - start for start, end in place)


def _one_to_one(pairs: list[tuple[Place, Place]]) -> dict[Place, Place]:
    """As many of these pairs of a part and its whole as can be; in a tie, the closest."""
    places = list(dict.fromkeys(place for pair in pairs for place in pair))
    number = {place: n for n, place in enumerate(places)}
    weights = {
        (number[part], number[whole]): len(pairs) + _length(part) / (1 + _length(whole))
        for part, whole in pairs
    }
    return {places[part]: places[whole] for part, whole in best_pairs(weights)}


class Mentions:
    """Matches the response's mentions to the key's: equal spans first, then others one to one."""

    def __init__(self, alignment: Alignment, minimal: bool) -> None:
        self._alignment = alignment
        minimal_spans: dict[Place, Place | None] = {}
        response: set[Place] = set()
        for copy in alignment.copies:
            for mention in (m for entity in copy.document.entities for m in entity.mentions):
                least = mention.minimal or mention.extent.head
                if copy.layer == RESPONSE:
                    response.add(_place(copy, mention))
                elif minimal and least:
                    minimal_spans[_place(copy, mention)] = copy.place(
                        mention.extent.sentence, [least]
                    )
                else:
                    minimal_spans.setdefault(_place(copy, mention), None)
        if minimal and not any(minimal_spans.values()):
            name = alignment.layers[KEY].name
            raise SemrolesError(f"{name} marks neither minimal spans nor heads to match by")
        self._fits = self._loose_fits(minimal_spans, response)
        loose = [
            (place, whole)
            for place, wholes in self._fits.items()
            for whole in wholes
            if place not in minimal_spans and whole not in response
        ]
        self._matched = _one_to_one(loose)

    def _loose_fits(
        self, minimal_spans: dict[Place, Place | None], response: set[Place]
    ) -> dict[Place, list[Place]]:
        """Return, for each mention of the response, those of the key that it matches in part."""
        by_sentence = defaultdict(list)
        for whole, least in minimal_spans.items():
            if least or len(whole) > 1:
                by_sentence[self._alignment.passage_of(whole).base].append(whole)
        if not by_sentence:
            return {}
        fits = {}
        for place in sorted(response):
            nearby = by_sentence[self._alignment.passage_of(place).base]
            fits[place] = [whole for whole in nearby if _fits(place, whole, minimal_spans[whole])]
        return fits

    def fitting(self, copy: Copy, mention: Mention) -> list[Place]:
        """Every place that a mention may stand for. Links do not compete for their antecedents."""
        place = _place(copy, mention)
        return [place, *self._fits.get(place, ())] if copy.layer == RESPONSE else [place]

    def _locate(self, copy: Copy, mention: Mention) -> Place:
        place = _place(copy, mention)
        return self._matched.get(place, place) if copy.layer == RESPONSE else place

    def chains(self, singletons: bool) -> Iterator[tuple[Chains, Chains]]:
        """The key's documents, each with the response's mentions in its sentences."""
        documents = defaultdict[int, tuple[dict[Hashable, int], ...]](lambda: ({}, {}))
        numbers = defaultdict[tuple[int, int], int](count().__next__)
        repeats = [0, 0]
        entities = ((c, entity) for c in self._alignment.copies for entity in c.document.entities)
        for number, (copy, entity) in enumerate(entities):
            places = [self._locate(copy, mention) for mention in entity.mentions]
            if not singletons and len(set(places)) < 2:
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
