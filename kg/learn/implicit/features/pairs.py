"""The features of a candidate beside a predicate, and beside one of its empty roles."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....analysis.core_roles import CoreRole
from ..text.discourse import Event, PlacedMention
from ..text.index import FillerIndex
from ..text.tagsets import NOMINAL, GrammaticalRelation, WordClass
from .columns import NONE, Unordered, category

_NO_SENTENCE = 99
_NO_TOKEN = 999
"""The distances to something that is not there."""
_FADING = 0.6
"""How much of its weight a mention keeps with each sentence of distance."""


@dataclass(slots=True)
class PairFeatures:
    """How an entity, and its closest mention, stand to a predicate.

    The steps of `with_predicate` fill them in. The defaults hold where a step finds nothing.
    """

    distance: int
    """In sentences; negative if the mention comes first."""
    token_distance: int
    back: int = _NO_SENTENCE
    ahead: int = _NO_SENTENCE
    """The sentences to the nearest mention before the predicate's sentence, and after it."""
    here: int = 0
    before: int = 0
    near: float = 0
    """The mentions in this sentence, those in earlier ones, and all, weighted by distance."""
    ups: int = NONE
    downs: int = NONE
    """The steps up from the predicate to the word above both, and down from that."""
    top_word: WordClass = WordClass.OTHER
    own_branch: GrammaticalRelation = GrammaticalRelation.NONE
    other_branch: GrammaticalRelation = GrammaticalRelation.NONE
    other_marker: Unordered = 0
    contains: bool = False
    inside: bool = False
    path_rank: int = 0
    subject_rank: int = 0
    subject_gap: int = 0
    """How many tokens back the entity was last a subject."""
    order: int = 0
    above1: int = NONE
    above2: int = NONE
    above3: int = NONE
    """The entity's position with the first, second and third predicate above this one."""
    above_subject: int = NONE
    below: int = NONE
    fills_own: int = NONE
    same_lemma: bool = False
    co_argument: int = 0
    """How often it shares another predicate with one of this one's explicit arguments."""
    beside_filler: int = 0
    beside_lemma: int = 0
    between: int = NONE
    """The punctuation marks between the two."""


@dataclass(slots=True)
class PairWords:
    path: str = ""
    top: str = ""


class SlotCandidate(NamedTuple):
    closest: PlacedMention
    features: PairFeatures
    words: PairWords


def with_predicate(text: FillerIndex, event: Event, candidates: list[int]) -> list[SlotCandidate]:
    """Describe each candidate as it stands to the predicate."""
    surroundings = _PredicateContext(text, event)
    here, offsets = event.extent.sentence, text.discourse.offsets
    at = offsets[here] + event.head
    pairs, remoteness = [], []
    for entity in candidates:
        mentions = text.entities[entity]
        least, closest = min([(surroundings.remoteness(place), place) for place in mentions])
        features = PairFeatures(
            distance=closest.sentence - here,
            token_distance=offsets[closest.sentence] + closest.head - at,
        )
        pair = SlotCandidate(closest, features, PairWords())
        surroundings.add_mentions(features, mentions)
        surroundings.add_roles(features, entity)
        if closest.sentence == here:
            surroundings.add_tree_path(pair)
        pairs.append(pair)
        remoteness.append(least)

    rivals = [pair.features for pair in pairs]
    by_path = _ranks(remoteness)
    by_order = _ranks([(each.token_distance > 0, abs(each.token_distance)) for each in rivals])
    by_subject = _ranks([each.subject_gap or offsets[-1] for each in rivals])
    for n, features in enumerate(rivals):
        features.path_rank = by_path[n]
        features.order = by_order[n]
        features.subject_rank = by_subject[n]
    return pairs


class _PredicateContext:
    """What is known around one predicate, worked out once for all its candidates."""

    def __init__(self, text: FillerIndex, event: Event) -> None:
        self._text, self._event = text, event
        self._here = here = event.extent.sentence
        self._syntax = syntax = text.sentences[here]
        self._path = syntax.paths[event.head]
        self._levels = {word: level for level, word in enumerate(self._path)}

        above = self._events_at(self._path[1:])
        self._above = [text.positions(other.fillers) for other in above[:3]] + [{}] * 3
        below = self._events_at(syntax.dependents[event.head])
        self._below = text.positions(filler for other in below for filler in other.fillers)
        self._own = text.positions(event.fillers)
        self._co_arguments = Counter[int]()
        for entity in self._own:
            for role in text.roles[entity]:
                if role.event is not event:
                    self._co_arguments.update(e for e, _ in text.fillers(role.event.fillers))
        own_mentions = [place for entity in self._own for place in text.entities[entity]]
        self._beside_fillers = text.beside((place.sentence, place.head) for place in own_mentions)
        self._beside_lemma = text.beside(
            (other.extent.sentence, other.head) for other in text.relatives(event)
        )
        self._subject_levels = self._subjects_above()

    def remoteness(self, place: PlacedMention) -> tuple[float, int]:
        """Return a key that sorts mentions from the closest. Later sentences count double."""
        apart = place.sentence - self._here
        if not apart:
            return sum(self._steps(place)) / 1000, abs(place.head - self._event.head)
        depth = len(self._text.sentences[place.sentence].paths[place.head])
        if apart < 0:
            return -apart, depth
        return 2 * apart + 0.5, depth

    def add_mentions(self, features: PairFeatures, mentions: list[PlacedMention]) -> None:
        """Fill in where the entity is mentioned. `mentions` are in the order of the text."""
        sentences, offsets = self._text.sentences, self._text.discourse.offsets
        at = offsets[self._here] + self._event.head
        later = []
        for place in mentions:
            apart = place.sentence - self._here
            features.near += _FADING ** abs(apart)
            if apart < 0:
                features.before += 1
                features.back = -apart
            elif apart == 0:
                features.here += 1
            else:
                later.append(apart)
            if sentences[place.sentence].relations[place.head] is GrammaticalRelation.SUBJECT:
                gap = at - offsets[place.sentence] - place.head
                if gap > 0:
                    features.subject_gap = min(gap, features.subject_gap or gap)
        if later:
            features.ahead = later[0]

    def add_roles(self, features: PairFeatures, entity: int) -> None:
        """Fill in the entity's roles with this predicate and those around it."""
        features.above1 = self._above[0].get(entity, NONE)
        features.above2 = self._above[1].get(entity, NONE)
        features.above3 = self._above[2].get(entity, NONE)
        features.above_subject = self._subject_levels.get(entity, NONE)
        features.below = self._below.get(entity, NONE)
        features.fills_own = self._own.get(entity, NONE)
        features.same_lemma = self._text.name_lemmas[entity] == self._event.lemma
        features.co_argument = self._co_arguments.get(entity, 0)
        features.beside_filler = self._beside_fillers.get(entity, 0)
        features.beside_lemma = self._beside_lemma.get(entity, 0)

    def add_tree_path(self, pair: SlotCandidate) -> None:
        """Fill in the way through the tree to a mention in the predicate's sentence."""
        place, features, words = pair
        syntax = self._syntax
        ups, downs = self._steps(place)
        own_branch, other_branch = self._path[:ups], syntax.paths[place.head][:downs]
        top = self._path[min(ups, len(self._path) - 1)]
        marker = ""
        if own_branch:
            features.own_branch = syntax.relations[own_branch[-1]]
        if other_branch:
            features.other_branch = syntax.relations[other_branch[-1]]
            marker = syntax.markers[other_branch[-1]]
        start, end = self._event.extent.spans[0]
        mention_start, mention_end = place.span
        features.ups = ups
        features.downs = downs
        features.top_word = syntax.words[top]
        features.other_marker = category(marker)
        features.contains = mention_start <= start and end <= mention_end
        features.inside = not ups
        features.between = abs(syntax.breaks[place.head] - syntax.breaks[self._event.head])

        upward = [int(syntax.relations[word]) for word in own_branch]
        downward = [int(syntax.relations[word]) for word in other_branch]
        words.path = f"{[upward, downward]} {marker} {syntax.words[top] in NOMINAL}"
        words.top = (
            f"{syntax.lemmas[top]} {features.own_branch:d} {features.other_branch:d} "
            f"{min(ups, 2)} {min(downs, 2)}"
        )

    def _steps(self, place: PlacedMention) -> tuple[int, int]:
        """Count the steps up from the predicate to the word above both, and down from that."""
        path = self._syntax.paths[place.head]
        for downs, word in enumerate(path):
            if word in self._levels:
                return self._levels[word], downs
        return len(self._path), len(path)

    def _events_at(self, words: Sequence[int]) -> list[Event]:
        events = self._text.discourse.event_at
        return [events[self._here, word] for word in words if (self._here, word) in events]

    def _subjects_above(self) -> dict[int, int]:
        """Number the entities that are subjects of the words above the predicate, nearest first."""
        syntax = self._syntax
        dependents = [n for word in self._path for n in syntax.dependents[word]]
        subjects = [n for n in dependents if syntax.relations[n] is GrammaticalRelation.SUBJECT]
        levels: dict[int, int] = {}
        for level, word in enumerate(subjects):
            for entity in self._text.headed.get((self._here, word), ()):
                levels.setdefault(entity, level)
        return levels


@dataclass(slots=True)
class RoleFeatures:
    """The roles that an entity fills with other predicates, as they compare with the empty one."""

    family_role: int = 0
    """How often it has this position with the same verb or its nouns."""
    family_distance: int = _NO_SENTENCE
    family_other: int = 0
    mapped_role: int = 0
    mapped_other: int = 0
    """How often it fills a counterpart of this role, and of the predicate's other roles."""
    coreferent_role: int = 0
    """How often it has this position with another mention of the same event."""
    same_position: int = 0
    same_thematic: int = 0
    position_distance: int = _NO_TOKEN
    """The tokens to the nearest predicate with which it has this position; doubled if later."""
    position_rank: int = 0
    near_position: float = 0


def with_role(
    text: FillerIndex, event: Event, role: CoreRole, candidates: list[int]
) -> list[RoleFeatures]:
    """Describe each candidate as it suits an empty role."""
    same = text.mapped(event, [role])
    others = text.mapped(event, (other for other in event.sense.roles.values() if other != role))
    coreferent = {
        text.discourse.event_at.get((place.sentence, place.head))
        for entity in text.headed.get((event.extent.sentence, event.head), ())
        for place in text.entities[entity]
    }
    rows = []
    for entity in candidates:
        features = _roles_elsewhere(text, event, role, entity, coreferent)
        features.mapped_role = same.get(entity, 0)
        features.mapped_other = others.get(entity, 0)
        rows.append(features)
    ranks = _ranks([features.position_distance for features in rows])
    for features, rank in zip(rows, ranks, strict=True):
        features.position_rank = rank
    return rows


def _roles_elsewhere(
    text: FillerIndex, event: Event, role: CoreRole, entity: int, coreferent: set[Event | None]
) -> RoleFeatures:
    here, offsets = event.extent.sentence, text.discourse.offsets
    features = RoleFeatures()
    for filler in text.roles[entity]:
        if filler.event is event:
            continue
        related = filler.event.family == event.family
        features.same_thematic += filler.thematic == role.thematic
        if filler.position != role.position:
            features.family_other += related
            continue
        apart = abs(filler.sentence - here)
        gap = offsets[filler.sentence] + filler.event.head - offsets[here] - event.head
        features.same_position += 1
        features.near_position += _FADING**apart
        features.position_distance = min(features.position_distance, -gap if gap < 0 else 2 * gap)
        features.coreferent_role += filler.event in coreferent
        if related:
            features.family_role += 1
            features.family_distance = min(features.family_distance, apart)
    return features


def _ranks(keys: Sequence[float] | Sequence[tuple[float, int]]) -> list[int]:
    """Return, for each key, how many others are less."""
    first: dict[object, int] = {}
    for rank, key in enumerate(sorted(keys)):
        first.setdefault(key, rank)
    return [first[key] for key in keys]
