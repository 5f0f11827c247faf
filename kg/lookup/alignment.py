"""The alignment table: a predicate and its roles as rows, the lexicons as columns."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from typing_extensions import TypedDict

from ..errors import SemrolesError, UnknownIdError
from ..model import ids
from ..model.families import RI, WORDNET, is_core
from ..model.ids import Ref
from . import pairs, paths
from .answers import Entry, Example, Gap, Mapping
from .counterparts import MapOptions, add_reasons, check_lexicon, counterparts
from .graph import Graph
from .resolve import resolve

_PREDICATES_WITHIN_REACH = 5


class AlignmentCell(TypedDict):
    framework: str
    mappings: list[Mapping]
    """The first few, best first; in a table, as many again of those shown only on request."""
    total: int
    on_request: int
    """How many are suggested, rejected or rare, whether or not they are counted in `total`."""
    conflicts: int | None
    """How many of all are disputed or look swapped. They are not counted for an RI-II role."""
    gap: Gap | None
    lemmas: dict[str, str]
    """Those of a wordnet's senses, whose ids do not say."""


class AlignmentRow(TypedDict):
    id: str
    description: str
    core: bool
    """False for a modifier, and for a peripheral or extra-thematic frame element."""
    inherited_from: str
    """For a role of a VerbNet subclass, the class that declares it."""
    cells: list[AlignmentCell]


class AlignmentTable(TypedDict):
    id: str
    rows: list[AlignmentRow]
    """The predicate itself, then its core roles, then the others."""


class AlignedEntry(TypedDict):
    frameworks: list[str]
    tables: list[AlignmentTable]
    """One, and one more for each diathesis of an AnCora sense."""
    on_request: int
    """How many mappings are not among the default answers, in any lexicon."""


def alignment(graph: Graph, entry: Entry, everything: bool, per_cell: int) -> AlignedEntry:
    """An entry's tables. Only predicates and roles have any."""
    kinds = [kind for (kind,) in graph.run("web/kinds", id=Ref(entry["id"]))]
    if "pmo:SemanticClass" not in kinds and "pmo:SemanticRole" not in kinds:
        return AlignedEntry(frameworks=[], tables=[], on_request=0)
    groups = {
        owner["id"]: [owner, *sorted(owner["roles"], key=_is_core, reverse=True)]
        for owner in (entry, *entry["frames"])
    }
    answers = {
        one["id"]: _Counterparts(graph, one["id"], everything)
        for group in groups.values()
        for one in group
    }
    frameworks = _columns(graph, entry["id"], answers)

    def row(of: Entry) -> AlignmentRow:
        return AlignmentRow(
            id=of["id"],
            description=of["description"],
            core=_is_core(of),
            inherited_from=of["details"].get("inheritedFrom", ""),
            cells=[answers[of["id"]].summary(framework, per_cell) for framework in frameworks],
        )

    tables = [AlignmentTable(id=id, rows=list(map(row, group))) for id, group in groups.items()]
    on_request = sum(answer.on_request.total() for answer in answers.values())
    return AlignedEntry(frameworks=frameworks, tables=tables, on_request=on_request)


def _columns(graph: Graph, id: str, answers: dict[str, "_Counterparts"]) -> list[str]:
    """The lexicons that some row reaches, and those in which a counterpart is expected."""
    expected = set(graph.lexicons.expected)
    if any(map(ids.is_role, answers)):
        expected.add(RI.reference)
    columns = (expected - {ids.prefix(id)}) & graph.frameworks
    for answer in answers.values():
        columns |= answer.targets.keys()
    return sorted(columns, key=graph.lexicons.place)


def cell(
    graph: Graph, text: str, to: str, everything: bool, limit: int, offset: int
) -> AlignmentCell:
    """A stretch of the counterparts in one lexicon."""
    if not to:
        raise SemrolesError(f"say which lexicon to map to: {', '.join(graph.lexicons)}")
    check_lexicon(graph, to)
    answer = _Counterparts(graph, only_id(graph, text), everything)
    return answer.cell(to, list(answer.targets.get(to, ()))[offset : offset + limit])


def path(graph: Graph, source: str, target: str) -> Mapping:
    """One mapping of any status, with its paths."""
    a, b = only_id(graph, source), only_id(graph, target)
    mappings = _mappings(graph, a, [b])
    if not mappings:
        raise UnknownIdError(f"a mapping from {a} to {b}", [a, b])
    paths.explain(graph, mappings)
    return mappings[0]


def own_roles(graph: Graph, id: str, examples: Sequence[Example]) -> dict[str, str]:
    """For each role in the examples that has one, its counterpart among a predicate's roles."""
    own = {role for (role,) in graph.run_for("roles", [ids.owner(id)])}
    used = {argument["role"] for example in examples for argument in example["arguments"]} - {""}
    counterpart = {role: role for role in used & own}
    for role, other in graph.run_for("maps-to", used - own):
        if other == id or (other in own and role not in counterpart):
            counterpart[role] = other
    return counterpart


def role_order(graph: Graph, id: str) -> list[str]:
    """The roles of an id's predicate, as the rows of its table have them."""
    roles = [role for (role,) in graph.run_for("roles", [ids.owner(id)])]
    nodes = graph.describe(roles)

    def place(role: str) -> tuple[bool, bool, int]:
        node = nodes[role]
        core = is_core(ids.name(role), str(node.one("sr:coreType")))
        return not core, "sr:inheritedFrom" not in node, node.one("sr:line", 0)

    return sorted(sorted(roles, key=ids.natural), key=place)


def roles_within_reach(graph: Graph, id: str, to: str) -> list[str]:
    """For a role, the roles of its predicate's first counterparts in one lexicon."""
    if not ids.is_role(id):
        return []
    reached = _Counterparts(graph, ids.owner(id), everything=False).targets.get(to, {})
    roles = []
    for predicate in list(reached)[:_PREDICATES_WITHIN_REACH]:
        roles += sorted(role for (role,) in graph.run_for("roles", [predicate]))
    return roles


class _Counterparts:
    """The counterparts of one id, by lexicon.

    An RI-II role has thousands, all from the crosswalks, so only those on show are looked up.
    """

    def __init__(self, graph: Graph, id: str, everything: bool) -> None:
        self._graph, self._id = graph, id
        self._is_ri = ids.prefix(id) == RI.reference
        self._mappings: dict[str, Mapping] = {}
        self._gaps: dict[str, Gap] = {}
        if self._is_ri:
            rows = graph.run("web/targets", id=Ref(id))
        else:
            answer = counterparts(graph, id, MapOptions(all=True))
            self._mappings = {mapping["target"]: mapping for mapping in answer["mappings"]}
            self._gaps = {gap["to"]: gap for gap in answer["gaps"]}
            rows = [(mapping["target"], mapping["in_default"]) for mapping in answer["mappings"]]
        self.targets: dict[str, dict[str, bool]] = defaultdict(dict)
        """In their order, each with whether it is in default answers."""
        self.on_request = Counter[str]()
        """How many in each lexicon are not."""
        for target, in_default in rows:
            self.on_request[ids.prefix(target)] += not in_default
            if in_default or everything:
                self.targets[ids.prefix(target)][target] = in_default

    def summary(self, framework: str, per_cell: int) -> AlignmentCell:
        targets = self.targets.get(framework, {})
        usual = [target for target, in_default in targets.items() if in_default]
        others = [target for target, in_default in targets.items() if not in_default]
        return self.cell(framework, usual[:per_cell] + others[:per_cell])

    def cell(self, framework: str, shown: Sequence[str]) -> AlignmentCell:
        targets = self.targets.get(framework, {})
        if self._is_ri:
            mappings, conflicts = _mappings(self._graph, self._id, shown), None
            first = next(iter(targets), "")  # the graph names no best for a role of RI-II
            for mapping in mappings:
                mapping["best"] = mapping["target"] == first and mapping["in_default"]
        else:
            mappings = [self._mappings[target] for target in shown]
            every = [self._mappings[target] for target in targets]
            conflicts = sum(mapping["conflict"] or mapping["suspect"] for mapping in every)
        lemmas: dict[str, str] = {}
        if self._graph.lexicons.family(framework) is WORDNET:
            lemmas = dict(self._graph.run_for("web/labels", map(ids.owner, shown)))
        return AlignmentCell(
            framework=framework,
            mappings=mappings,
            total=len(targets),
            on_request=self.on_request[framework],
            conflicts=conflicts,
            lemmas=lemmas,
            gap=None if any(targets.values()) else self._gap(framework),
        )

    def _gap(self, framework: str) -> Gap | None:
        """The gap in a lexicon, where one makes sense. `map` reports some only when asked."""
        if self._is_ri or framework == ids.prefix(self._id):
            return None
        if framework == RI.reference and not ids.is_role(self._id):
            return None
        if framework in self._gaps:
            return self._gaps[framework]
        return counterparts(self._graph, self._id, MapOptions(to=framework))["gaps"][0]


def _mappings(graph: Graph, source: str, targets: Sequence[str]) -> list[Mapping]:
    definitions: dict[str, str] = dict(graph.run_for("web/definitions", targets))
    mappings = [
        pair.as_answer(definitions.get(pair.target, ""))
        for pair in pairs.between(graph, source, targets)
    ]
    add_reasons(graph, mappings)
    return mappings


def _is_core(role: Entry) -> bool:
    return is_core(ids.name(role["id"]), str(role["details"].get("coreType", "")))


def only_id(graph: Graph, text: str) -> str:
    """The id that a text stands for. Raises if there is none, or if there are several."""
    first, *others = resolve(graph, text)
    if others:
        raise SemrolesError(f"{text} stands for several ids, such as {first} and {others[0]}")
    return first
