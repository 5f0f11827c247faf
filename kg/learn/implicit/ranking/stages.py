"""Two stages. The first ranks all candidates by their numbers, as if there were an antecedent.
The second chooses among the best ten, or none, and also knows the tallies and the other slots."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from ....errors import SemrolesError
from ...arrays import Array, Groups, np, totals
from ..features.table import Rows
from .network import Network
from .tallies import Tallies
from .trees import Trees

SHORTLIST = 10
_HELD_OUT = 12
"""One passage in so many is kept from the second stage, to set the threshold."""
# The groups of slots within which a candidate's chances are summed. One entity seldom fills two
# roles of an event, and often the same role of another with the same verb.
_NEIGHBOURS = (
    "document sentence predicate_place",
    "document family position",
    "document family",
    "document sentence position",
    "document position",
    "document",
)


class Ranking(NamedTuple):
    """Each slot's shortlist, with each candidate's chance of being right."""

    rows: Rows
    chances: Array


@dataclass
class Model:
    rankers: list[Trees]
    tallies: Tallies
    trees: Trees
    network: Network
    threshold: float
    """It abstains if its best candidate's chance is lower."""

    @classmethod
    def fit(cls, rows: Rows, explicit: Sequence[Array], right: Array, seed: int) -> "Model":
        """Train both stages. `right` marks the gold antecedents; `explicit` is by document."""
        passages_with_links = _renumber_passages(rows, right)
        linked = rows.slots.max(right)
        rankers, scores = _first_stage(rows, right, linked, seed)
        shortlisted, chances = _shortlist(rows, scores)
        rows, right = rows[shortlisted], right[shortlisted]
        tallies = Tallies({})
        counted = tallies.learn(rows, chances, right, rows.slots.max(right), explicit)
        features, prior = _features(rows, counted, scores[shortlisted], chances), _prior(chances)

        held = rows.passage % _HELD_OUT == _HELD_OUT - 1
        if passages_with_links < _HELD_OUT:
            held[:] = False
        tuning = held | (not held.any())
        training, training_features = rows[~held], features[~held]
        features = features[tuning]  # lets the whole go
        answers, training_prior = right[~held], prior[~held]
        # Side by side. The two rankers are not, since that would take half a gigabyte more.
        with ThreadPoolExecutor(1) as pool:
            trees = pool.submit(
                Trees.fit, training_features, training.slots, answers, seed, training_prior
            )
            network = Network.fit(training, training_features, answers, seed, training_prior)
        model = cls(rankers, tallies, trees.result(), network, threshold=0)

        tuning_rows = rows[tuning]
        chances = model._choose(tuning_rows, features, prior[tuning])
        links = linked[shortlisted][tuning][tuning_rows.slots.starts].sum()
        best = tuning_rows.slots.rank(chances) == 0
        model.threshold = _threshold(chances[best], right[tuning][best], links)
        return model

    def rank(self, rows: Rows) -> Ranking:
        if not len(rows):
            return Ranking(rows, np.zeros(0))
        scores = np.mean([ranker.scores(rows.numbers) for ranker in self.rankers], 0)
        shortlisted, chances = _shortlist(rows, scores)
        rows = rows[shortlisted]
        features = _features(rows, self.tallies.features(rows), scores[shortlisted], chances)
        return Ranking(rows, self._choose(rows, features, _prior(chances)))

    def _choose(self, rows: Rows, features: Array, prior: Array) -> Array:
        """Return each row's chance: the mean of the trees' and the network's."""
        opinions = self.trees.scores(features), self.network.scores(rows, features)
        chances: Array = np.mean([rows.slots.softmax(s + prior, True) for s in opinions], 0)
        return chances


def _renumber_passages(rows: Rows, right: Array) -> int:
    """Number the passages anew, those with links first, and return how many have links.

    Parts are then taken by these numbers, and each gets its share of the links.
    """
    with_links = np.unique(rows.passage[right])
    if len(with_links) < 2:
        raise SemrolesError(
            "too little to learn from: that takes two documents in which a core role of the "
            "hub's lexicons is implicit and linked to a phrase or chain"
        )
    order = np.concatenate([with_links, np.setdiff1d(rows.passage, with_links)])
    numbers = np.zeros(order.max() + 1, np.int32)
    numbers[order] = np.arange(len(order))
    rows.passage = numbers[rows.passage]
    return len(with_links)


def _first_stage(rows: Rows, right: Array, linked: Array, seed: int) -> tuple[list[Trees], Array]:
    """Train a ranker on each half of the passages, and score each row by the other half's.

    So the second stage sees the mistakes that the first makes on new text.
    """
    rankers, scores = [], np.zeros(len(rows))
    for half in (rows.passage % 2 == 0, rows.passage % 2 == 1):
        chosen = half & linked
        ranker = Trees.fit(rows.numbers[chosen], Groups(rows.slot[chosen]), right[chosen], seed)
        scores[~half] = ranker.scores(rows.numbers[~half])
        rankers.append(ranker)
    return rankers, scores


def _shortlist(rows: Rows, scores: Array) -> tuple[Array, Array]:
    """Return which rows are among their slot's best, and the first stage's chance of each."""
    shortlisted = rows.slots.rank(scores) < SHORTLIST
    return shortlisted, rows.slots.softmax(scores)[shortlisted]


def _prior(chances: Array) -> Array:
    prior: Array = 0.7 * np.log(chances + 1e-9)
    return prior


def _features(rows: Rows, counted: Array, scores: Array, chances: Array) -> Array:
    """Return the second stage's input: the rows' numbers, tallies, and first-stage results."""
    ranks = rows.slots.rank(scores)
    columns, sums = [_prior(chances), ranks, rows.slots.max(chances), scores], []
    for names in _NEIGHBOURS:
        sums.append(totals(rows.key(f"{names} entity"), chances))
        others = totals(rows.key(names), ranks == 0) - 1
        columns.append(np.where(others, (sums[-1] - chances) / np.maximum(others, 1), -1))
    event, same_role, family, *_ = sums
    columns.append(family - same_role - event + chances)  # other roles of other such events
    return np.hstack([rows.numbers, counted, np.array(columns).T], dtype=np.float32)


def _threshold(chances: Array, right: Array, links: int) -> float:
    """Return the threshold that gives the best F1 on these best candidates."""
    order = np.argsort(-chances, kind="stable")
    f1 = np.cumsum(right[order]) / (np.arange(1, len(order) + 1) + links)
    return float(chances[order[f1.argmax()]])
