"""`search`."""

import click

from ...kg.model import glossary
from .options import format_option, hub_options, notice, open_hub
from .output import columns, frequency_text, say, say_json, short


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@click.option("--language", default="", metavar="CODE", help="Only this language.")
@click.option("--limit", default=50, show_default=True, type=click.IntRange(1))
@format_option("text", "json")
@hub_options
def search(words: tuple[str, ...], language: str, limit: int, format: str) -> None:
    """Find predicates by lemma, inflected form, prefix or near miss, ignoring case and accents.

    Each lexicon's senses come commonest first, with a count and a gloss or an example.
    """
    answer = open_hub().search(" ".join(words), language=language, limit=limit, counts=True)
    if format == "json":
        say_json(answer)
        return
    hits = answer["results"]
    rows = []
    for hit in hits:
        count, gloss = frequency_text(hit["frequency"]), short(hit["gloss"], 70)
        rows.append([hit["lemma"], hit["language"], hit["pos"], hit["id"], count, gloss])
    by_name = {"By name": answer["named"], "Roles": answer["roles"], "Nearest": answer["nearest"]}
    names = [f"{heading}: {_first(ids, limit)}" for heading, ids in by_name.items() if ids]
    if hits and hits[0]["match"] == "typo":
        say(names)
        notice("No lemma starts like that. These are the nearest.")
        say(columns(rows))
    else:
        say([*columns(rows), *names])
    if answer["more"]:
        notice(f"There are more than {limit}; raise --limit to see them.")
    elif not hits and answer["languages"]:
        others = ", ".join(map(glossary.language_name, answer["languages"]))
        notice(f"Nothing in {glossary.language_name(language)}. There are results in {others}.")
    elif not hits and not any(by_name.values()):
        notice("Nothing found.")


def _first(ids: list[str], limit: int) -> str:
    rest = f", and {len(ids) - limit:,} more: raise --limit" if len(ids) > limit else ""
    return ", ".join(ids[:limit]) + rest
