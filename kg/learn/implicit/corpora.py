"""The documents that a command is to work on."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from ...analysis import layers
from ...errors import SemrolesError
from ...lookup.graph import Graph
from ...model.corpus import Document
from ...model.proposals import Proposals
from ...sources import bundled, download
from ...sources.catalogue import ByPath, Source, catalogue

log = logging.getLogger("semroles")
_ANNOTATED = "ancora-3.0.1es/CESS-*/*.tbf.xml"
"""The fourth folder, 3LB-CAST, has neither implicit arguments nor coreference."""


@dataclass(frozen=True)
class LinkerCorpus:
    """The files, folders, archives, patterns or catalogue names to work on.

    Without any, it is Iarg-AnCora, or for the sample hub the sample's corpora.
    """

    paths: Sequence[layers.Where] = ()
    documents: str = "*"
    """A pattern for the names of those to use."""
    languages: ByPath = None
    schemes: ByPath = None
    mirror: str = ""

    def read(self, graph: Graph) -> list[Document]:
        given, problems = layers.read(
            self.paths, self.languages, self.schemes, self.mirror, graph.lexicons
        )
        given = given or [layers.of_sources("", self._default(graph), problems, graph.lexicons)]
        if problems:
            codes = Counter(problem["code"] for problem in problems)
            counts = ", ".join(f"{count:,} {code}" for code, count in codes.most_common())
            log.warning("the files have problems, which `semroles validate` lists: %s", counts)
        documents = [
            d for layer in given for _, d in layer.documents if not isinstance(d, Proposals)
        ]
        chosen = [document for document in documents if fnmatchcase(document.name, self.documents)]
        if not documents:
            raise SemrolesError("these are proposals, not a corpus")
        if not chosen:
            raise SemrolesError(f"no document matches {self.documents}; one is {documents[0].name}")
        return chosen

    def _default(self, graph: Graph) -> list[Source]:
        if graph.sample:
            return [source for source in bundled.sample() if "-corpus-" in source.name]
        source = catalogue()["ancora-corpus"]
        built = (
            (entry["source"] for entry in graph.build.manifest["sources"]) if graph.build else ()
        )
        path = next((entry["path"] for entry in built if entry["name"] == source.name), "")
        if self.mirror or not Path(path).is_file():
            path = download.fetched(source, self.mirror).path
        return [replace(source, path=str(path), files=[_ANNOTATED])]
