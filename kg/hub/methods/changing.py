"""Building a hub, changing its sources, and correcting its links."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Self

from ...errors import HubError
from ...system import places
from .checks import as_list
from .opening import OpenHub

if TYPE_CHECKING:
    from ...building.answers import Changes, DecisionInfo
    from ..editing import Editor


class ChangeMethods(OpenHub):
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
    ) -> Self:
        """Build a hub of exactly these sources, or of those that it has. `manifest` has the report.

        The hub keeps its corrections files and decisions.
        `languages` and `schemes` are keyed by path, for files that do not state theirs.
        `prefixes`, keyed likewise, name the lexicons that frame files become.
        """
        from ..sources import Request, build

        hub = cls(path)
        request = Request(
            as_list(sources), as_list(corrections), str(mirror), languages, schemes, prefixes
        )
        build(hub.path, request, sample, bundled_corrections)
        return hub

    @classmethod
    def build_from(
        cls, listing: str | Path, path: str | Path | None = None, *, mirror: str | Path = ""
    ) -> Self:
        """Build the hub that a file from `write_sources` lists, with its decisions."""
        from ..editing import build_from

        hub = cls(path)
        build_from(hub.path, lambda: hub.graph, Path(listing), str(mirror))
        return hub

    @classmethod
    def sample(cls) -> Self:
        """The bundled sample, built on first use and kept apart from the user's hub."""
        hub = cls(places.sample_hub())
        try:
            if hub.manifest["fingerprint"] == places.fingerprint():
                return hub
        except HubError:
            pass
        return cls.build(path=hub.path, sample=True)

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
        from ..sources import Request, add

        request = Request(
            as_list(sources), as_list(corrections), str(mirror), languages, schemes, prefixes
        )
        self.editor.check_writable()
        add(self.path, request)

    def remove(self, names: Iterable[str | Path]) -> None:
        """Remove sources or corrections files, each by its name, group or path."""
        from ..sources import remove

        self.editor.check_writable()
        remove(self.path, as_list(names))

    def write_sources(self, output: str | Path) -> None:
        """Write the sources, with their options and digests, and the decisions, as JSON."""
        self.editor.write_sources(Path(output))

    def fingerprint(self) -> str:
        """A short digest of the release, the sources and the decisions, to cite."""
        return self.editor.fingerprint()

    @property
    def editor(self) -> "Editor":
        """`correct` and `undo` in two steps: recording a decision, and applying what is pending."""
        from ..editing import Editor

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
        decision = editor.decide(subject, object, **verdict, comment=comment, author=author)
        return editor.apply([decision])

    def decisions(self) -> list["DecisionInfo"]:
        """The log of decisions, oldest first: who, when, why, and what became of each."""
        return self.editor.decisions()

    def undo(self, number: int, *, author: str = "", dry_run: bool = False) -> "Changes":
        """Take a decision back, and return what that changes. It stays in the log."""
        editor = self.editor
        if dry_run:
            return editor.preview_undo(number)
        return editor.apply([editor.withdraw(number, author=author)])
