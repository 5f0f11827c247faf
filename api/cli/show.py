"""`show`."""

from collections.abc import Iterator
from typing import Any

import click

from ...kg.lookup.answers import Entry, Example, ShowAnswer
from ...kg.model import ids
from .map import evidence_line, mapping_lines
from .options import format_option, hub_options, notice, open_hub
from .output import say, say_json, short

_EXAMPLES = 8


@click.command()
@click.argument("id")
@click.option(
    "--sentences",
    default=5,
    show_default=True,
    type=click.IntRange(0),
    help="How many corpus sentences.",
)
@click.option("--follow", is_flag=True, help="Add sentences of its counterparts, in any language.")
@click.option("--full", is_flag=True, help="Every example and every word's details.")
@format_option("text", "json")
@hub_options
def show(id: str, sentences: int, follow: bool, full: bool, format: str) -> None:
    """An entry in full: words, roles, frames, examples, links and corpus sentences."""
    answer = open_hub().show(id, sentences=sentences, follow=follow)
    if format == "json":
        say_json(answer)
    else:
        say(_lines(answer, full))
        if answer["mappings"] and not answer["sentences"]["total"] and not follow:
            notice("No corpus in this hub has it. --follow looks for its counterparts' sentences.")


def _lines(answer: ShowAnswer, full: bool) -> Iterator[str]:
    for entry in answer["entries"]:
        yield from _entry(entry, full)
        if mapped := list(mapping_lines(entry["id"], answer["mappings"], answer["gaps"])):
            yield from ("Mappings", *mapped)
        yield ""
    if answer["others"]:
        yield f"Also: {', '.join(answer['others'])}"
    found = answer["sentences"]
    if found["total"]:
        implicit = f", {found['implicit']:,} implicit" if found["implicit"] else ""
        yield f"In the corpora: {found['total']:,}{implicit}"
    for example in found["examples"]:
        yield f"  {example['document']} ({example['language']}), {example['about']}"
        yield from _example(example, "    ")


def _entry(entry: Entry, full: bool) -> Iterator[str]:
    line = f":{entry['line']}" if entry["line"] else ""
    place = f"  ({entry['source']}, {entry['file']}{line})" if entry["file"] else ""
    yield f"{entry['id']}  {', '.join(map(ids.name, entry['kinds']))}{place}"
    if entry["label"] != ids.name(entry["id"]):
        yield f"  {entry['label']}"
    if entry["description"]:
        yield f"  {entry['description']}"
    if entry["ancestors"] or entry["children"]:
        path = [*entry["ancestors"], entry["id"]]
        yield "Place in the tree"
        yield from (f"{'  ' * depth}{id}" for depth, id in enumerate(path, 1))
        yield from (f"{'  ' * (len(path) + 1)}{id}" for id in entry["children"])
    if entry["words"]:
        yield "Words"
        names = [f"{w['lemma']} ({w['pos']})" if w["pos"] else w["lemma"] for w in entry["words"]]
        if full:
            yield from (
                f"  {n}  {_inline(w['details'])}"
                for n, w in zip(names, entry["words"], strict=True)
            )
        else:
            yield f"  {', '.join(names)}"
    if entry["roles"]:
        yield "Roles"
        for role in entry["roles"]:
            text = role["description"]
            yield f"  {role['label']}  {text if full else short(text, 80)}"
            if role["details"]:
                yield f"      {_inline(role['details'])}"
    if entry["details"] or entry["referenced_by"]:
        yield "Details"
        yield from _details(entry["details"], "  ", full)
        for name, subjects in entry["referenced_by"].items():
            yield f"  is {name} of: {', '.join(subjects)}"
    examples = entry["examples"] if full else entry["examples"][:_EXAMPLES]
    if examples:
        yield "Examples"
        yield from (line for example in examples for line in _example(example, "  "))
        if rest := len(entry["examples"]) - len(examples):
            yield f"  … and {rest:,} more: --full"
    if entry["links"]:
        yield "Links"
        for link in entry["links"]:
            outcome = f" [{link['outcome']}]" if "outcome" in link else ""
            if full or outcome or "verb" not in link or not link["target"].startswith("ili:"):
                yield f"  {link['target'] or '-'}{outcome}  {evidence_line(link)}"
    yield from (f"Problem: {problem}" for problem in entry["problems"])
    for frame in entry["frames"]:
        yield from (f"  {line}" for line in ("", *_entry(frame, full)))


def _details(details: dict[str, Any], indent: str, full: bool) -> Iterator[str]:
    for name, value in details.items():
        if isinstance(value, list) and isinstance(value[0], dict):
            for part in value:
                flat = {k: v for k, v in part.items() if full or not _is_parts(v)}
                yield f"{indent}{name}:"
                yield from _details(flat, indent + "  ", full)
        else:
            yield f"{indent}{name}: {_text(value)}"


def _is_parts(value: object) -> bool:
    return isinstance(value, list) and isinstance(value[0], dict)


def _inline(details: dict[str, Any]) -> str:
    return "; ".join(f"{name}: {_text(value)}" for name, value in details.items())


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return f"({_inline(value)})"
    return ", ".join(map(_text, value)) if isinstance(value, list) else str(value)


def _example(example: Example, indent: str) -> Iterator[str]:
    """[Arguments] with their labels, and the *predicate*. For a role, only that role is marked."""
    about = example["about"]
    arguments = [a for a in example["arguments"] if about == ids.owner(about) or a["role"] == about]
    marks = [(span, "*", "*") for span in example["target"]]
    marks += [(span, "[", f"]{a['label']}") for a in arguments for span in a["spans"]]
    yield indent + _marked(example["text"], marks)
    for argument in arguments:
        if argument["implicit"] and not argument["antecedents"]:
            kind = argument["details"].get("nullInstantiation", "no antecedent")
            yield f"{indent}  {argument['label']} is implicit ({kind})"
        elif not argument["implicit"] and not argument["spans"]:
            yield f"{indent}  {argument['label']}: {argument['text']}"
        for antecedent in argument["antecedents"]:
            text = antecedent["text"] or "an elliptic phrase"
            if antecedent["sentence"] != example["sentence"]:
                text = _marked(
                    antecedent["sentence_text"], [(s, "[", "]") for s in antecedent["spans"]]
                )
            yield f"{indent}  {argument['label']} is implicit; antecedent: {text}"


def _marked(text: str, marks: list[tuple[list[int], str, str]]) -> str:
    inserts = []
    for (start, end), opening, closing in marks:
        if start == end:
            inserts.append((start, 1, 0, f"{opening}∅{closing} "))
        else:
            inserts += [(start, 2, -end, opening), (end, 0, -start, closing)]
    for place, _, _, mark in sorted(inserts, reverse=True):
        text = text[:place] + mark + text[place:]
    return text
