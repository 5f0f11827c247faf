"""The coreference metrics, as the CoNLL reference scorer defines them (Pradhan et al. 2014).

All follow from one table: how many mentions each key entity shares with each response entity.
Counts are summed over documents before they are divided.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from math import comb
from typing import TypeAlias

from . import assignment
from .answers import CoreferenceScores, Score
from .ratios import counted, ratios

Chains: TypeAlias = Mapping[Hashable, int]
"""The entity of each mention of a document. No two documents use the same number."""


def metrics(documents: Iterable[tuple[Chains, Chains]]) -> CoreferenceScores:
    """Each document is its key and its response."""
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

    in_key, in_response, found = keys.total(), responses.total(), shared.total()
    links = found - len(shared)
    muc = ratios(links, in_key - len(keys), links, in_response - len(responses))
    bcub = ratios(
        sum(n * n / keys[k] for (k, _), n in shared.items()),
        in_key,
        sum(n * n / responses[r] for (_, r), n in shared.items()),
        in_response,
    )
    dice = {(k, r): 2 * n / (keys[k] + responses[r]) for (k, r), n in shared.items()}
    by_mention, by_entity = (sum(w[pair] for pair in assignment.best(w)) for w in (shared, dice))
    ceafe = ratios(by_entity, len(keys), by_entity, len(responses))
    return CoreferenceScores(
        mentions=counted(found, in_key, in_response),
        muc=muc,
        bcub=bcub,
        ceafm=ratios(by_mention, in_key, by_mention, in_response),
        ceafe=ceafe,
        blanc=_blanc(keys, responses, shared, key_pairs, response_pairs, common_pairs),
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
) -> Score:
    """The mean over coreference links and non-coreference links, of the kinds that the key has."""
    rows, columns = Counter[int](), Counter[int]()
    for (key, response), count in shared.items():
        rows[key] += count
        columns[response] += count
    together, in_key, in_response = (_links(c.values()) for c in (shared, keys, responses))
    apart = common_pairs - _links(rows.values()) - _links(columns.values()) + together
    kinds = [
        counted(together, in_key, in_response),
        counted(apart, key_pairs - in_key, response_pairs - in_response),
    ]
    kinds = [kind for kind in kinds if kind["key"]] or kinds
    return Score(
        recall=sum(kind["recall"] for kind in kinds) / len(kinds),
        precision=sum(kind["precision"] for kind in kinds) / len(kinds),
        f1=sum(kind["f1"] for kind in kinds) / len(kinds),
    )
