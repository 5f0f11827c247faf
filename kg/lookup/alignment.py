"""The alignment table: a predicate and its roles as rows, the frameworks as columns."""

from collections import defaultdict
from collections.abc import Sequence

from typing_extensions import TypedDict

from ..errors import SemrolesError, UnknownIdError
from ..model import ids
from ..model.ids import Ref
from ..model.statuses import CORE
from . import paths
from .answers import Entry, Example, Gap, Mapping
from .counterparts import as_answer, check_framework, counterparts
from .graph import Graph
from .resolve import resolve


class Cell(TypedDict):
    framework: str
    mappings: list[Mapping]
    """The strongest few; in a table, as many again of those that are shown only on request."""
    total: int
    conflicts: int | None
    """How many of all are disputed or look swapped. They are not counted for an RI-II role."""
    gap: Gap | None
    lemmas: dict[str, str]
    """Those of a wordnet's senses, whose ids do not say."""


class Row(TypedDict):
    id: str
    description: str
    core: bool
    """False for a modifier, and for a peripheral or extra-thematic frame element."""
    cells: list[Cell]


class Table(TypedDict):
    id: str
    rows: list[Row]
    """The predicate itself, then its core roles, then the others."""


class Alignment(TypedDict):
    frameworks: list[str]
    tables: list[Table]
    """One, and one more for each diathesis of an AnCora sense."""


def alignment(graph: Graph, entry: Entry, everything: bool, most: int) -> Alignment:
    """It has no tables for what is neither a predicate nor a role."""
    kinds = [kind for (kind,) in graph.run("web/kinds", id=Ref(entry["id"]))]
    if "pmo:SemanticClass" not in kinds and "pmo:SemanticRole" not in kinds:
        return Alignment(frameworks=[], tables=[])
    groups = [
        [owner, *sorted(owner["roles"], key=_is_core, reverse=True)]
        for owner in (entry, *entry["frames"])
    ]
    found = {e["id"]: _Counterparts(graph, e["id"], everything) for group in groups for e in group}
    own = ids.prefix(entry["id"])
    expected = {*CORE, "ri"} if any(map(_is_role, found)) else {*CORE}
    reached = {framework for known in found.values() for framework in known.targets}
    columns = reached | ((expected - {own}) & graph.frameworks)
    frameworks = [framework for framework in ids.FRAMEWORKS if framework in columns]

    def row(of: Entry) -> Row:
        return Row(
            id=of["id"],
            description=of["description"],
            core=_is_core(of),
            cells=[found[of["id"]].summary(framework, most) for framework in frameworks],
        )

    tables = [Table(id=group[0]["id"], rows=list(map(row, group))) for group in groups]
    return Alignment(frameworks=frameworks, tables=tables)


def cell(graph: Graph, text: str, to: str, everything: bool, limit: int, offset: int) -> Cell:
    """A stretch of the counterparts in one framework."""
    check_framework(to)
    found = _Counterparts(graph, _one(graph, text), everything)
    return found.cell(to, list(found.targets.get(to, ()))[offset : offset + limit])


def path(graph: Graph, source: str, target: str) -> Mapping:
    """One mapping of any status, with its paths."""
    a, b = _one(graph, source), _one(graph, target)
    if not graph.describe([ids.mapping(a, b)]):
        raise UnknownIdError(f"a mapping from {a} to {b}", [a, b])
    (mapping,) = _mappings(graph, a, [b])
    paths.explain(graph, [mapping])
    return mapping


def own_roles(graph: Graph, id: str, examples: Sequence[Example]) -> dict[str, str]:
    """For each role in the examples that has one, its counterpart among a predicate's roles."""
    own = {role for (role,) in graph.run_for("roles", [ids.owner(id)])}
    used = {a["role"] for example in examples for a in example["arguments"] if a["role"]}
    rows = sorted(graph.run_for("maps-to", used - own), key=lambda row: row[1] == id)
    return {role: other for role, other in rows if other in own} | {r: r for r in used & own}


class _Counterparts:
    """Those of one id, by framework.

    An RI-II role has thousands, all from the crosswalks. They are listed by id rather than ranked,
    so that only those on show need looking up.
    """

    def __init__(self, graph: Graph, id: str, everything: bool) -> None:
        self._graph, self._id = graph, id
        self._mappings: dict[str, Mapping] = {}
        self._gaps: dict[str, Gap] = {}
        if ids.prefix(id) == "ri":
            rows = sorted(graph.run("web/targets", id=Ref(id)), key=lambda r: (not r[1], r[0]))
        else:
            answer = counterparts(graph, id, "", everything, False)
            self._mappings = {mapping["target"]: mapping for mapping in answer["mappings"]}
            self._gaps = {gap["to"]: gap for gap in answer["gaps"]}
            rows = [(mapping["target"], mapping["in_default"]) for mapping in answer["mappings"]]
        self.targets: dict[str, dict[str, bool]] = defaultdict(dict)
        """In their order, each with whether it is in default answers."""
        for target, in_default in rows:
            if in_default or everything:
                self.targets[ids.prefix(target)][target] = in_default

    def summary(self, framework: str, most: int) -> Cell:
        targets = self.targets.get(framework, {})
        usual = [target for target, in_default in targets.items() if in_default]
        others = [target for target, in_default in targets.items() if not in_default]
        return self.cell(framework, usual[:most] + others[:most])

    def cell(self, framework: str, shown: Sequence[str]) -> Cell:
        targets = self.targets.get(framework, {})
        if ids.prefix(self._id) == "ri":
            mappings, conflicts = _mappings(self._graph, self._id, shown), None
        else:
            mappings = [self._mappings[target] for target in shown]
            every = (self._mappings[target] for target in targets)
            conflicts = sum(mapping["conflict"] or mapping["suspect"] for mapping in every)
        senses = map(ids.owner, shown) if framework in ("gn", "wn") else ()
        return Cell(
            framework=framework,
            mappings=mappings,
            total=len(targets),
            conflicts=conflicts,
            lemmas=dict(self._graph.run_for("web/labels", senses)),
            gap=None if any(targets.values()) else self._gap(framework),
        )

    def _gap(self, framework: str) -> Gap | None:
        """`map` reports some frameworks' gaps only when asked. RI-II has no predicates."""
        own = ids.prefix(self._id)
        if own in (framework, "ri") or (framework == "ri" and not _is_role(self._id)):
            return None
        asked = self._gaps.get(framework)
        return asked or counterparts(self._graph, self._id, framework, False, False)["gaps"][0]


def _mappings(graph: Graph, source: str, targets: Sequence[str]) -> list[Mapping]:
    """Just these, which exist, without going through all that the source has."""
    nodes = graph.describe(ids.mapping(source, target) for target in targets)
    graph.describe({node.one("sr:basis") for node in nodes.values()}, into=graph.bases)
    descriptions: dict[str, str] = dict(graph.run_for("web/definitions", targets))
    found = []
    for target in targets:
        node = nodes[ids.mapping(source, target)]
        basis = graph.bases[node.one("sr:basis")]
        via = sorted(node.get("sr:via", ()))
        found.append(as_answer(source, target, basis, descriptions.get(target, ""), via))
    return found


def _is_core(role: Entry) -> bool:
    modifier = ids.name(role["id"]).casefold().startswith("argm")
    return not modifier and str(role["details"].get("coreType", "Core")).startswith("Core")


def _is_role(id: str) -> bool:
    return id != ids.owner(id)


def _one(graph: Graph, text: str) -> str:
    first, *others = resolve(graph, text)
    if others:
        raise SemrolesError(f"{text} stands for several ids, such as {first} and {others[0]}")
    return first
