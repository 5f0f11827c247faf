"""`map`."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence

import click

from ...kg.lookup.answers import Evidence, Gap, MapAnswer, Mapping, Step
from ...kg.model import ids
from .options import format_option, hub_options, notice, open_hub
from .output import columns, say, say_json, short

_A_FRAMEWORK = 8
"""How many counterparts in one framework the text shows, unless that framework was asked for."""


@click.command("map")
@click.argument("wanted", nargs=-1, required=True, metavar="ID...")
@click.option("--to", type=click.Choice(list(ids.FRAMEWORKS)), help="Only this framework, in full.")
@click.option("--all", "everything", is_flag=True, help="Add suggested and rejected mappings.")
@click.option("--explain", is_flag=True, help="Show the path behind each mapping.")
@format_option("text", "json")
@hub_options
def map_command(
    wanted: tuple[str, ...], to: str | None, everything: bool, explain: bool, format: str
) -> int:
    """The counterparts of a predicate or role in other frameworks.

    An ID may be give.01:ARG2, fn:Giving, vn:13.1-1, pagar:arg2 or a full IRI. With -, ids are read
    from standard input, one a line.
    """
    hub = open_hub()
    most = None if to else _A_FRAMEWORK
    if len(wanted) == 1 and wanted != ("-",):
        answer = hub.map(wanted[0], to or "", all=everything, explain=explain)
        if format == "json":
            say_json(answer)
        else:
            say(_lines(answer, most))
        return 0
    places = dict(_ids(wanted))
    batch = hub.map_many(places, to or "", all=everything, explain=explain)
    if format == "json":
        say_json(batch)
    else:
        say(_lines(batch, most))
    for unknown in batch["unknown"]:
        notice(f"semroles: {places[unknown['id']]}{unknown['message']}")
    return int(bool(batch["unknown"]))


def _ids(wanted: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each id, with where it was given."""
    for text in wanted:
        if text != "-":
            yield text, ""
            continue
        for number, line in enumerate(sys.stdin.buffer, 1):
            if id := line.decode("utf-8-sig", "replace").strip().strip('"'):
                yield id, f"line {number}: "


def _lines(answer: MapAnswer, most: int | None) -> Iterator[str]:
    mappings, gaps = (
        defaultdict[str, dict[str, Mapping]](dict),
        defaultdict[str, dict[str, Gap]](dict),
    )
    for mapping in answer["mappings"]:
        mappings[mapping["source"]][mapping["target"]] = mapping
    for gap in answer["gaps"]:
        gaps[gap["source"]][gap["to"]] = gap
    for match in answer["matches"]:
        id = match["id"]
        yield f"{id}  {short(match['description'])}"
        yield from mapping_lines(id, [*mappings[id].values()], [*gaps[id].values()], most)
        if below := match.get("subclasses"):
            more = f" and {len(below) - 4} more" if below[4:] else ""
            yield f"  subclasses have links of their own: {', '.join(below[:4])}{more}"


def mapping_lines(
    id: str, mappings: Sequence[Mapping], gaps: Sequence[Gap], most: int | None = _A_FRAMEWORK
) -> Iterator[str]:
    own = [mapping for mapping in mappings if mapping["source"] == id]
    for roleset, group in _by_roleset(id, own).items():
        if roleset:
            yield f"  as {roleset}"
        yield from _group_lines(id, group, "    " if roleset else "  ", most)
    for gap in gaps:
        if gap["source"] == id:
            hint = (
                " (--all shows a suggestion)"
                if gap["suggestion"] and all(m["in_default"] for m in own)
                else ""
            )
            yield f"  no {ids.FRAMEWORKS[gap['to']]}: {gap['reason']}{hint}"


def _by_roleset(id: str, mappings: Sequence[Mapping]) -> dict[str, list[Mapping]]:
    """A Spanish sense with several rolesets has several readings, which are kept apart."""
    groups: dict[str, list[Mapping]] = defaultdict(list)
    for mapping in mappings:
        ends = [mapping["target"], *mapping["via"]]
        for roleset in {ids.owner(end): 0 for end in ends if end.startswith("pb:")} or [""]:
            groups[roleset].append(mapping)
    if not id.startswith("ancora:") or len(groups.keys() - {""}) < 2:
        return {"": list(mappings)}
    return dict(sorted(groups.items(), key=lambda item: bool(item[0])))


def _group_lines(
    id: str, mappings: Sequence[Mapping], indent: str, most: int | None
) -> Iterator[str]:
    shown, hidden = [], defaultdict[str, int](int)
    counts = defaultdict[str, int](int)
    for mapping in mappings:
        framework = ids.prefix(mapping["target"])
        counts[framework] += 1
        if most and counts[framework] > most:
            hidden[framework] += 1
        else:
            shown.append(mapping)
    rows = [[m["target"], _status(m), _description(m)] for m in shown]
    for mapping, line in zip(shown, columns(rows, indent), strict=True):
        yield line
        for number, path in enumerate(mapping.get("paths", ()), 1):
            if len(mapping["paths"]) > 1:
                yield f"{indent}  path {number}"
            yield from (f"{indent}    {text}" for step in path for text in _step_lines(step))
    for framework, count in hidden.items():
        yield f"{indent}… and {count:,} more: semroles map {id} --to {framework}"


def _status(mapping: Mapping) -> str:
    weak = mapping["status"] == "attested" and not mapping["in_default"]
    marks = {"conflict": mapping["conflict"], "looks swapped": mapping["suspect"], "rare": weak}
    return ", ".join([mapping["status"], *(mark for mark, on in marks.items() if on)])


def _description(mapping: Mapping) -> str:
    if roles := mapping.get("roles"):
        return "roles: " + ", ".join(roles.values())
    return short(mapping["description"])


def _step_lines(step: Step) -> Iterator[str]:
    rule = f", by the rule {step['rule']}" if step["rule"] else ""
    yield f"{step['source']} > {step['target']}  ({step['status']}{rule})"
    yield from (f"  {evidence_line(item)}" for item in step["evidence"])
    for item in step["contradicted_by"]:
        yield f"  but {item['subject']} > {item['target']} in {evidence_line(item, note=False)}"
    if step["suspicion"]:
        yield f"  looks swapped: {step['suspicion']}"


def evidence_line(item: Evidence, note: bool = True) -> str:
    facts = [
        f"for {item['verb']}" if "verb" in item else "",
        f"as {item['relation']}" if "relation" in item else "",
        f"written {item['written']}" if "written" in item else "",
        f"for VerbNet {item['release']}" if item.get("release", "?") != "?" else "",
        f"repaired by {', '.join(item['rules'])}" if "rules" in item else "",
        f"confidence {item['confidence']:g}" if "confidence" in item else "",
        f"a model's score of {item['model_score']:g}" if "model_score" in item else "",
        f"seen {item['count']} times" if "count" in item else "",
        f"out of {item['out_of']}" if "out_of" in item else "",
        f"stated {item['repeats'] + 1} times" if "repeats" in item else "",
        item.get("note", "") if note else "",
    ]
    source = f"{item['source']} {item['version']}".rstrip()
    return "; ".join([f"{source}, {item['file']}:{item['line']}", *filter(None, facts)])
