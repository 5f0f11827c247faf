"""Mappings, their paths and gaps as lines of text, for `map` and `show`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...kg.hub.answers import LexiconInfo
from ...kg.lookup.answers import Evidence, Gap, MapAnswer, Mapping, Step
from ...kg.model import ids
from ...kg.model.families import ANCORA, PROPBANK
from ...kg.model.lexicons import BUILT_IN
from ...kg.model.statuses import condition_in_words
from ...kg.model.wording import first_few
from .output import columns, short

_IN_A_LEXICON = 8
"""How many counterparts in one lexicon get a line, unless that lexicon was asked for."""
_NAMED = 3
"""How many of the ids that get no line of their own are named."""


@dataclass(frozen=True)
class Layout:
    lexicons: Sequence[LexiconInfo]
    folded: bool = True
    """Whether only the first counterpart in each lexicon gets a line, and the others share one."""
    whole: bool = False
    """Whether every counterpart gets a line, however many there are."""

    def title(self, prefix: str) -> str:
        own = [row["title"] for row in self.lexicons if row["prefix"] == prefix]
        return own[0] if own else BUILT_IN.title(prefix)


def answer_lines(answer: MapAnswer, layout: Layout) -> Iterator[str]:
    mappings: dict[str, dict[str, Mapping]] = defaultdict(dict)
    gaps: dict[str, dict[tuple[str, str], Gap]] = defaultdict(dict)
    for mapping in answer["mappings"]:  # a batch may name an id twice
        mappings[mapping["source"]][mapping["target"]] = mapping
    for gap in answer["gaps"]:
        gaps[gap["source"]][gap["to"], gap.get("via", "")] = gap
    for match in answer["matches"]:
        id = match["id"]
        yield f"{id}  {short(match['description'])}"
        yield from mapping_lines(id, [*mappings[id].values()], [*gaps[id].values()], layout)
        if below := match.get("subclasses"):
            yield f"  subclasses have links of their own: {first_few(below, _NAMED)}"


def mapping_lines(
    id: str, mappings: Sequence[Mapping], gaps: Sequence[Gap], layout: Layout
) -> Iterator[str]:
    """The lines for those of the mappings and gaps that are this id's."""
    own = [mapping for mapping in mappings if mapping["source"] == id]
    groups = {"": own} if layout.folded else _by_roleset(id, own)
    for roleset, group in groups.items():
        if roleset:
            yield f"  as {roleset}"
        yield from _group_lines(id, group, "    " if roleset else "  ", layout)
    for gap in gaps:
        if gap["source"] != id:
            continue
        reading = f" as {ids.owner(gap['via'])}" if "via" in gap else ""
        line = f"  no {layout.title(gap['to'])}{reading}: {gap['reason']}"
        if gap["suggestion"] and all(mapping["in_default"] for mapping in own):
            line += " (--all shows a suggestion)"
        yield line


def _by_roleset(id: str, mappings: Sequence[Mapping]) -> dict[str, list[Mapping]]:
    """A Spanish id's mappings by the roleset that they go through, if there are several.

    Otherwise they are one group, whose key is empty.
    """
    groups: dict[str, list[Mapping]] = defaultdict(list)
    for mapping in mappings:
        ends = [mapping["target"], *mapping["via"]]
        rolesets = [ids.owner(end) for end in ends if ids.prefix(end) == PROPBANK.reference]
        for roleset in dict.fromkeys(rolesets or [""]):
            groups[roleset].append(mapping)
    if ids.prefix(id) != ANCORA.reference or len(groups.keys() - {""}) < 2:
        return {"": list(mappings)}
    return groups


def _group_lines(
    id: str, mappings: Sequence[Mapping], indent: str, layout: Layout
) -> Iterator[str]:
    by_lexicon = defaultdict(list)
    for mapping in mappings:
        by_lexicon[ids.prefix(mapping["target"])].append(mapping)
    most = 1 if layout.folded else _IN_A_LEXICON
    if layout.whole:
        most = len(mappings)
    shown = [mapping for group in by_lexicon.values() for mapping in group[:most]]
    rows = [[mapping["target"], _marks(mapping), _description(mapping)] for mapping in shown]
    lines = iter(columns(rows, indent))
    for prefix, group in by_lexicon.items():
        for mapping in group[:most]:
            yield next(lines)
            yield from _path_lines(mapping, indent)
        rest = [mapping["target"] for mapping in group[most:]]
        if rest:
            hint = f": semroles map {id} --to {prefix}" if len(rest) > _NAMED else ""
            yield f"{indent}  also {first_few(rest, _NAMED)}{hint}"


def _marks(mapping: Mapping) -> str:
    status = mapping["status"]
    marks = {
        "best": mapping["best"],
        status: True,
        "conflict": mapping["conflict"],
        "looks swapped": mapping["suspect"],
        "rare": status == "attested" and not mapping["in_default"],
    }
    if mapping["model_labelled"]:
        marks["model-labelled"] = True
    for condition in condition_in_words(mapping.get("when", "")):
        marks[condition] = True
    return ", ".join(mark for mark, applies in marks.items() if applies)


def _description(mapping: Mapping) -> str:
    if roles := mapping.get("roles"):
        return "roles: " + ", ".join(roles.values())
    return mapping.get("reason") or short(mapping["description"])


def _path_lines(mapping: Mapping, indent: str) -> Iterator[str]:
    paths = mapping.get("paths", [])
    for number, path in enumerate(paths, 1):
        if len(paths) > 1:
            yield f"{indent}  path {number}"
        for step in path:
            yield from (f"{indent}    {text}" for text in _step_lines(step))


def _step_lines(step: Step) -> Iterator[str]:
    rule = f", by the rule {step['rule']}" if step["rule"] else ""
    versions = " > ".join(step["versions"])
    yield f"{step['source']} > {step['target']}  ({step['status']}{rule}; {versions})"
    yield from (f"  {evidence_line(item)}" for item in step["evidence"])
    for item in step["contradicted_by"]:
        yield f"  but {item['subject']} > {item['target']} in {evidence_line(item, note=False)}"
    if step["suspicion"]:
        yield f"  looks swapped: {step['suspicion']}"


_FACTS = {
    "verb": "for {}",
    "relation": "as {}",
    "written": "written {}",
    "release": "for VerbNet {}",
    "target_release": "for FrameNet {}",
    "rules": "repaired by {}",
    "confidence": "confidence {:g}",
    "model_score": "a model's score of {:g}",
    "count": "seen {} times",
    "out_of": "out of {}",
    "repeats": "stated {} times",
    "note": "{}",
}
"""How each field of a link's evidence is put into words."""


def evidence_line(item: Evidence, note: bool = True) -> str:
    values: dict[str, object] = dict(item)
    if "rules" in item:
        values["rules"] = ", ".join(item["rules"])
    if "repeats" in item:
        values["repeats"] = item["repeats"] + 1
    if item.get("release") == "?":
        del values["release"]
    if not note:
        values.pop("note", None)
    facts = [words.format(values[name]) for name, words in _FACTS.items() if name in values]
    source = f"{item['source']} {item['version']}".rstrip()
    return "; ".join([f"{source}, {item['file']}:{item['line']}", *facts])
