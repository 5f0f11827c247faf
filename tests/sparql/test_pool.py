"""The workers, and what becomes of a query when one dies or all are taken."""

import pytest

from semroles.kg.errors import WorkerError
from semroles.kg.model.ids import Ref
from semroles.kg.sparql.limits import LimitError, Limits
from support import hostile


@pytest.fixture
def pool(sample):
    pool = sample.sparql(Limits(query_workers=1, result_size=0))
    yield pool
    pool.close()


def test_rows_have_a_heading_and_tell_ids_from_text(pool):
    query = 'SELECT (pb:a AS ?id) ("pb:a" AS ?text) (2 AS ?n) ("x"^^xsd:integer AS ?odd) ?none {}'
    ((heading, row),) = pool.rows(query)
    assert heading == ("id", "text", "n", "odd", "none")
    assert row == ("pb:a", "pb:a", 2, "x", None)
    assert [isinstance(cell, Ref) for cell in row[:2]] == [True, False]


def test_a_worker_is_used_again_and_replaced_if_it_is_killed(pool):
    assert pool.run("ASK {}", "csv") == b"true"
    (worker,) = pool._pool._idle
    pieces = pool.stream(hostile.CROSS_PRODUCT, "csv")
    next(pieces)
    worker.process.kill()
    with pytest.raises(WorkerError):
        list(pieces)
    assert pool.run("ASK {}", "csv") == b"true"
    pool._pool._idle[0].process.kill()
    assert pool.run("ASK {}", "csv") == b"true"


def test_a_full_pool_refuses_until_a_query_is_given_up(pool):
    pieces = pool.stream(hostile.CROSS_PRODUCT, "csv")
    next(pieces)
    with pytest.raises(LimitError, match="queries at once: 1"):
        pool.run("ASK {}", "csv")
    pieces.close()
    assert pool.run("ASK {}", "csv") == b"true"


def test_a_worker_ends_with_whoever_started_it(pool):
    pool.run("ASK {}", "csv")
    (worker,) = pool._pool._idle
    pieces = pool.stream(hostile.CROSS_PRODUCT, "csv")
    next(pieces)
    worker.process.stdin.close()
    assert worker.process.wait(30) == 0
    pieces.close()
