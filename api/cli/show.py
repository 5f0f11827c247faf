"""`show`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import click

from ...kg.lookup.answers import Entry, Evidence, Example, ExamplesAnswer, Mention, ShowAnswer
from ...kg.model import brackets, glossary, ids
from .answer_text import Layout, evidence_line, mapping_lines
from .options import format_option, hub_options, notice, open_hub
from .output import say, say_json, short

_EXAMPLES, _REFERENCES = 8, 20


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
    hub = open_hub()
    answer = hub.show(id, sentences=sentences, follow=follow)
    if format == "json":
        say_json(answer)
    else:
        say(_lines(answer, full, Layout(hub.lexicons(), folded=not full)))
        if answer["mappings"] and not answer["sentences"]["total"] and not follow:
            notice("No corpus in this hub has it. --follow looks for its counterparts' sentences.")


def _lines(answer: ShowAnswer, full: bool, layout: Layout) -> Iterator[str]:
    for entry in answer["entries"]:
        yield from _entry(entry, full)
        mappings = mapping_lines(entry["id"], answer["mappings"], answer["gaps"], layout)
        yield from _section("Mappings", mappings)
        yield ""
    if answer["others"]:
        yield f"Also: {', '.join(answer['others'])}"
    sentences = answer["sentences"]
    if sentences["total"]:
        counts = f"{sentences['total']:,}"
        if guessed := sentences["guessed"]:
            counts = f"{sentences['total'] - guessed:,} sure and {guessed:,} with a guessed sense"
        yield f"In the corpora: {counts}{_implicit_count(sentences)}"
    for example in sentences["examples"]:
        guess = " (a guess)" if example["guessed"] else ""
        yield f"  {example['document']} ({example['language']}), {example['about']}{guess}"
        yield from _example(example, "    ")


def _implicit_count(sentences: ExamplesAnswer) -> str:
    count, by_role = sentences["implicit"], sentences["implicit_by_role"]
    if not by_role:
        return f", {count:,} implicit" if count else ""
    by_name = Counter[str]()
    for role, times in by_role.items():
        by_name[ids.name(role)] += times
    roles = ", ".join(f"{name} {times:,}" for name, times in by_name.most_common())
    return f", {count:,} with an implicit argument ({roles})"


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    """The lines under their heading, or nothing if there are none."""
    body = list(lines)
    return [heading, *body] if body else []


def _entry(entry: Entry, full: bool) -> Iterator[str]:
    yield from _head(entry)
    yield from _section("Place in the tree", _tree(entry))
    yield from _section("Words", _words(entry, full))
    yield from _section("Roles", _roles(entry, full))
    yield from _section("Details", _entry_details(entry, full))
    yield from _section("Mentions", map(_mention, entry.get("mentions", ())))
    yield from _section("Examples", _examples(entry, full))
    if entry["links"]:
        yield "Links"
        yield from _links(entry["links"], full)
    for problem in entry["problems"]:
        yield f"Problem: {problem}"
    for frame in entry["frames"]:
        yield ""
        for line in _entry(frame, full):
            yield f"  {line}"


def _head(entry: Entry) -> Iterator[str]:
    line = f":{entry['line']}" if entry["line"] else ""
    place = f"  ({entry['source']}, {entry['file']}{line})" if entry["file"] else ""
    yield f"{entry['id']}  {', '.join(map(ids.name, entry['kinds']))}{place}"
    if entry["label"] != ids.name(entry["id"]):
        yield f"  {entry['label']}"
    if entry["description"]:
        yield f"  {entry.get('spelt_out', entry['description'])}"
    if missing := entry.get("missing"):
        yield "  No source of this hub defines it."
        if missing["cited_by"]:
            yield f"  cited by: {', '.join(missing['cited_by'])}"
        if missing["nearest"]:
            yield f"  nearest: {', '.join(missing['nearest'])}"


def _mention(mention: Mention) -> str:
    return f"  {ids.name(mention['sentence'])}  {_in_its_sentence(mention)}"


def _in_its_sentence(mention: Mention) -> str:
    marks = brackets.marks(targets=[], arguments=[("", mention["spans"])])
    return brackets.bracketed(mention["sentence_text"], marks)


def _tree(entry: Entry) -> Iterator[str]:
    if not entry["ancestors"] and not entry["children"]:
        return
    indent = "  "
    for id in [*entry["ancestors"], entry["id"]]:
        yield indent + id
        indent += "  "
    for id in entry["children"]:
        yield indent + id


def _words(entry: Entry, full: bool) -> Iterator[str]:
    words = entry["words"]
    names = [f"{w['lemma']} ({w['pos']})" if w["pos"] else w["lemma"] for w in words]
    if full:
        for name, word in zip(names, words, strict=True):
            yield f"  {name}  {_inline(word['details'])}"
    elif names:
        yield f"  {', '.join(names)}"


def _roles(entry: Entry, full: bool) -> Iterator[str]:
    for role in entry["roles"]:
        text = role.get("spelt_out", role["description"])
        yield f"  {role['label']}  {text if full else short(text, 80)}"
        if role["details"]:
            yield f"      {_inline(role['details'])}"
        if full:
            yield from (f"    {line}" for line in _links(role["links"], full))


def _entry_details(entry: Entry, full: bool) -> Iterator[str]:
    yield from _details(entry["details"], "  ", full)
    for name, subjects in entry["referenced_by"].items():
        shown = subjects if full else subjects[:_REFERENCES]
        hidden = len(subjects) - len(shown)
        rest = f", and {hidden:,} more: --full" if hidden else ""
        yield f"  is {name} of: {', '.join(shown)}{rest}"


def _examples(entry: Entry, full: bool) -> Iterator[str]:
    shown = entry["examples"] if full else entry["examples"][:_EXAMPLES]
    for example in shown:
        yield from _example(example, "  ")
    hidden = len(entry["examples"]) - len(shown)
    if hidden:
        yield f"  … and {hidden:,} more: --full"


def _links(links: list[Evidence], full: bool) -> Iterator[str]:
    """A line for each link. A class has one to a synset for each member, which `full` adds."""
    for link in links:
        outcome = f" [{link['outcome']}]" if "outcome" in link else ""
        to_synset = "verb" in link and link["target"].startswith("ili:")
        if full or outcome or not to_synset:
            yield f"  {link['target'] or '-'}{outcome}  {evidence_line(link)}"


def _details(details: dict[str, Any], indent: str, full: bool) -> Iterator[str]:
    for name, value in details.items():
        if _is_parts(value):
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
    """A sentence with its *predicate* and [arguments] marked; for a role, only that argument."""
    about = example["about"]
    arguments = example["arguments"]
    if ids.is_role(about):
        arguments = [argument for argument in arguments if argument["role"] == about]
    marks = brackets.marks(example["target"], [(a["label"], a["spans"]) for a in arguments])
    yield indent + brackets.bracketed(example["text"], marks)
    for argument in arguments:
        if argument["implicit"] and not argument["antecedents"]:
            kind = argument["details"].get("nullInstantiation", "no antecedent")
            if meaning := glossary.meaning("nullInstantiation", kind):
                kind += f", {meaning.partition(':')[0]}"
            yield f"{indent}  {argument['label']} is implicit ({kind})"
        elif not argument["implicit"] and not argument["spans"]:
            yield f"{indent}  {argument['label']}: {argument['text']}"
        for antecedent in argument["antecedents"]:
            text = antecedent["text"] or "an elliptic phrase"
            if antecedent["sentence"] != example["sentence"]:
                text = _in_its_sentence(antecedent)
            if "full" in antecedent:
                text += f" (that is, {antecedent['full']['text']})"
            yield f"{indent}  {argument['label']} is implicit; antecedent: {text}"
