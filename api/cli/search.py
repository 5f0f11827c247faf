"""`search`."""

import click

from .options import format_option, hub_options, notice, open_hub
from .output import columns, say, say_json, short


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@click.option("--language", default="", metavar="CODE", help="Only this language.")
@click.option("--limit", default=50, show_default=True, type=click.IntRange(1))
@format_option("text", "json")
@hub_options
def search(words: tuple[str, ...], language: str, limit: int, format: str) -> None:
    """Find predicates by lemma, prefix or near miss, ignoring case and accents."""
    answer = open_hub().search(" ".join(words), language=language, limit=limit)
    if format == "json":
        say_json(answer)
        return
    hits = answer["results"]
    rows = []
    for hit in hits:
        description = short(hit["description"], 50)
        rows.append([hit["lemma"], hit["language"], hit["pos"], hit["id"], description])
    say(columns(rows))
    if answer["named"]:
        say([f"By name: {', '.join(answer['named'])}"])
    if answer["more"]:
        notice(f"There are more than {limit}; raise --limit to see them.")
    elif not hits and not answer["named"]:
        notice("Nothing found.")
