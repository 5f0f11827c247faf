"""A document's table: its empty slots, their candidates, and the features of each pair."""

from collections.abc import Container, Iterable, Sequence
from itertools import chain

from ..arrays import Array, np
from . import pairs, traits
from .discourse import Discourse, Event
from .index import FAR, Index
from .table import ENTITY, MENTION, PAIR, ROLE, SLOT, SLOT_WORDS, Rows, Slot, Table, code

_PASSAGE = 50
"""Sentences."""


def table(discourse: Discourse, parts_of_speech: Container[str]) -> Table:
    text = Index(discourse)
    slots: list[Slot] = []
    slot_rows, slot_words = [], []
    pair_rows: list[Sequence[float]] = []
    role_rows: list[Sequence[float]] = []
    pair_words: list[Sequence[str]] = []
    index: list[tuple[int, int, int, int]] = []
    for event in discourse.events:
        if event.pos not in parts_of_speech or not (roles := event.empty_roles()):
            continue
        candidates, first = _candidates(text, event), len(pair_rows)
        places, found, paths = pairs.with_predicate(text, event, candidates)
        pair_rows += found
        pair_words += paths
        for role in roles:
            index += [
                (len(slots), entity, text.places[place], first + n)
                for n, (entity, place) in enumerate(zip(candidates, places, strict=True))
            ]
            slots.append(Slot(event, role))
            slot_rows.append(traits.of_slot(text, event, role, roles))
            slot_words.append(traits.slot_words(text, event, role))
            role_rows += pairs.with_role(text, event, role, candidates)
    slot, entity, place, pair = np.array(index, np.int32).reshape(-1, 4).T
    entities = range(len(text.entities))
    numbers = [
        _numbers(slot_rows, SLOT)[slot],
        _numbers((traits.of_entity(text, n) for n in entities), ENTITY)[entity],
        _numbers((traits.of_mention(text, p) for p in text.places), MENTION)[place],
        _numbers(pair_rows, PAIR)[pair],
        _numbers(role_rows, ROLE),
    ]
    words = [
        _words(slot_words, len(SLOT_WORDS))[slot],
        _words((traits.entity_words(text, n) for n in entities), 5)[entity],
        _words((traits.mention_words(text, p) for p in text.places), 2)[place],
        _words(pair_words, 2)[pair],
    ]
    explicit = [
        (filler.event.family, str(filler.position), lemma)
        for lemma, fillers in zip(text.name_lemmas, text.roles, strict=True)
        for filler in fillers
    ]
    sentence = np.array([each.event.extent.sentence for each in slots], np.int32)[slot]
    where = {"sentence": sentence, "passage": sentence // _PASSAGE, "document": slot * 0}
    rows = Rows(np.hstack(numbers), np.hstack(words), slot, entity, **where)
    return Table(discourse, slots, rows, _words(explicit, 3))


def _candidates(text: Index, event: Event) -> list[int]:
    """The further away, the more mentions it takes, or else a role with the same verb or noun."""
    here, found = event.extent.sentence, set[int]()
    for apart in range(-FAR, FAR + 1):
        least = 1 if -1 <= apart <= 0 else 2 if -4 <= apart <= 2 else 3
        mentioned = text.mentioned.get(here + apart, ())
        found.update(entity for entity in mentioned if len(text.entities[entity]) >= least)
    for other in text.relatives(event):
        found.update(entity for entity, _ in text.fillers(other.fillers))
    return sorted(found)


def _numbers(rows: Iterable[Sequence[float]], names: Sequence[str]) -> Array:
    """Half precision halves the memory, and is exact for counts up to 2,048."""
    numbers = np.fromiter(chain.from_iterable(rows), np.float32).reshape(-1, len(names))
    return numbers.clip(-60000, 60000).astype(np.float16)


def _words(rows: Iterable[Sequence[str]], width: int) -> Array:
    return np.fromiter(map(code, chain.from_iterable(rows)), np.uint32).reshape(-1, width)
