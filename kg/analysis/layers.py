"""A layer is what one annotator or system made, in however many files."""

import glob
import logging
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Protocol, TypeAlias

from ..errors import InputError, SemrolesError
from ..lookup.graph import Graph
from ..model.corpus import CURATOR, Document, Instance
from ..model.lexicons import BUILT_IN, Lexicons
from ..model.records import Problem
from ..readers import options
from ..readers.documents import documents
from ..sources import catalogue, download
from ..sources.catalogue import ByPath, Source
from .answers import ReadingProblem

Where: TypeAlias = str | os.PathLike[str]
"""A file, a folder, an archive, a glob pattern, or a name in the catalogue."""


class HasGraph(Protocol):
    """A `Hub`, which stands above this package and so cannot be imported."""

    @property
    def graph(self) -> Graph: ...


@dataclass
class Layer:
    name: str
    documents: list[tuple[str, Document]]
    """Each with its file."""


def read(
    where: Sequence[Where] | Where,
    languages: ByPath = None,
    schemes: ByPath = None,
    mirror: str = "",
    lexicons: Lexicons = BUILT_IN,
) -> tuple[list[Layer], list[ReadingProblem]]:
    """Read one layer from each place, and return them with the files' problems.

    Senses are sought in `lexicons`: give a hub's, where there is one.
    """
    places = [where] if isinstance(where, str | os.PathLike) else where
    groups = [_expand(place) for place in places]
    # Hints are checked against all the paths, and may name a path of any layer.
    everything = options.select(chain.from_iterable(groups), languages, schemes)
    hinted = {Path(source.path).resolve(): source for source in everything if source.path}
    layers, problems = [], list[ReadingProblem]()
    for place, group in zip(places, groups, strict=True):
        sources = [
            hinted[Path(source.path).resolve()] if source.path else download.fetched(source, mirror)
            for source in catalogue.select(group)
        ]
        layers.append(of_sources(str(place), sources, problems, lexicons))
    return layers, problems


def of_sources(
    name: str, sources: Iterable[Source], problems: list[ReadingProblem], lexicons: Lexicons
) -> Layer:
    """Read sources as one layer, adding to `problems`.

    A file that cannot be read is an error: a figure for the others would pass for the whole.
    """

    def note(file: str, problem: Problem) -> None:
        if problem.code == "unreadable-file":
            raise InputError(file, problem.line, problem.message)
        if problem.code != "unknown-language":  # no figure depends on the language
            code, line, message = problem.code, problem.line, problem.message
            problems.append(ReadingProblem(file=file, line=line, code=code, message=message))

    return Layer(name, [each for source in sources for each in documents(source, note, lexicons)])


def _expand(place: Where) -> Sequence[str | Path]:
    """Return the paths that a glob pattern matches; anything else stands for itself."""
    written = os.fspath(place)
    if Path(place).exists():
        return [written if isinstance(place, str) else Path(place)]
    return sorted(glob.glob(written, recursive=True)) or [written]  # noqa: PTH207


def check_single(layer: Layer) -> None:
    """Refuse to choose between two annotators' copies of a sentence."""
    files: dict[tuple[str, str], str] = {}
    for file, document in layer.documents:
        for sentence in document.sentences:
            if sentence.name and files.setdefault((sentence.name, sentence.text), file) != file:
                raise SemrolesError(
                    f"{layer.name} has the sentence {sentence.name} twice, in "
                    f"{files[sentence.name, sentence.text]} and {file}; "
                    "give one annotator's files, for instance by a quoted pattern"
                )


def by_annotator(layer: Layer) -> list[Layer]:
    """Divide a layer by the annotators that its files name."""
    groups = defaultdict(list)
    for file, document in layer.documents:
        if not document.annotator:
            raise SemrolesError(
                f"agreement needs two annotators, and {file} names none: give a path for each"
            )
        groups[document.annotator].append((file, document))
    if groups.pop(CURATOR, None):
        logging.getLogger("semroles").warning("Left out, being no annotator: %s", CURATOR)
    return [Layer(name, group) for name, group in sorted(groups.items())]


def written_sense(instance: Instance) -> str:
    """Return the sense that was chosen. `written` is one without an id, such as GermaNet's XXX."""
    details = instance.details
    return instance.sense or str(details.get("written") or details.get("semanticClass") or "")
