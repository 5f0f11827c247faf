"""Taking data out of a hub: to a file, to a comparison or to a store."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from .changing import ChangeMethods
from .checks import as_list
from .opening import OpenHub

if TYPE_CHECKING:
    from ...exchange.answers import DiffAnswer, Exported, Pushed
    from ...learn.mappings.run import Summary

CHUNK = 50_000
"""Triples in one request of a push, by default."""


class ExchangeMethods(ChangeMethods):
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
        from ...exchange.export import export
        from ...exchange.mappings import MappingFilter
        from ...exchange.selection import Restricted

        if isinstance(output, str | Path) and Path(output).is_file() and not self.endpoint:
            self.editor.check_output(output)
        names = [str(name) for name in as_list(sources)]
        wanted = MappingFilter(resting_on=names, from_=from_, to=to, all=all)
        restricted = Restricted.from_options(without_restricted, include_restricted)
        return export(self.graph, output, format, wanted, restricted)

    def suggest_mappings(
        self, output: str | Path, *, threshold: float = 0.75, seed: int = 0
    ) -> "Summary":
        """Write the frames, frame elements and VerbNet roles that a model proposes, as SSSOM."""
        from ...learn.mappings import suggest

        return suggest(self.graph, output, threshold=threshold, seed=seed)

    def diff(self, other: OpenHub) -> "DiffAnswer":
        """The predicates, roles and mappings that `other` adds, removes or changes."""
        from ...exchange.diff import diff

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
        from ...exchange.push import push
        from ...exchange.selection import Restricted

        return push(
            self.graph,
            url,
            query_url=query_url,
            chunk_size=chunk_size,
            restricted=Restricted.from_options(without_restricted, include_restricted),
            progress=progress,
        )
