"""A plan has the solutions of the query as it was written, whatever the planner thinks cheapest."""

import os
import random
from collections import Counter

import pyoxigraph as ox
import pytest

from semroles.kg.sparql.planning import Planner, costs, rewriting, search
from semroles.kg.store import counts
from support.made_up_queries import PREFIXES, Queries, graph

SEEDS = range(int(os.environ.get("SEMROLES_SEEDS", 4)))
QUERIES = 60


def answer(store, query, is_ordered=False):
    """The columns in their order, and the rows with their duplicates; in order if they have one."""
    result = store.query(query, prefixes=PREFIXES)
    if isinstance(result, ox.QueryBoolean):
        return bool(result)
    if isinstance(result, ox.QueryTriples):
        return set(result)
    rows = [tuple(row) for row in result]
    return result.variables, rows if is_ordered else Counter(rows)


def with_odd_costs(chance, monkeypatch):
    """On so small a graph, true costs would always lead to look-ups, and to much the same order."""
    for name in "SEEK", "ROW", "BUILD", "PROBE", "DECODE":
        monkeypatch.setattr(costs, name, 10 ** chance.uniform(-2, 2))
    monkeypatch.setattr(rewriting, "_NEGLIGIBLE", 0)
    monkeypatch.setattr(rewriting, "_MANY_SORTED", 0)
    monkeypatch.setattr(search, "_MANY", chance.choice([0, search._MANY]))
    monkeypatch.setattr(search, "_WORTHWHILE", chance.choice([0, 30]))
    if chance.random() < 0.5:
        monkeypatch.setattr(search, "_growth", lambda *_: chance.random())
        monkeypatch.setattr(search.Search, "_size", lambda *_: chance.uniform(0, 15))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_plan_has_the_solutions_of_the_query(seed, monkeypatch):
    store, queries, chance = graph(seed), Queries(seed), random.Random(seed)
    planner = Planner(store, counts.count(store) if seed % 2 else None)
    compared = with_rows = 0
    for _ in range(QUERIES):
        query = queries.query()
        with monkeypatch.context() as patch:
            with_odd_costs(chance, patch)
            planner.is_quick(query, PREFIXES)  # whatever it is given, it must not fail
            planned = planner.plan(query, PREFIXES)
        if planned:
            is_ordered = "ORDER BY" in query.rpartition("}")[2]
            expected = answer(store, query, is_ordered)
            assert answer(store, planned, is_ordered) == expected, f"{query}\n\n{planned}"
            compared += 1
            with_rows += bool(expected[1] if isinstance(expected, tuple) else expected)
    assert compared > QUERIES / 3
    assert with_rows > compared / 3


@pytest.mark.parametrize("equal", ["?x = ?y", "STR(?x) = STR(?y)", "LCASE(?y) = ?x"])
def test_a_filter_for_equal_values_becomes_a_join(equal):
    """Numbers that are written differently are equal, and texts in two languages are not."""
    values = ["1", "1.0", "1e0", '"1"', '"a"', '"a"@en', '"A"@en', '""', "e:a", "_:a", "true"]
    values += [f'"word {n}"' for n in range(300)]
    lines = [f"e:n{n} e:p {value} ; e:q {value} ." for n, value in enumerate(values)]
    store = ox.Store()
    store.load("\n".join([f"PREFIX e: <{PREFIXES['e']}>", *lines]), ox.RdfFormat.TURTLE)
    query = f"SELECT ?one ?other {{ ?one e:p ?x . ?other e:q ?y FILTER ({equal}) }}"
    planned = Planner(store, counts.count(store)).plan(query, PREFIXES)
    assert "BIND" in planned
    assert answer(store, planned) == answer(store, query)
    assert answer(store, planned)[1].total() > 300
