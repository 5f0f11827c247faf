"""The features of a slot, of an entity and of a mention, each taken alone."""

from dataclasses import dataclass
from itertools import pairwise

from ....analysis.core_roles import CoreRole
from ..text.discourse import MODIFIER, Event, PlacedMention
from ..text.index import FillerIndex
from ..text.syntax import ROOT, Syntax
from ..text.tagsets import VERBAL, GrammaticalRelation, WordClass
from .columns import NONE, Unordered, category

_QUOTES = frozenset('"“”„«»')
_COREFERENCE_TYPES = {"pred": 1, "dx": 2}


@dataclass(slots=True)
class SlotFeatures:
    position: int
    thematic: Unordered
    own: bool
    frames: int
    """These four are the `CoreRole`'s."""
    empty_slots: int
    earlier_slots: int
    predicate_word: WordClass
    predicate_relation: GrammaticalRelation
    predicate_depth: int
    predicate_place: int
    predicate_sentence: int
    sentences: int
    plural: bool
    determiner: Unordered
    modifiers: int
    relative_clause: bool
    explicit: int
    explicit0: bool
    explicit1: bool
    explicit2: bool
    kind: Unordered
    governor_word: WordClass
    predicate_role: int
    """The position that the predicate itself fills with another."""
    predicate_chain: int
    """How many mentions the event has."""
    lemma_count: int
    family_count: int
    role_given: int
    """How often the role is explicit nearby, with the same verb or its nouns."""
    predicate_marker: Unordered
    clause_relation: GrammaticalRelation
    """That of the part of its clause in which the predicate stands."""
    quoted: int


def of_slot(text: FillerIndex, event: Event, role: CoreRole, empty: list[CoreRole]) -> SlotFeatures:
    """Describe one of a predicate's `empty` roles."""
    here, head = event.extent.sentence, event.head
    syntax = text.sentences[here]
    dependents = [syntax.words[n] for n in syntax.dependents[head]]
    filled = [filler.position for filler in event.fillers]
    relatives = text.relatives(event)
    given_nearby = [filler.position for other in relatives for filler in other.fillers]
    own_positions = [filler.position for filler in text.discourse.fills.get((here, head), ())]
    own_chains = [text.entities[entity] for entity in text.headed.get((here, head), ())]
    return SlotFeatures(
        position=role.position,
        thematic=category(role.thematic),
        own=role.own,
        frames=role.frames,
        empty_slots=len(empty),
        earlier_slots=sum(other.position < role.position for other in empty),
        predicate_word=syntax.words[head],
        predicate_relation=syntax.relations[head],
        predicate_depth=len(syntax.paths[head]),
        predicate_place=head,
        predicate_sentence=here,
        sentences=len(text.sentences),
        plural=syntax.forms[head] != syntax.lemmas[head],
        determiner=category(text.determiner(here, head)),
        modifiers=len(dependents),
        relative_clause=any(word in VERBAL for word in dependents),
        explicit=len(filled),
        explicit0=0 in filled,
        explicit1=1 in filled,
        explicit2=2 in filled,
        kind=category(event.sense.kind),
        governor_word=_governor_word(syntax, head),
        predicate_role=min(own_positions, default=NONE),
        predicate_chain=max(map(len, own_chains), default=0),
        lemma_count=text.lemma_counts[event.lemma],
        family_count=len(relatives),
        role_given=given_nearby.count(role.position),
        predicate_marker=category(syntax.markers[head]),
        clause_relation=_clause_relation(syntax, head),
        quoted=sum(form in _QUOTES for form in syntax.forms[:head]) % 2,
    )


@dataclass(slots=True)
class SlotWords:
    lemma: str
    family: str
    sense: str
    position: str
    thematic: str
    governor: str
    attachment: str
    form: str
    filled: str


def slot_words(text: FillerIndex, event: Event, role: CoreRole) -> SlotWords:
    here, head = event.extent.sentence, event.head
    syntax = text.sentences[here]
    return SlotWords(
        lemma=event.lemma,
        family=event.family,
        sense=f"{event.sense_id} {role.label}",
        position=str(role.position),
        thematic=role.thematic,
        governor=text.governor(here, head),
        attachment=_attachment(syntax, head),
        form=f"{text.determiner(here, head)} {syntax.forms[head]}",
        filled=str(sorted({filler.position for filler in event.fillers})),
    )


@dataclass(slots=True)
class EntityFeatures:
    mentions: int
    salience: int
    """How many entities have more mentions."""
    spread: float
    first_sentence: int
    entity_word: WordClass
    named: float
    pronouns: int
    possessives: int
    subjects: float
    as0: float
    as1: float
    as2: float
    as_modifier: float
    as_place: float
    """These five say how often it has such a role, for each of its mentions."""
    head_count: int
    entity_plural: bool
    name_length: int
    same_head: int
    """The mentions of other entities that are called by the same word."""
    is_event: bool
    name_parts: int
    quoting: int
    """How often it is a first argument in a sentence with quotation marks."""


def of_entity(text: FillerIndex, number: int) -> EntityFeatures:
    entity, name, lemma = text.entities[number], text.names[number], text.name_lemmas[number]
    size, roles = len(entity), text.roles[number]
    words = [text.word(place) for place in entity]
    positions = [filler.position for filler in roles]
    thematic = [filler.thematic.lower()[-3:] for filler in roles]
    relations = [text.sentences[place.sentence].relations[place.head] for place in entity]
    acts_in = [text.sentences[filler.sentence] for filler in roles if filler.position == 0]
    return EntityFeatures(
        mentions=size,
        salience=text.sizes.index(size),
        spread=len({place.sentence for place in entity}) / len(text.sentences),
        first_sentence=entity[0].sentence,
        entity_word=text.word(name),
        named=words.count(WordClass.NAME) / size,
        pronouns=words.count(WordClass.PRONOUN) + words.count(WordClass.ELLIPSIS),
        possessives=words.count(WordClass.POSSESSIVE),
        subjects=relations.count(GrammaticalRelation.SUBJECT) / size,
        as0=positions.count(0) / size,
        as1=positions.count(1) / size,
        as2=positions.count(2) / size,
        as_modifier=positions.count(MODIFIER) / size,
        as_place=thematic.count("loc") / size,
        head_count=text.lemma_counts[lemma],
        entity_plural=text.sentences[name.sentence].forms[name.head] != lemma,
        name_length=name.length,
        same_head=text.chained_lemmas[lemma] - size,
        is_event=(name.sentence, name.head) in text.discourse.event_at,
        name_parts=max(text.lemma(place).count("_") for place in entity),
        quoting=sum(not _QUOTES.isdisjoint(syntax.forms) for syntax in acts_in),
    )


@dataclass(slots=True)
class EntityWords:
    name: str
    tag: str
    proper: str
    """The first word of its proper name."""
    suffix: str
    shape: str


def entity_words(text: FillerIndex, number: int) -> EntityWords:
    entity, name, lemma = text.entities[number], text.names[number], text.name_lemmas[number]
    proper = next((place for place in entity if text.word(place) is WordClass.NAME), name)
    return EntityWords(
        name=lemma,
        tag=text.sentences[proper.sentence].tags[proper.head],
        proper=text.lemma(proper).partition("_")[0],
        suffix=f"{text.word(name):d} {lemma[-3:]}",
        shape=f"{text.determiner(name.sentence, name.head)} {text.word(name):d} {len(entity) > 1}",
    )


@dataclass(slots=True)
class MentionFeatures:
    word: WordClass
    relation: GrammaticalRelation
    marker: Unordered
    depth: int
    length: int
    place: int
    role: int
    role_thematic: Unordered
    governor_kind: WordClass
    role_of_noun: bool
    coreference: int
    inner: int
    """How many longer mentions have the same head."""
    has_determiner: bool


def of_mention(text: FillerIndex, place: PlacedMention) -> MentionFeatures:
    syntax, head = text.sentences[place.sentence], place.head
    role, thematic, of_noun = NONE, "", False
    fills = text.discourse.fills.get((place.sentence, head))
    if fills:
        role, thematic, of_noun = fills[0].position, fills[0].thematic, fills[0].event.pos == "noun"
    longer = 0
    for entity in text.headed[place.sentence, head]:
        for other in text.mentioned[place.sentence][entity]:
            longer += other.head == head and other.length > place.length
    return MentionFeatures(
        word=syntax.words[head],
        relation=syntax.relations[head],
        marker=category(syntax.markers[head]),
        depth=len(syntax.paths[head]),
        length=place.length,
        place=head,
        role=role,
        role_thematic=category(thematic),
        governor_kind=_governor_word(syntax, head),
        role_of_noun=of_noun,
        coreference=_COREFERENCE_TYPES.get(place.kind, 0),
        inner=longer,
        has_determiner=bool(text.determiner(place.sentence, head)),
    )


@dataclass(slots=True)
class MentionWords:
    head_governor: str
    head_marker: str


def mention_words(text: FillerIndex, place: PlacedMention) -> MentionWords:
    return MentionWords(
        head_governor=text.governor(place.sentence, place.head),
        head_marker=_attachment(text.sentences[place.sentence], place.head),
    )


def _attachment(syntax: Syntax, word: int) -> str:
    return f"{syntax.markers[word]} {syntax.relations[word]:d}"


def _governor_word(syntax: Syntax, word: int) -> WordClass:
    governor = syntax.governors[word]
    return WordClass.OTHER if governor == ROOT else syntax.words[governor]


def _clause_relation(syntax: Syntax, word: int) -> GrammaticalRelation:
    for lower, upper in pairwise(syntax.paths[word]):
        if syntax.words[upper] in VERBAL:
            return syntax.relations[lower]
    return syntax.relations[word]
