"""Puts each id's counterparts in a lexicon in order, and names the best.

Forwards, as links run, the order is that of fit. Backwards a frame has many rolesets that fit it
equally well, so the commonest comes first. Roles follow the order of their predicates.
"""

from collections import Counter
from collections.abc import Callable

from ..model import ids
from ..model.families import ANCORA, FRAMENET, PROPBANK, RI, VERBNET
from ..model.statuses import STRENGTH
from .index import PredicateIndex
from .mappings import CHOSEN, Mapping, Mappings
from .readings import Readings

_COMMONNESS_PER_MISFIT = 6
"""Backwards, a second choice must be eight times as common as a first to come before it."""
_WORDS_COMPARED = 20
"""Enough for any roleset. A class or frame with more has so many that one in common says little."""

_Key = tuple[float, ...]


def rank(index: PredicateIndex, readings: Readings, mappings: Mappings) -> None:
    """Fill `mappings.ranks` and `mappings.best`."""
    ranker = _Ranker(index, readings, mappings)
    of_roles = []
    for id, prefix, group in mappings.groups():
        if mappings.is_keyed(id):
            ranker.give_keys(id, group)
        elif ids.is_role(id):
            of_roles.append((id, prefix, group))
        else:
            ranker.rank_predicates(id, group)
    for id, prefix, group in of_roles:
        ranker.rank_roles(id, prefix, group)


class _Ranker:
    def __init__(self, index: PredicateIndex, readings: Readings, mappings: Mappings) -> None:
        self._index, self._mappings = index, mappings
        self._commonness = Counter(readings.commonness)
        for frame, commonness in readings.commonness.items():
            if sense := index.predicates[frame].parent:  # a sense comes before its frames
                self._commonness[sense] = max(self._commonness[sense], commonness + 1)
        self._votes = self._count_votes()

    def rank_predicates(self, id: str, group: dict[str, Mapping]) -> None:
        first = self._sort(id, group, self._predicate_key)
        if group[first].default:
            self._mappings.best.add((id, first))

    def rank_roles(self, id: str, prefix: str, group: dict[str, Mapping]) -> None:
        first = self._sort(id, group, self._role_key)
        if not group[first].default:
            return
        follows_predicate = prefix != RI.reference and self._index.lexicons.runs_forward(id, first)
        if not follows_predicate or (ids.owner(id), ids.owner(first)) in self._mappings.best:
            self._mappings.best.add((id, first))

    def give_keys(self, id: str, group: dict[str, Mapping]) -> None:
        """Give each counterpart of an RI-II role a number that sorts as a role's key would."""
        for other, mapping in group.items():
            self._mappings.ranks[id, other] = self._key_as_number(other, mapping)

    def _key_as_number(self, other: str, mapping: Mapping) -> int:
        """A sort key written as digits. Each part has a fixed width, and the first is never 0."""
        place = _COMMONNESS_PER_MISFIT * mapping.misfit - self._commonness[ids.owner(other)]
        rejected, on_request, preferred, published = _standing(mapping)
        standing = 1 + 3 * (rejected + on_request) + (not preferred) + published
        # The last three are counts with a minus sign, so that more support sorts first.
        strength, doubted, steps, sources, via, evidence = _firmness(mapping)
        fit = f"{_scaled(place)}{_scaled(mapping.misfit)}"
        firmness = f"{strength}{doubted:d}{min(steps, 9)}"
        support = f"{max(9 + sources, 0)}{max(9 + via, 0)}{max(99 + evidence, 0):02}"
        return int(f"{standing}{fit}{firmness}{support}")

    def _sort(
        self, id: str, group: dict[str, Mapping], key: Callable[[str, str, Mapping], _Key]
    ) -> str:
        """Record the order of a group, and return its first id. Ties keep the sources' order."""
        if len(group) == 1:
            return next(iter(group))
        ordered = sorted(group, key=lambda other: key(id, other, group[other]))
        for place, other in enumerate(ordered[1:], 2):
            self._mappings.ranks[id, other] = place
        return ordered[0]

    def _predicate_key(self, id: str, other: str, mapping: Mapping) -> _Key:
        votes = self._votes[id, other] or self._votes[other, id]
        if self._index.lexicons.runs_forward(id, other):
            fit = mapping.misfit, 0.0
        else:
            misfit = mapping.misfit + self._is_noun_for_verb(id, other)
            fit = _COMMONNESS_PER_MISFIT * misfit - self._commonness[other], -votes
        return (*_standing(mapping), *fit, *_firmness(mapping), -votes, *self._likeness(id, other))

    def _is_noun_for_verb(self, id: str, other: str) -> bool:
        """Whether `other` is a Spanish noun, and `id` an English verb's roleset.

        Such a noun counts as a second choice: work.01 is trabajar before it is obra.
        """
        if not ANCORA.is_noun(other):
            return False
        lexicon = self._index.lexicons[ids.prefix(id)]
        return lexicon.family is PROPBANK and not lexicon.nominal

    def _likeness(self, id: str, other: str) -> _Key:
        """A sort key: first what shares a word, then what is named alike, as payment.01 is."""
        ours, theirs = self._index.predicates[id].verbs, self._index.predicates[other].verbs
        shares_a_word = not set(ours[:_WORDS_COMPARED]).isdisjoint(theirs)
        stem = ids.name(id).partition(".")[0]
        return not shares_a_word, not ids.name(other).startswith(stem)

    def _role_key(self, id: str, other: str, mapping: Mapping) -> _Key:
        place = self._mappings.ranks.get((ids.owner(id), ids.owner(other)), 1)
        return (*_standing(mapping), place, mapping.misfit, *_firmness(mapping))

    def _count_votes(self) -> Counter[tuple[str, str]]:
        """For a class and a frame, how much the rolesets that have both are used."""
        votes: Counter[tuple[str, str]] = Counter()
        for roleset in self._index.of(PROPBANK.reference):
            frames = self._mappings.defaults(roleset.id, FRAMENET.reference)
            for verb_class in self._mappings.defaults(roleset.id, VERBNET.reference):
                for frame in frames:
                    votes[verb_class, frame] += 1 + self._commonness[roleset.id]
        return votes


def _scaled(misfit: float) -> str:
    """Four digits that sort as the number does, to a fortieth."""
    return f"{min(max(round((misfit + 100) * 40), 0), 9999):04}"


def _standing(mapping: Mapping) -> _Key:
    """Default answers, then those shown on request, then rejected ones; the user's own first."""
    # A chain through a user's link fits a little worse than the link, but far better than others.
    rests_on_user = mapping.misfit <= CHOSEN / 2
    return mapping.status == "rejected", not mapping.default, -mapping.preferred, not rests_on_user


def _firmness(mapping: Mapping) -> _Key:
    """A sort key: the strongest status, undoubted, in the fewest steps, with the most support."""
    doubted = mapping.disputed or mapping.suspect
    support = -len(mapping.sources), -len(mapping.via), -len(mapping.evidence)
    return STRENGTH[mapping.status], doubted, mapping.steps, *support
