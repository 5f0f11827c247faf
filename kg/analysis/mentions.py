"""Which mention of the key a mention of the response stands for."""

import logging
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import count

from ..corpus import Mention
from ..errors import SemrolesError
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


class Mentions:
    """Equal spans match first. Of the rest, as many as can are matched one to one."""

    def __init__(self, alignment: Alignment, minimal: bool) -> None:
        self._alignment = alignment
        self._matched: dict[Place, Place] = {}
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
        left = [(at, core) for at, core in cores.items() if (core or at[1:]) and at not in response]
        if left:
            self._match(left, sorted(response - cores.keys()))

    def _match(self, key: list[tuple[Place, Place | None]], response: list[Place]) -> None:
        by_sentence = defaultdict(list)
        for number, place in enumerate(response):
            by_sentence[self._alignment.passage(place[0][0]).base].append((number, place))
        weights = {}
        for row, (whole, core) in enumerate(key):
            for column, place in by_sentence[self._alignment.passage(whole[0][0]).base]:
                # Evalita asks a system only for the first part of a discontinuous mention.
                if place == whole[:1] or (core and _within(core, place) and _within(place, whole)):
                    closeness = (1 + _length(place)) / (1 + _length(whole))
                    weights[row, column] = 1 + closeness / len(key)  # it only breaks ties
        self._matched = {response[j]: key[i][0] for i, j in assignment.best(weights)}

    def locate(self, copy: Copy, mention: Mention) -> Place:
        place = _place(copy, mention)
        return self._matched.get(place, place) if copy.layer == RESPONSE else place

    def chains(self, singletons: bool) -> Iterator[tuple[Chains, Chains]]:
        """The key's documents, each with the response's mentions in its sentences."""
        documents = defaultdict[int, tuple[dict[Hashable, int], ...]](lambda: ({}, {}))
        numbers = defaultdict[tuple[int, int], int](count().__next__)
        repeats = [0, 0]
        entities = ((c, entity) for c in self._alignment.copies for entity in c.document.entities)
        for number, (copy, entity) in enumerate(entities):
            places = [self.locate(copy, mention) for mention in entity.mentions]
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
