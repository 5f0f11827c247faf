"""Choosing what to read for a change: the changed files, and the untouched ones that bear on it."""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager

from ...linking.outline import Statement
from ...model import ids
from ...model.families import VERBNET
from ...model.lexicons import Lexicons
from ..inputs import Inputs
from . import links, meanings, search
from .survey import Survey
from .versions import Version, Versions


class SurveyedChange:
    """Both versions of a change, surveyed. Untouched files are the same in both."""

    def __init__(self, versions: Versions, lexicons: Lexicons) -> None:
        self._versions, self._lexicons = versions, lexicons
        with self._all("before") as old, self._all("after") as new:
            versions.add_companions([*search.companions(old), *search.companions(new)])
            encodings = {*search.encodings_of(old), *search.encodings_of(new)}
        self.changed_before, self.changed_after = self._surveys()
        """Of the changed files alone."""
        before, after = self.changed_before, self.changed_after
        self.changes = meanings.compare(before, after, lexicons)
        defined = after.ids()
        self.newly_named = {ids.owner(id) for id in after.references() - before.references()}
        """The predicates that the change starts to refer to, or to a role of, and does not have."""
        self.newly_named -= defined
        added = defined - before.ids()

        text_search = search.IdSearch(lexicons, encodings)
        for id in added:
            text_search.add(id, after.formats)
        for id in self.newly_named:
            text_search.add_definition(id)
        for id in self.affected():
            text_search.add(id, search.ANY_FORMAT)
        candidates = text_search.run(versions)
        versions.add_untouched(candidates)
        self.before, self.after = before, after
        """With the untouched files that were found."""
        if candidates:
            self._add_untouched()

        self.documents = {id for id in before.ids() | self.after.ids() if ids.prefix(id) == "doc"}
        self._is_changed = {*before.files, *after.files}
        self.untouched_links: list[Statement] = []
        """Those that name an affected predicate, in untouched files of links."""
        dropped = before.ids() - defined  # an untouched file may still have these
        self._related = self._choose_related(added | dropped | self.newly_named | self.affected())
        self._last = self._with_copied_ids()

    def affected(self) -> set[str]:
        """The predicates that are gone or mean something else, or of which a role does."""
        return {ids.owner(id) for change in self.changes for id in change.successors}

    @contextmanager
    def opened(self, version: Version) -> Iterator[Inputs]:
        """The files to validate. Of two that define one id, that which had it before is first."""
        with self._all(version) as given:
            changed = [name for name in given.names if name in self._is_changed]
            given.read_only([*self._related, *sorted(changed, key=self._last.__contains__)])
            yield given

    def _all(self, version: Version) -> AbstractContextManager[Inputs]:
        return self._versions.opened(version, self._lexicons)

    def _surveys(self) -> tuple[Survey, Survey]:
        with self._all("before") as old, self._all("after") as new:
            return Survey(old), Survey(new)

    def _add_untouched(self) -> None:
        with self._all("after") as given:
            changed = set(self.after.files)
            given.read_only([name for name in given.names if name not in changed])
            untouched = Survey(given)
        self.before, self.after = self.before.joined_to(untouched), self.after.joined_to(untouched)
        self.changes = meanings.compare(self.before, self.after, self._lexicons)

    def _choose_related(self, wanted: Collection[str]) -> list[str]:
        """The untouched files that define a wanted id, or a predicate that links to one."""
        keys = set(map(self._key, wanted))
        related = set()
        for file, defined in self.after.defined.items():
            if not keys.isdisjoint(map(self._key, defined)):
                related.add(file)
        for statement in links.naming(self.affected(), self.after.statements, self._lexicons):
            if statement.owner:
                related.add(statement.file)
            elif statement.file not in self._is_changed:
                self.untouched_links.append(statement)
        return sorted(related - self._is_changed)

    def _key(self, id: str) -> str:
        """An id, but a class by its number, which is all that some links give."""
        if self._lexicons.family(id) is VERBNET:
            return f"{ids.prefix(id)}:{ids.class_number(ids.name(id))}"
        return id

    def _with_copied_ids(self) -> set[str]:
        """The changed files that gain an id which another changed file had, and still has."""
        before, after = self.changed_before.defined, self.changed_after.defined
        kept = set().union(*(own & after.get(file, set()) for file, own in before.items()))
        return {file for file, own in after.items() if (own - before.get(file, set())) & kept}
