"""`search`."""

import click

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
    say(columns(rows))
    if answer["named"]:
        say([f"By name: {', '.join(answer['named'])}"])
    if answer["more"]:
        notice(f"There are more than {limit}; raise --limit to see them.")
    elif not hits and not answer["named"]:
        notice("Nothing found.")
