"""The part of a hub against which a user's documents are checked."""

from collections.abc import Iterable, Iterator, Sequence

import pyoxigraph as ox

from ..build.merge import Converted
from ..lookup.graph import Graph
from ..store import Row
from . import built


class _Terms:
    """A store that answers in RDF terms, so that triples can be copied exactly."""

    def __init__(self, store: ox.Store) -> None:
        self._store = store

    def select(self, query: str) -> list[Row]:
        solutions = self._store.query(query)
        assert isinstance(solutions, ox.QuerySolutions)
        return [tuple(solution) for solution in solutions]


def borrowed(
    hub: Graph, parts: Sequence[Converted], data: Graph, senses: Iterable[str]
) -> Iterator[ox.Quad]:
    """The hub's sources, and these predicates with their roles, families and origin verbs.

    Left out is what `data` defines itself, and what is not in `parts` or was replaced there.
    """
    wanted, new = set[str](), {*senses}
    while new:
        wanted |= new
        new = {id for (id,) in hub.run_for("validation/relatives", new)} - wanted
    wanted -= {id for id, _ in data.run_for("validation/defined", wanted)}
    replaced = {f"src:{part.source.name}": part.replaced for part in parts}
    chosen = [
        id
        for id, source in hub.run_for("validation/defined", wanted)
        if source in replaced and id not in replaced[source]
    ]
    chosen += [role for (role,) in hub.run_for("validation/roles", chosen)]
    chosen += [f"src:{name}" for name in hub.sources]
    terms, proposed_for = Graph(_Terms(built.store(hub))), data.run("learn/implicit-targets")
    rows = terms.run_for("validation/borrowed", chosen)
    rows += terms.run_for("learn/implicit-context", (id for (id,) in proposed_for))
    return (ox.Quad(*row) for row in rows)
