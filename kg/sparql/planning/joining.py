"""Joins that evaluate a part once, and not for each solution so far."""

from typing import NamedTuple

from . import costs
from .sampling import Sample, Sampler
from .search import Move, Progress
from .steps import Method, Step
from .tree import Variables, scope_of
from .triples import Values


class Plan(NamedTuple):
    """The text for a part of a query, with the solutions and the cost that are expected of it."""

    text: str
    sample: Sample
    cost: float


def cheaper(first: Move | None, second: Move) -> Move:
    return first if first and first.cost <= second.cost else second


def hashing(whole: Plan, certain: Variables, progress: Progress, swapped: bool = False) -> float:
    """The cost of a plan, of a table of its solutions, and of reading those so far past it."""
    built, probed = whole.sample.size, progress.sample.size
    if swapped:
        built, probed = probed, built
    has_key = certain & progress.scope.certain
    compared_with_each = 1 if has_key else built
    return whole.cost + costs.building(built) + probed * costs.PROBE * compared_with_each


def by_hash(whole: Plan, certain: Variables, progress: Progress, after: Sample) -> Move:
    """A join by a table of the smaller side."""
    swapped = progress.sample.size < whole.sample.size
    step = Step(Method.SCAN if swapped else Method.HASH, whole.text)
    return Move(step, after, hashing(whole, certain, progress, swapped) + after.size * costs.ROW)


def by_value(whole: Plan, sides: list[str], key: str, progress: Progress, after: Sample) -> Move:
    """A join for `FILTER (a = b)`, which the engine would try on all pairs. The filter stays.

    Each side gets a key that is the same where the values are equal: the IRI or the string, and
    for all else the empty string, since different numbers can be equal.
    """
    left, right = (f'BIND (COALESCE(IF(isIRI({e}), {e}, CONCAT({e})), "") AS {key})' for e in sides)
    keys = frozenset({key})
    keyed = progress._replace(scope=progress.scope._replace(certain=keys))
    cost = whole.cost + (whole.sample.size + progress.sample.size) * 3 * costs.DECODE
    move = by_hash(Plan(f"{whole.text} {right}", whole.sample, cost), keys, keyed, after)
    return move._replace(step=move.step._replace(first=left))


def with_values(values: Values, progress: Progress, sampler: Sampler, may_hash: bool) -> Move:
    """A join with VALUES for variables that are bound already."""
    table = Plan(str(values), sampler.table(values), 0)
    if len(table.sample.rows) < len(values.rows):
        sample = sampler.paired(progress.sample, table.sample)
    else:
        sample = _compatible(progress.sample, table.sample)
    cost = progress.sample.size * len(values.rows) * costs.PROBE
    compared = Move(Step(Method.COMPARE, table.text), sample, cost)
    if not may_hash:
        return compared
    return cheaper(compared, by_hash(table, scope_of(values).certain, progress, sample))


def _compatible(sample: Sample, table: Sample) -> Sample:
    """Each solution, as many times as there are rows of the table that agree with it."""
    table_rows = [row for row, _ in table.rows]
    times = []
    for solution, _ in sample.rows:
        agreeing = [row for row in table_rows if solution | row == row | solution]
        times.append(len(agreeing))
    return sample.kept(times).changed(lambda solution: table_rows[0] | solution)
