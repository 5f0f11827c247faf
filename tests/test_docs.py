"""The manual is true: its links lead somewhere, and it names every command and option."""

import os
import re
import textwrap
import tomllib
from collections import Counter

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


def test_the_package_the_changelog_and_the_citation_name_one_release():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    released = re.search(r"(?m)^## ([\d.]+) \(([\d-]+)\)$", changelog)
    assert released[1] == version
    citation = (ROOT / "CITATION.cff").read_text("utf-8").splitlines()
    assert {f"version: {version}", f'date-released: "{released[2]}"'} <= set(citation)


def test_every_public_method_is_documented():
    page = (ROOT / "docs/reference/python.md").read_text("utf-8")
    public = [name for name in dir(Hub) if not name.startswith("_") and name != "graph"]
    assert [name for name in public if not re.search(rf"`(Hub\.|hub\.){name}\b", page)] == []


def wrapped(text, indent=""):
    return textwrap.fill(
        text, 100, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False
    )


def options(command):
    """Yield each option's name and its item in a list. --format gives only its choices."""
    context = click.Context(command)
    for option in command.params:
        if not isinstance(option, click.Option) or option.hidden or option.name in SHARED:
            continue
        usage, _ = option.get_help_record(context)
        meaning = "" if option.help == "How to write the answer." else option.help or ""
        default = option.get_help_extra(context).get("default")
        if default and option.name != "format":
            meaning += f" Default: {default}."
        item = f"- `{usage.replace(' RANGE', '')}` {' '.join(meaning.split())}"
        yield max(option.opts, key=len), wrapped(item, "  ")


def reference():
    """Yield the page's paragraphs. An option that three commands share is described once."""
    uses = Counter(option for _, command in commands() for option in options(command))
    common = [option for option, count in uses.items() if count >= 3 and option[0] != "--format"]
    common = list(dict(common).items())
    yield "## Options of several commands"
    yield "\n".join(item for _, item in common)
    for name, command in commands():
        usage = ["semroles", *name, *command.collect_usage_pieces(click.Context(command))[1:]]
        yield f"## {' '.join(name)}"
        yield f"`{' '.join(usage)}`"
        yield wrapped(" ".join(command.help.replace("\b", "").split()))
        items = [option[1] for option in options(command) if option not in common]
        if shared := [f"`{option[0]}`" for option in options(command) if option in common]:
            items.append(f"- Also {', '.join(shared)}")
        if items:
            yield "\n".join(items)


def test_the_command_reference_is_that_of_the_commands():
    """SEMROLES_RECORD=1 rewrites it."""
    page = ROOT / "docs/reference/commands.md"
    start = page.read_text("utf-8").partition("\n\n## Options of several commands")[0]
    expected = "\n\n".join([start, *reference()]) + "\n"
    if os.environ.get("SEMROLES_RECORD"):
        page.write_text(expected, "utf-8")
    assert page.read_text("utf-8") == expected
