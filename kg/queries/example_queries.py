"""Questions that a lexicographer asks, from kg/queries/examples/.

A file opens with a comment: a title line, then a description. The query follows a blank line.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from . import FOLDER


@dataclass(frozen=True)
class ExampleQuery:
    title: str
    description: str
    text: str


@cache
def all() -> dict[str, ExampleQuery]:
    """Every example by its name, in alphabetical order."""
    paths = sorted((FOLDER / "examples").glob("*.rq"), key=lambda path: path.stem)
    return {path.stem: _read(path) for path in paths}


def _read(path: Path) -> ExampleQuery:
    comment, _, text = path.read_text("utf-8").partition("\n\n")
    title, *description = (line.removeprefix("#").strip() for line in comment.splitlines())
    return ExampleQuery(title, " ".join(description), text)
