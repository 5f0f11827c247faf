"""Which mention of the key a mention of the response stands for."""

import logging
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import count

from ..errors import SemrolesError
from ..model.corpus import Mention
from . import assignment
from .alignment import Alignment, Copy, Place
from .coreference import Chains

KEY, RESPONSE = 0, 1


def _place(copy: Copy, mention: Mention) -> Place:
    return copy.place(mention.extent.sentence, mention.extent.spans)


def _within(inner: Place, outer: Place) -> bool:
    return all(any(a <= start and end <= b for a, b in outer) for start, end in inner)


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
    return {places[part]: places[whole] for part, whole in assignment.best(weights)}


class Mentions:
    """In chains, equal spans match first, and then the others one to one."""

    def __init__(self, alignment: Alignment, minimal: bool) -> None:
        self._alignment = alignment
        cores: dict[Place, Place | None] = {}
        response: set[Place] = set()
        for copy in alignment.copies:
            for mention in (m for entity in copy.document.entities for m in entity.mentions):
                if copy.layer == RESPONSE:
                    response.add(_place(copy, mention))
                elif minimal and (core := mention.minimal or mention.extent.head):
                    cores[_place(copy, mention)] = copy.place(mention.extent.sentence, [core])
                else:
                    cores.setdefault(_place(copy, mention), None)
        if minimal and not any(cores.values()):
            name = alignment.layers[KEY].name
            raise SemrolesError(f"{name} marks neither minimal spans nor heads to match by")
        self._fits = self._loose_fits(cores, response)
        loose = [
            (place, whole)
            for place, wholes in self._fits.items()
            for whole in wholes
            if place not in cores and whole not in response
        ]
        self._matched = _one_to_one(loose)

    def _loose_fits(
        self, cores: dict[Place, Place | None], response: set[Place]
    ) -> dict[Place, list[Place]]:
        by_sentence = defaultdict(list)
        for whole, core in cores.items():
            if core or len(whole) > 1:
                by_sentence[self._alignment.passage(whole[0][0]).base].append((whole, core))
        return {
            place: [
                whole
                for whole, core in by_sentence[self._alignment.passage(place[0][0]).base]
                # Evalita asks a system only for the first part of a discontinuous mention.
                if place == whole[:1] or (core and _within(core, place) and _within(place, whole))
            ]
            for place in (sorted(response) if by_sentence else ())
        }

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
            for place in places if singletons or len(set(places)) > 1 else ():
                passage = self._alignment.passage(place[0][0])
                if KEY in passage.holders:
                    chains = documents[passage.document][copy.layer]
                    repeats[copy.layer] += place in chains
                    chains.setdefault(place, numbers[passage.document, number])
        for layer, repeated in zip(self._alignment.layers, repeats, strict=True):
            if repeated:
                message = "%s: repeated mentions, which count only in their first entity: %d"
                logging.getLogger("semroles").warning(message, layer.name, repeated)
        return ((key, response) for key, response in documents.values())
