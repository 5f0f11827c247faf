"""The linker's input: one row for each slot and candidate.

A feature is a number or a word. Numbers mean the same for every lemma and language, so a model
falls back on them for words that it has not met.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

from ....analysis.core_roles import CoreRole
from ...arrays import Array, Groups, combined, np
from ..text.discourse import Discourse, Event
from ..text.index import FAR, FillerIndex
from . import columns, pairs, singles
from .pairs import PairFeatures, PairWords, RoleFeatures
from .singles import (
    EntityFeatures,
    EntityWords,
    MentionFeatures,
    MentionWords,
    SlotFeatures,
    SlotWords,
)

_NUMBER_GROUPS = (SlotFeatures, EntityFeatures, MentionFeatures, PairFeatures, RoleFeatures)
NUMBERS = columns.names(*_NUMBER_GROUPS)
CATEGORIES = columns.unordered(*_NUMBER_GROUPS)
WORDS = columns.names(SlotWords, EntityWords, MentionWords, PairWords)
_PASSAGE = 50
"""Sentences."""


@dataclass
class Rows:
    """Rows of features, slot by slot. Each field has an item for each row."""

    numbers: Array
    words: Array
    slot: Array
    entity: Array
    sentence: Array
    passage: Array
    """A document, or a stretch of a long one: the unit by which training data is divided."""
    document: Array

    @classmethod
    def blank(cls) -> "Rows":
        """Return one row of zeros."""
        zero = np.zeros(1, np.int32)
        numbers, words = np.zeros((1, len(NUMBERS))), np.zeros((1, len(WORDS)), np.uint32)
        return cls(
            numbers, words, slot=zero, entity=zero, sentence=zero, passage=zero, document=zero
        )

    def __len__(self) -> int:
        return len(self.slot)

    def __getitem__(self, chosen: Array) -> "Rows":
        return Rows(**{field.name: getattr(self, field.name)[chosen] for field in fields(self)})

    @cached_property
    def slots(self) -> Groups:
        return Groups(self.slot)

    def column(self, name: str) -> Array:
        if name in WORDS:
            return self.words[:, WORDS.index(name)]
        if name in NUMBERS:
            return self.numbers[:, NUMBERS.index(name)].astype(np.int64)
        values: Array = getattr(self, name)
        return values

    def key(self, names: str) -> Array:
        """Return one number for each row, from the columns that `names` lists with spaces
        between.
        """
        return combined(*map(self.column, names.split()))


@dataclass(slots=True)
class ExplicitWords:
    """An explicit argument. The words are those of the same names in a row."""

    family: str
    position: str
    name: str


class Slot(NamedTuple):
    event: Event
    role: CoreRole


@dataclass
class FeatureTable:
    """A document's rows. `rows.slot` and `rows.entity` index `slots` and `discourse.entities`."""

    discourse: Discourse
    slots: list[Slot]
    rows: Rows
    explicit: Array
    """The `ExplicitWords` of each explicit argument."""


def of_discourse(discourse: Discourse, parts_of_speech: Container[str]) -> FeatureTable:
    """Find the empty slots of such predicates and their candidates, and describe each pair."""
    text = FillerIndex(discourse)
    slots: list[Slot] = []
    slot_features, slot_words, role_features = [], [], []
    all_pairs: list[pairs.SlotCandidate] = []
    # For each row: its slot, entity, mention and pair. Each is described once, and then repeated.
    references: list[tuple[int, int, int, int]] = []
    for event in discourse.events:
        roles = event.empty_roles()
        if event.pos not in parts_of_speech or not roles:
            continue
        candidates = _candidates(text, event)
        own_pairs = pairs.with_predicate(text, event, candidates)
        for role in roles:
            for n, each in enumerate(own_pairs):
                closest = text.places[each.closest]
                references.append((len(slots), candidates[n], closest, len(all_pairs) + n))
            slots.append(Slot(event, role))
            slot_features.append(singles.of_slot(text, event, role, roles))
            slot_words.append(singles.slot_words(text, event, role))
            role_features += pairs.with_role(text, event, role, candidates)
        all_pairs += own_pairs

    slot, entity, mention, pair = np.array(references, np.int32).reshape(-1, 4).T
    entities, places = range(len(text.entities)), text.places
    numbers = [  # in the order of NUMBERS
        columns.numbers(SlotFeatures, slot_features)[slot],
        columns.numbers(EntityFeatures, (singles.of_entity(text, n) for n in entities))[entity],
        columns.numbers(MentionFeatures, (singles.of_mention(text, p) for p in places))[mention],
        columns.numbers(PairFeatures, (each.features for each in all_pairs))[pair],
        columns.numbers(RoleFeatures, role_features),
    ]
    words = [  # in the order of WORDS
        columns.words(SlotWords, slot_words)[slot],
        columns.words(EntityWords, (singles.entity_words(text, n) for n in entities))[entity],
        columns.words(MentionWords, (singles.mention_words(text, p) for p in places))[mention],
        columns.words(PairWords, (each.words for each in all_pairs))[pair],
    ]
    sentence = np.array([each.event.extent.sentence for each in slots], np.int32)[slot]
    rows = Rows(
        numbers=np.hstack(numbers),
        words=np.hstack(words),
        slot=slot,
        entity=entity,
        sentence=sentence,
        passage=sentence // _PASSAGE,
        document=np.zeros_like(slot),
    )
    return FeatureTable(discourse, slots, rows, _explicit(text))


def _candidates(text: FillerIndex, event: Event) -> list[int]:
    """Return the entities that may fill a predicate's slots.

    The further away, the more mentions it takes, or else a role with the same verb or noun.
    """
    candidates = set[int]()
    for apart in range(-FAR, FAR + 1):
        mentioned = text.mentioned.get(event.extent.sentence + apart)
        if mentioned:
            fewest = _fewest_mentions(apart)
            candidates.update(n for n in mentioned if len(text.entities[n]) >= fewest)
    for other in text.relatives(event):
        candidates.update(entity for entity, _ in text.fillers(other.fillers))
    return sorted(candidates)


def _fewest_mentions(apart: int) -> int:
    if -1 <= apart <= 0:
        return 1
    if -4 <= apart <= 2:
        return 2
    return 3


def _explicit(text: FillerIndex) -> Array:
    arguments = []
    for lemma, fillers in zip(text.name_lemmas, text.roles, strict=True):
        for filler in fillers:
            arguments.append(
                ExplicitWords(family=filler.event.family, position=str(filler.position), name=lemma)
            )
    return columns.words(ExplicitWords, arguments)


def joined(parts: Sequence[Rows], texts: Sequence[str]) -> Rows:
    """Join several documents' rows, and number their slots and passages through.

    Copies of one text share their passages, or each would give the other's answers away.
    """
    shifted, slots, passages = [], 0, 0
    firsts: dict[str, int] = {}
    for number, (rows, text) in enumerate(zip(parts, texts, strict=True)):
        slot, passage = rows.slot + slots, rows.passage + firsts.setdefault(text, passages)
        shifted.append(replace(rows, slot=slot, passage=passage, document=rows.document + number))
        if len(rows):
            slots, passages = slot.max() + 1, max(passages, passage.max() + 1)
    whole = {}
    for name in columns.names(Rows):
        whole[name] = np.concatenate([getattr(rows, name) for rows in shifted])
    return Rows(**whole)
