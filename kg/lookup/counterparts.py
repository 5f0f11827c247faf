"""`map`: the counterparts of a predicate or role, and the reason wherever there is none."""

from collections.abc import Iterable, Sequence

from ..errors import IdError, SemrolesError
from ..model import ids
from ..model.ids import Ref
from ..model.statuses import CORE, STRENGTH, no_link
from ..store import Row
from . import paths
from .answers import BatchAnswer, Gap, MapAnswer, Mapping, Match
from .graph import Graph, Node
from .resolve import exact, resolve

_MAPPABLE = ("pmo:SemanticClass", "pmo:SemanticRole", "sr:RIGroup")
_ORDER = {framework: place for place, framework in enumerate(ids.FRAMEWORKS)}


def counterparts(graph: Graph, text: str, to: str, everything: bool, explain: bool) -> MapAnswer:
    if to:
        check_framework(to)
    id = exact(text)
    found = {id: rows} if id and (rows := graph.run("map", id=id)) else {}
    found = found or {id: graph.run("map", id=id) for id in resolve(graph, text)}
    if not all(map(_is_mappable, found.values())):
        found = _mappable(graph, text, found)
    if to == "ri":
        found = _roles_instead(graph, found)
    answer = _answer(graph, found, to, everything)
    if explain:
        paths.explain(graph, answer["mappings"])
    return answer


def of_many(
    graph: Graph, texts: Iterable[str], to: str, everything: bool, explain: bool
) -> BatchAnswer:
    if to:
        check_framework(to)
    whole = BatchAnswer(matches=[], mappings=[], gaps=[], sample=graph.sample, unknown=[])
    for text in texts:
        try:
            answer = counterparts(graph, text, to, everything, explain)
        except IdError as error:
            whole["unknown"].append({"id": text, "message": str(error)})
        else:
            whole["matches"] += answer["matches"]
            whole["mappings"] += answer["mappings"]
            whole["gaps"] += answer["gaps"]
    return whole


def check_framework(to: str) -> None:
    if to not in ids.FRAMEWORKS:
        raise SemrolesError(f"cannot map to {to!r}; choose from {', '.join(ids.FRAMEWORKS)}")


def of_ids(graph: Graph, wanted: Sequence[Ref]) -> MapAnswer:
    """The default answer for those of these exact ids that are predicates or roles."""
    found = {id: rows for id in wanted if _is_mappable(rows := graph.run("map", id=id))}
    return _answer(graph, found, "", False)


def _is_mappable(rows: list[Row]) -> bool:
    return any(row[5] in _MAPPABLE for row in rows)


def _answer(graph: Graph, found: dict[Ref, list[Row]], to: str, everything: bool) -> MapAnswer:
    answer = MapAnswer(matches=[], mappings=[], gaps=[], sample=graph.sample)
    for id, rows in found.items():
        _add(graph, answer, id, rows, to, everything)
    _add_ri_terms(graph, answer["mappings"])
    return answer


def _mappable(graph: Graph, text: str, found: dict[Ref, list[Row]]) -> dict[Ref, list[Row]]:
    """Predicates and roles stay; a synset gives way to its senses."""
    kept = {id: rows for id, rows in found.items() if _is_mappable(rows)}
    for id in found.keys() - kept.keys():
        kept |= {
            sense: graph.run("map", id=sense) for (sense,) in sorted(graph.run("senses", id=id))
        }
    if not kept:
        raise IdError(f"{text} is no predicate or role of a lexicon; try `show`")
    return kept


def _roles_instead(graph: Graph, found: dict[Ref, list[Row]]) -> dict[Ref, list[Row]]:
    """RI-II has only roles. Those of a wordnet's sense are its VerbNet classes'."""
    result: dict[Ref, list[Row]] = {}
    for id, rows in found.items():
        classes = [row[0] for row in rows if _is_sense(id) and row[0] and row[0].startswith("vn:")]
        roles = sorted(graph.run_for("roles", [id, *classes])) if id == ids.owner(id) else []
        result |= {role: graph.run("map", id=role) for (role,) in roles} or {id: rows}
    return result


def _is_sense(id: str) -> bool:
    return id.startswith(("gn:", "wn:")) and id == ids.owner(id)


def _add(
    graph: Graph, answer: MapAnswer, id: str, rows: list[Row], to: str, everything: bool
) -> None:
    graph.describe({row[1] for row in rows if row[1]}, into=graph.bases)
    mappings: dict[str, Mapping] = {}
    stored: dict[str, tuple[str, str]] = {}
    own_description = ""
    for target, basis_id, via, text, framework, code in rows:
        if framework:
            stored[framework] = code, text
        elif not target:
            own_description = text or ""
        elif target in mappings:
            mappings[target]["via"] = sorted({*mappings[target]["via"], *filter(None, [via])})
        elif not to or ids.prefix(target) == to:
            vias = [via] if via else []
            mappings[target] = as_answer(id, target, graph.bases[basis_id], text or "", vias)
    ranked = sorted(mappings.values(), key=_rank)
    answer["matches"].append(Match(id=id, description=own_description))
    if id.startswith("vn:") and (below := graph.subclasses.get(ids.owner(id))):
        role = id.removeprefix(ids.owner(id))
        answer["matches"][-1]["subclasses"] = [subclass + role for subclass in below]
    answer["mappings"] += ranked if everything else [m for m in ranked if m["in_default"]]

    reached = {ids.prefix(m["target"]) for m in ranked if m["in_default"]}
    for framework in [to] if to else CORE:
        if framework not in reached and (to or framework != ids.prefix(id)):
            code, reason = stored.get(framework) or ("no-link", no_link(id, framework, graph.lexicons))
            if framework not in graph.frameworks:
                code, reason = "not-in-hub", f"{ids.FRAMEWORKS[framework]} is not in this hub"
            suggestion = _has_suggestion(ranked, framework)
            gap = Gap(source=id, to=framework, code=code, reason=reason, suggestion=suggestion)
            answer["gaps"].append(gap)


def as_answer(source: str, target: str, basis: Node, description: str, via: list[str]) -> Mapping:
    return {
        "source": source,
        "target": target,
        "status": basis["sr:grade"][0],
        "sources": sorted([id.removeprefix("src:") for id in basis["sr:restsOn"]]),
        "description": description,
        "via": via,
        "steps": basis["sr:steps"][0],
        "conflict": bool(basis["sr:disputed"][0]),
        "suspect": bool(basis["sr:suspect"][0]),
        "in_default": bool(basis["sr:inDefault"][0]),
    }


def _rank(m: Mapping) -> tuple[object, ...]:
    doubted = m["conflict"] or m["suspect"]
    support = -len(m["sources"]), -len(m["via"])
    grade = not m["in_default"], STRENGTH[m["status"]], doubted
    return grade, _ORDER[ids.prefix(m["target"])], m["steps"], support, m["target"]


def _has_suggestion(mappings: Sequence[Mapping], framework: str) -> bool:
    return any(m["status"] != "rejected" and ids.prefix(m["target"]) == framework for m in mappings)


def _add_ri_terms(graph: Graph, mappings: Sequence[Mapping]) -> None:
    """A wordnet has no roles of its own, so say what its VerbNet classes offer, in RI-II terms."""
    classes = [m for m in mappings if m["target"].startswith("vn:") and _is_sense(m["source"])]
    rows = sorted(graph.run_for("ri-roles", [m["target"] for m in classes]))
    for mapping in classes:
        mapping["roles"] = {role: ri for role, ri in rows if ids.owner(role) == mapping["target"]}
