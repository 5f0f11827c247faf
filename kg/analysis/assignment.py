"""The best one-to-one pairing, for CEAF and for mentions that match in part."""

from collections import defaultdict
from collections.abc import Mapping


def best(weights: Mapping[tuple[int, int], float]) -> list[tuple[int, int]]:
    """The pairs of greatest total weight. Weights are positive; a pair without one is never made.

    Each connected group is solved apart, so a whole corpus needs no large matrix.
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
        rows, columns = (list(dict.fromkeys(side)) for side in zip(*pairs, strict=True))
        matrix = [[weights.get((row, column), 0) for column in columns] for row in rows]
        for i, j in zip(*linear_sum_assignment(matrix, maximize=True), strict=True):
            if matrix[i][j]:
                chosen.append((rows[i], columns[j]))
    return chosen
