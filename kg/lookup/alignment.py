"""The alignment table: a predicate and its roles as rows, the frameworks as columns."""

from collections import defaultdict
from collections.abc import Sequence

from typing_extensions import TypedDict

from .. import ids
from ..errors import SemrolesError, UnknownIdError
from ..ids import Ref
from ..statuses import CORE
from . import paths
from .answers import Entry, Example, Gap, Mapping
from .counterparts import counterparts
from .graph import Graph
from .resolve import resolve


class Cell(TypedDict):
    framework: str
    mappings: list[Mapping]
    """The strongest few."""
    total: int
    conflicts: int
    """How many of all are disputed or look swapped."""
    gap: Gap | None


class Row(TypedDict):
    id: str
    description: str
    core_type: str
    cells: list[Cell]


class Table(TypedDict):
    id: str
    rows: list[Row]
    """The predicate itself, then its roles."""


class Alignment(TypedDict):
    frameworks: list[str]
    tables: list[Table]
    """One, and one more for each diathesis of an AnCora sense."""


def alignment(graph: Graph, entry: Entry, everything: bool, most: int) -> Alignment:
    """It has no tables for what is neither a predicate nor a role."""
    kinds = graph.describe([entry["id"]])[entry["id"]].all("rdf:type")
    if "pmo:SemanticClass" not in kinds and "pmo:SemanticRole" not in kinds:
        return Alignment(frameworks=[], tables=[])
    groups = [[owner, *owner["roles"]] for owner in (entry, *entry["frames"])]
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
            core_type=of["details"].get("coreType", ""),
            cells=[found[of["id"]].cell(framework, most, 0) for framework in frameworks],
        )

    tables = [Table(id=group[0]["id"], rows=list(map(row, group))) for group in groups]
    return Alignment(frameworks=frameworks, tables=tables)


def cell(graph: Graph, text: str, to: str, everything: bool, limit: int, offset: int) -> Cell:
    """A stretch of the counterparts in one framework."""
    if to not in ids.FRAMEWORKS:
        raise SemrolesError(f"cannot map to {to!r}; choose from {', '.join(ids.FRAMEWORKS)}")
    return _Counterparts(graph, _one(graph, text), everything).cell(to, limit, offset)


def path(graph: Graph, source: str, target: str) -> Mapping:
    """One mapping of any status, with its paths."""
    a, b = _one(graph, source), _one(graph, target)
    if not graph.describe([ids.mapping(a, b)]):
        raise UnknownIdError(f"{a} > {b}", [a, b])
    mapping = _between(graph, a, b)
    paths.explain(graph, [mapping])
    return mapping


def own_roles(graph: Graph, id: str, examples: Sequence[Example]) -> dict[str, str]:
    """For each role in the examples that has one, its counterpart among a predicate's roles."""
    own = {role for (role,) in graph.run_for("roles", [ids.owner(id)])}
    used = {a["role"] for example in examples for a in example["arguments"] if a["role"]}
    rows = sorted(graph.run_for("web/same-roles", used - own), key=lambda row: row[1] == id)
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
            rows = sorted(graph.run("web/targets", id=Ref(id)))
            targets = [target for target, in_default in rows if in_default or everything]
        else:
            answer = counterparts(graph, id, "", everything, False)
            self._mappings = {mapping["target"]: mapping for mapping in answer["mappings"]}
            self._gaps = {gap["to"]: gap for gap in answer["gaps"]}
            targets = list(self._mappings)
        self.targets: dict[str, list[str]] = defaultdict(list)
        for target in targets:
            self.targets[ids.prefix(target)].append(target)

    def cell(self, framework: str, limit: int, offset: int) -> Cell:
        targets = self.targets.get(framework, [])
        known = [self._mappings[target] for target in targets if target in self._mappings]
        return Cell(
            framework=framework,
            mappings=[
                self._mappings.get(target) or _between(self._graph, self._id, target)
                for target in targets[offset : offset + limit]
            ],
            total=len(targets),
            conflicts=sum(mapping["conflict"] or mapping["suspect"] for mapping in known),
            gap=self._gaps.get(framework) or self._gap(framework, targets),
        )

    def _gap(self, framework: str, targets: Sequence[str]) -> Gap | None:
        """For a framework whose gaps `map` reports only when asked. RI-II has no predicates."""
        own = ids.prefix(self._id)
        if targets or own in (framework, "ri") or (framework == "ri" and not _is_role(self._id)):
            return None
        return counterparts(self._graph, self._id, framework, False, False)["gaps"][0]


def _between(graph: Graph, a: str, b: str) -> Mapping:
    """Looked up from the end that is not RI-II's, which has far fewer counterparts."""
    start, end = (b, a) if ids.prefix(a) == "ri" else (a, b)
    answer = counterparts(graph, start, "", True, False)
    mapping = next(mapping for mapping in answer["mappings"] if mapping["target"] == end)
    if start != a:
        mapping["source"], mapping["target"] = a, b
        mapping["description"] = answer["matches"][0]["description"]
    return mapping


def _is_role(id: str) -> bool:
    return id != ids.owner(id)


def _one(graph: Graph, text: str) -> str:
    first, *others = resolve(graph, text)
    if others:
        raise UnknownIdError(text, [first, *others])
    return first
