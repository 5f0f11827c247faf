"""The public Python API. The command line, the HTTP API and the web pages all call this."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from ..errors import HubError, SemrolesError
from ..exchange.answers import CHUNK, DiffAnswer, Exported, Pushed
from ..lookup import answers
from ..lookup.graph import Graph
from ..model.ids import LANGUAGE
from ..store import layout
from ..store.embedded import Embedded
from ..system import places

if TYPE_CHECKING:
    from rdflib.query import Result

    from ..learn.mappings.run import Summary
    from ..relabel import Relabelling
    from ..stats import Table
    from ..validation import Paths
    from ..validation.answers import FindingsPage, Report


class Hub:
    """A built graph. It can be shared between threads, and follows rebuilds of its folder.

    `path` defaults to SEMROLES_HUB, then to the user's data folder. With `endpoint`, the graph is
    that of a SPARQL store to which a hub was pushed.
    """

    def __init__(self, path: str | Path | None = None, *, endpoint: str = "") -> None:
        self.path = Path(path) if path else places.hub()
        self.endpoint = endpoint
        self._open: tuple[object, Graph] | None = None

    @classmethod
    def build(
        cls,
        sources: Iterable[str | Path] = (),
        path: str | Path | None = None,
        *,
        mirror: str | Path = "",
        corrections: Iterable[str | Path] = (),
        bundled_corrections: bool = True,
        languages: Mapping[str, str] | None = None,
        schemes: Mapping[str, str] | None = None,
        prefixes: Mapping[str, str] | None = None,
        sample: bool = False,
    ) -> "Hub":
        """Build a hub that holds exactly these sources. `manifest` then says how that went.

        `languages` and `schemes` are keyed by path, for files that do not state theirs.
        """
        from ..building import pipeline

        hub = cls(path)
        sources, corrections = (
            [x] if isinstance(x, str | Path) else x for x in (sources, corrections)
        )
        planned = pipeline.plan(
            sources,
            str(mirror),
            corrections,
            bundled_corrections,
            languages,
            schemes,
            sample,
            prefixes,
        )
        pipeline.build(hub.path, planned, wait=sample)
        return hub

    @classmethod
    def sample(cls) -> "Hub":
        """The bundled sample, built on first use and kept apart from the user's hub."""
        hub = cls(places.sample_hub())
        try:
            if hub.manifest["fingerprint"] == places.fingerprint():
                return hub
        except HubError:
            pass
        return cls.build(path=hub.path, sample=True)

    @property
    def graph(self) -> Graph:
        """The current build. Hold on to it for questions that must all see the same one."""
        if self.endpoint:
            return self._pushed()
        stamp = layout.stamp(self.path)
        if self._open is None or self._open[0] != stamp:
            build = layout.current(self.path)
            self._open = stamp, Graph(Embedded.open(build.path / "store"), build)
        return self._open[1]

    def _pushed(self) -> Graph:
        from ..store.remote import Remote

        store = self._open[1].store if self._open else Remote(self.endpoint)
        assert isinstance(store, Remote)
        stamp = store.stamp()
        if self._open is None or self._open[0] != stamp:
            self._open = stamp, Graph(store)
        return self._open[1]

    @property
    def manifest(self) -> dict[str, Any]:
        """The format version, the sources, and what became of each of their files."""
        return self.graph.local().manifest

    def map(
        self, id: str, to: str = "", *, all: bool = False, explain: bool = False
    ) -> answers.MapAnswer:
        """The counterparts of a predicate or role, strongest first, and the reason for each gap."""
        from ..lookup.counterparts import counterparts

        return counterparts(self.graph, id, to, all, explain)

    def map_many(
        self, ids: Iterable[str], to: str = "", *, all: bool = False, explain: bool = False
    ) -> answers.BatchAnswer:
        """`map` for several ids, as one answer. Those not found are listed in `unknown`."""
        from ..lookup.counterparts import of_many

        return of_many(self.graph, ids, to, all, explain)

    def search(
        self, text: str, *, language: str = "", limit: int = 50, offset: int = 0
    ) -> answers.SearchAnswer:
        """Predicates by lemma, prefix or near miss, ignoring case and accents, and by name."""
        from ..lookup.names import search_with_names

        return search_with_names(self.graph, text, *_page(limit, offset), _tag(language))

    def show(
        self, id: str, *, limit: int = 10, sentences: int = 5, follow: bool = False
    ) -> answers.ShowAnswer:
        """Up to `limit` whole entries, with their mappings and some sentences from the corpora."""
        from ..lookup.show import show

        return show(self.graph, id, _page(limit, 0)[0], _page(sentences, 0)[0], follow)

    def examples(
        self,
        id: str,
        *,
        follow: bool = False,
        language: str = "",
        implicit: bool = False,
        limit: int = 20,
        offset: int = 0,
    ) -> answers.ExamplesAnswer:
        """Corpus sentences for a role or predicate; with `follow`, for its counterparts too."""
        from ..lookup.show import sentences

        return sentences(self.graph, id, follow, *_page(limit, offset), _tag(language), implicit)

    def document(
        self, id: str, *, suggested: bool = False, limit: int = 50, offset: int = 0
    ) -> answers.DocumentAnswer:
        """A document's sentences, predicates and arguments; if `suggested`, a model's too."""
        from ..lookup.examples import document

        return document(self.graph, id, *_page(limit, offset), suggested)

    def sources(self) -> list[answers.SourceInfo]:
        """What the hub holds: version, licence, citation and counts."""
        return list(self.graph.sources.values())

    def query(
        self, sparql: str, *, timeout: float = 0, memory: float = 4000, result_size: float = 0
    ) -> "Result":
        """Run SPARQL, with the prefixes declared. Limits are seconds and megabytes; 0 is none."""
        from ..sparql import query

        return query(self, sparql, timeout=timeout, memory=memory, result_size=result_size)

    def validate(
        self,
        paths: "Paths" = (),
        *,
        rules: Iterable[str] = (),
        ignore: Iterable[str] = (),
        shapes: "Paths" = (),
        fail_on: str = "violation",
        baseline: str | Path | None = None,
        update_baseline: bool = False,
        engine: str = "fast",
        reason: bool = False,
        allow_empty: bool = False,
        languages: Mapping[str, str] | None = None,
        schemes: Mapping[str, str] | None = None,
    ) -> "Report":
        """Validate these files, folders or archives against the hub; without any, the hub."""
        from ..validation import validate

        return validate(
            self,
            paths,
            rules=rules,
            ignore=ignore,
            shapes=shapes,
            fail_on=fail_on,
            baseline=baseline,
            update_baseline=update_baseline,
            engine=engine,
            reason=reason,
            allow_empty=allow_empty,
            languages=languages,
            schemes=schemes,
        )

    def findings(
        self,
        *,
        rule: str = "",
        source: str = "",
        severity: str = "",
        limit: int = 50,
        offset: int = 0,
    ) -> "FindingsPage":
        """A page of the hub's own findings. The first call for a build validates all of it."""
        from ..validation import findings

        return findings(self, rule, source, severity, *_page(limit, offset))

    def stats(self, name: str, *, documents: str = "") -> "Table":
        """A table over the corpora or mappings. `documents` is a glob over document names."""
        from ..stats import table

        return table(self.graph, name, documents=documents)

    def relabel(
        self,
        path: str | Path,
        to: str,
        *,
        suggested: bool = False,
        languages: Mapping[str, str] | None = None,
        schemes: Mapping[str, str] | None = None,
    ) -> "Relabelling":
        """A corpus under another framework's labels.

        Iterate for one row an argument, or call `lines(format)`; `summary` then has the coverage.
        """
        from ..relabel import relabel

        return relabel(
            self.graph, path, to, suggested=suggested, languages=languages, schemes=schemes
        )

    def suggest_mappings(
        self, output: str | Path, *, threshold: float = 0.75, seed: int = 0
    ) -> "Summary":
        """Write the frames, frame elements and VerbNet roles that a model proposes, as SSSOM."""
        from ..learn.mappings import suggest

        return suggest(self.graph, output, threshold=threshold, seed=seed)

    def export(
        self,
        output: str | Path | BinaryIO,
        *,
        format: str = "",
        sources: Iterable[str] = (),
        from_: str = "",
        to: str = "",
        all: bool = False,
        without_restricted: bool = False,
        include_restricted: bool = False,
    ) -> Exported:
        """Write the mappings (sssom, csv, tsv) or the graph (turtle, ntriples, nquads, jsonld).

        A path's extension implies the format. The file appears only when it is complete.
        """
        from ..exchange.export import export
        from ..exchange.mappings import MappingFilter
        from ..exchange.selection import Restricted

        names = [sources] if isinstance(sources, str) else list(sources)
        wanted = MappingFilter(resting_on=names, from_=from_, to=to, all=all)
        restricted = Restricted.from_options(without_restricted, include_restricted)
        return export(self.graph, output, format, wanted, restricted)

    def diff(self, other: "Hub") -> DiffAnswer:
        """The predicates, roles and mappings that `other` adds, removes or changes."""
        from ..exchange.diff import diff

        return diff(self.graph, other.graph)

    def push(
        self,
        url: str,
        *,
        query_url: str = "",
        chunk_size: int = CHUNK,
        without_restricted: bool = False,
        include_restricted: bool = False,
        progress: bool = False,
    ) -> Pushed:
        """Load the hub into a store by the Graph Store Protocol. If cut short, run it again."""
        from ..exchange.push import push
        from ..exchange.selection import Restricted

        return push(
            self.graph,
            url,
            query_url=query_url,
            chunk_size=chunk_size,
            restricted=Restricted.from_options(without_restricted, include_restricted),
            progress=progress,
        )


def _tag(language: str) -> str:
    if language and not LANGUAGE.fullmatch(language):
        raise SemrolesError(f"{language!r} is not a language tag, such as es or de")
    return language.lower()


def _page(limit: int, offset: int) -> tuple[int, int]:
    if limit < 0 or offset < 0:
        raise SemrolesError("a limit or offset cannot be negative")
    return limit, offset
