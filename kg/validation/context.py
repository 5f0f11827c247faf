"""The predicates that a user's documents name, copied to the store in which those are checked."""

from collections.abc import Collection, Iterable, Sequence

import pyoxigraph as ox

from ..building.converted import Converted
from ..lookup.graph import Graph
from ..store import Row
from ..store.embedded import Embedded


class _Terms(Embedded):
    """A store that answers in RDF terms, so that triples can be copied exactly."""

    def select(self, query: str) -> list[Row]:
        solutions = self.graph.query(query)
        assert isinstance(solutions, ox.QuerySolutions)
        return [tuple(solution) for solution in solutions]


def undefined(data: ox.Store) -> set[str]:
    """The predicates that the data names and does not define."""
    return {id for (id,) in _graph(data).run("validation/missing-senses")}


def defined(store: ox.Store, senses: Iterable[str]) -> dict[str, str]:
    """Those of these predicates that the store defines, each with its source."""
    return dict(_graph(store).run_for("validation/defined", senses))


def copy_from_hub(
    hub: ox.Store, parts: Sequence[Converted], data: ox.Store, senses: Iterable[str], whole: bool
) -> None:
    """Add these predicates of the hub to `data`, with their families and origin verbs.

    Left out is what `data` defines itself, and what is not in `parts` or was replaced there.
    """
    wanted = _with_relatives(hub, senses)
    replaced = {f"src:{part.source.name}": part.replaced for part in parts}
    chosen = []
    for id, source in defined(hub, wanted - defined(data, wanted).keys()).items():
        if source in replaced and id not in replaced[source]:
            chosen.append(id)
    _copy(hub, data, chosen, whole)
    proposed_for = (id for (id,) in _graph(data).run("learn/implicit-targets"))
    data.extend(_quads(hub, "learn/implicit-context", proposed_for))


def copy_to_batch(main: ox.Store, batch: ox.Store, senses: Iterable[str]) -> None:
    """Add to a batch of documents what the main store knows of these predicates."""
    _copy(main, batch, _with_relatives(main, senses), whole=False)


def _with_relatives(store: ox.Store, senses: Iterable[str]) -> set[str]:
    """These predicates, and all that relatives.rq leads to from them in any number of steps."""
    reached: set[str] = set()
    new = set(senses)
    while new:
        reached |= new
        new = {id for (id,) in _graph(store).run_for("validation/relatives", new)} - reached
    return reached


def _copy(origin: ox.Store, target: ox.Store, predicates: Collection[str], whole: bool) -> None:
    """Copy predicates with their roles, and the sources, which say what can be checked at all."""
    graph = _graph(origin)
    roles = [role for (role,) in graph.run_for("validation/roles", predicates)]
    sources = [f"src:{name}" for name in graph.sources]
    query = "validation/descriptions" if whole else "validation/essentials"
    target.extend(_quads(origin, query, [*predicates, *roles, *sources]))


def _quads(store: ox.Store, query: str, wanted: Iterable[str]) -> list[ox.Quad]:
    return [ox.Quad(*row) for row in Graph(_Terms(store)).run_for(query, wanted)]


def _graph(store: ox.Store) -> Graph:
    return Graph(Embedded(store))
