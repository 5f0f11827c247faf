"""The public Python API, and the only door into `kg` for the command line, HTTP and the pages.

Each method imports what it needs when it is called, so that a look-up starts quickly. The modules
of this package hold what only the server, the pages or one command need.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from ..errors import HubError, SemrolesError
from ..lookup.answers import (
    BatchAnswer,
    DocumentAnswer,
    ExamplesAnswer,
    MapAnswer,
    SearchAnswer,
    ShowAnswer,
    SourceInfo,
)
from ..lookup.graph import Graph
from ..model.ids import namespace
from ..model.languages import LANGUAGE
from ..store import layout
from ..store.embedded import Embedded
from ..system import places

if TYPE_CHECKING:
    from ..building.answers import Changes, DecisionInfo
    from ..exchange.answers import DiffAnswer, Exported, Pushed
    from ..learn.mappings.run import Summary
    from ..relabel.given import Corpus
    from ..relabel.relabelling import Relabelling
    from ..sparql.limits import Limits
    from ..stats import Table
    from ..table.result import SenseTable
    from ..validation import Paths
    from ..validation.answers import FindingsPage, Report
    from .answers import Health, LexiconInfo
    from .editing import Editor
    from .pages import Pages
    from .query_result import QueryResult
    from .sparql import Sparql

CHUNK = 50_000
"""Triples in one request of a push, by default."""


class Hub:
    """A built graph. It can be shared between threads, and follows rebuilds of its folder.

    `path` defaults to SEMROLES_HUB, then to the user's data folder. With `endpoint`, the graph is
    that of a SPARQL store to which a hub was pushed.
    """

    def __init__(self, path: str | Path | None = None, *, endpoint: str = "") -> None:
        self.path = Path(path) if path else places.hub()
        self._is_named = bool(path or places.named_hub())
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
        """Build a hub of exactly these sources, or of those that it has. `manifest` has the report.

        The hub keeps its corrections files and decisions.
        `languages` and `schemes` are keyed by path, for files that do not state theirs.
        `prefixes`, keyed likewise, name the lexicons that frame files become.
        """
        from .sources import Request, build

        hub = cls(path)
        request = Request(
            _several(sources), _several(corrections), str(mirror), languages, schemes, prefixes
        )
        build(hub.path, request, sample, bundled_corrections)
        return hub

    @classmethod
    def build_from(
        cls, listing: str | Path, path: str | Path | None = None, *, mirror: str | Path = ""
    ) -> "Hub":
        """Build the hub that a file from `write_sources` lists, with its decisions."""
        from .editing import build_from

        hub = cls(path)
        build_from(hub.path, lambda: hub.graph, Path(listing), str(mirror))
        return hub

    def write_sources(self, output: str | Path) -> None:
        """Write the sources, with their options and digests, and the decisions, as JSON."""
        self.editor.write_sources(Path(output))

    def fingerprint(self) -> str:
        """A short digest of the release, the sources and the decisions, to cite."""
        return self.editor.fingerprint()

    def add(
        self,
        sources: Iterable[str | Path] = (),
        *,
        mirror: str | Path = "",
        corrections: Iterable[str | Path] = (),
        languages: Mapping[str, str] | None = None,
        schemes: Mapping[str, str] | None = None,
        prefixes: Mapping[str, str] | None = None,
    ) -> None:
        """Add sources or corrections files, or read again those that the hub has. See `build`."""
        from .sources import Request, add

        request = Request(
            _several(sources), _several(corrections), str(mirror), languages, schemes, prefixes
        )
        self.editor.check_writable()
        add(self.path, request)

    def remove(self, names: Iterable[str | Path]) -> None:
        """Remove sources or corrections files, each by its name, group or path."""
        from .sources import remove

        self.editor.check_writable()
        remove(self.path, _several(names))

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
            try:
                self._open = stamp, Graph(Embedded.open(build.path / "store"), build)
            except layout.OtherSeriesError:
                from ..building import pipeline

                pipeline.reload(self.path, build)
                return self.graph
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
    def exists(self) -> bool:
        """Whether the folder holds a build, even a damaged one. A remote store is not asked."""
        return bool(self.endpoint or layout.stamp(self.path))

    @property
    def manifest(self) -> dict[str, Any]:
        """The format version, the sources, and what became of each of their files."""
        return self.graph.local().manifest

    @property
    def editor(self) -> "Editor":
        """`correct` and `undo` in two steps: recording a decision, and applying what is pending."""
        from .editing import Editor

        return Editor(self.path, lambda: self.graph)

    def correct(
        self,
        subject: str,
        object: str,
        *,
        deny: bool = False,
        prefer: bool = False,
        confirm: bool = False,
        comment: str = "",
        author: str = "",
        dry_run: bool = False,
    ) -> "Changes":
        """Add, deny, prefer or confirm a link for good, and return what that changes."""
        editor = self.editor
        verdict = {"deny": deny, "prefer": prefer, "confirm": confirm}
        if dry_run:
            return editor.preview(subject, object, **verdict, comment=comment, author=author)
        made = editor.decide(subject, object, **verdict, comment=comment, author=author)
        return editor.apply([made])

    def decisions(self) -> list["DecisionInfo"]:
        """The log of decisions, oldest first: who, when, why, and what became of each."""
        return self.editor.decisions()

    def undo(self, number: int, *, author: str = "", dry_run: bool = False) -> "Changes":
        """Take a decision back, and return what that changes. It stays in the log."""
        editor = self.editor
        if dry_run:
            return editor.preview_undo(number)
        return editor.apply([editor.withdraw(number, author=author)])

    def map(
        self, id: str, to: str = "", *, all: bool = False, best: bool = False, explain: bool = False
    ) -> MapAnswer:
        """The counterparts of a predicate or role, best first, and the reason for each gap."""
        from ..lookup.counterparts import MapOptions, counterparts

        return counterparts(self.graph, id, MapOptions(to, all, best, explain))

    def map_many(
        self,
        ids: Iterable[str],
        to: str = "",
        *,
        all: bool = False,
        best: bool = False,
        explain: bool = False,
    ) -> BatchAnswer:
        """`map` for several ids, as one answer. Those not found are listed in `unknown`."""
        from ..lookup.counterparts import MapOptions, of_many

        return of_many(self.graph, ids, MapOptions(to, all, best, explain))

    def search(
        self,
        text: str,
        *,
        language: str = "",
        limit: int = 50,
        offset: int = 0,
        counts: bool = False,
    ) -> SearchAnswer:
        """Predicates by lemma, inflected form, prefix or near miss, and by name.

        With `counts`, each has a gloss and a frequency, and a lemma's senses come commonest first.
        """
        from ..lookup.search import search

        return search(self.graph, text, *_page(limit, offset), _tag(language), counts)

    def table(
        self,
        terms: str | Iterable[str],
        *,
        to: str | Iterable[str] = (),
        language: str = "",
        nouns: bool = True,
        modifiers: bool = False,
        max_senses: int = 0,
    ) -> "SenseTable":
        """The senses of words, frames or classes, by argument and by lexicon.

        `to` chooses the columns. A table of more than `max_senses` is refused, unless that is 0.
        """
        from ..table.filling import TableOptions, table
        from ..table.result import SenseTable

        columns = [str(prefix) for prefix in _several(to) if prefix]
        options = TableOptions(columns, _tag(language), nouns, modifiers, max_senses)
        return SenseTable(table(self.graph, list(map(str, _several(terms))), options))

    def show(
        self, id: str, *, limit: int = 10, sentences: int = 5, follow: bool = False
    ) -> ShowAnswer:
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
        expressed: bool = False,
        limit: int = 20,
        offset: int = 0,
    ) -> ExamplesAnswer:
        """Corpus sentences for a role or predicate; with `follow`, for its counterparts too."""
        from ..lookup.examples import Selection
        from ..lookup.show import sentences

        selection = Selection(*_page(limit, offset), _tag(language), implicit, expressed)
        return sentences(self.graph, id, follow, selection)

    def document(
        self, id: str, *, suggested: bool = False, limit: int = 50, offset: int = 0
    ) -> DocumentAnswer:
        """A document's sentences, predicates and arguments; if `suggested`, a model's too."""
        from ..lookup.documents import document

        return document(self.graph, id, *_page(limit, offset), suggested)

    def sources(self) -> list[SourceInfo]:
        """What the hub holds: version, licence, citation and counts."""
        return list(self.graph.sources.values())

    def licence_notice(self) -> str:
        """What to say beside output that may quote a restricted source; "" if it has none."""
        from ..lookup.restrictions import notice

        return notice(self.sources())

    def lexicons(self) -> list["LexiconInfo"]:
        """The lexicons that the hub holds, in the order in which answers list them."""
        graph = self.graph
        lexicons: list[LexiconInfo] = []
        for prefix, lexicon in graph.lexicons.items():
            if prefix not in graph.frameworks:
                continue
            sources = [name for name, s in graph.sources.items() if prefix in s["frameworks"]]
            lexicons.append(
                {
                    "prefix": prefix,
                    "family": lexicon.family.name,
                    "language": lexicon.language,
                    "title": lexicon.title,
                    "namespace": namespace(prefix),
                    "sources": sources,
                }
            )
        return lexicons

    def health(self) -> "Health":
        """When the hub was built. Raises `HubError` if its store does not answer."""
        graph = self.graph
        graph.describe(["sr:Source"])
        built = graph.build.manifest["built"] if graph.build else ""
        return {"status": "ok", "built": built, "sample": graph.sample}

    def query(
        self,
        sparql: str,
        *,
        timeout: float = 0,
        memory: float = 4000,
        result_size: float = 0,
        hints: bool = True,
    ) -> "QueryResult":
        """Run SPARQL, with the prefixes declared. Limits are seconds and megabytes; 0 is none.

        If it finds nothing, the result's `hints` say why, and mistakes are logged as warnings.
        """
        from dataclasses import replace

        from ..sparql.limits import LOCAL
        from .sparql import rdflib_result

        limits = replace(LOCAL, timeout=timeout, memory=memory, result_size=result_size)
        return rdflib_result(self.graph, self.endpoint, sparql, limits, hints)

    def explain_query(self, sparql: str) -> str:
        """The SPARQL that `query` runs: a plan with the same solutions, or the query itself."""
        from .sparql import explain

        return explain(self.graph, self.endpoint, sparql)

    def sparql(self, limits: "Limits", *, as_written: bool = False) -> "Sparql":
        """Workers that run queries within these limits, and give the results as bytes or rows."""
        from .sparql import Sparql

        return Sparql(lambda: self.graph, self.endpoint, limits, as_written)

    @property
    def pages(self) -> "Pages":
        """The look-ups that only the workbench needs, on the current build."""
        from .pages import Pages

        return Pages(self.graph)

    def shareable(self) -> "Hub":
        """This hub, refusing every question for as long as it holds a restricted source."""
        return _ShareableHub(self.path, endpoint=self.endpoint)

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
        no_hub: bool = False,
        since: str | None = None,
        pre_commit: bool = False,
        languages: Mapping[str, str] | None = None,
        schemes: Mapping[str, str] | None = None,
        prefixes: Mapping[str, str] | None = None,
    ) -> "Report":
        """Validate these files, folders or archives against the hub; without any, the hub.

        With `since`, a git revision, report only what the files' change since then does.
        """
        from .. import validation

        options = validation.Options(
            rules=rules,
            ignore=ignore,
            shapes=shapes,
            fail_on=fail_on,
            baseline=baseline,
            update_baseline=update_baseline,
            engine=engine,
            reason=reason,
            allow_empty=allow_empty,
            no_hub=no_hub,
            since=since,
            pre_commit=pre_commit,
            languages=languages,
            schemes=schemes,
            prefixes=prefixes,
        )
        files = [Path(path) for path in validation.as_list(paths)]
        self._refuse_remote_validation()
        is_missing = bool(files or options.is_about_change) and not self.exists
        if no_hub or (is_missing and not self._is_named):
            return validation.validate(None, files, options)
        if is_missing:
            raise HubError(
                f"there is no hub in {self.path}: run `semroles build`, "
                "or pass --no-hub to check what can be checked without one"
            )
        return validation.validate(self.graph, files, options)

    def _refuse_remote_validation(self) -> None:
        if self.endpoint:
            raise SemrolesError("validation needs a hub on this machine, not --endpoint")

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

        self._refuse_remote_validation()
        return findings(self.graph, rule, source, severity, *_page(limit, offset))

    def stats(self, name: str, *, documents: str = "") -> "Table":
        """A table over the corpora or mappings. `documents` is a glob over document names."""
        from ..stats import table

        return table(self.graph, name, documents=documents)

    def relabel(
        self,
        path: "Corpus",
        to: str,
        *,
        suggested: bool = False,
        languages: Mapping[str, str] | None = None,
        schemes: Mapping[str, str] | None = None,
    ) -> "Relabelling":
        """A corpus under another lexicon's labels: paths, sentences in memory, or a stream.

        Iterate for one row an argument, or call `lines(format)`; `summary` then has the coverage.
        """
        from ..relabel.given import sources
        from ..relabel.relabelling import Relabelling

        return Relabelling(self.graph, sources(path, languages, schemes), to, suggested)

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
    ) -> "Exported":
        """Write the mappings (sssom, csv, tsv) or the graph (turtle, ntriples, nquads, jsonld).

        A path's extension implies the format. The file appears only when it is complete.
        """
        from ..exchange.export import export
        from ..exchange.mappings import MappingFilter
        from ..exchange.selection import Restricted

        if isinstance(output, str | Path) and Path(output).is_file() and not self.endpoint:
            self.editor.check_output(output)
        names = [sources] if isinstance(sources, str) else list(sources)
        wanted = MappingFilter(resting_on=names, from_=from_, to=to, all=all)
        restricted = Restricted.from_options(without_restricted, include_restricted)
        return export(self.graph, output, format, wanted, restricted)

    def diff(self, other: "Hub") -> "DiffAnswer":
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
    ) -> "Pushed":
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


class _ShareableHub(Hub):
    """Every answer starts from `graph`, so no rebuild can slip between a check and an answer."""

    @property
    def graph(self) -> Graph:
        from ..lookup.restrictions import refuse_restricted

        graph = super().graph
        refuse_restricted(graph.sources.values(), "serve this hub beyond this machine")
        return graph


def _several(paths: Iterable[str | Path]) -> list[str | Path]:
    return [paths] if isinstance(paths, str | Path) else list(paths)


def _tag(language: str) -> str:
    if language and not LANGUAGE.fullmatch(language):
        raise SemrolesError(f"{language!r} is not a language tag, such as es or de")
    return language.lower()


def _page(limit: int, offset: int) -> tuple[int, int]:
    if limit < 0 or offset < 0:
        raise SemrolesError("a limit or offset cannot be negative")
    return limit, offset
