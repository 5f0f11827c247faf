"""The linker's input: one row for each slot and candidate.

A feature is a number or a word. Numbers mean the same for every lemma and language, so a model
falls back on them for words that it has not met.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from typing import NamedTuple
from zlib import crc32

from ...analysis.core_roles import CoreRole
from ..arrays import Array, Groups, combined, np
from .discourse import Discourse, Event


def _names(text: str) -> list[str]:
    return text.split()


NONE = -1
SLOT = _names(
    """position thematic own frames empty_slots earlier_slots predicate_word predicate_relation
    predicate_depth predicate_place predicate_sentence sentences plural determiner modifiers
    relative_clause explicit explicit0 explicit1 explicit2 kind governor_word predicate_role
    predicate_chain lemma_count family_count role_given predicate_marker clause_relation quoted"""
)
ENTITY = _names(
    """mentions salience spread first_sentence entity_word named pronouns possessives subjects
    as0 as1 as2 as_modifier as_place head_count entity_plural name_length same_head is_event
    name_parts quoting"""
)
MENTION = _names(
    """word relation marker depth length place role role_thematic governor_kind role_of_noun
    coreference inner has_determiner"""
)
PAIR = _names(
    """distance token_distance back ahead here before near ups downs top_word own_branch
    other_branch other_marker contains inside path_rank subject_rank subject_gap order above1
    above2 above3 above_subject below fills_own same_lemma co_argument beside_filler beside_lemma
    between"""
)
ROLE = _names(
    """family_role family_distance family_other mapped_role mapped_other coreferent_role
    same_position same_thematic position_distance position_rank near_position"""
)
NUMBERS = [*SLOT, *ENTITY, *MENTION, *PAIR, *ROLE]
CATEGORIES = _names(
    """thematic predicate_word predicate_relation determiner kind governor_word predicate_marker
    clause_relation entity_word word relation marker role_thematic governor_kind top_word
    own_branch other_branch other_marker"""
)
"""The numbers that have no order."""
SLOT_WORDS = _names("lemma family sense position thematic governor attachment form filled")
WORDS = [*SLOT_WORDS, *_names("name tag proper suffix shape head_governor head_marker path top")]


@cache
def code(word: str) -> int:
    return crc32(word.encode(errors="replace"))


def category(word: str) -> int:
    """A number for one of a few dozen values, which needs no vocabulary."""
    return code(word) % 199 + 1 if word else 0


@dataclass
class Rows:
    """Slot by slot."""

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
        """One row of zeros."""
        numbers, words = np.zeros((1, len(NUMBERS))), np.zeros((1, len(WORDS)), np.uint32)
        return cls(numbers, words, *np.zeros((5, 1), np.int32))

    def __len__(self) -> int:
        return len(self.slot)

    def __getitem__(self, chosen: Array) -> "Rows":
        return Rows(*(getattr(self, field.name)[chosen] for field in fields(self)))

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
        return combined(*map(self.column, names.split()))


class Slot(NamedTuple):
    event: Event
    role: CoreRole


@dataclass
class Table:
    """One document's. `rows.slot` and `rows.entity` index `slots` and `discourse.entities`."""

    discourse: Discourse
    slots: list[Slot]
    rows: Rows
    explicit: Array
    """The words `family`, `position` and `name` of each explicit argument."""


def joined(parts: Sequence[Rows], texts: Sequence[str]) -> Rows:
    """Several documents' rows, with their slots and passages numbered through.

    Copies of one text share their passages, or each would give the other's answers away.
    """
    shifted, slots, passages = [], 0, 0
    firsts: dict[str, int] = {}
    for number, (rows, text) in enumerate(zip(parts, texts, strict=True)):
        slot, passage = rows.slot + slots, rows.passage + firsts.setdefault(text, passages)
        shifted.append(replace(rows, slot=slot, passage=passage, document=rows.document + number))
        if len(rows):
            slots, passages = slot.max() + 1, max(passages, passage.max() + 1)
    return Rows(*(np.concatenate([getattr(r, f.name) for r in shifted]) for f in fields(Rows)))
