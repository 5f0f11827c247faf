"""Looking up predicates and roles, and reading corpora."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from ...lookup.answers import (
    BatchAnswer,
    DocumentAnswer,
    ExamplesAnswer,
    MapAnswer,
    SearchAnswer,
    ShowAnswer,
)
from .checks import as_list, language_tag, non_negative
from .opening import OpenHub

if TYPE_CHECKING:
    from ...relabel.given import Corpus
    from ...relabel.relabelling import Relabelling
    from ...stats.result import StatsTable
    from ...table.result import SenseTable
    from ..pages import Pages


class LookUpMethods(OpenHub):
    def map(
        self, id: str, to: str = "", *, all: bool = False, best: bool = False, explain: bool = False
    ) -> MapAnswer:
        """The counterparts of a predicate or role, best first, and the reason for each gap."""
        from ...lookup.counterparts import MapOptions, counterparts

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
        from ...lookup.counterparts import MapOptions, of_many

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
        from ...lookup.search import search

        return search(
            self.graph,
            text,
            non_negative(limit),
            non_negative(offset),
            language_tag(language),
            counts,
        )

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
        from ...table.filling import TableOptions, table
        from ...table.result import SenseTable

        columns = [str(prefix) for prefix in as_list(to) if prefix]
        options = TableOptions(columns, language_tag(language), nouns, modifiers, max_senses)
        return SenseTable(table(self.graph, list(map(str, as_list(terms))), options))

    def show(
        self, id: str, *, limit: int = 10, sentences: int = 5, follow: bool = False
    ) -> ShowAnswer:
        """Up to `limit` whole entries, with their mappings and some sentences from the corpora."""
        from ...lookup.show import show

        return show(self.graph, id, non_negative(limit), non_negative(sentences), follow)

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
        from ...lookup.examples import Selection
        from ...lookup.show import sentences

        selection = Selection(
            non_negative(limit), non_negative(offset), language_tag(language), implicit, expressed
        )
        return sentences(self.graph, id, follow, selection)

    def document(
        self, id: str, *, suggested: bool = False, limit: int = 50, offset: int = 0
    ) -> DocumentAnswer:
        """A document's sentences, predicates and arguments; if `suggested`, a model's too."""
        from ...lookup.documents import document

        return document(self.graph, id, non_negative(limit), non_negative(offset), suggested)

    def stats(self, name: str, *, documents: str = "") -> "StatsTable":
        """A table over the corpora or mappings. `documents` is a glob over document names."""
        from ...stats import table
        from ...stats.result import StatsTable

        return StatsTable(table(self.graph, name, documents=documents))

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
        from ...relabel.given import sources
        from ...relabel.relabelling import Relabelling

        return Relabelling(self.graph, sources(path, languages, schemes), to, suggested)

    @property
    def pages(self) -> "Pages":
        """The look-ups that only the workbench needs, on the current build."""
        from ..pages import Pages

        return Pages(self.graph)
