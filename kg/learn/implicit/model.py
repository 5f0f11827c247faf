"""Two stages. The first ranks all candidates by their numbers, as if there were an antecedent.
The second chooses among the best ten, or none, and also knows the tallies and the other slots."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from ...errors import SemrolesError
from ..arrays import Array, Groups, np, totals
from .network import Network
from .table import Rows
from .tallies import Tallies
from .trees import Trees

SHORTLIST = 10
_HELD_OUT = 12
"""One passage in so many is kept from the second stage, to set the threshold."""
# The slots whose leanings a slot hears of. One entity seldom fills two roles of an event, and
# often the same role of another with the same verb.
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
        """`right` says which rows are gold antecedents. `explicit` is by document."""
        with_links = np.unique(rows.passage[right])
        if len(with_links) < 2:
            raise SemrolesError(
                "too little to learn from: that takes two documents in which a core role of the "
                "hub's lexicons is implicit and linked to a phrase or chain"
            )
        # Numbered anew, those with links first, so that every part gets its share of them.
        order = np.concatenate([with_links, np.setdiff1d(rows.passage, with_links)])
        numbers = np.zeros(order.max() + 1, np.int32)
        numbers[order] = np.arange(len(order))
        rows.passage = numbers[rows.passage]

        # Each half is ranked by the other's trees: the second stage must see honest mistakes.
        linked, rankers, scores = rows.slots.max(right), [], np.zeros(len(rows))
        for half in (rows.passage % 2 == 0, rows.passage % 2 == 1):
            chosen = half & linked
            slots = Groups(rows.slot[chosen])
            rankers.append(Trees.fit(rows.numbers[chosen], slots, right[chosen], seed))
            scores[~half] = rankers[-1].scores(rows.numbers[~half])
        kept, chances = _shortlist(rows, scores)
        rows, right = rows[kept], right[kept]
        tallies = Tallies({})
        counted = tallies.learn(rows, chances, right, rows.slots.max(right), explicit)
        features, prior = _features(rows, counted, scores[kept], chances), _prior(chances)

        held = rows.passage % _HELD_OUT == _HELD_OUT - 1
        if len(with_links) < _HELD_OUT:
            held[:] = False
        tuning = held | (not held.any())
        some, rest, features = rows[~held], features[~held], features[tuning]
        # Side by side. The two rankers are not, since that would take half a gigabyte more.
        with ThreadPoolExecutor(1) as pool:
            trees = pool.submit(Trees.fit, rest, some.slots, right[~held], seed, prior[~held])
            network = Network.fit(some, rest, right[~held], seed, prior[~held])
        model = cls(rankers, tallies, trees.result(), network, 0)
        some = rows[tuning]
        chances = model._choose(some, features, prior[tuning])
        links = linked[kept][tuning][some.slots.starts].sum()
        best = some.slots.rank(chances) == 0
        model.threshold = _threshold(chances[best], right[tuning][best], links)
        return model

    def rank(self, rows: Rows) -> Ranking:
        if not len(rows):
            return Ranking(rows, np.zeros(0))
        scores = np.mean([ranker.scores(rows.numbers) for ranker in self.rankers], 0)
        kept, chances = _shortlist(rows, scores)
        rows = rows[kept]
        features = _features(rows, self.tallies.features(rows), scores[kept], chances)
        return Ranking(rows, self._choose(rows, features, _prior(chances)))

    def _choose(self, rows: Rows, features: Array, prior: Array) -> Array:
        opinions = self.trees.scores(features), self.network.scores(rows, features)
        chances: Array = np.mean([rows.slots.softmax(s + prior, True) for s in opinions], 0)
        return chances


def _shortlist(rows: Rows, scores: Array) -> tuple[Array, Array]:
    kept = rows.slots.rank(scores) < SHORTLIST
    return kept, rows.slots.softmax(scores)[kept]


def _prior(chances: Array) -> Array:
    prior: Array = 0.7 * np.log(chances + 1e-9)
    return prior


def _features(rows: Rows, counted: Array, scores: Array, chances: Array) -> Array:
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
    """The one that gives the best F1."""
    order = np.argsort(-chances, kind="stable")
    f1 = np.cumsum(right[order]) / (np.arange(1, len(order) + 1) + links)
    return float(chances[order[f1.argmax()]])
