"""The guide beside the SPARQL editor. guide.md is a link to the manual's page on queries."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

_SECTION = "\n## The model, by question\n"


class GuideTopic(NamedTuple):
    title: str
    answer: Markup
    query: str


@cache
def questions() -> list[GuideTopic]:
    """Each heading of the guide's section, with its text and the query that ends it."""
    page = Path(__file__).with_name("guide.md").read_text("utf-8")
    section = page.partition(_SECTION)[2].partition("\n## ")[0]
    markdown = MarkdownIt("js-default")  # which passes no HTML through
    guide = []
    for part in section.split("\n### ")[1:]:
        title, _, body = part.partition("\n")
        answer, _, query = body.partition("```sparql\n")
        guide.append(GuideTopic(title, Markup(markdown.render(answer)), query.partition("```")[0]))
    return guide
