"""The steps of `validate --since`, in order."""

import os
import tempfile
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...building import converted, link, merge
from ...building.converted import Converted
from ...linking.outline import Statement
from ...lookup.graph import Graph
from ...model.lexicons import Lexicons
from ...sources.catalogue import Source
from ...system.memory import without_collector
from .. import files, inputs
from ..answers import (
    BrokenInstances,
    BrokenLink,
    ChangedId,
    Finding,
    Outcome,
    PassedOver,
    RevisionChange,
)
from ..checker import Checker
from . import instances, links, novelty, rules, tables
from .git import Repository
from .meanings import IdChange
from .reading import SurveyedChange
from .survey import Survey
from .versions import Version, Versions


@dataclass(frozen=True)
class ChangeInQuestion:
    """The change that is asked about."""

    paths: Sequence[Path]
    """Without any, the whole checkout."""
    ref: str
    pre_commit: bool
    hints: inputs.Hints


def check(question: ChangeInQuestion, hub: Graph | None, checker: Checker) -> Outcome:
    """Validate what differs between the files and a revision."""
    repository = Repository(_nearest_folder(question.paths))
    paths = question.paths or [Path(os.path.relpath(repository.top))]
    sources = inputs.sources(paths, hub, question.hints, may_be_gone=True)
    present = [source for source in sources if Path(source.path).exists()]
    lexicons = inputs.lexicons_with(present, hub)
    base = _base(repository, question)
    # Windows cannot delete the files of a store that is still open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        versions = Versions(repository, base, sources, not question.pre_commit, Path(scratch))
        comparison = _Comparison(versions, hub, lexicons, Path(scratch))
        return comparison.outcome(checker, base)


def _nearest_folder(paths: Sequence[Path]) -> Path:
    start = paths[0].resolve() if paths else Path.cwd()
    return next(folder for folder in (start, *start.parents) if folder.is_dir())


def _base(repository: Repository, question: ChangeInQuestion) -> str:
    """The revision to compare with. For a hook, it depends on how pre-commit was started."""
    if question.ref:
        return repository.base(question.ref)
    pushed_onto = os.environ.get("PRE_COMMIT_FROM_REF")
    base = repository.base(pushed_onto or "HEAD")
    is_committing = "GIT_INDEX_FILE" in os.environ
    if pushed_onto or is_committing or repository.changed(base, [""], untracked=False):
        return base
    return repository.empty_tree()  # `pre-commit run --all-files`, with nothing to commit


class _Comparison:
    def __init__(
        self, versions: Versions, hub: Graph | None, lexicons: Lexicons, scratch: Path
    ) -> None:
        self._versions, self._hub, self._lexicons, self._scratch = versions, hub, lexicons, scratch
        self._others = converted.sources_of(hub.local()) if hub else []
        self._own = files.own_source(hub)
        self._sources = {part.source.name: part.source for part in self._others}
        self._sources |= {self._own.name: Source(""), "": Source("")}
        with without_collector():
            self._reading = SurveyedChange(versions, lexicons)

    def outcome(self, checker: Checker, base: str) -> Outcome:
        reading = self._reading
        with without_collector():
            (before, after), left_out = self._read(checker.needs_whole_graph)
            linked_before, linked_after = self._link(before.part, after.part, left_out)
        old = files.FileGraph(before, self._hub, self._others, linked_before).outcome(checker)
        outcome = files.FileGraph(after, self._hub, self._others, linked_after).outcome(checker)
        present = self._on_changed_files(outcome.findings)
        outcome.findings, outcome.fixed = self._new(old.findings, present)
        new = set(map(id, outcome.findings))
        outcome.old = [finding for finding in present if id(finding) not in new]

        counted = {name: one for name, one in self._sources.items() if one.group != "bundled"}
        difference = links.Difference(linked_before, linked_after, counted)
        changed_ids = []
        for changed, finding in self._about_ids(difference):
            changed_ids.append(changed)
            outcome.findings.append(finding)
        outcome.needs_hub |= bool(changed_ids)
        outcome.change = RevisionChange(
            base=base,
            files=sorted(self._changed_files()),
            ids=changed_ids,
            mappings=difference.mappings(reading.changes, self._hub),
        )
        outcome.files = len(outcome.change["files"])
        skipped = reading.changed_after.skipped
        outcome.passed_over = [PassedOver(file=file, reason=reason) for file, reason in skipped]
        return outcome

    def _read(self, whole: bool) -> tuple[list[files.ReadFiles], list[Statement]]:
        """Convert both versions. Return those, and the unchanged links that were left out."""
        before, after = self._reading.changed_before, self._reading.changed_after
        differences = tables.Differences(before, after, self._lexicons)
        surveys: dict[Version, Survey] = {"before": before, "after": after}
        read = []
        for version, survey in surveys.items():
            folder = self._scratch / f"converted-{version}"
            folder.mkdir()
            with self._reading.opened(version) as given:
                walk = tables.AbridgedWalk(given, {} if whole else survey.tables, differences)
                read.append(files.ReadFiles(given, self._own, folder, whole, walk))
        if whole:
            return read, []
        in_tables = [one for one in after.statements if one.file in after.tables]
        return read, [one for one in in_tables if not differences.include(one)]

    def _link(
        self, before: Converted, after: Converted, left_out: list[Statement]
    ) -> list[link.LinkResult]:
        """Link each version in place of whatever the hub has of either."""
        reading = self._reading
        merge.merge([*self._others, before, after])
        before.replaced.clear()  # the versions do not replace each other
        for part in self._others:
            if self._versions.has_folder(part.source):  # the files tell, and not their old copy
                part.replaced |= dict.fromkeys(reading.newly_named, self._own.name)
        ours = [*reading.changed_before.statements, *reading.after.statements]
        stated = links.hub_statements(self._others, ours) + reading.untouched_links + left_out
        dependent = links.naming(reading.affected(), stated, self._lexicons)
        copies = set()
        for statement in dependent:
            if self._is_copy(statement.source, statement.file, is_table=not statement.owner):
                copies.add(id(statement))
        if copies:
            stated = [one for one in stated if id(one) not in copies]
            dependent = [one for one in dependent if id(one) not in copies]
        around = link.Surroundings(self._others, self._lexicons, files.release(self._hub), stated)
        return link.link_versions([before, after], around, dependent)

    def _is_copy(self, source: str, file: str, is_table: bool = False) -> bool:
        """Whether a file is the hub's copy of one in the checkout, which then counts instead."""
        return bool(source) and self._versions.has_file(self._sources[source], file, is_table)

    def _changed_files(self) -> set[str]:
        """Those that were read, in either version."""
        names = set()
        for survey in (self._reading.changed_before, self._reading.changed_after):
            names |= set(survey.files) - {file for file, _ in survey.skipped}
        return names

    def _on_changed_files(self, findings: Sequence[Finding]) -> list[Finding]:
        changed = self._changed_files() | {""}
        return [finding for finding in findings if finding["file"] in changed]

    def _new(self, old: Sequence[Finding], present: Sequence[Finding]) -> tuple[list[Finding], int]:
        """The new findings, and how many are gone. A changed file must be readable in any case."""
        before, after = self._reading.changed_before, self._reading.changed_after
        renamed: dict[str, str] = {}
        for change in self._reading.changes:
            if change.is_gone:
                renamed |= {id: new for id, new in change.successors.items() if new}
        unreadable = [one for one in present if one["rule"] == "unreadable-file"]
        excuses = self._on_changed_files(old)
        if unreadable:  # what such a file had is neither known nor mended
            excuses = [one for one in excuses if one["file"] not in after.unreadable]
            excuses = [one for one in excuses if one["rule"] != "unreadable-file"]
        moved = set(before.files) ^ set(after.files)
        new, fixed = novelty.new_findings(excuses, present, renamed, moved)
        return new + list(self._no_longer_read(before.unrecognised, after.unrecognised)), fixed

    def _no_longer_read(self, before: Collection[str], after: Collection[str]) -> Iterator[Finding]:
        for file in sorted(self._changed_files().intersection(after).difference(before)):
            message = "the file was in a known format, and no longer is"
            yield rules.plain_finding("unreadable-file", "", file, 1, message)

    def _instances(self, wanted: Collection[str]) -> Iterator[BrokenInstances]:
        """The instances that have one of these senses or roles, counted by file."""
        for file, uses in sorted(self._reading.after.uses.items()):
            count = sum(uses[id] for id in wanted)
            if count:
                yield BrokenInstances(source="", file=file, count=count)
        if self._hub:
            counts = instances.by_file(wanted, self._hub, self._reading.documents)
            for (source, file), count in sorted(counts.items()):
                if not self._is_copy(source, file):
                    located = self._sources[source].locate(file)
                    yield BrokenInstances(source=source, file=located, count=count)

    def _broken_relations(self, change: IdChange) -> list[BrokenLink]:
        """The relations in the checkout that still name an id which is gone."""
        if not change.is_gone:
            return []
        broken = []
        for subject, target, file, line in self._reading.after.relations:
            if subject in change.successors or target in change.successors:
                broken.append(
                    BrokenLink(subject=subject, target=target, source="", file=file, line=line)
                )
        return broken

    def _about_ids(self, difference: links.Difference) -> Iterator[tuple[ChangedId, Finding]]:
        reading = self._reading
        for change in reading.changes:
            changed = ChangedId(
                id=change.id,
                change=change.kind,
                successor=change.successors[change.id],
                file=change.file,
                line=change.line,
                links=difference.broken(change) + self._broken_relations(change),
                instances=list(self._instances(change.successors)),
            )
            meanings = change.old_meaning, change.new_meaning
            hub_sources = self._hub.sources if self._hub else None
            yield changed, rules.finding(changed, change.successors, meanings, hub_sources)
