"""What the interfaces offer without a built hub: the catalogue, and the lists of what can be asked.

Each function imports what it needs, so that one command does not wait for another's modules.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..system import places

if TYPE_CHECKING:
    from ..queries.example_queries import ExampleQuery
    from ..stats.answers import About


def catalogue() -> list[dict[str, Any]]:
    """The sources that a build can download: name, group, version, licence, URL and so on."""
    from ..sources.catalogue import catalogue

    return [asdict(source) for source in catalogue().values()]


def locate(source: Mapping[str, Any], file: str) -> str:
    """A file of one of a manifest's sources, as its user would find it."""
    from ..sources.catalogue import Source

    return Source(**source).locate(file)


def sample_folder() -> Path:
    """Where the hub of the bundled sample is kept."""
    return places.sample_hub()


def tables() -> Mapping[str, "About"]:
    """The tables of statistics, by name."""
    from ..stats import TABLES

    return TABLES


def examples() -> Mapping[str, "ExampleQuery"]:
    """The example queries, by name."""
    from ..queries import example_queries

    return example_queries.all()


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """Rows as lines of CSV in which no cell is a formula."""
    from ..system.tables import lines

    return lines(rows)
