"""A converted source, as the stages pass it on and as a build's manifest records it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..model.families import FAMILIES
from ..model.lexicons import Lexicon, Lexicons
from ..readers.walk import Unreadable
from ..sources.catalogue import Source
from ..sources.files import Skipped
from ..store.layout import Build

FOLDER = "converted"
"""In a build, it holds a folder for each source."""
CONTENT = "content.ttl"


class LayerKind(NamedTuple):
    """A kind of annotation that a source's documents have."""

    language: str
    scheme: str
    annotator: str


@dataclass
class SourceReport:
    """What became of a source's files."""

    digest: str = ""
    formats: dict[str, int] = field(default_factory=dict)
    """How many files were read in each format."""
    skipped: list[Skipped] = field(default_factory=list)
    unreadable: list[Unreadable] = field(default_factory=list)
    read: dict[str, int] = field(default_factory=dict)
    """How many predicates, roles, links, documents, instances and arguments were read."""
    problems: dict[str, int] = field(default_factory=dict)
    layers: list[LayerKind] = field(default_factory=list)
    licences: list[str] = field(default_factory=list)
    """Those that its files state."""
    credits: dict[str, str] = field(default_factory=dict)
    """The title, version, licence and citation that its documents state."""
    restricted: bool = False
    reused: bool = False

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "SourceReport":
        report = cls(**fields)
        report.skipped = list(map(Skipped._make, report.skipped))
        report.unreadable = list(map(Unreadable._make, report.unreadable))
        report.layers = list(map(LayerKind._make, report.layers))
        return report


@dataclass
class Converted:
    """A source with the folder that it was converted to. `merge` fills in the last four fields."""

    source: Source
    folder: Path
    report: SourceReport
    lexicons: Sequence[Lexicon] = ()
    """Those that it adds to the built-in ones, in the build that converts it."""
    is_new: bool = False
    """Whether this build is the first to read it as it is now."""
    replaced: dict[str, str] = field(default_factory=dict)
    """Its ids that a later source defines, each with that source."""
    renamed: dict[str, str] = field(default_factory=dict)
    """Its documents that only share their name with another source's, each with its new id."""
    lost: Counter[str] = field(default_factory=Counter)
    """How much went with what was replaced, counted as in `SourceReport.read`."""
    frameworks: Counter[str] = field(default_factory=Counter)
    """How many predicates it still has in each lexicon, by prefix."""

    def manifest_entry(self, written: Mapping[str, int]) -> dict[str, Any]:
        """Its entry in the manifest. `written` is what the store was counted to have of it."""
        return {
            "source": asdict(self.source),
            "report": asdict(self.report),
            "lexicons": [{**vars(row), "family": row.family.name} for row in self.lexicons],
            "replaced": self.replaced,
            "renamed": self.renamed,
            "lost": dict(self.lost),
            "frameworks": dict(self.frameworks),
            "written": {what: written.get(what, 0) for what in self.report.read},
        }


def sources_of(build: Build) -> list[Converted]:
    """The sources of a finished build, as they were before `merge`."""
    parts = []
    for entry in build.manifest["sources"]:
        source = Source(**entry["source"])
        report = SourceReport.from_json(entry["report"])
        lexicons = [
            Lexicon(**{**row, "family": FAMILIES[row["family"]]})
            for row in entry.get("lexicons", ())
        ]
        parts.append(Converted(source, build.path / FOLDER / source.name, report, lexicons))
    return parts


def lexicons_of(parts: Iterable[Converted]) -> Lexicons:
    return Lexicons(row for part in parts for row in part.lexicons)
