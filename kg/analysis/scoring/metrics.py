"""Precision, recall and F1, and the coreference metrics that are made of them.

The metrics are those of the CoNLL reference scorer (Pradhan et al. 2014). All follow from one
table: how many mentions each key entity shares with each response entity. Counts are summed over
documents before they are divided.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from math import comb
from typing import TypeAlias

from ...model.shares import percent
from ..answers import CoreferenceScores, CountedScore, Score

EntityOfMention: TypeAlias = Mapping[Hashable, int]
"""The entity of each mention of a document. No two documents use the same number."""


def ratios(recalled: float, key: float, precise: float, response: float) -> Score:
    """Return recall, precision and F1 in percent. Each is 0 where nothing was counted."""
    recall = percent(recalled, key) or 0.0
    precision = percent(precise, response) or 0.0
    f1 = 2 * recall * precision / (recall + precision) if recall + precision else 0.0
    return Score(recall=recall, precision=precision, f1=f1)


def counted_score(right: int, key: int, response: int) -> CountedScore:
    """Return the `ratios` of things that are right or wrong, with their counts."""
    return {**ratios(right, key, right, response), "key": key, "response": response, "right": right}


def coreference(
    documents: Iterable[tuple[EntityOfMention, EntityOfMention]], corefud: bool = False
) -> CoreferenceScores:
    """Return all the coreference metrics. Each document is its key and its response."""
    keys, responses, shared = Counter[int](), Counter[int](), Counter[tuple[int, int]]()
    key_pairs = response_pairs = common_pairs = 0
    for key, response in documents:
        common = [(entity, response[at]) for at, entity in key.items() if at in response]
        keys.update(key.values())
        responses.update(response.values())
        shared.update(common)
        key_pairs += comb(len(key), 2)
        response_pairs += comb(len(response), 2)
        common_pairs += comb(len(common), 2)

    in_key, in_response, in_both = keys.total(), responses.total(), shared.total()
    links = in_both - len(shared)
    muc = ratios(links, in_key - len(keys), links, in_response - len(responses))
    bcub = ratios(
        sum(n * n / keys[k] for (k, _), n in shared.items()),
        in_key,
        sum(n * n / responses[r] for (_, r), n in shared.items()),
        in_response,
    )
    dice = {(k, r): 2 * n / (keys[k] + responses[r]) for (k, r), n in shared.items()}
    by_mention = sum(shared[pair] for pair in best_pairs(shared))
    by_entity = sum(dice[pair] for pair in best_pairs(dice))
    ceafe = ratios(by_entity, len(keys), by_entity, len(responses))
    return CoreferenceScores(
        mentions=counted_score(in_both, in_key, in_response),
        muc=muc,
        bcub=bcub,
        ceafm=ratios(by_mention, in_key, by_mention, in_response),
        ceafe=ceafe,
        blanc=_blanc(keys, responses, shared, key_pairs, response_pairs, common_pairs, corefud),
        mean=(muc["f1"] + bcub["f1"] + ceafe["f1"]) / 3,
    )


def _links(sizes: Iterable[int]) -> int:
    return sum([size * (size - 1) for size in sizes]) // 2


def _blanc(
    keys: Counter[int],
    responses: Counter[int],
    shared: Counter[tuple[int, int]],
    key_pairs: int,
    response_pairs: int,
    common_pairs: int,
    corefud: bool,
) -> Score:
    """The mean over coreference links and non-coreference links, of the kinds that the key has.

    CorefUD's scorer also counts a kind that only the response has.
    """
    rows, columns = Counter[int](), Counter[int]()
    for (key, response), count in shared.items():
        rows[key] += count
        columns[response] += count
    together = _links(shared.values())
    in_key, in_response = _links(keys.values()), _links(responses.values())
    apart = common_pairs - _links(rows.values()) - _links(columns.values()) + together
    kinds = [
        counted_score(together, in_key, in_response),
        counted_score(apart, key_pairs - in_key, response_pairs - in_response),
    ]
    kinds = [kind for kind in kinds if kind["key"] or (corefud and kind["response"])] or kinds
    return Score(
        recall=sum(kind["recall"] for kind in kinds) / len(kinds),
        precision=sum(kind["precision"] for kind in kinds) / len(kinds),
        f1=sum(kind["f1"] for kind in kinds) / len(kinds),
    )


def best_pairs(weights: Mapping[tuple[int, int], float]) -> list[tuple[int, int]]:
    """Return the one-to-one pairs of greatest total weight.

    Weights are positive; a pair without one is never made. Each connected group is solved apart,
    so a whole corpus needs no large matrix.
    """
    if not weights:
        return []
    import numpy as np
    from scipy.optimize import linear_sum_assignment
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    left, right = np.array(list(weights)).T
    right += left.max() + 1
    size = right.max() + 1
    _, component = connected_components(
        coo_array((np.ones(len(left)), (left, right)), (size, size))
    )
    groups = defaultdict(list)
    for pair, number in zip(weights, component[left].tolist(), strict=True):
        groups[number].append(pair)
    chosen = []
    for pairs in groups.values():
        if len(pairs) == 1:
            chosen += pairs
            continue
        rows = list(dict.fromkeys(row for row, _ in pairs))
        columns = list(dict.fromkeys(column for _, column in pairs))
        matrix = [[weights.get((row, column), 0) for column in columns] for row in rows]
        for i, j in zip(*linear_sum_assignment(matrix, maximize=True), strict=True):
            if matrix[i][j]:
                chosen.append((rows[i], columns[j]))
    return chosen
