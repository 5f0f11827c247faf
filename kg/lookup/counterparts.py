"""`map`: the counterparts of a predicate or role, and the reason wherever there is none."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..errors import IdError, SemrolesError, UnknownIdError
from ..model import ids
from ..model.families import RI, VERBNET, WORDNET
from ..model.ids import Ref
from . import gaps, modifiers, paths
from .answers import BatchAnswer, MapAnswer, Mapping, Match
from .graph import Graph
from .pairs import Pair, PairRow, in_order
from .resolve import exact, resolve

_MAPPABLE = ("pmo:SemanticClass", "pmo:SemanticRole", "sr:RIGroup")


@dataclass(frozen=True)
class MapOptions:
    """What is asked of each id."""

    to: str = ""
    """The prefix of the only lexicon to answer in."""
    all: bool = False
    """Whether to add the mappings that are not in default answers."""
    best: bool = False
    """Whether to give only the best counterpart in each lexicon."""
    explain: bool = False


@dataclass
class _Facts:
    """What the graph says of one id, as far as `map` needs it."""

    mappable: bool = False
    description: str = ""
    pairs: list[Pair] = field(default_factory=list)
    descriptions: dict[str, str] = field(default_factory=dict)
    """Those of its counterparts."""
    reasons: dict[str, gaps.Reason] = field(default_factory=dict)
    """Those of its gaps, by lexicon."""


def counterparts(graph: Graph, text: str, options: MapOptions) -> MapAnswer:
    """The answer for all that the text stands for."""
    check_lexicon(graph, options.to)
    subjects = _subjects(graph, text)
    if options.to == RI.reference:
        subjects = _roles_instead(graph, subjects)
    answer = _answer(graph, subjects, options)
    if options.explain:
        paths.explain(graph, answer["mappings"])
    return answer


def of_many(graph: Graph, texts: Iterable[str], options: MapOptions) -> BatchAnswer:
    """One answer for several texts. Those that stand for nothing are listed in `unknown`."""
    check_lexicon(graph, options.to)
    whole = BatchAnswer(matches=[], mappings=[], gaps=[], sample=graph.sample, unknown=[])
    for text in texts:
        try:
            answer = counterparts(graph, text, options)
        except IdError as error:
            whole["unknown"].append({"id": text, "message": str(error)})
        else:
            whole["matches"] += answer["matches"]
            whole["mappings"] += answer["mappings"]
            whole["gaps"] += answer["gaps"]
    return whole


def of_ids(graph: Graph, wanted: Sequence[Ref]) -> MapAnswer:
    """The default answer for those of these exact ids that are predicates or roles."""
    subjects = {id: _look_up(graph, id) for id in wanted}
    return _answer(graph, {id: one for id, one in subjects.items() if one.mappable}, MapOptions())


def check_lexicon(graph: Graph, to: str) -> None:
    """Raise unless `to` is empty, or the prefix of a lexicon that the hub could hold."""
    if to and to not in graph.lexicons:
        raise SemrolesError(f"cannot map to {to!r}; choose from {', '.join(graph.lexicons)}")


def _look_up(graph: Graph, id: str) -> _Facts:
    """What `map` needs of one id. Its one query gives four kinds of row."""
    facts, rows, best = _Facts(), [], set()
    for kind, text, code, target, basis, via, rank, reverse_rank in graph.run("map", id=Ref(id)):
        if basis:  # a mapping
            rows.append(PairRow(target, basis, via, rank, reverse_rank))
            facts.descriptions[target] = text or ""
        elif kind:  # one of its own types
            facts.mappable |= kind in _MAPPABLE
            facts.description = text or ""
        elif code:  # a gap
            facts.reasons[target] = gaps.Reason(code, text)
        else:  # a best counterpart
            best.add(target)
    facts.pairs = in_order(graph, id, rows, best)
    return facts


def _subjects(graph: Graph, text: str) -> dict[str, _Facts]:
    """The predicates and roles that a text stands for. A synset gives way to its senses."""
    id = exact(graph, text)
    if id and (facts := _look_up(graph, id)).mappable:
        return {id: facts}
    try:
        named = resolve(graph, text)
    except UnknownIdError:
        if undeclared := _undeclared_modifiers(graph, text):
            return undeclared
        raise
    subjects: dict[str, _Facts] = {}
    for id in named:
        facts = _look_up(graph, id)
        if facts.mappable:
            subjects[id] = facts
        else:
            senses = sorted(graph.run("senses", id=id))
            subjects |= {sense: _look_up(graph, sense) for (sense,) in senses}
    if not subjects:
        raise IdError(f"{text} is no predicate or role of a lexicon; try `show`")
    return subjects


def _undeclared_modifiers(graph: Graph, text: str) -> dict[str, _Facts]:
    """For pay.01:ARGM-TMP, which no roleset declares: its kind of role in each counterpart."""
    subjects: dict[str, _Facts] = {}
    for predicate, label in modifiers.named_in(graph, text):
        pairs = modifiers.pairs(graph, label, _look_up(graph, predicate).pairs)
        definitions = graph.run_for("web/definitions", [pair.target for pair in pairs])
        why = "a modifier maps only to a role of its kind in its predicate's frames and classes"
        reason = gaps.Reason("modifier", why)
        subjects[ids.child(predicate, label)] = _Facts(
            description="a modifier",
            pairs=pairs,
            descriptions=dict(definitions),
            reasons=dict.fromkeys(graph.lexicons, reason),
        )
    return subjects


def _roles_instead(graph: Graph, subjects: dict[str, _Facts]) -> dict[str, _Facts]:
    """Replace each predicate by its roles, since RI-II has nothing else.

    The roles of a wordnet's sense are those of its VerbNet classes.
    """
    instead: dict[str, _Facts] = {}
    for id, facts in subjects.items():
        owners = [] if ids.is_role(id) else [id]
        if _is_sense(graph, id):
            owners += [pair.target for pair in facts.pairs if _is_class(pair.target)]
        roles = sorted(graph.run_for("roles", owners))
        if not roles:
            instead[id] = facts
        for (role,) in roles:
            instead[role] = _look_up(graph, role)
    return instead


def _answer(graph: Graph, subjects: dict[str, _Facts], options: MapOptions) -> MapAnswer:
    answer = MapAnswer(matches=[], mappings=[], gaps=[], sample=graph.sample)
    for id, facts in subjects.items():
        answer["matches"].append(_match(graph, id, facts.description))
        mappings = [
            pair.as_answer(facts.descriptions.get(pair.target, ""))
            for pair in facts.pairs
            if _is_wanted(pair, options)
        ]
        if _is_sense(graph, id):
            _add_ri_terms(graph, mappings)
        if options.all:
            add_reasons(graph, mappings)
        answer["mappings"] += mappings
        answer["gaps"] += gaps.of(graph, id, facts.pairs, facts.reasons, options.to, options.best)
    return answer


def _is_wanted(pair: Pair, options: MapOptions) -> bool:
    if options.to and ids.prefix(pair.target) != options.to:
        return False
    if options.best:
        return pair.best
    return options.all or pair.basis.in_default


def _match(graph: Graph, id: str, description: str) -> Match:
    match = Match(id=id, description=description)
    if graph.lexicons.family(id) is VERBNET and (below := graph.subclasses.get(ids.owner(id))):
        role = id.removeprefix(ids.owner(id))
        match["subclasses"] = [subclass + role for subclass in below]
    return match


def add_reasons(graph: Graph, mappings: Sequence[Mapping]) -> None:
    """Give each rejected mapping the reason of its denial, where there is one."""
    rejected = {
        ids.mapping(mapping["source"], mapping["target"]): mapping
        for mapping in mappings
        if mapping["status"] == "rejected"
    }
    rows = graph.run_for("denials", rejected)
    for id, reason, _ in sorted(rows, key=lambda row: row[-1] == "rejected"):
        rejected[id]["reason"] = reason


def _add_ri_terms(graph: Graph, mappings: Sequence[Mapping]) -> None:
    """Add the roles of each VerbNet class in RI-II's terms, since a wordnet has no roles."""
    classes = [mapping for mapping in mappings if _is_class(mapping["target"])]
    rows = sorted(graph.run_for("ri-roles", [mapping["target"] for mapping in classes]))
    for mapping in classes:
        mapping["roles"] = {role: ri for role, ri in rows if ids.owner(role) == mapping["target"]}


def _is_sense(graph: Graph, id: str) -> bool:
    return graph.lexicons.family(id) is WORDNET and not ids.is_role(id)


def _is_class(id: str) -> bool:
    return ids.prefix(id) == VERBNET.reference
