"""The manual is true: its links lead somewhere, and it names every command and option."""

import os
import re

import click
import pytest

from semroles import Hub
from semroles.api.cli import cli
from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHARED = ("hub", "sample", "endpoint")


def pages(pattern):
    chosen = [page for page in PAGES if re.search(pattern, page.read_text("utf-8"))]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


def commands(group=cli, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield (*path, name), command


def test_a_command_that_the_manual_names_exists():
    known = {" ".join(name[:n]) for name, _ in commands() for n in (1, 2, 3)}
    text = "".join(page.read_text("utf-8") for page in PAGES)
    assert set(re.findall(r"`semroles (learn(?: [a-z]+){0,2}|[a-z]+)`", text)) <= known


@pages(r"\]\(")
def test_links_lead_to_pages_and_headings(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        file, _, anchor = target.partition("#")
        path = page.parent / file if file else page
        assert path.exists(), target
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8")) if anchor else [""]
        slugs = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
        assert anchor in slugs, target


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    listed = [page for page in PAGES[1:] if page.parent.name != "formats"]
    names = [page.relative_to(ROOT).as_posix() for page in listed]
    assert [name for name in names if name not in readme] == []


def test_every_public_method_is_documented():
    page = (ROOT / "docs/reference/python.md").read_text("utf-8")
    public = [name for name in vars(Hub) if not name.startswith("_") and name != "graph"]
    assert [name for name in public if not re.search(rf"`(Hub\.|hub\.){name}\b", page)] == []


def reference():
    for name, command in commands():
        context = click.Context(command, info_name=" ".join(("semroles", *name)))
        usage = " ".join(piece for piece in command.collect_usage_pieces(context)[1:])
        yield f"### {' '.join(name)}\n\n`{context.info_name} {usage}".rstrip() + "`\n"
        paragraphs = (" ".join(p.split()) for p in command.help.replace("\b", "").split("\n\n"))
        yield "\n\n".join(paragraphs) + "\n"
        options = [p for p in command.params if isinstance(p, click.Option)]
        records = [p.get_help_record(context) for p in options if p.name not in SHARED]
        rows = [[" ".join(cell.split()).replace("|", r"\|") for cell in r] for r in records if r]
        if rows:
            yield "| Option | Meaning |\n|---|---|"
            yield "".join(f"| `{option}` | {text} |\n" for option, text in rows)


def test_the_command_reference_is_that_of_the_commands():
    """SEMROLES_RECORD=1 rewrites it."""
    page = ROOT / "docs/reference/commands.md"
    start = page.read_text("utf-8").partition("\n### ")[0]
    expected = "\n".join([start, *reference()])
    if os.environ.get("SEMROLES_RECORD"):
        page.write_text(expected, "utf-8")
    assert page.read_text("utf-8") == expected
