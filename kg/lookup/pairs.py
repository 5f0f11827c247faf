"""Mappings as they are read back from the graph. Look-ups, exports and models all come here."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model import ids
from ..model.families import RI
from ..model.ids import Ref
from ..model.statuses import STRENGTH
from .answers import Mapping
from .graph import Basis, Graph


class Pair(NamedTuple):
    """A mapping, seen from one of its ends."""

    source: str
    target: str
    basis: Basis
    via: tuple[str, ...] = ()
    best: bool = False
    """Whether the target is the source's best counterpart in its lexicon."""

    @property
    def id(self) -> str:
        return ids.mapping(self.source, self.target)

    def as_answer(self, description: str) -> Mapping:
        basis = self.basis
        answer: Mapping = {
            "source": self.source,
            "target": self.target,
            "status": basis.status,
            "best": self.best,
            "model_labelled": basis.model_labelled,
            "sources": list(basis.sources),
            "description": description,
            "via": list(self.via),
            "steps": basis.steps,
            "conflict": basis.conflict,
            "suspect": basis.suspect,
            "in_default": basis.in_default,
        }
        if basis.when:
            answer["when"] = basis.when
        return answer


class PairRow(NamedTuple):
    """One solution of a query for an id's mappings. A chain has one for each `via`."""

    target: str
    basis: str
    via: str | None
    rank: int | None
    reverse_rank: int | None


def in_order(graph: Graph, source: str, rows: list[PairRow], best: Container[str]) -> list[Pair]:
    """An id's mappings: default answers first, lexicon by lexicon, and in each the best first."""
    bases = graph.bases({row.basis for row in rows})
    vias = defaultdict(list)
    for row in rows:
        if row.via:
            vias[row.target].append(row.via)
    ranked = []
    for target, row in {row.target: row for row in rows}.items():
        basis = bases[row.basis]
        pair = Pair(source, target, basis, tuple(sorted(vias.get(target, ()))), target in best)
        rank = 1
        if row.rank or row.reverse_rank:
            forward = graph.lexicons.comes_first(source, target)
            rank = (row.rank if forward else row.reverse_rank) or 1
        ranked.append((not basis.in_default, graph.lexicons.place(target), rank, pair))
    pairs = [pair for *_, pair in sorted(ranked)]
    if rows and not best and not graph.has_ranks:
        return _by_firmness(graph, pairs)
    return _first_as_best(pairs) if ids.prefix(source) == RI.reference else pairs


def _by_firmness(graph: Graph, pairs: list[Pair]) -> list[Pair]:
    """For a hub of release 0.2, which has no ranks: the firmest in each lexicon is the best."""

    def key(pair: Pair) -> tuple[object, ...]:
        basis = pair.basis
        firmness = STRENGTH[basis.status], basis.conflict or basis.suspect, basis.steps
        support = -len(basis.sources), -len(pair.via)
        return not basis.in_default, graph.lexicons.place(pair.target), firmness, support, pair

    return _first_as_best(sorted(pairs, key=key))


def _first_as_best(pairs: list[Pair]) -> list[Pair]:
    """For where the graph names no best counterparts, as it does not for a role of RI-II."""
    ordered, reached = [], set()
    for pair in pairs:
        prefix = ids.prefix(pair.target)
        ordered.append(pair._replace(best=pair.basis.in_default and prefix not in reached))
        reached.add(prefix)
    return ordered


def pairs_of(graph: Graph, sources: Iterable[str], prefix: str) -> dict[str, list[Pair]]:
    """The mappings of these ids to one lexicon, of any status, each id's as `in_order` has them."""
    rows, best = defaultdict(list), defaultdict(set)
    namespace = ids.namespace(prefix)
    for source, is_best, *row in graph.run_for("pairs-of", sources, namespace=namespace):
        solution = PairRow(*row)
        rows[source].append(solution)
        if is_best:
            best[source].add(solution.target)
    graph.bases({row.basis for own in rows.values() for row in own})
    return {source: in_order(graph, source, own, best[source]) for source, own in rows.items()}


def default_pairs(graph: Graph, sources: Iterable[str], prefix: str) -> dict[str, list[Pair]]:
    """Return only the default answers of `pairs_of`, sooner. `via` and `best` may be unset."""
    if not graph.has_ranks:
        return {
            source: [pair for pair in own if pair.basis.in_default]
            for source, own in pairs_of(graph, sources, prefix).items()
        }
    answers = graph.run_for("counterparts-of", sources, namespace=ids.namespace(prefix))
    ends = {ids.mapping(source, target): (source, target) for source, target in answers}
    rows = defaultdict(list)
    for mapping, basis, rank, reverse_rank in graph.run_for("ranks-of", ends):
        source, target = ends[mapping]
        rows[source].append(PairRow(target, basis, None, rank, reverse_rank))
    graph.bases({row.basis for own in rows.values() for row in own})
    return {source: in_order(graph, source, own, ()) for source, own in rows.items()}


def best_pairs(graph: Graph, sources: Sequence[str]) -> dict[str, list[Pair]]:
    """Each id's best counterpart in every lexicon, without going through its other mappings.

    `via` is not filled in.
    """
    best: dict[str, list[Pair]] = defaultdict(list)
    if not graph.has_ranks:
        for prefix in sorted(graph.frameworks, key=graph.lexicons.place):
            for source, own in pairs_of(graph, sources, prefix).items():
                best[source] += [pair._replace(via=()) for pair in own if pair.best]
        return best
    ends = sorted(graph.run_for("best-of", sources), key=lambda row: graph.lexicons.place(row[1]))
    names = [ids.mapping(source, target) for source, target in ends]
    basis_of: dict[str, str] = dict(graph.run_for("basis-of", names))
    bases = graph.bases(set(basis_of.values()))
    for (source, target), name in zip(ends, names, strict=True):
        best[source].append(Pair(source, target, bases[basis_of[name]], best=True))
    return best


def between(graph: Graph, source: str, targets: Iterable[str]) -> list[Pair]:
    """Just these mappings, where they exist, without going through all that the source has."""
    named = {ids.mapping(source, target): target for target in targets}
    nodes = graph.describe(named)
    bases = graph.bases({node.one("sr:basis") for node in nodes.values()})
    best = {target for _, target in graph.run_for("best-of", [source])}
    return [
        Pair(source, target, bases[node.one("sr:basis")], tuple(node.all("sr:via")), target in best)
        for id, target in named.items()
        if (node := nodes.get(id))
    ]


def all_pairs(graph: Graph) -> Iterator[Pair]:
    """Every mapping once, turned the way that links run. `best` is not filled in."""
    rows = graph.run("property", property=Ref("sr:basis"))
    bases = graph.bases({basis for _, basis in rows})
    items, vias = _values(graph, "pmo:item"), _values(graph, "sr:via")
    for id, basis in rows:
        source, target = items[id]
        if not graph.lexicons.comes_first(source, target):
            source, target = target, source
        yield Pair(source, target, bases[basis], tuple(sorted(vias.get(id, ()))))


def best_matches(graph: Graph) -> set[tuple[str, str]]:
    """Each id with each of its best counterparts."""
    return set(graph.run("property", property=Ref("sr:bestMatch")))


def best_matches_of_ri(graph: Graph) -> set[tuple[str, str]]:
    """The same for the roles of RI-II, whose best counterparts are only the first by rank."""
    best: dict[tuple[str, str], str] = {}
    for role in {id for own in graph.names.values() for id in own}:
        if ids.prefix(role) == RI.reference:
            for target, in_default in graph.run("web/targets", id=Ref(role)):
                if in_default:
                    best.setdefault((role, ids.prefix(target)), target)
    return {(role, target) for (role, _), target in best.items()}


def _values(graph: Graph, property: str) -> dict[str, list[str]]:
    values = defaultdict(list)
    for id, value in graph.run("property", property=Ref(property)):
        values[id].append(value)
    return values
