"""Finding the current build of a hub, and saying what it holds."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...lookup.answers import (
    SourceInfo,
)
from ...lookup.graph import Graph
from ...model.ids import namespace
from ...store import layout
from ...store.embedded import Embedded
from ...system import places

if TYPE_CHECKING:
    from ..answers import Health, LexiconInfo


class OpenHub:
    def __init__(self, path: str | Path | None = None, *, endpoint: str = "") -> None:
        self.path = Path(path) if path else places.hub()
        self._is_named = bool(path or places.named_hub())
        self.endpoint = endpoint
        self._open: tuple[object, Graph] | None = None
        """The graph that is open, after the stamp of its build or push."""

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
                from ...building import pipeline

                pipeline.reload(self.path, build)
                return self.graph
        return self._open[1]

    def _pushed(self) -> Graph:
        """The graph of the latest push to the remote store."""
        from ...store.remote import Remote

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

    def sources(self) -> list[SourceInfo]:
        """What the hub holds: version, licence, citation and counts."""
        return list(self.graph.sources.values())

    def licence_notice(self) -> str:
        """What to say beside output that may quote a restricted source; "" if it has none."""
        from ...lookup.restrictions import notice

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
